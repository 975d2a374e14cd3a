import pytest

from wfrp_phases.rulebook.prose import Target, Writer

WRITER = Writer(
    {"one": 1, "many": 12, "aim.action.to_hit": -3},
    {"parry-lock": Target("The <lock>", "rules/parrying/#parry-lock")},
    {"lock": Target("Lock", "rules/glossary/#lock")},
)


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("d{many}", "d12"),
        ("{one:+} {action.to_hit:+} {aim.action.to_hit}", "+1 −3 −3"),
        ("{action.to_hit:size} {one:words} {many:words}", "3 one 12"),
        ("{one:yard/yards}, {action.to_hit:yard/yards}", "one yard, three yards"),
        (r"\{one}", "{one}"),
        ("**bold**\nand [](parry-lock)", "bold and The <lock>"),
    ],
)
def test_plain_text(words, text):
    assert WRITER.paragraphs(words, "aim").text == text


def test_links_lead_to_the_rule_and_the_term():
    assert WRITER.line("[](parry-lock) [it](term:lock)").html == (
        '<a class="rule-link" href="../../rules/parrying/#parry-lock" data-rule="parry-lock">The &lt;lock&gt;</a> '
        '<a class="term-link" href="../../rules/glossary/#lock" data-term="lock">it</a>'
    )


@pytest.mark.parametrize("words", ["<script>alert(1)</script>", "[x](javascript:alert(1))", "<img src=x>"])
def test_markup_stays_text(words):
    prose = WRITER.line(words)
    assert "<" not in prose.html
    assert prose.text == words
