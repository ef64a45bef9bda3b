import re

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, PHONE, Tab
from tests.support.chromium import HOME_HOST, SHELL, WHOLE_BROWSERS, launch_chromium
from tests.support.servers import UNLIMITED, Server


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, (SHELL, *WHOLE_BROWSERS))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "groups.db", *UNLIMITED) as running:
        yield running


@pytest.fixture
def motion():
    """Drawing animations without a GPU doubles a test's time, so tests that need them ask."""
    return "reduce"


@pytest.fixture
def without_coach():
    """The engine takes seconds to compile and to search a daily, so tests that ask nothing of it use this."""


@pytest.fixture
def device(chromium, server, motion, request):
    """Makes devices, each with storage of its own. An error in any of their pages fails the test, and so does a
    warning that its `warns` marks do not expect."""
    tabs = []

    def make(kind=DESKTOP, url=server.url, beside=None, **options):
        options = {"service_workers": "block", "timezone_id": "UTC", "reduced_motion": motion, **kind, **options}
        context = beside.page.context if beside else chromium.new_context(**options)
        if "without_coach" in request.fixturenames:
            context.add_init_script("delete window.WebAssembly")
        tabs.append(Tab(context.new_page(), url))
        return tabs[-1]

    yield make
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []
    expected = [pattern for mark in request.node.iter_markers("warns") for pattern in mark.args]
    expected.append("Service Worker registration blocked")
    if "without_coach" in request.fixturenames:
        expected.append("cannot run the coach")
    warnings = {warning for tab in tabs for warning in tab.warnings}
    assert [warning for warning in warnings if not re.search("|".join(expected), warning)] == []


@pytest.fixture
def desktop(device):
    return device()


@pytest.fixture
def phone(device):
    return device(PHONE)


@pytest.fixture
def at_home(device, server):
    """Makes devices on a home network, where links work and plain HTTP limits the browser."""
    return lambda kind=PHONE: device(kind, f"http://{HOME_HOST}:{server.port}/")
