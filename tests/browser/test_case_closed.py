import json
import time
from random import Random

from playwright.sync_api import expect

from companion.games.case_closed.computer import choose
from companion.games.case_closed.rules import guide
from companion.games.case_closed.rules.rules import CASE_CLOSED
from companion.rooms.visitor import OWNER
from companion.ui.surface import Taps
from tests.browser.conftest import PATIENCE
from tests.browser.gestures import fill, fits_the_screen, one_screen_game, press, sees
from tests.browser.staging import hurried


def latest_game(store):
    return store.load(store.played_by([OWNER], [CASE_CLOSED])[0])


def once(store, is_reached):
    deadline = time.monotonic() + PATIENCE / 1000
    while not is_reached(game := latest_game(store)):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return game


def tap(page, store, game, action):
    """Found by its token, since a page that is behind can have a button with the same words."""
    token = Taps().on((game.id, game.moment(0, action), 0, action), print)
    button = page.locator(f"[data-tap='{token}']")
    expect(button).to_have_attribute("aria-label", guide.label(game.view(0), action))
    for fold in page.locator("details:not([open])").filter(has=button).all():
        fold.locator("> summary").click()
    button.click()
    once(store, lambda now: now.version > game.version)


def test_a_game_against_the_computer_on_a_phone_ends_in_its_recap(app, visit, store):
    page = visit(phone=True)
    one_screen_game(page, app, "Case Closed", ["Ann"], computers=1)
    expect(page.locator("[aria-current=step]")).to_have_text("Main")
    expect(page.locator(".cc-why").first).to_have_text("Not yet. You have no detective to send.")
    tapped, random = set(), Random(0)
    game = latest_game(store)
    while not (game := hurried(store, game, lambda now: now.waiting_for == (0,))).outcome:
        action = choose(game.view(0), 0, game.legal_actions(0), random)
        if type(action) in tapped:
            store.act(game, 0, action)
        else:
            tap(page, store, game, action)
            tapped.add(type(action))
            assert fits_the_screen(page)
    expect(page.locator(".verdict h2")).to_have_text(
        "You win" if 0 in game.outcome.winners else "You lose"
    )
    winner = game.players[game.outcome.winners[0]]
    expect(page.locator(".verdict")).to_contain_text(winner)
    case = game.view(None).agencies[game.outcome.winners[0]].solved[0].card.name
    press(page, "Read the full recap")
    expect(page.locator(".recap:not(.short)")).to_contain_text(case)
    press(page, "Replay and export")
    press(page, "Next move")
    sees(page, "Move 1 of")
    expect(page.locator(".cc-cases .cc-case")).to_have_count(6)
    expect(page.locator(".cc-zone-hand")).to_have_count(0)


def test_a_deck_is_mended_and_then_played_behind_the_curtain(app, page, store):
    name = "$5 *Irregulars* <b>"
    page.goto(f"{app}/decks")
    files = page.locator(".st-key-deck_file input[type=file]")
    files.set_input_files({"name": "notes.json", "mimeType": "text/plain", "buffer": b"{"})
    sees(page, "notes.json: line 1, column 2: not valid JSON")
    press(page, "Start from The Reading Room")
    fill(page, "The deck's name", name)
    limits = page.locator(".cc-limits")
    press(page, "Draw deck")
    press(page, "Add Police Surgeon")
    expect(limits).to_contain_text("5 copies of Police Surgeon and may have at most 4")
    page.reload()
    expect(page.get_by_label("The deck's name")).to_have_value(name)
    with page.expect_download() as download:
        press(page, "Download")
    assert json.loads(download.value.path().read_bytes())["decks"]["draw"]["police-surgeon"] == 5
    press(page, "Remove Police Surgeon")
    expect(limits).to_contain_text("This deck is legal")
    press(page, "All my decks")
    files.set_input_files(download.value.path())
    expect(page.get_by_label("The deck's name")).to_have_value(f"{name} 2")
    expect(limits).to_contain_text("5 copies")

    one_screen_game(page, app, "Case Closed", ["Ann", "Bo"], picks=[name])
    assert latest_game(store).view(None).agencies[0].deck_name == name
    sees(page, name)
    hand = page.locator(".cc-zone-hand h4")
    expect(hand).to_have_count(0)
    press(page, "I am Bo")
    expect(hand).to_have_text([piece.card.name for piece in latest_game(store).view(1).hand])
    press(page, "Finish the main step")
    sees(page, "Pass the screen to Ann")
    expect(hand).to_have_count(0)
    press(page, "I am Ann")
    press(page, "Hide my cards")
    sees(page, "Pass the screen to Ann")
    expect(hand).to_have_count(0)
