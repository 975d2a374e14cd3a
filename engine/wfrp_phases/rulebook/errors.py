"""The one error for input that cannot be read."""

from collections.abc import Iterable

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a document."""


class Unreadable(Exception):
    """Bad input, worded for the person who typed it. `Document.located` adds the file and the line."""

    def __init__(self, cause: str, place: Place = (), file: str = "", line: int = 0) -> None:
        super().__init__(cause)
        self.cause, self.place, self.file, self.line = cause, place, file, line

    def __str__(self) -> str:
        where = ", ".join(part for part in (self.file, f"line {self.line}" if self.line else "") if part)
        return f"{where}: {self.cause}" if where else self.cause


def quoted(value: object) -> str:
    """Someone's text, cut short enough to sit in a message."""
    text = str(value)
    return f"“{text[:60]}…”" if len(text) > 60 else f"“{text}”"


def unknown(what: str, name: str, known: Iterable[str], place: Place = ()) -> Unreadable:
    """The error for a name that is not among `known`, offering the nearest that is."""
    from difflib import get_close_matches  # only a mistake pays for this import

    names = {each.casefold(): each for each in known}
    nearest = get_close_matches(name[:100].casefold(), names, n=1, cutoff=0)
    hint = f" The nearest is {quoted(names[nearest[0]])}." if nearest else ""
    choices = f" Choose from: {', '.join(names.values())}." if 1 < len(names) <= 12 else ""
    return Unreadable(f"Unknown {what} {quoted(name)}.{hint}{choices}", place)
