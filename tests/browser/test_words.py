"""Typed words are never lost."""

import json

from playwright.sync_api import expect

from companion.games.crimebox.casefile import read_case
from companion.games.crimebox.decks.codes import code_of
from companion.games.crimebox.decks.deck import deal
from companion.games.crimebox.rules.actions import Announce, Rule, Submit
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.investigation import TEAM
from companion.games.crimebox.rules.practice import PRACTICE
from companion.rooms.visitor import OWNER
from tests.browser.gestures import (
    at_rest,
    lose_the_socket,
    press,
    press_and_confirm,
    press_and_hold,
    question,
    sees,
    tell,
)
from tests.browser.staging import on_one_screen, on_phones
from tests.rooms.logs import called, until_a_call
from tests.support import ruling


def test_a_team_sees_who_is_writing_and_words_left_out_are_offered(visit, app, store):
    setup = TEAM.set_up(["Ann", "Bo"], 1)
    log = [*until_a_call(TEAM, TEAM.start(setup)), (0, Announce())]
    game, (ann, bo) = on_phones(store, visit, app, TEAM, setup, log)
    bo.get_by_label("Your part").fill("She hid it in teh shed")
    sees(ann, "Bo is still writing")
    ann.get_by_label("Your part").fill("Marcus did it.")
    press_and_confirm(ann, "Ask for a ruling")
    expect(bo.locator(".unsent")).to_contain_text("She hid it in teh shed")
    expect(ann.locator(".unsent")).to_have_count(0)

    press(question(bo, "The motive"), "Add to the story")
    press(bo, "Put them in the box")
    answer = bo.get_by_label("What do you add")
    expect(answer).to_have_value("She hid it in teh shed")
    answer.press("End")
    bo.keyboard.type(" out of spite")
    bo.reload()
    expect(answer).to_have_value("She hid it in teh shed out of spite")
    press(question(ann, "The motive"), "Overrule")
    expect(bo.locator(".unsent")).to_contain_text("She hid it in teh shed out of spite")
    press_and_confirm(bo, "Discard")
    expect(bo.locator(".unsent")).to_have_count(0)
    assert "shed" not in store.load(game.id).state.hearing.story


def test_one_seat_in_two_tabs_and_another_speaker_on_the_same_screen(visit, app, store):
    setup, _, log = called(TEAM, ())
    _, path = on_one_screen(store, TEAM, setup, log)
    first = visit(app + path)
    first.get_by_label("Your part").fill("One.")
    at_rest(first)
    second = visit(app + path, beside=first)
    boxes = [tab.get_by_label("Your part") for tab in (first, second)]
    expect(boxes[1]).to_have_value("One.")
    boxes[1].fill("One. Two.")
    at_rest(second)
    lose_the_socket(first)
    boxes[0].press("End")
    first.keyboard.insert_text(" Three.")
    expect(boxes[0]).to_have_value("One. Two. Three.")

    press_and_hold(first, "Bo")
    sees(first, "Ann is still writing")
    first.get_by_label("Your part").fill("Marcus did it.")
    press_and_confirm(first, "Ask for a ruling")
    expect(first.locator(".verdict")).to_be_visible()
    first.get_by_text("Ann's words were not added").click()
    sees(first, "One. Two. Three.")


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def test_a_download_holds_what_is_on_the_screen_and_an_objection_outlasts_an_edit(visit, app):
    page = visit(f"{app}/dispute", phone=True)
    press(page, "Deal")
    page.get_by_role("textbox", name="The story").fill("Typed this moment")
    assert read_case(downloaded(page, "Save the case file")).story == "Typed this moment"

    tell(page, "Nobody did it.")
    page.get_by_text("Challenge a card").click()
    page.get_by_role("combobox", name="About").select_option("place")
    page.get_by_label("what is wrong").fill("Was it not locked?")
    press(page, "Challenge")
    expect(page.locator(".question", has_text="Was it not locked?")).to_be_visible()
    press(page, "Edit the story")
    expect(page.get_by_role("textbox", name="The story")).to_have_value("Nobody did it.")
    tell(page, "Nobody did it, and it was open.")
    expect(page.locator(".question", has_text="Was it not locked?")).to_be_visible()

    page.goto(f"{app}/decks")
    press(page, "Start from nothing")
    page.get_by_label("The deck's name").fill("Renamed")
    assert json.loads(downloaded(page, "Download"))["name"] == "Renamed"


def test_a_shared_link_and_the_back_button_deal_no_second_case(page, app, store):
    link = f"{app}/practice?board={code_of(deal(1))}"
    story = page.get_by_role("textbox", name="The story")
    page.goto(f"{app}/how-to-play")
    page.goto(link)
    story.fill("Half a thought")
    page.go_back()
    sees(page, "What a story owes each card")
    page.goto(link)
    expect(story).to_have_value("Half a thought")
    assert len(store.played_by([OWNER], [PRACTICE])) == 1


def test_a_phone_is_told_of_a_rivals_hearing_and_an_unheard_story_is_shown(visit, app, store):
    setup = CLOSED_FOLDER.set_up(["Ann", "Bo"], 1)
    holds = Rule(ruling(board=CLOSED_FOLDER.start(setup).board))
    log = [(1, Submit("It was the first suspect.")), (None, holds)]
    _, [ann] = on_phones(store, visit, app, CLOSED_FOLDER, setup, log, ["Bo"])
    ann.get_by_role("textbox", name="The story").fill("Mine was better.")
    expect(ann.get_by_text("Bo's solution is being heard")).to_be_in_viewport()
    press(ann, "Go to it")
    expect(ann.locator(".verdict")).to_be_in_viewport()
    press(ann, "Submit the solution")
    sees(ann, "number 1 in the queue")
    press(ann, "Accept the solution")
    expect(ann.locator(".parts", has_text="never heard")).to_contain_text("Mine was better.")
