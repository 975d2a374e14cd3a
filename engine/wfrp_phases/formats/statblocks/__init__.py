"""Stat blocks as people paste them, read into combatants.

`markup` cleans the text; `columns` and `running_text` find rows of scores and the passages around them; `creatures`
decides whose each is; `block` turns each creature into a combatant.
"""

from wfrp_phases.formats.statblocks.block import Block, block_of
from wfrp_phases.formats.statblocks.columns import read_pieces
from wfrp_phases.formats.statblocks.creatures import creatures_of
from wfrp_phases.formats.statblocks.markup import lines_of
from wfrp_phases.formats.statblocks.names import unique
from wfrp_phases.formats.statblocks.vocabulary import Vocabulary
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook

__all__ = ["MOST_CHARACTERS", "Block", "read_blocks"]

MOST_CHARACTERS = 500_000


def read_blocks(text: str, book: Rulebook) -> tuple[Block, ...]:
    """At least one block, each with a name of its own. Text that could mean two things is `Unreadable`."""
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(f"This is too long for stat blocks: the limit is {MOST_CHARACTERS:,} characters.")
    words = Vocabulary(book)
    creatures = creatures_of(read_pieces(lines_of(text)), words)
    names = unique([" ".join(creature.name.split()) for creature in creatures])
    return tuple(block_of(creature, name, words) for creature, name in zip(creatures, names, strict=True))
