"""A live tool, set into its page."""

from typing import Any

from wfrp_phases.publish.macros.here import Here
from wfrp_phases.views.tool import Ask, embed

__all__ = ["tool"]


def tool(here: Here, name: str, fields: dict[str, str] | None = None, data: dict[str, Any] | None = None) -> str:
    return embed(name, Ask(here.book, fields or {}, root=here.root, opening=True, data=data or {}))
