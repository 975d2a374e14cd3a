"""Each rule and term as a small piece of HTML, for any page to show in place."""

import json

from wfrp_phases.publish.macros.here import Here


def files(here: Here) -> dict[str, str]:
    book = here.book
    cards = {
        "rule": {id: here.render("reference/rule-card.html", rule=rule) for id, rule in book.rules.items()},
        "term": {id: here.render("reference/term-card.html", term=term) for id, term in book.terms.items()},
        "tip": {id: term.text for id, term in book.terms.items()},
    }
    return {"rules/cards.json": json.dumps(cards, ensure_ascii=False, separators=(",", ":"))}
