"""A tap counts once, for what was on the screen when it was made, or the player is told."""

import re

from playwright.sync_api import expect

from companion.games.crimebox.rules.actions import Accuse, Draw, Rest, Rule, Tell
from companion.games.crimebox.rules.investigation import INVESTIGATION
from companion.games.crimebox.rules.trial import TRIAL
from tests.browser.gestures import at_rest, hear_late, lose_the_socket, pin, press, sees, tap_twice
from tests.browser.staging import on_one_screen
from tests.support import ruling


def cross_examination(store):
    setup = TRIAL.set_up(["Ann", "Bo", "Cy", "Di"], 1)
    doubt = Rule(ruling("motive", board=TRIAL.view(TRIAL.start(setup), None).board))
    speeches = [(0, Tell("He did it.")), (None, doubt), (1, Tell("He did not.")), (None, doubt)]
    return on_one_screen(store, TRIAL, setup, [(0, Accuse("suspect1")), *speeches])


def test_a_double_tap_rests_one_side_and_leaves_the_other_sides_brief_folded(visit, app, store):
    page = visit(phone=True)
    for gap in (250, 600):
        game, path = cross_examination(store)
        page.goto(app + path)
        if gap == 250:
            page.get_by_text("Your brief from the arbiter").click()
        tap_twice(page.get_by_role("button", name="No further questions"), gap)
        sees(page, "The prosecution has no further questions")
        at_rest(page)
        assert [e.seat for e in store.load(game.id).entries if e.action == Rest()] == [0]
        expect(page.locator(".brief")).not_to_have_attribute("open", "")
        expect(page.get_by_role("alert")).to_have_count(0)

    page.goto(f"{app}/play")
    press(page, "Play with friends, on one screen")
    for n, gap in enumerate((0, 250, 600), 1):
        tap_twice(page.get_by_role("button", name="Add a computer player"), gap)
        at_rest(page)
        expect(page.locator(".places li b")).to_have_count(n)


def test_a_tap_during_a_redraw_or_a_cut_counts_or_the_player_is_told(visit, app, store):
    game, path = cross_examination(store)
    page = visit(app + path)
    other = visit(app + path, beside=page)
    page.get_by_role("button", name="No further questions").hover()
    page.mouse.down()
    press(other, "Bo")
    other.get_by_text("Your brief from the arbiter").click()
    press(other, "Put this question")
    expect(page.get_by_label("Your answer")).to_be_visible()  # which pushes the button aside
    page.mouse.up()
    sees(page, "The prosecution has 1 question to answer")
    at_rest(page)
    assert store.load(game.id).entries[-1].action == Rest()

    game, path = on_one_screen(store, INVESTIGATION, INVESTIGATION.set_up(["Ann", "Bo"], 1))
    page.goto(app + path)
    other.goto(app + path)
    page.locator(".deck.report").hover()
    page.mouse.down()
    other.locator(".deck.evidence").click()
    expect(page.locator("button.card")).to_have_count(2)
    page.mouse.up()
    expect(page.get_by_role("alert")).to_contain_text("moved on before your tap")
    assert [entry.action for entry in store.load(game.id).entries] == [Draw("evidence")]

    page.locator("button.card").first.click()
    page.locator(".moves button").first.focus()
    lose_the_socket(page)
    page.keyboard.press("Enter")
    sees(other, "Bo, choose a deck")
    sees(page, "Bo, choose a deck")
    page.keyboard.press("Tab")
    expect(page.locator("button.deck:focus")).to_have_count(1)


def test_a_late_request_does_not_undo_a_page_change_but_back_and_the_menu_do(visit, app):
    page = visit(f"{app}/dispute?from=cards")
    pin(page, "victim/identity/", "Tom", "Meg", "Pete", "Nina", "")
    sees(page, "4 cards")
    at_rest(page)
    hear_late(page)
    press(page, "On to the story")
    at_rest(page)
    expect(page.get_by_role("textbox", name="The story")).to_be_visible()
    expect(page).to_have_url(re.compile(r"/dispute\?case=\w+$"))
    page.go_back()
    sees(page, "4 cards")

    page.get_by_role("link", name="Practice").click()
    press(page, "The case of the day")
    expect(page.get_by_role("textbox", name="story")).to_be_visible()
    page.get_by_role("link", name="Practice").click()
    press(page, "Spot the flaw")
    sees(page, "Which card is it?")
    page.get_by_role("link", name="Past games").click()
    sees(page, "Import an exported game")
    expect(page).to_have_url(f"{app}/past-games")


def test_on_a_slow_network_a_tap_follows_the_words_and_each_step_counts(visit, app, store):
    page = visit(f"{app}/dispute", phone=True)
    story = page.get_by_role("textbox", name="The story")
    press(page, "Deal")
    expect(story).to_be_visible()
    at_rest(page)
    hear_late(page)
    story.fill("Meg did it.")
    expect(page.locator("body[data-sending]")).to_have_count(1)
    story.fill("Meg did it. For money.")
    press(page, "Edit the cards")
    press(page, "On to the story")
    expect(story).to_have_value("Meg did it. For money.")

    page.goto(f"{app}/past-games?game={cross_examination(store)[0].id}")
    sees(page, "Move 0 of")
    hear_late(page)
    press(page, "Next move")
    press(page, "Next move")
    sees(page, "Move 2 of")
    page.get_by_role("slider").press("ArrowRight")
    sees(page, "Move 3 of")
