"""Typed words are never lost."""

from playwright.sync_api import expect

from companion.games.crimebox.rules.actions import Announce
from companion.games.crimebox.rules.investigation import TEAM
from tests.browser.gestures import (
    at_rest,
    lose_the_socket,
    press,
    press_and_confirm,
    press_and_hold,
    question,
    sees,
)
from tests.browser.staging import on_one_screen, on_phones
from tests.rooms.logs import called, until_a_call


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
