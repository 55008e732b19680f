import pytest
from playwright.sync_api import expect

from companion.games.crimebox.decks.codes import code_of
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from tests.browser.gestures import fill, fits_the_screen, press, question, sees
from tests.browser.staging import latest, on_one_screen
from tests.support import BOARD, PLAIN_STORY

FIRST = PLAIN_STORY.partition(" Greta had been")[0]


def test_a_newcomer_is_walked_through_a_case_on_a_phone(visit, app):
    page = visit(app, phone=True)
    press(page, "Deal me a case to solve")
    for words in ("Dario killed", "Dario lured", "Iris and Alma"):
        page.locator(".suggestion", has_text=words).click()
    sees(page, "8 of 9 cards explained")
    press(page, "Ask for a ruling")
    press(page, "Add to the story")
    page.locator(".suggestion").click()
    press(page, "Answer")
    press(page, "Close the case")
    sees(page, "Case solved!")
    assert fits_the_screen(page)
    press(page, "My history")
    expect(page.locator(".history dd")).to_contain_text(["1", "1", "1"])
    expect(page.locator(".chart li")).to_have_count(1)
    page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_role("link", name="Past games").click()
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    sees(page, "Practice · solved")


def test_a_shared_board_lights_up_as_it_is_written_and_is_scored(page, app_with_model):
    page.goto(f"{app_with_model}/practice")
    fill(page, "Somebody's board, by its code", "ABCD")
    sees(page, "That is not the code of a board")
    page.goto(f"{app_with_model}/practice?board={code_of(BOARD)}")
    box = page.get_by_role("textbox", name="The story")
    box.fill(FIRST[:-1])
    box.press_sequentially(". Greta")
    expect(page.locator(".card.explained", has_text="police informant")).to_be_visible()
    expect(page.locator(".card.ruled", has_text="revolver")).to_have_count(0)
    expect(box).to_be_focused()
    page.get_by_text("Stuck? Get a hint").click()
    press(page, "A question to get me thinking")
    expect(page.locator(".question-hint")).to_contain_text("You wrote")

    box.fill(PLAIN_STORY.replace("Greta was so frightened that she bought a revolver.", ""))
    press(page, "Ask for a ruling")
    press(question(page, "revolver"), "Overrule")
    sees(page, "Overruled by you")
    press(page, "Close the case")
    expect(page.locator(".score")).to_contain_text("Clues only recited")
    expect(page.locator(".plan .murder")).to_contain_text("Marcus kills Greta")
    expect(page.locator(".score")).to_contain_text("Objections that you overruled")
    expect(page.locator(".score")).to_contain_text("−3")
    expect(page.locator(".recap")).to_contain_text("Marcus Delaney")

    press(page, "Hugo")
    sees(page, "the killer has to be Hugo Baptiste")
    box.fill(PLAIN_STORY)
    press(page, "Ask for a ruling")
    expect(question(page, "The culprit")).to_contain_text("That makes Marcus the killer")


def test_the_cards_still_to_explain_stay_above_a_phones_keyboard(visit, app, store):
    setup = CLOSED_FOLDER.set_up(["Ann", "Bo"], 1)
    game, path = on_one_screen(store, CLOSED_FOLDER, setup)
    page = visit(phone=True)
    victim = game.view(None).board.name("victim")
    for address, name in ((f"/practice?board={code_of(BOARD)}", "Greta"), (path, victim)):
        page.set_viewport_size({"width": 390, "height": 800})
        page.goto(app + address)
        (box := page.get_by_role("textbox", name="The story")).click()
        page.set_viewport_size({"width": 390, "height": 480})
        due = page.locator(".reminders .due").and_(page.get_by_text(name, exact=True))
        expect(due).to_be_in_viewport(ratio=1)
        page.keyboard.insert_text("It was dark.\n" * 12 + f"{name} was alone.")
        expect(due).to_have_count(0)
        for part in (box, page.locator(".reminders")):
            expect(part).to_be_in_viewport(ratio=1)
        assert box.bounding_box()["y"] >= 56  # below the page's header


def test_spot_the_flaw(visit, app, store):
    page = visit(f"{app}/practice", phone=True)
    press(page, "Spot the flaw")
    sees(page, "Which card is it?")
    state = store.load(page.url.partition("case=")[2]).state
    flawed, explanation = state.board[state.testimony.flaw], state.testimony.explanation
    sound = next(card for card in state.board.of_kind("identity") if card != flawed)
    assert explanation not in " ".join(page.locator(".drill").all_inner_texts())
    press(page, state.board.describe(sound))
    press(page, "This is the flaw")
    sees(page, "The story explains this one")
    press(page, state.board.describe(flawed))
    page.get_by_label("Or ask in your own words").fill("What is your favourite colour?")
    press(page, "Ask (costs 10)")
    sees(page, "to do with")
    press(page, "This is the flaw")
    sees(page, "Spotted! 60 points")
    sees(page, explanation)


@pytest.mark.parametrize("side", ["Prosecute", "Defend"])
def test_a_solo_trial(visit, app, store, side):
    page = visit(f"{app}/practice", phone=True)
    press(page, f"{side} in a trial")
    deck, speech = page.locator("button.deck:enabled").first, page.get_by_role("textbox")
    for _ in range(2 if side == "Prosecute" else 9):
        expect(deck.or_(page.locator(".phases")).first).to_be_visible()
        if not deck.count():
            break
        deck.click()
        page.locator("button.card").first.click()
        page.locator(".moves button").first.click()
        expect(page.locator(".moves button")).to_have_count(0)
    if side == "Prosecute":
        expect(deck).to_be_visible()
        page.locator(".accuse button").first.click()
        press(page, "Go to trial")
    speech.fill("Members of the jury, you can see for yourselves how it was.")
    page.get_by_role("button", name="Deliver the").click()
    page.get_by_text("Put a question of your own").click()
    page.get_by_role("combobox", name="About").select_option("place")
    page.get_by_label("Your question").fill("And why there?")
    press(page, "Ask")
    sees(page, "You have 5 questions left")
    answer = page.get_by_label("Your answer")
    rest = page.get_by_role("button", name="No further questions")
    while not rest.count():
        expect(answer.or_(rest).first).to_be_visible()
        if answer.count():
            version = latest(store, page).version
            answer.fill(words := f"That proves nothing, number {version}.")
            press(page, "Answer")
            expect(page.locator(".answer", has_text=words).first).to_be_visible()
            sees(page, words)
    rest.click()
    sees(page, "The recap")
    expect(page.locator(".ballots q")).to_have_count(2)  # each juror says why
    press(page, "Read the full recap")
    expect(page.locator(".recap:not(.short)")).to_contain_text("Sherlock")
    game = latest(store, page)
    assert game.state.court.side(0) == {"Prosecute": "prosecution", "Defend": "defence"}[side]
    assert game.outcome.reason in ("guilty", "acquitted")
