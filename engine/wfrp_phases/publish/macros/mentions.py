"""A rule, a term or a number in a page's own sentence."""

from wfrp_phases.publish.macros.here import Here, named

__all__ = ["brief", "number", "rule", "term"]


def rule(here: Here, id: str, text: str = "") -> str:
    return here.render("reference/mention.html", rule=named("rule", id, here.book.rules), text=text)


def term(here: Here, id: str, text: str = "") -> str:
    title = named("term", id, here.book.terms).title
    return here.render("reference/mention.html", term=id, text=text or title.lower())


def brief(here: Here, id: str) -> str:
    return here.render("reference/mention.html", brief=named("rule", id, here.book.rules).brief)


def number(here: Here, name: str) -> str:
    return str(named("number", name, here.book.numbers._asdict()))
