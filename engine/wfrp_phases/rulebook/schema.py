"""JSON Schema for a record type. Schema libraries take a NamedTuple for an array, where `records` reads a mapping."""

import ast
import inspect
from itertools import pairwise
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from wfrp_phases.rulebook.mechanics import Switches

Schema = dict[str, Any]

_SCALARS: dict[Any, Schema] = {
    int: {"type": "integer"},
    bool: {"type": "boolean"},
    str: {"type": ["string", "number"]},
    NoneType: {"type": "null"},
    object: {},
}


class SchemaWriter:
    """`suggestions` and `narrower` are by field name: values to offer, and a closer type than the declared one.

    No key is required in a `partial` record, or in any record inside it.
    """

    def __init__(self, suggestions: dict[str, list[str]], narrower: dict[str, Any], partial: tuple[Any, ...]) -> None:
        self._suggestions, self._narrower, self._partial = suggestions, narrower, partial

    def document(self, record: Any, title: str) -> Schema:
        return {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **self._schema(record, "", False)}

    def _schema(self, kind: Any, field: str, partial: bool) -> Schema:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            return {"anyOf": [self._schema(arm, field, partial) for arm in arguments]}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin is dict:
            return {"type": "object", "additionalProperties": self._schema(arguments[1], "", partial)}
        if origin is tuple:
            item = self._schema(arguments[0], field, partial)
            several = {"type": "array", "items": item}
            return several if item.get("type") == "object" else {"anyOf": [several, item]}
        if hasattr(kind, "_fields"):
            return self._record(kind, partial or kind in self._partial)
        offered = self._suggestions.get(field) if kind is str else None
        return {**_SCALARS[kind], **({"examples": offered} if offered else {})}

    def _record(self, record: Any, partial: bool) -> Schema:
        notes = _field_notes(record)
        properties = {}
        for field, declared in record.__annotations__.items():
            key = field.replace("_", "-") if record is Switches else field  # a switch goes by its ruling's id
            properties[key] = self._schema(self._narrower.get(field, declared), field, partial)
            if field in notes:
                properties[key]["description"] = notes[field]
        required = [] if partial else [field for field in record._fields if field not in record._field_defaults]
        return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _field_notes(record: Any) -> dict[str, str]:
    """The docstring under each field, which Python itself does not keep."""
    (definition,) = ast.parse(inspect.getsource(record)).body
    assert isinstance(definition, ast.ClassDef)
    return {
        ast.unparse(field.target): inspect.cleandoc(ast.literal_eval(note.value))
        for field, note in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(note, ast.Expr)
    }
