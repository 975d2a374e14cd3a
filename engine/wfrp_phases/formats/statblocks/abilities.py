"""A block's skills and talents."""

from wfrp_phases.formats.statblocks.vocabulary import Item, Vocabulary, listed
from wfrp_phases.rulebook.errors import quoted


def abilities_of(text: str, words: Vocabulary, notes: list[str]) -> dict[str, list[str]]:
    """The `skills` and `talents` of a fight file. People list either under the other's heading."""
    book = words.book
    rules = book.skills.keys() | book.talents.keys()
    bonuses: dict[str, int] = {}
    inert, unknown = [], []
    for alternatives in words.choices(text):
        found = [words.find(item.printed, rules) or words.find(item.name, rules) for item in alternatives]
        item, rule = alternatives[0], found[0]
        if any(found):
            item, rule = next((item, rule) for item, rule in zip(alternatives, found, strict=True) if rule)
            # A skill that is listed again has been mastered a step further.
            again = min(bonuses[rule] + book.numbers.mastery_step, book.numbers.mastery_most) if rule in bonuses else 0
            bonuses[rule] = _mastery(item, words, notes) or again if rule in book.skills else 0
            note_choice(alternatives, item, notes)
        elif all(map(words.is_inert, alternatives)):
            inert.append(" or ".join(item.printed for item in alternatives))
        else:
            unknown.append(" or ".join(item.printed for item in alternatives))
    notes += [f"No effect in a fight: {listed(inert)}."] * bool(inert)
    notes += [f"Not among this site's skills and talents: {listed(unknown)}."] * bool(unknown)
    titles = {rule: words.title(rule) + f" +{bonus}" * bool(bonus) for rule, bonus in bonuses.items()}
    tables = {"skills": set(book.skills), "talents": set(book.talents)}
    kept = {key: [title for rule, title in titles.items() if rule in table] for key, table in tables.items()}
    return {key: names for key, names in kept.items() if names}


def note_choice(alternatives: list[Item], chosen: Item, notes: list[str]) -> None:
    if len(alternatives) > 1:
        choice = quoted(" or ".join(item.printed for item in alternatives))
        notes.append(f"{choice} is a choice: {quoted(chosen.name)} was taken.")


def _mastery(item: Item, words: Vocabulary, notes: list[str]) -> int:
    numbers = words.book.numbers
    if item.bonus in range(0, numbers.mastery_most + 1, numbers.mastery_step or 1):
        return item.bonus
    notes.append(f"{quoted(item.printed)} is not a step of skill mastery, so the bonus was left out.")
    return 0
