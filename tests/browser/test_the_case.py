import re
from html import unescape

import sqlalchemy as sa
from playwright.sync_api import expect

from companion.games.the_case.rules.cards import DECKS
from companion.rooms.tables import GAMES
from tests.browser.gestures import fits_the_screen, game_night, one_screen_game, press, sees
from tests.browser.staging import hurried, latest

EVIDENCE = {f"{c.colour} {c.position}": c for deck in DECKS.values() for c in deck if not c.effect}
EVERYTHING = """() => [document.documentElement, ...document.querySelectorAll("*")]
    .map((element, n) => (n ? element.shadowRoot?.innerHTML ?? "" : element.outerHTML)).join("")"""


def cards(page):
    """Every card that the page holds anywhere, in sight or not: as a face, or by its title."""
    html = unescape(page.evaluate(EVERYTHING))
    named = {name for name, card in EVIDENCE.items() if card.title in html}
    return named | set(re.findall(r'data-card="(\w+ \d+)"', html))


def tap(page, button):
    """Taps, and waits until the page has moved on."""
    token = button.get_attribute("data-tap")
    button.click()
    expect(page.locator(f"[data-tap='{token}']")).to_have_count(0)


def reach(page, stage):
    expect(page.locator(".tc-table")).to_have_attribute("data-stage", stage)


def declare(page, count):
    """From the play phase. Gives the cards that went into the stack."""
    reach(page, "play")
    tap(page, page.locator(".tc-move .row button"))
    hand = page.locator("button.tc-card")
    for n in range(count):
        tap(page, hand.nth(n))
    stack = {hand.nth(n).get_attribute("data-card") for n in range(count)}
    press(page, f"Log {count} cards")
    reach(page, "accuse")
    return stack


def test_a_game_against_the_computer_ends_in_its_recap(app, page, store):
    one_screen_game(page, app, "The Case", ["Ann"], computers=1, picks=["Red"])
    expect(page.locator(".tc-desk").first).to_contain_text("red")
    press_order = (".row .primary:enabled", "[data-stage=stack] button.tc-card", ".tc-move button")
    for _ in range(8):  # test_pages.py taps through whole games
        page.locator(".tc-move button:enabled").first.wait_for()
        buttons = (page.locator(selector) for selector in press_order)
        tap(page, next(found for found in buttons if found.count()).first)
    hurried(store, latest(store, page))
    expect(page.locator(".verdict")).to_contain_text(re.compile("You (win|lose)"))
    expect(page.get_by_role("group", name="Filed").locator(".tc-card")).to_have_count(10)
    press(page, "Read the full recap")
    for row in page.locator(".tc-scores > li").all():
        worths = re.findall(r"\+(\d+)", row.inner_text())
        total = row.locator(".tc-total strong").inner_text()
        assert sum(map(int, worths)) == int(total)
        name = row.locator(".tc-total b").inner_text().split()[0]
        expect(page.locator(".recap.short")).to_contain_text(f"{name} {total}")
        expect(page.locator(".recap:not(.short)")).to_contain_text(
            row.locator(".tc-title").first.inner_text()
        )


def test_one_screen_hides_each_hand_behind_the_curtain_and_accuses_in_the_open(app, page):
    one_screen_game(page, app, "The Case", ["Ann", "Bo", "Cy"], picks=["Red", "Black"])
    sees(page, "Pass the screen to Ann")
    reach(page, "file")
    assert cards(page) == set()
    press(page, "I am Ann")
    sees(page, "Ann, file your top card?")
    assert [card.split()[0] for card in cards(page)] == ["red"] * 5
    press(page, "Do not file")
    declare(page, 2)
    expect(page.get_by_role("button", name="Cy accuses")).to_be_enabled()
    expect(page.get_by_text("Pass the screen")).to_have_count(0)
    assert cards(page) == set()
    press(page, "Nobody here accuses")
    sees(page, "Pass the screen to Bo")
    sees(page, "Ann logged 2 cards.")
    assert cards(page) == set()
    press(page, "I am Bo")
    sees(page, "Bo, file your top card?")
    assert [card.split()[0] for card in cards(page)] == ["black"] * 5


def test_a_phone_holds_its_own_hand_and_nothing_logged_or_filed(app, visit, store):
    screen, phones = game_night(visit, app, "The Case", ["Ann", "Bo"])
    press(screen, "Start the game")

    def check(stage):
        for page in (screen, *phones):
            reach(page, stage)
        with store.database.transaction() as connection:
            game_id = connection.execute(sa.select(GAMES.c.id)).scalar_one()
        state = store.load(game_id).state
        assert cards(screen) == set()
        for phone, own in zip(phones, state.detectives, strict=True):
            assert cards(phone) == {f"{card.colour} {card.position}" for card in own.hand}
            assert fits_the_screen(phone)

    check("file")
    ann, bo = phones
    press(ann, "File my top card")
    check("play")
    logged = declare(ann, 2)
    check("accuse")
    press(bo, "Let it go")
    check("file")
    assert not logged & cards(ann)
    sees(screen, "1 of 5 filed")
