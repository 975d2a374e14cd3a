"""Plain data to typed records and back.

A record is a NamedTuple. A value is converted by its declared type, never by its look, so `047` is 47 where a
number is due and `No` is a name where text is due. YAML, JSON and form fields all come through here.

Records and this reader stand in for dataclasses and cattrs, whose imports and generated code would take most of the
browser's start-up allowance.
"""

import re
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin

from wfrp_phases.rulebook.errors import Place, Unreadable, quoted, unknown

T = TypeVar("T")

_ANSWERS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"([-+−–]?)\s*(\d{1,9})(?:\.0+)?\s*%?")
_GAPS = re.compile(r"[\s_-]+")


def slug(name: str) -> str:
    """A name as an id: `Dodge Blow`, `dodge_blow` and `DODGE-BLOW` are all `dodge-blow`."""
    return _GAPS.sub("-", name.strip().casefold())


def read(kind: type[T], data: object, place: Place = ()) -> T:
    """`data` as a `kind`, or `Unreadable` with the place of the first fault. A blank field takes its default."""
    return cast(T, _read(kind, data, place))


def plain(value: object) -> Any:
    """The JSON-ready data that `read` turns back into `value`. Fields at their defaults are left out."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        defaults = value._field_defaults  # type: ignore[attr-defined]
        fields = zip(value._fields, value, strict=True)
        return {name: plain(item) for name, item in fields if name not in defaults or item != defaults[name]}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return value


def _read(kind: Any, data: object, place: Place) -> object:
    origin, arguments = _parts(kind)
    if origin is Union:
        return _one_of(arguments, data, place)
    if origin is tuple:
        items = _items(arguments[0], data, place)
        return tuple(_read(arguments[0], item, (*place, at)) for at, item in enumerate(items))
    if origin is dict:
        return {key: _read(arguments[1], item, (*place, key)) for key, item in _mapping(data, place).items()}
    if hasattr(kind, "_fields"):
        return _record(kind, _mapping(data, place), place)
    return data if kind is object else _scalar(kind, data, place)


@cache
def _parts(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    origin = get_origin(kind)
    return Union if origin is UnionType else origin, get_args(kind)


@cache
def _fields(kind: Any) -> dict[str, tuple[str, Any]]:
    return {slug(name): (name, declared) for name, declared in kind.__annotations__.items()}


def _record(kind: Any, data: dict[str, object], place: Place) -> object:
    fields, values, seen = _fields(kind), {}, set()
    for key, item in data.items():
        field = fields.get(key) or fields.get(slug(key))
        if field is None:
            raise unknown("key", key, kind._fields, (*place, key))
        name, declared = field
        if name in seen:
            raise Unreadable(f"The key {quoted(key)} is repeated.", (*place, key))
        seen.add(name)
        if item is not None and not (isinstance(item, str) and not item.strip()):
            values[name] = _read(declared, item, (*place, name))
    for name in kind._fields[: len(kind._fields) - len(kind._field_defaults)]:
        if name not in values:
            raise Unreadable(f"{quoted(name)} is missing.", place)
    return kind(**values)


def _one_of(arms: tuple[Any, ...], data: object, place: Place) -> object:
    if data is None and NoneType in arms:
        return None
    arms = tuple(arm for arm in arms if arm is not NoneType)
    fitting = [arm for arm in arms if _takes_mapping(arm) == isinstance(data, dict)] or arms
    faults = []
    for arm in sorted(fitting, key=lambda arm: arm is not int):
        try:
            return _read(arm, data, place)
        except Unreadable as fault:
            faults.append(fault)
    if len(faults) == 1:
        raise faults[0]
    raise _wrong(" or ".join(_wanted(arm) for arm in fitting), data, place)


def _takes_mapping(kind: Any) -> bool:
    return hasattr(kind, "_fields") or _parts(kind)[0] is dict


def _mapping(data: object, place: Place) -> dict[str, object]:
    if not isinstance(data, dict):
        raise _wrong("keys with values", data, place)
    return data


def _items(kind: Any, data: object, place: Place) -> list[object]:
    """A list, which people also type as one value, or as several between commas."""
    if isinstance(data, list):
        return [item for item in data if item is not None]
    if isinstance(data, dict) or _takes_mapping(kind):
        raise _wrong("a list", data, place)
    if isinstance(data, str):
        return [part for part in re.split(r"[\s,;/]+" if kind is int else r"[,;]", data) if part.strip()]
    return [data]


def _scalar(kind: Any, data: object, place: Place) -> object:
    if type(data) is kind and kind is bool:
        return data
    if data is None or isinstance(data, list | dict):
        raise _wrong(_wanted(kind), data, place)
    text = str(data).strip()
    if kind is str:
        return text.encode(errors="replace").decode()  # half a surrogate pair could never be printed or stored
    if kind is int and (number := _NUMBER.fullmatch(text)):
        return int(number[2]) * (1 if number[1] in ("", "+") else -1)
    if kind is bool and text.casefold() in _ANSWERS:
        return _ANSWERS[text.casefold()]
    origin, choices = _parts(kind)
    if origin is not Literal:
        raise _wrong(_wanted(kind), data, place)
    if slug(text) not in choices:
        raise unknown(f"value for {_label(place)}:", text, choices, place)
    return slug(text)


def _wanted(kind: Any) -> str:
    return {int: "a whole number", bool: "true or false", str: "text"}.get(kind) or " or ".join(
        map(str, get_args(kind))
    )


def _label(place: Place) -> str:
    return next((quoted(key) for key in reversed(place) if isinstance(key, str)), "The file")


def _wrong(wanted: str, data: object, place: Place) -> Unreadable:
    found = {list: "a list", dict: "keys with values", NoneType: "nothing"}.get(type(data)) or quoted(data)
    return Unreadable(f"{_label(place)} needs {wanted}, not {found}.", place)
