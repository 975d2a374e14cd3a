from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.chromium import launch
from harness.host import Host

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = launch(playwright)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def site_url(built_site):
    with Host({"/wfrp/": built_site}) as host:
        yield host.url()


@pytest.fixture
def host(built_site):
    """A host of this test's own, to stop or to break."""
    with Host({"/wfrp/": built_site}) as host:
        yield host


@pytest.fixture
def open_context(chromium):
    """Opens a fresh browser profile. An outside request fails the test, as does any error that `expected` is not in."""
    contexts, faults = [], []

    def open_context(expected=(), **options):
        def fault(text):
            if not any(words in text for words in expected):
                faults.append(text)

        def check(request):
            address = urlsplit(request.url)
            if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
                faults.append(f"outside request: {request.url}")

        context = chromium.new_context(**{"viewport": {"width": 1280, "height": 800}, **options})
        context.on("request", check)
        context.on("console", lambda line: line.type == "error" and fault(f"{line.text} {line.location['url']}"))
        context.on("weberror", lambda event: fault(str(event.error)))
        contexts.append(context)
        return context

    yield open_context
    found = list(faults)
    for context in contexts:
        context.close()
    assert found == []


@pytest.fixture
def page(open_context):
    return open_context().new_page()


@pytest.fixture
def phone(open_context):
    return open_context(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True).new_page()
