"""What the readers find in the text, before it is shared out among creatures."""

from typing import NamedTuple


class Line(NamedTuple):
    number: int
    text: str


class Passage(NamedTuple):
    """Words under a heading, such as a list of skills, or under none."""

    line: int
    kind: str
    """A value of `labels.HEADINGS`, or empty."""
    heading: str
    text: str


class Row(NamedTuple):
    """Scores that were printed together, and so belong to one creature."""

    line: int
    scores: dict[str, str]
    """As printed, by English abbreviation."""
    name: str = ""
    header: int = 0
    """The line of the labels above it; 0 where each score has its own label."""
    sheet_row: str = ""
    cells: tuple[Passage, ...] = ()
    mended: bool = False
    """Some labels were astray, and the book's order stood in for them."""


Piece = Passage | Row
