"""Shares out the rows and passages among creatures, and refuses where their owner cannot be told."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from wfrp_phases.formats.profile_checks import MOST_COMBATANTS
from wfrp_phases.formats.statblocks.labels import MAIN, SECONDARY
from wfrp_phases.formats.statblocks.names import parted, title_in
from wfrp_phases.formats.statblocks.pieces import Passage, Piece, Row
from wfrp_phases.formats.statblocks.scores import career_scheme, clashes, refuse_advances
from wfrp_phases.formats.statblocks.vocabulary import Vocabulary
from wfrp_phases.rulebook.errors import Unreadable, quoted

LISTS = ("Skills", "Talents", "Weapons", "Second", "Armour", "Points")


class Creature:
    def __init__(self, name: str) -> None:
        self.name = name
        self.rows: list[Row] = []
        self.scores: dict[str, str] = {}
        self.lists: dict[str, Passage] = {}
        self.unused: list[Passage] = []
        self.interleaved = False

    def add(self, row: Row) -> None:
        fresh = {key: value for key, value in row.scores.items() if key not in self.scores}
        self.unused += [
            Passage(row.line, "", "", " ".join(each)) for each in row.scores.items() if each[0] not in fresh
        ]
        self.rows.append(row._replace(scores=fresh))
        self.scores |= fresh
        for cell in row.cells:
            self.keep(cell)

    def keep(self, passage: Passage) -> None:
        if passage.kind not in LISTS:
            self.unused.append(passage)
        elif self.interleaved or passage.kind in self.lists:
            raise _whose(passage)
        else:
            self.lists[passage.kind] = passage

    def lacks(self, row: Row) -> bool:
        return self.scores.keys().isdisjoint(row.scores)


def creatures_of(pieces: Iterable[Piece], words: Vocabulary) -> list[Creature]:
    creatures: list[Creature] = []
    waiting: list[Passage] = []
    for piece in _joined(_current_rows(pieces)):
        if isinstance(piece, Passage):
            waiting.append(piece)
            continue
        refuse_advances(piece)
        owner = _owner(piece, creatures, waiting)
        if owner is None:
            owner = _begin(piece, creatures, waiting, words)
        else:
            _hand_over(waiting, creatures)
        owner.add(piece)
        waiting = []
    if not creatures:
        raise Unreadable(
            "No stat block was found. It needs labels with their values, such as “WS 36, S 41, Ag 32”.", line=1
        )
    _hand_over(waiting, creatures)
    for left, right in pairwise(creatures):
        if left.interleaved and not right.name and left.rows[0].header == right.rows[0].header:
            left.keep(Passage(left.rows[0].line, "", "", left.name))  # the line above holds both names
            left.name = ""
    return creatures


def _current_rows(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Of a player's sheet, only the Current row."""
    pending: Row | None = None
    for piece in pieces:
        if isinstance(piece, Passage):
            yield from [piece] * bool(piece.kind or (piece.text and not pending))
        elif piece.sheet_row in ("start", "advance"):
            pending = pending or piece
        elif piece.sheet_row:
            yield piece._replace(name=piece.name or (pending.name if pending else ""))
            pending = None
        elif not pending:
            yield piece
        elif piece.header != pending.header:
            break
    if pending and pending.sheet_row == "advance":
        raise career_scheme(pending.line)
    if pending:
        raise Unreadable("This player's sheet has no Current row, which is the one to use.", line=pending.line)


def _joined(pieces: Iterable[Piece]) -> list[Piece]:
    """Labelled scores on neighbouring lines make one row."""
    joined: list[Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else None
        match last, piece:
            case Row(header=0, scores=above), Row(header=0, scores=below) if above.keys().isdisjoint(below):
                above.update(below)
            case _:
                joined.append(piece)
    return joined


def _owner(row: Row, creatures: list[Creature], waiting: list[Passage]) -> Creature | None:
    """The creature that this row adds to, or None if it starts one."""
    if not creatures or any(passage.kind == "Name" for passage in waiting):
        return None
    last = creatures[-1]
    if row.name:
        named = next((each for each in creatures if each.name == row.name and each.lacks(row)), None)
        return named or (last if last.lacks(row) and not last.rows[0].name else None)
    if not row.header:
        # A line such as `Wounds: 8` below a whole table is a remark on it.
        aside = len(row.scores) < 3 and "Ag" not in row.scores and len(last.scores) >= len(MAIN) and last.rows[0].header
        return last if last.lacks(row) or aside else None
    if not row.scores.keys() <= set(SECONDARY):
        return last if last.lacks(row) else None
    rivals = [each for each in creatures if each.lacks(row) and (each is last or not each.lists)]
    if len(rivals) < 2:
        return rivals[0] if rivals else None
    fitting = [each for each in rivals if not clashes(each.scores | row.scores)]
    if len(fitting) != 1:
        raise Unreadable(
            "Two creatures' columns are interleaved, and SB and TB do not show whose secondary profile this is. "
            "Copy one creature at a time.",
            line=row.line,
        )
    for each in rivals:
        each.interleaved = True
    return fitting[0]


def _begin(row: Row, creatures: list[Creature], waiting: list[Passage], words: Vocabulary) -> Creature:
    """A new creature. Of the passages above its row, it takes those from its name on."""
    if len(creatures) >= MOST_COMBATANTS:
        raise Unreadable(f"There are too many creatures: the limit is {MOST_COMBATANTS}.", line=row.line)
    if not row.name:
        waiting = parted(waiting, words)
    name, at = (row.name, len(waiting)) if row.name else title_in(waiting)
    above, own = waiting[:at], waiting[at:]
    if creatures and any(each.line < creatures[0].rows[0].line for each in creatures[0].lists.values()):
        _refuse_lists(above)  # here lists come before their profile, so these could be either creature's
    creature = Creature(name)
    if creatures:
        _hand_over(above, creatures)
    for passage in own if creatures else waiting:
        creature.keep(passage)
    creatures.append(creature)
    return creature


def _hand_over(passages: list[Passage], creatures: list[Creature]) -> None:
    """Gives the last creature the passages below its profile."""
    last = creatures[-1]
    for before in creatures[-2:-1]:
        if last.rows[-1].header and last.rows[-1].header == before.rows[-1].header and not before.lists:
            _refuse_lists(passages)
    for passage in passages:
        last.keep(passage)


def _refuse_lists(passages: list[Passage]) -> None:
    for passage in passages:
        if passage.kind in LISTS:
            raise _whose(passage)


def _whose(passage: Passage) -> Unreadable:
    return Unreadable(
        f"It is not clear whose {quoted(passage.heading)} this is: the columns of two creatures may be interleaved. "
        "Copy one creature at a time, with its lists below its profile.",
        line=passage.line,
    )
