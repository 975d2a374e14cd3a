"""The odds page. An exchange is answered with the form; longer work is asked for in slices, from a second worker."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wfrp_phases.views.tool import Ask, Reply


def answer(ask: "Ask") -> "Reply":
    # Imported here, so that the command line's reports, which share this package, never load Jinja.
    if "slice" in ask.data:
        from wfrp_phases.views.odds.work import next_slice

        return next_slice(ask)
    from wfrp_phases.views.odds.page import page

    return page(ask)
