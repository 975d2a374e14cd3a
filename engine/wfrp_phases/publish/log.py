"""MkDocs' messages and failures, as this command line shows them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from mkdocs.exceptions import BuildError, MkDocsException

from wfrp_phases.rulebook.errors import Unreadable


@contextmanager
def mkdocs_messages(level: int) -> Iterator[None]:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(level)
    try:
        yield
    except MkDocsException as fault:
        if isinstance(fault.__context__, BuildError):  # MkDocs has already given the cause
            raise SystemExit(2) from None
        raise Unreadable(fault.message.strip()) from None
