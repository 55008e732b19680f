"""A whole game of each variant of Investigation, and what can be done with it afterwards."""

import re

from playwright.sync_api import expect

from companion.games.crimebox.rules.actions import Announce
from tests.browser.gestures import game_night, one_screen_game, press, press_and_hold, sees, tell
from tests.browser.staging import latest, play_on

STORY = "It was the butler, because he was bored."


def solvable(store, page):
    return play_on(store, latest(store, page), lambda game: Announce() in game.legal_actions(0))


def decide_all(page, decision):
    """Has the table decide on the arbiter's questions, and close the hearing."""
    close = page.get_by_role("button", name=re.compile("(Accept|Reject) the solution"))
    buttons = page.get_by_role("button", name=decision, exact=True)
    expect(buttons.first).to_be_visible()
    while not close.count():
        left = buttons.count()
        buttons.first.click()
        expect(buttons).to_have_count(left - 1)
    close.click()


def sound_story(game):
    """The cards' own words, which leave word matching with few doubts."""
    board = game.view(None).board
    killer, victim = board.name("suspect1"), board.name("victim")
    opening = f"{killer} killed {victim} because of an old grudge, and this is how it came about."
    told = " ".join(f"We know that there was {board.describe(card)}." for card in board)
    return f"{opening} {told}"


def test_a_team_builds_one_story_from_its_phones_and_shares_the_win(visit, app, store):
    screen, (ann, bo) = game_night(visit, app, "Investigation team", ["Ann", "Bo"])
    press(screen, "Start the game")
    sees(ann, "Ann, choose a deck")
    game = solvable(store, screen)
    press(bo, "I know the culprit!")
    bo.get_by_label("Your part").press_sequentially("And that")
    ann.get_by_label("Your part").fill(sound_story(game))
    press(ann, "Add to the story")
    sees(bo, "an old grudge")
    bo.keyboard.type(" was the end of it.")
    press(bo, "Ask for a ruling")
    decide_all(screen, "Overrule")
    sees(ann, "The team wins!")
    game = store.load(game.id)
    assert game.outcome.winners == (0, 1)
    assert game.state.record[0].story.endswith("\n\nAnd that was the end of it.")


def test_an_elite_series_on_one_screen_is_replayed_exported_deleted_and_imported(page, app, store):
    one_screen_game(page, app, "Elite investigators", ["Ann", "Bo"])
    press(page, "Host's tools")
    press(page, "End this game…")
    press(page, "Go back to the lobby")
    press_and_hold(page, "2")
    press(page, "Start the game")
    sees(page, "Case 1 of 2")
    game = solvable(store, page)
    press(page.locator(".solvers"), "Ann")
    tell(page, sound_story(game))
    decide_all(page, "Overrule")
    sees(page, f"Ann solves case 1 for {len(game.view(None).board) - 7} points")
    press(page, "Open the next case")
    sees(page, "Case 2 of 2")
    play_on(store, latest(store, page), lambda now: now.view(None).case.last_round)
    for name in ("Ann", "Bo"):
        sees(page, f"Last round: {name}")
        press(page, "Pass")
    sees(page, "Ann wins the series!")

    press(page, "Replay and export")
    expect(page.locator(".board .card")).to_have_count(7)
    for move in ("Bo draws two", "Bo pins"):
        press(page, "Next move")
        sees(page, move)
    expect(page.locator(".board .card")).to_have_count(8)
    with page.expect_download() as download:
        press(page, "Export the game")
    page.get_by_role("button", name="Delete").click()
    press(page, "Delete it for good")
    expect(page.locator("button.saved")).to_have_count(1)  # the game that was ended early
    assert store.load(game.id) is None
    page.locator("input[type=file]").set_input_files(download.value.path())
    sees(page, "Elite investigators · Bo, Ann · won by Ann")


def test_a_closed_folder_hears_solutions_in_order_while_others_write(visit, app, store):
    screen, (ann, bo) = game_night(visit, app, "Closed folder", ["Ann", "Bo"])
    press(screen, "Start the game")
    expect(screen.locator(".board .card")).to_have_count(29)
    story = sound_story(latest(store, screen))
    bo.get_by_role("textbox", name="The story").fill(story)
    ann.get_by_role("textbox", name="The story").fill(STORY)
    press(ann, "Submit the solution")
    expect(bo.locator(".verdict")).to_be_visible()
    bo.keyboard.type(" The end.")
    press(bo, "Submit the solution")
    sees(screen, "number 1 in the queue")
    expect(ann.get_by_role("button", name="Overrule")).to_have_count(0)
    decide_all(bo, "Sustain")
    sees(screen, "Bo's story")
    decide_all(ann, "Overrule")
    sees(screen, "Bo wins!")
    assert [h.story for h in latest(store, screen).state.record] == [STORY, f"{story} The end."]
