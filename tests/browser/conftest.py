import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support import serving, skip_outside_ci

PATIENCE = 40_000  # ms
LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 800}
expect.set_options(timeout=PATIENCE)


def pytest_collection_modifyitems(items):
    """A tap can land while a page is being drawn. A second try is listed in the summary."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="package")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("COMPANION_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        except Error:
            skip_outside_ci("no Chromium: install it, or set COMPANION_CHROMIUM to its path")
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Opens a browser of its own. It may throw no error, and ask no other host for anything."""
    pages, faults = [], []

    def complain(message):
        # Streamlit first looks for its server under the page's own path, and tests stop servers.
        expected = (
            "Failed to load resource",
            "WebSocket",
            "Client Error",
            "disconnected",
            "not responding",
            "Failed to fetch",
        )
        if message.type == "error" and not any(words in message.text for words in expected):
            faults.append(message.text)

    def open_page(address=None, *, phone=False):
        context = browser.new_context(viewport=PHONE if phone else LAPTOP, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE)
        pages.append(page := context.new_page())
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", complain)
        ours = ("http://127.0.0.1:", "data:", "blob:")
        page.on("request", lambda r: r.url.startswith(ours) or faults.append(r.url))
        page.on(
            "request", lambda r: r.url.startswith("http://127.0.0.1:1/") and faults.append(r.url)
        )
        if address:
            page.goto(address)
        return page

    yield open_page
    crashes = sum(p.get_by_test_id("stException").count() for p in pages if not p.is_closed())
    for page in pages:
        page.context.close()
    assert (faults, crashes) == ([], 0)


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture
def app(browser, home):
    """The app with the `words` reader, which starts at once, and computers that do not pause."""
    with serving(COMPANION_READER="words", COMPANION_PACE="0") as address:
        yield address


@pytest.fixture
def app_with_model(browser, home, local):
    with serving(COMPANION_PACE="0") as address:
        yield address
