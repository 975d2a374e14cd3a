from functools import partial

import pytest

from harness.table import Table


@pytest.fixture
def table(book):
    return partial(Table, book)
