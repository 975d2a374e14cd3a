"""Finding the rule files, and laying a table's own over ours."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from wfrp_phases.rulebook.document import Document
from wfrp_phases.rulebook.errors import Place, Unreadable, quoted, unknown
from wfrp_phases.rulebook.records import read, slug
from wfrp_phases.rulebook.rule_file import ChapterEntry, RuleEntry, RuleFile, SourceEntry, TermEntry

OUR_FOLDERS = ("wfrp2", "phase-combat", "dodge-and-move", "rulings", "narration")
NOT_RULES = ("examples", "arguments")
PROJECT = "project"
_ID = re.compile(r"[^\W_]+(-[^\W_]+)*")

T = TypeVar("T")


class Origin(NamedTuple):
    """Where something is written."""

    document: Document
    place: Place

    @contextmanager
    def at(self, *keys: str | int) -> Iterator[None]:
        """Gives a fault raised inside the file and line of this place, or of `keys` below it."""
        with self.document.located():
            try:
                yield
            except Unreadable as fault:
                if not fault.file:
                    fault.place = (*self.place, *keys, *fault.place)
                raise


class Written(NamedTuple, Generic[T]):
    value: T
    origin: Origin


class Draft:
    """A rule as the layers so far leave it. It remembers who last wrote each field, for error messages."""

    def __init__(self, data: dict[str, Any], origin: Origin) -> None:
        self._data = data
        self._origins: list[tuple[dict[str, Any], Origin]] = [(data, origin)]
        self.entry = self.original = self._read(origin)

    def change(self, data: dict[str, Any], origin: Origin) -> None:
        self._data = _merged(self._data, data)
        self._origins.append((data, origin))
        self.entry = self._read(origin)

    def at(self, *keys: str | int) -> AbstractContextManager[None]:
        """Gives a fault raised inside the file and line of the latest layer to write the field at `keys`."""
        depths = [(_depth(data, keys), at) for at, (data, _) in enumerate(self._origins)]
        return self._origins[max(depths)[1]][1].at(*keys)

    def _read(self, origin: Origin) -> RuleEntry:
        with origin.at():
            return read(RuleEntry, self._data)


class Layers:
    """Everything in a rules folder, each layer applied in its turn."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: list[Written[RuleFile]] = []
        self.drafts: dict[str, Draft] = {}
        self.sources: dict[str, Written[SourceEntry]] = {}
        self.tables: set[str] = set()
        self.chapters: dict[str, Written[ChapterEntry]] = {}
        self.terms: dict[str, Written[TermEntry]] = {}
        self.sayings: list[Written[tuple[str, str, str, bool]]] = []
        """Each is the rule, the saying, its words, and whether a table wrote it."""
        self.inert: set[str] = set()
        self.foes: dict[str, Written[dict[str, object]]] = {}
        for path, table in rule_files(folder):
            name = path.relative_to(folder.parent).as_posix()
            try:
                content = path.read_bytes()
            except OSError as fault:
                raise Unreadable(f"This cannot be read: {fault.strerror}.", file=name) from None
            self._add(Document(content, name), table)

    def _add(self, document: Document, table: str) -> None:
        top = Origin(document, ())
        with top.at():
            data = _keyed(read(dict[str, object], {} if document.data is None else document.data))
            file = read(RuleFile, {**data, "rules": None})
            entries = (
                read(tuple[dict[str, object], ...], data.get("rules") or [], ("rules",)) if "rules" in data else ()
            )
        self.files.append(Written(file, top))
        source = slug(table) or PROJECT
        if table:
            if source in self.sources.keys() - self.tables:  # a folder named “core” does not speak for the core game
                source += "-table"
            self.sources.setdefault(source, Written(SourceEntry(slug(table).replace("-", " ").capitalize()), top))
            self.tables.add(source)
            self.tables.update(slug(key) for key in file.sources or {} if slug(key) not in self.sources)
        self.sources.update(_written(file.sources, document, "sources"))
        self.chapters.update(_written(file.chapters, document, "chapters"))
        self.terms.update(_written(file.terms, document, "terms"))
        self.inert.update(map(slug, file.inert))
        for rule, sayings in (file.narration or {}).items():
            for saying, words in sayings.items():
                origin = Origin(document, ("narration", rule, saying))
                self.sayings.append(Written((slug(rule), saying, words, bool(table)), origin))
        for at, foe in enumerate(file.foes):
            origin = Origin(document, ("foes", at))
            with origin.at():
                foe = _keyed(foe)
                self.foes[read(str, foe.get("name"), ("name",))] = Written(foe, origin)
        for at, entry in enumerate(entries):
            self._add_rule(entry, file, Origin(document, ("rules", at)), source)

    def _add_rule(self, data: dict[str, Any], file: RuleFile, origin: Origin, source: str) -> None:
        with origin.at():
            data = _keyed(data)
            new, replaced = (slug(read(str, data.get(key) or "", (key,))) for key in ("id", "replaces"))
            data = {**data, "source": data.get("source") or file.source or source}
            if replaced:
                if replaced not in self.drafts:
                    raise unknown("rule", replaced, self.drafts, ("replaces",))
                if new not in ("", replaced):
                    raise Unreadable("A changed rule keeps its id. Give “id” or “replaces”, not both.", ("id",))
                self.drafts[replaced].change({**data, "id": replaced}, origin)
                return
            draft = Draft({"section": file.section, "needs": file.needs, **data, "id": new}, origin)
            if not new:
                raise Unreadable("A rule needs an “id”, or “replaces” with the id of the rule to change.")
            if not _ID.fullmatch(new):
                raise Unreadable(f"The id {quoted(new)} may hold only letters, digits and hyphens.", ("id",))
            if new in self.drafts:
                raise Unreadable(
                    f"The id {quoted(new)} is taken. To change that rule, write “replaces: {new}”.", ("id",)
                )
            self.drafts[new] = draft


def rule_files(folder: Path) -> list[tuple[Path, str]]:
    """Each rule file in the order of reading, with the name of the table whose folder holds it, if any."""
    if not folder.is_dir():
        raise Unreadable("There is no such folder of rules.", file=str(folder))
    tables = sorted(path.name for path in folder.iterdir() if path.is_dir())
    found = [(path, "") for name in OUR_FOLDERS for path in sorted((folder / name).rglob("*"))]
    found += [(path, "") for path in sorted(folder.iterdir())]
    for name in tables:
        if name not in OUR_FOLDERS + NOT_RULES:
            found += [(path, name) for path in sorted((folder / name).rglob("*"))]
    return [
        (path, table)
        for path, table in found
        if path.suffix.lower() in (".yaml", ".yml", ".json")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def _written(entries: dict[str, T] | None, document: Document, key: str) -> dict[str, Written[T]]:
    return {slug(name): Written(entry, Origin(document, (key, name))) for name, entry in (entries or {}).items()}


def _keyed(data: dict[str, Any], place: Place = ()) -> dict[str, Any]:
    """`data` with its keys spelled as the records spell them, so that two layers' keys can be matched."""
    keyed: dict[str, Any] = {}
    for key, value in data.items():
        name = slug(key).replace("-", "_")
        if name in keyed:
            raise Unreadable(f"The key {quoted(key)} is repeated.", (*place, key))
        nested = isinstance(value, dict) and name not in ("sources", "chapters", "terms", "narration")
        keyed[name] = _keyed(value, (*place, key)) if nested else value
    return keyed


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Keys are merged one by one. A list is replaced whole, and a blank value clears the field."""
    merged = dict(under)
    for key, value in over.items():
        both = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = _merged(under[key], value) if both else value
    return merged


def _depth(data: Any, keys: Place) -> int:
    """How many of `keys` lead somewhere in `data`."""
    return 1 + _depth(data[keys[0]], keys[1:]) if keys and isinstance(data, dict) and keys[0] in data else 0
