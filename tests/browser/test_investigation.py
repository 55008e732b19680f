from playwright.sync_api import expect

from companion.games.crimebox.rules.investigation import INVESTIGATION
from evaluation.serving import free_port
from tests.browser.gestures import fill, fits_the_screen, press, question, sees, tell
from tests.browser.staging import PLAYED, on_one_screen, play_on, stacked
from tests.rooms.logs import called
from tests.support import BOARD, PLAIN_STORY, serving

REVOLVER = "Greta was so frightened that she bought a revolver."


def slot_label(card):
    return {
        "evidence": lambda: BOARD.whereabouts(card.at),
        "report": lambda: f"About {BOARD.name(card.about)}",
        "relation": lambda: BOARD.describe(card),
        "lab": lambda: BOARD[card.on].text[2:],
    }[card.kind]()


def call(page, name):
    press(page.locator(".solvers"), name)
    expect(page.get_by_text(f"{name} knows the culprit!")).to_be_visible()


def test_a_whole_investigation(page, app_with_model, store):
    setup = stacked(INVESTIGATION.set_up(["Ann", "Bo", "Cy"], 1))
    game, path = on_one_screen(store, INVESTIGATION, setup)
    page.goto(app_with_model + path)
    for n, card in enumerate(PLAYED):
        expect(page.locator(".board .card")).to_have_count(7 + n)
        page.locator(f".deck.{card.kind}").click()
        page.locator("button.card").first.click()
        page.locator(".board").get_by_role("button", name=slot_label(card)).click()
    expect(page.locator(".board .card")).to_have_count(len(BOARD))
    expect(page.locator(".board .card > svg.icon > path[d]").first).to_be_visible()
    expect(page.locator("[data-icon]")).to_have_count(0)

    # Cy draws, and Ann interrupts with a story that leaves the revolver in the sea.
    page.locator(".deck.report").click()
    expect(page.locator("button.card")).to_have_count(2)
    hand = page.locator("button.card").all_inner_texts()
    call(page, "Ann")
    tell(page, PLAIN_STORY + " Afterwards Marcus threw the revolver into the sea.")
    expect(question(page, "revolver")).to_contain_text("threw the revolver into the sea")
    expect(page.locator(".verdict")).not_to_contain_text("word matching")
    press(question(page, "revolver"), "Sustain")
    press(page, "Reject the solution and play on")
    expect(page.get_by_text("Cy, pick one card")).to_be_visible()
    assert page.locator("button.card").all_inner_texts() == hand

    # Bo forgets the revolver, mends that, and survives an objection from Ann.
    call(page, "Bo")
    tell(page, PLAIN_STORY.replace(REVOLVER, ""))
    press(question(page, "revolver"), "Add to the story")
    page.get_by_label("What do you add").fill(REVOLVER)
    press(page, "Answer")
    expect(question(page, "revolver")).to_contain_text("is satisfied")
    page.get_by_text("Raise an objection of your own").click()
    page.get_by_role("combobox", name="About").select_option("place")
    page.get_by_label("Your question").fill("Is it not locked at night?")
    press(page, "Object")
    expect(question(page, "greenhouse")).to_contain_text("Asked by Ann")
    press(question(page, "greenhouse"), "Point at a sentence")
    page.get_by_role("button", name="Marcus lured her").click()
    expect(question(page, "greenhouse")).to_contain_text("Bo points at")
    press(question(page, "greenhouse"), "Overrule")
    press(page, "Accept the solution")
    expect(page.get_by_text("Bo wins!")).to_be_visible()

    state = store.load(game.id).state
    assert set(state.spread.board) == set(BOARD)
    assert [hearing.stands for hearing in state.record] == [False, True]


def test_names_stay_text_and_a_turn_works_on_a_phone(page, app):
    name = "![x](http://127.0.0.1:1)<b>$a$"
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(app)
    press(page, "Play with friends, on one screen")
    fill(page, "Add a player on this screen", name)
    sees(page, f"1. {name}")
    fill(page, "Add a player on this screen", name)
    expect(page.get_by_role("alert")).to_contain_text("same name")
    fill(page, "Add a player on this screen", "Bo")
    press(page, "Start the game")
    expect(page.get_by_text(f"{name}, choose a deck")).to_be_visible()
    page.locator(".deck.evidence").dblclick()
    page.locator("button.card").last.click()
    press(page.locator(".moves"), "At the scene")
    expect(page.get_by_text("Bo, choose a deck")).to_be_visible()
    assert fits_the_screen(page)


def test_a_reload_or_a_killed_server_keeps_the_game_and_the_half_typed_story(page, store):
    setup, _, log = called(INVESTIGATION, ())
    game, path = on_one_screen(store, INVESTIGATION, setup, log)
    port, box = free_port(), page.get_by_role("textbox", name="The story")
    with serving(port=port, COMPANION_READER="words") as address:
        page.goto(address + path)
        box.press_sequentially("It was Marc")
        page.reload()
        expect(box).to_have_value("It was Marc")
        page.wait_for_function("!Object.keys(localStorage).some(k => k.startsWith('companion:'))")
    with serving(port=port, COMPANION_READER="words"):
        page.reload()
        expect(page.get_by_text("Ann knows the culprit!")).to_be_visible()
        expect(box).to_have_value("It was Marc")
        box.press("End")
        box.press_sequentially("us.")
        press(page, "Ask for a ruling")
        expect(page.locator(".verdict")).to_be_visible()
    assert store.load(game.id).state.hearing.story == "It was Marcus."


def test_passing_through_the_last_round_leaves_the_case_unsolved(page, app, store):
    game, path = on_one_screen(store, INVESTIGATION, INVESTIGATION.set_up(["Ann", "Bo"], 2))
    play_on(store, game, lambda now: now.view(None).last_round)
    page.goto(app + path)
    for name in ("Ann", "Bo"):
        expect(page.get_by_text(f"Last round: {name}")).to_be_visible()
        press(page, "Pass")
    expect(page.get_by_text("The case goes unsolved")).to_be_visible()
    press(page, "Play again")
    expect(page.get_by_text("Bo, choose a deck")).to_be_visible()
