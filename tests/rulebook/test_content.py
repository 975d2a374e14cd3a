"""Our own rules: complete, linked, and with each number written once."""

import re

from wfrp_phases.rulebook.layers import Layers
from wfrp_phases.site import PROJECT


def test_every_ruling_gives_its_question_its_sources_and_its_reason(book):
    rulings = [rule for rule in book.rules.values() if rule.ruling]
    assert (len(rulings), len(book.switches)) == (48, 24)
    for rule in rulings:
        assert all((rule.ruling.question, rule.ruling.authors, rule.ruling.why, rule.ruling.affects)), rule.id
        assert all(rule.id in book.rules[id].rulings for id in rule.ruling.affects)


def test_no_wording_holds_a_digit_of_its_own():
    """A number in prose would not follow an edit. List markers, “1d” and a quotation are not game numbers."""
    layers = Layers(PROJECT / "rules")
    wordings = [(id, term.value.text) for id, term in layers.terms.items()]
    for id, draft in layers.drafts.items():
        entry = draft.entry
        wordings += [(id, words) for words in (entry.title, entry.text, entry.brief, *(entry.ruling or ()))]
    allowed = re.compile(r"^\d\. |\b1d(?=\{)|“[^”]*”", re.MULTILINE)
    assert [id for id, words in wordings if isinstance(words, str) and re.search(r"\d", allowed.sub("", words))] == []


def test_every_title_and_common_name_finds_its_rule(book):
    assert [book.aliases[name] for name in ("sword", "knife", "sabre", "sword-breaker", "the-lock", "feint")] == [
        "hand-weapon",
        "dagger",
        "rapier",
        "sword-breaker",
        "parry-lock",
        "feint",
    ]
    assert {"perception", "night-vision", "specialist-weapon-group"} <= book.inert
    assert not book.inert & {name for name, id in book.aliases.items() if id in book.talents or id in book.skills}


def test_the_ghost_strider_shoots_in_place_of_fighting(book):
    assert [rule.id for rule in book.rules.values() if "Ghost Strider" in rule.careers] == ["swift-shooter"]
    assert len(book.rules["swift-fighter"].careers) == 9
