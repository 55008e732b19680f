from playwright.sync_api import expect

from companion.games.crimebox.rules.actions import Submit
from evaluation.serving import free_port
from tests.browser.gestures import fill, game_night, play_any_card, press, sees
from tests.browser.staging import latest
from tests.support import serving


def test_lan_play_prints_a_room_and_opens_it_on_the_shared_screen(visit, capfd):
    with serving(flags=["--lan"], COMPANION_READER="words") as address:
        printed, screen = capfd.readouterr().out, visit()
        screen.context.clear_cookies()
        screen.goto(printed.partition("Shared screen:")[2].split()[0])
        code = screen.locator(".code").inner_text()
        expect(screen.locator("svg.qr")).to_be_visible()
        phone = visit(address, phone=True)
        fill(phone, "Join with a room code", "AAAAA")
        sees(phone, "No open room has that code")
        fill(phone, "Join with a room code", code.lower())
        fill(phone, "Your name", "Ann")
        sees(screen, "1. Ann")
        assert phone.url == screen.url == f"{address}/play?room={code}"
    assert f"Room code:     {code}" in printed
    assert "█" in printed


def test_browsers_keep_their_own_seats_and_a_lost_one_is_handed_back(visit, app):
    screen, (ann, bo) = game_night(visit, app, "Investigation", ["Ann", "Bo"])
    _, [cy] = game_night(visit, app, "Closed folder", ["Cy"])
    press(screen, "Start the game")
    for phone, words in ((ann, "You are Ann"), (bo, "You are Bo"), (cy, "You are in, Cy")):
        phone.reload()
        sees(phone, words)
    ann.locator(".deck.report").click()
    expect(ann.locator("button.card")).to_have_count(2)
    hand = ann.locator("button.card").all_inner_texts()

    # Ann's phone dies. Her link alone is worth no seat.
    cy.goto(ann.url)
    ann.close()
    sees(cy, "You are watching")
    expect(cy.locator("button.card")).to_have_count(0)
    press(cy, "One of these is my seat")
    press(cy, "Ann")
    number = cy.get_by_text("Your number is").inner_text()[-4:]
    sees(screen, f"shows the number {number}")
    press(screen, "Hand the seat back")
    sees(cy, "You are Ann")
    assert cy.locator("button.card").all_inner_texts() == hand

    press(screen, "Host's tools")
    screen.get_by_role("button", name="Skip", disabled=False).click()
    press(screen.get_by_role("dialog"), "Skip")
    play_any_card(bo)
    expect(screen.locator(".board .card")).to_have_count(8)
    press(screen, "Take back Bo's last move")
    expect(screen.locator(".board .card")).to_have_count(7)
    expect(bo.locator("button.card")).to_have_count(2)
    sees(cy, "The host took back a move")


def test_after_a_long_cut_the_seat_the_phase_and_the_draft_return(visit, store):
    """A restart forgets every session, as a cut of more than two minutes does."""
    with serving(port := free_port(), COMPANION_READER="words") as address:
        screen, [phone] = game_night(visit, address, "Closed folder", ["Ann"])
        press(screen, "Start the game")
        box = phone.get_by_role("textbox", name="The story")
        box.press_sequentially("It was")
    phone.keyboard.type(" the butler")
    with serving(port, COMPANION_READER="words"):
        phone.wait_for_function("!Object.keys(localStorage).some(k => k.startsWith('companion:'))")
        sees(phone, "You are Ann")
        box.press("End")
        phone.keyboard.type(", obviously.")
        phone.get_by_role("button", name="Submit the solution").dblclick()
        expect(screen.locator(".verdict")).to_be_visible()
    told = [e.action for e in latest(store, screen).entries if isinstance(e.action, Submit)]
    assert told == [Submit("It was the butler, obviously.")]
