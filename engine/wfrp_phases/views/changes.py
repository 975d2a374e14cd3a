"""A form whose every control has a usual value, so that the address need hold only what the reader changed."""

import json
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.views.typed import typed_die, typed_number

T = TypeVar("T")


class Control(NamedTuple):
    kind: Literal["box", "choice", "toggle"]
    name: str
    label: str
    value: str
    usual: str
    options: dict[str, str] = {}  # noqa: RUF012
    fault: str = ""

    @property
    def changed(self) -> bool:
        return self.value != self.usual


class Changes:
    """Each question reads one field, and leaves behind the control that asks it."""

    def __init__(self, fields: dict[str, str], press: str = "") -> None:
        """The press `set:NAME=VALUE` sets a field, `reset` clears them all, and `open:JSON` replaces them all."""
        if press.startswith("open:"):
            fields = json.loads(press.removeprefix("open:"))
        self._fields = {} if press == "reset" else {key.casefold(): value.strip() for key, value in fields.items()}
        if press.startswith("set:"):
            name, _, value = press.removeprefix("set:").rpartition("=")
            self._fields[name] = value
        self.made: dict[str, str] = {}
        self._controls: list[Control] = []

    def controls(self) -> list[Control]:
        """Those left since the last call."""
        controls, self._controls = self._controls, []
        return controls

    def choice(self, name: str, label: str, options: dict[str, str], usual: str) -> str:
        """The usual option is sent as a blank, so it follows when another change makes a different one usual."""
        value = self._fields.get(name, "").casefold()
        value = value if value in options else usual
        if len(options) > 1:
            self._add(Control("choice", name, label, value, usual, options))
        return value

    def toggle(self, name: str, label: str, usual: bool) -> bool:
        on = {"yes": True, "no": False}.get(self._fields.get(name, "").casefold(), usual)
        self._add(Control("toggle", name, label, "yes" if on else "no", "yes" if usual else "no"))
        return on

    def box(self, name: str, label: str, usual: T, parse: Callable[[str], T | None]) -> T:
        """A blank or a mistake counts as the usual value. The mistake stays in its box, with the cause."""
        text, shown, fault = self._fields.get(name, ""), "" if usual is None else str(usual), ""
        try:
            value = parse(text)
        except Unreadable as mistake:
            value, fault = None, mistake.cause
        value = usual if value is None else value
        self._add(Control("box", name, label, text if fault or value != usual else shown, shown, fault=fault))
        return value

    def number(self, name: str, label: str, usual: int, least: int, most: int) -> int:
        return self.box(name, label, usual, lambda text: typed_number(text, label, least, most))

    def dice(self, name: str, label: str, usual: tuple[int, ...], die: int) -> tuple[int, ...]:
        if len(usual) == 1:
            return (self.box(name, label, usual[0], lambda text: typed_die(text, die)),)
        return tuple(self.dice(f"{name}{at}", f"{label} {at}", (face,), die)[0] for at, face in enumerate(usual, 1))

    def _add(self, control: Control) -> None:
        self._controls.append(control)
        if control.changed:
            self.made[control.name] = control.value
