"""The Can I? page: the common arguments, answered, and the checker that each opens in."""

import json

from wfrp_phases.publish.macros.here import Here
from wfrp_phases.publish.macros.tools import tool
from wfrp_phases.rulebook.records import plain
from wfrp_phases.views.can_i.arguments import arguments_html, read_topics

__all__ = ["can_i"]


def can_i(here: Here) -> str:
    topics = read_topics(here.book, here.site / "rules/arguments")
    return here.render(
        "can_i/page.html",
        count=sum(len(topic.arguments) for topic in topics),
        topics=json.dumps(plain(topics), separators=(",", ":")),
        arguments=arguments_html(here.book, topics, {}),
        tool=tool(here, "can-i"),
    )
