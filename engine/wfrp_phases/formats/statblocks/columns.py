"""Tables whose cells are marked off, as from a spreadsheet or a forum: a value belongs to the label above it."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from wfrp_phases.formats.statblocks import labels
from wfrp_phases.formats.statblocks.pieces import Line, Passage, Piece, Row
from wfrp_phases.formats.statblocks.running_text import read_running_text
from wfrp_phases.formats.statblocks.scanner import has_labels
from wfrp_phases.rulebook.errors import Unreadable, quoted

MOST_LINES_A_ROW = 30
"""A quoted cell may hold line breaks. The bound keeps a stray quote from swallowing the table."""

_VALUE = re.compile(rf"{labels.VALUE}|\d+[.,]\d+ ?%?")
_CAPTION = re.compile(labels.CAPTION)


class Header(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]
    scores: dict[int, str]
    """The abbreviation over each column of scores."""


def read_pieces(lines: list[Line]) -> Iterator[Piece]:
    """Reads the tables, and hands everything between them to the reader of running text."""
    between: list[Line] = []
    header, at = None, 0
    while at < len(lines):
        if opened := _header_at(lines, at):
            header, at = opened, at + 1
            continue
        rows, after = _row_at(lines, at, header) if header else _sideways_at(lines, at)
        if rows:
            yield from read_running_text(between)
            yield from rows
            between, at = [], after
        else:
            header = None if header and has_labels(lines[at].text) else header
            between.append(lines[at])
            at += 1
    yield from read_running_text(between)


def _delimiters(line: Line) -> Iterator[str]:
    return (each for each in "\t|;," if each in line.text)


def _header_at(lines: list[Line], at: int) -> Header | None:
    """The header on this line, if the row below lines up with it."""
    for delimiter in _delimiters(lines[at]):
        printed, _ = _cells(lines[at : at + 1], 0, delimiter)
        if len(printed) > 1 and (header := _header(printed, lines[at].number, delimiter)):
            for below in range(at + 1, min(at + 8, len(lines))):
                cells, _ = _cells(lines, below, delimiter)
                if any(_VALUE.fullmatch(cell) for cell in cells):
                    return header if _lines_up(cells, header) or _is_sheet(cells) else None
                if has_labels(lines[below].text):
                    break
    return None


def _sideways_at(lines: list[Line], at: int) -> tuple[list[Row], int]:
    """A table with the labels down its side and the names along its top."""
    delimiter = next(_delimiters(lines[at]), "")
    top, after = _cells(lines, at, delimiter) if delimiter else ([], at)
    if len(top) < 3 or not top[1] or labels.HEADINGS.get(labels.bare(top[0]), "Name") != "Name":
        return [], at
    if labels.bare(top[0]) in labels.SCORES or _VALUE.fullmatch(top[1]):
        return [], at
    table = [["Name", *top[1:]]]
    while after < len(lines) and (lines[after].text or len(table) == 1):
        cells, below = _cells(lines, after, delimiter)
        label = labels.bare(cells[0])
        scored = label in labels.SCORES and all(_VALUE.fullmatch(cell) for cell in cells[1:] if cell)
        if len(cells) == len(top) and (scored or (labels.HEADINGS.get(label, "Name") != "Name" and len(table) > 1)):
            table.append(cells)
        elif lines[after].text:
            break
        after = below
    side, *columns = map(list, zip(*table, strict=True))
    header = _header(side, lines[at].number, delimiter) if len(table) > 3 else None
    return [_row(cells, header, header.line) for cells in columns if any(cells[1:])] if header else [], after


def _header(cells: list[str], line: int, delimiter: str) -> Header | None:
    names = [labels.bare(cell) for cell in cells]
    found = {column: name for column, name in enumerate(names) if name in labels.SCORES}
    named = any(labels.HEADINGS.get(name) == "Name" for name in names)
    if len(found) < (1 if named else 3) or any(_VALUE.fullmatch(cell) for cell in cells):
        return None
    printed = list(found.values())
    keys = labels.keys_of(printed, labels.is_polish(printed), line)
    if len(set(keys)) == len(keys):
        return Header(line, delimiter, cells, dict(zip(found, keys, strict=True)))
    if len(set(keys)) * 2 > len(keys):
        twice = next(key for key in keys if keys.count(key) > 1)
        raise Unreadable(f"Two columns give {twice}. Remove one of them.", line=line)
    return None  # two creatures side by side


def _cells(lines: list[Line], at: int, delimiter: str) -> tuple[list[str], int]:
    """The cells of the row that starts here, and the position after it."""
    text = lines[at].text
    if delimiter == "|":
        return [cell.strip() for cell in text.removeprefix("|").removesuffix("|").split("|")], at + 1
    if '"' in text:
        rows = (line.text + "\n" for line in lines[at : at + MOST_LINES_A_ROW])
        reader = csv.reader(rows, delimiter=delimiter, skipinitialspace=True)
        try:
            cells = next(reader)
        except csv.Error:
            raise Unreadable("A cell in this row is too long.", line=lines[at].number) from None
        if not cells[-1].endswith("\n"):  # else the quote never closed, and is only a character
            return [cell.strip() for cell in cells], at + reader.line_num
    return [cell.strip() for cell in text.split(delimiter)], at + 1


def _is_sheet(cells: list[str]) -> str:
    return next(filter(None, (labels.sheet_row(cell) for cell in cells[:3] if not _VALUE.fullmatch(cell))), "")


def _lines_up(cells: list[str], header: Header) -> bool:
    if len(cells) <= max(header.scores) or any(cells[len(header.cells) :]):
        return False
    if _VALUE.fullmatch(cells[0]) and _CAPTION.fullmatch(labels.bare(header.cells[0])):
        return False
    adrift = any(_VALUE.fullmatch(cell) and not above for cell, above in zip(cells, header.cells, strict=False))
    return not adrift or all(_VALUE.fullmatch(cells[column]) for column in header.scores)


def _row_at(lines: list[Line], at: int, header: Header) -> tuple[list[Row], int]:
    line = lines[at].number
    cells, after = _cells(lines, at, header.delimiter)
    values = sum(bool(_VALUE.fullmatch(cell)) for cell in cells)
    if _is_sheet(cells) in ("start", "advance"):
        return [_row(cells, header, line)], after
    if not values or (":" in cells[0] and labels.bare(cells[0].partition(":")[0]) in labels.HEADINGS):
        return [], at
    if not _lines_up(cells, header):
        if len(cells) == 1 or (values < 3 and values * 2 < len(cells) < len(header.cells)):
            return [], at
        raise Unreadable(
            f"This row does not line up with the header on line {header.line}: it has {len(cells)} cells for "
            f"{len(header.cells)} columns. Give it one cell for each.",
            line=line,
        )
    return [_row(cells, header, line)], after


def _row(cells: list[str], header: Header, line: int) -> Row:
    if labels.bare(cells[0]) in ("total", "totals", "sum", "average"):
        raise Unreadable(f"The row {quoted(cells[0])} is not a creature. Remove it.", line=line)
    name, others = _other_cells(cells, header, line)
    scores = {key: cells[column] for column, key in header.scores.items() if column < len(cells)}
    return Row(line, scores, name, header.line, _is_sheet(cells), others)


def _other_cells(cells: list[str], header: Header, line: int) -> tuple[str, tuple[Passage, ...]]:
    """The name in a row, and its cells that are neither name nor score."""
    passages, points = [], []
    kinds = [labels.HEADINGS.get(labels.bare(above), "Other") for above in header.cells]
    for column, (cell, above, kind) in enumerate(zip(cells, header.cells, kinds, strict=False)):
        if not cell or column in header.scores or _CAPTION.fullmatch(labels.bare(cell)):
            continue
        if labels.sheet_row(cell):
            continue
        if labels.PLACES.keys() & labels.bare(above).split():
            points.append(f"{above} {cell}")
        elif kind == "Other" and "Name" not in kinds and column == 0 and not _VALUE.fullmatch(cell):
            passages.append(Passage(line, "Name", above, cell))
        else:
            passages.append(Passage(line, kind, above, cell))
    if points:
        passages.append(Passage(line, "Points", "Armour Points", ", ".join(points)))
    name = next((passage for passage in passages if passage.kind == "Name"), None)
    others = (each._replace(kind="Other") if each.kind == "Name" else each for each in passages if each is not name)
    return name.text if name else "", tuple(others)
