from PIL import Image
from playwright.sync_api import expect

from companion.games.crimebox.decks.codes import code_of
from tests.browser.gestures import fits_the_screen, press
from tests.browser.staging import on_one_screen
from tests.games.crimebox.recap.games import solved

LINE = "<img src=//x> **كان الطباخ** يكره Привет, crocheted 🔪 umbrella!"


def test_the_short_recap_is_shown_first_and_is_saved_as_a_picture(app, visit, store):
    game = solved(f"It was done. {LINE}", players=("Asha", "Zoë <i>", "Cleo"))
    page = visit(app + on_one_screen(store, game.rules, game.setup, game.log)[1], phone=True)
    short, code = page.locator(".recap.short"), code_of(game.view.board)
    expect(short).to_contain_text(LINE)
    expect(page.locator(".recap")).to_have_count(1)
    fits_the_screen(page)
    page.evaluate("""() => {
      const pen = CanvasRenderingContext2D.prototype, fill = pen.fillText;
      window.drawn = [];
      pen.fillText = function (text, ...at) { drawn.push(text); fill.call(this, text, ...at); };
    }""")
    with page.expect_download() as download:
        press(page, "Save as a picture")
    with Image.open(download.value.path()) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        assert picture.height > 800
    drawn = " ".join(page.evaluate("drawn"))
    assert all(words in drawn for words in (LINE, "— Zoë <i>", code, "SOLVED", "KILLER"))
    press(page, "Read the full recap")
    expect(page.locator(".recap:not(.short)")).to_contain_text("A wild guess.")
