import os
from pathlib import Path

import pytest

from harness.sites import build
from wfrp_phases.site import PROJECT, site_rulebook


@pytest.fixture(scope="session")
def book():
    return site_rulebook(PROJECT)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The site, built once. Set WFRP_SITE to a folder to use a site that is already built."""
    return Path(os.environ.get("WFRP_SITE") or build(PROJECT, tmp_path_factory.mktemp("site")))
