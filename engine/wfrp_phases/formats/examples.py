"""The worked examples: fight files in rules/examples/ whose expected results must hold."""

from pathlib import Path

from wfrp_phases.formats.fight_file import FightFile, read_fight
from wfrp_phases.formats.replay import replay
from wfrp_phases.rulebook.document import Document
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook


def check_examples(book: Rulebook, folder: Path) -> dict[str, FightFile]:
    """The examples in `folder`, by file name. Raises `Unreadable` naming each broken one, with its step."""
    examples, faults = {}, []
    for path in sorted(folder.glob("*.yaml")):
        content, name = path.read_bytes(), "/".join(path.parts[-3:])
        try:
            example = examples[path.stem] = read_fight(content, name, book)
            with Document(content, name).located():
                _check(book, example)
        except Unreadable as fault:
            faults.append(str(fault))
    if faults:
        raise Unreadable("\n".join(faults))
    return examples


def _check(book: Rulebook, example: FightFile) -> None:
    for moment in replay(book, example):
        refused = [f"refused: {moment.refusal.text(book)}"] if moment.refusal and moment.stops else []
        if causes := refused or moment.surprises:
            cause = f"The example “{example.title}” no longer holds at step {moment.number}: {'; '.join(causes)}"
            raise Unreadable(cause, ("steps", moment.number - 1))
