import os
import shutil

import pytest
from playwright.sync_api import Error, Locator, expect, sync_playwright

from tests.browser.owning import own_the_computer
from tests.support import serving, skip_outside_ci

PATIENCE = 40_000  # ms
LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 800}
KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    sockets.push(this);
    this.addEventListener("message", (event) => this.hearFirst?.(event));
  }
};"""
# Chromium would draw its own toolbar for each browser, unseen, at more cost than most pages. Its
# flag replaces Playwright's, whose list is the second.
UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,WebUIReloadButton,InitialWebUI,"
    "SpareRendererForSitePerProcess",
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "ThirdPartyStoragePartitioning",
)
FLAGS = ["--disable-gpu", f"--disable-features={','.join(UNUSED)}"]
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("COMPANION_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        except Error:
            skip_outside_ci("no Chromium: install it, or set COMPANION_CHROMIUM to its path")
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, monkeypatch):
    """Opens a browser of its own, or a second tab `beside` a page. It may throw no error, and ask
    no other host for anything. A phone has no mouse, so a click on it is a touch."""
    pages, faults, phones, click = [], [], set(), Locator.click

    def click_or_touch(locator, **options):
        (Locator.tap if locator.page.context in phones else click)(locator, **options)

    monkeypatch.setattr(Locator, "click", click_or_touch)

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

    def open_page(address=None, *, phone=False, beside=None):
        device = {"viewport": PHONE if phone else LAPTOP, "has_touch": phone, "is_mobile": phone}
        context = (
            beside.context if beside else browser.new_context(**device, reduced_motion="reduce")
        )
        if phone:
            phones.add(context)
        context.set_default_timeout(PATIENCE)
        pages.append(page := context.new_page())
        page.add_init_script(KEEP_SOCKETS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", complain)
        ours = ("http://127.0.0.1:", "data:", "blob:")
        page.on("request", lambda r: r.url.startswith(ours) or faults.append(r.url))
        page.on(
            "request", lambda r: r.url.startswith("http://127.0.0.1:1/") and faults.append(r.url)
        )
        own_the_computer(page.context)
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
