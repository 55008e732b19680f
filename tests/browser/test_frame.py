"""What surrounds every page: the cookie, the menu, copying, and a lost server."""

import re

from playwright.sync_api import expect

from companion.games.crimebox.rules.dispute import DISPUTE
from companion.rooms.rooms import Rooms
from companion.rooms.visitor import OWNER, Guard, Visitor
from companion.ui.identity import COOKIE
from evaluation.serving import free_port
from tests.browser.gestures import fill, press, sees
from tests.support import BOARD, serving

OVER_PLAIN_HTTP = "delete Navigator.prototype.clipboard"
BROKEN_WORDS = """titles => titles.flatMap(title => [title, ...title.querySelectorAll("*")])
  .flatMap(element => [...element.childNodes]).filter(node => node.nodeType === Node.TEXT_NODE)
  .flatMap(node => [...node.data.matchAll(/\\w+/g)].filter(word => {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(String))"""


def broken_words(page):
    return page.locator("h1, h2, h3, h4, b, button").evaluate_all(BROKEN_WORDS)


def contrast(element):
    def luminance(colour):
        parts = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    words = element.locator("p").evaluate("e => getComputedStyle(e).color")
    ground = element.evaluate("e => getComputedStyle(e).backgroundColor")
    low, high = sorted([luminance(words), luminance(ground)])
    return (high + 0.05) / (low + 0.05)


def test_a_small_phone_finds_the_menu_copies_a_code_and_is_given_a_record(visit, app, store):
    game = store.create(DISPUTE, DISPUTE.set_up([], 0, {"board": BOARD.to_json()}), [OWNER])
    laptop, phone = visit(), visit(phone=True)
    laptop.add_init_script(OVER_PLAIN_HTTP)
    laptop.goto(f"{app}/past-games")
    laptop.get_by_text("Use another browser").click()
    press(laptop, "Make a code for this record")
    code = laptop.get_by_test_id("stCode").inner_text().strip()
    laptop.get_by_test_id("stCode").hover()
    press(laptop, "Copy to clipboard")
    expect(laptop.get_by_role("button", name="Copied")).to_be_attached()
    laptop.get_by_label("A code from another browser").press("ControlOrMeta+V")
    expect(laptop.get_by_label("A code from another browser")).to_have_value(code)
    assert COOKIE not in laptop.evaluate("document.cookie")  # a script wrote it, as 0.1 did

    phone.context.clear_cookies()
    phone.set_viewport_size({"width": 320, "height": 640})
    phone.goto(f"{app}/dispute?case={game.id}")
    sees(phone, "There is no such game")
    assert contrast(phone.get_by_role("radio", checked=True)) >= 4.5
    assert broken_words(phone) == []
    press(phone, "Menu")
    phone.get_by_role("link", name="Past games").click()
    sees(phone, "open the link that the app printed")
    phone.get_by_text("Use another browser").click()
    fill(phone, "A code from another browser", code)
    sees(phone, "This browser now has that record too")
    sees(phone, "Who killed Greta")
    press(phone, "Menu")
    phone.get_by_role("link", name="Crimebox Companion").click()
    expect(phone.locator(".board")).to_be_visible()
    assert broken_words(phone) == []
    phone.goto(f"{app}/decks")
    press(phone, "Start from nothing")
    expect(phone.locator(".cc-title").first).to_be_visible()
    assert broken_words(phone) == []


def test_a_lost_server_is_named_and_the_page_catches_up_when_it_is_back(visit, store):
    rooms = Rooms(store, Guard())
    code = rooms.open(Visitor("host"), phones=True).code
    rooms.change(code, lambda room: room.joined_by(Visitor("ann"), "Ann"))
    with serving(port := free_port(), COMPANION_READER="words") as address:
        phone = visit(phone=True)
        phone.goto(f"{address}/play?room={code}")
        sees(phone, "1. Ann")
    lost = phone.get_by_text("The companion cannot be reached")
    expect(lost).to_be_visible()
    rooms.change(code, lambda room: room.joined_by(Visitor("bo"), "Bo"))
    with serving(port, COMPANION_READER="words"):
        sees(phone, "2. Bo")
        expect(lost).to_be_hidden()
