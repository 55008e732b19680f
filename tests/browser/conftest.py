import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support import serving, skip_outside_ci

PATIENCE = 40_000  # ms
expect.set_options(timeout=PATIENCE)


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
def page(browser):
    """A page that may throw no error, and ask no other host for anything."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.set_default_timeout(PATIENCE)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    ours = ("http://127.0.0.1:", "data:", "blob:")
    page.on("request", lambda r: r.url.startswith(ours) or faults.append(r.url))
    yield page
    crashes = page.get_by_test_id("stException").count()
    context.close()
    assert (faults, crashes) == ([], 0)


@pytest.fixture
def app(browser, home):
    """The app with the `words` reader, which starts at once."""
    with serving(COMPANION_READER="words") as address:
        yield address


@pytest.fixture
def app_with_model(browser, home, local):
    with serving() as address:
        yield address
