"""Practice, through its page's own buttons and boxes, with the `words` reader."""

import pytest
import streamlit as st

from companion.games.crimebox.decks.codes import code_of
from companion.games.crimebox.pages.practice import page, starting
from companion.games.crimebox.pages.reminders import to_mention
from companion.games.crimebox.practice import coach
from companion.games.crimebox.rules.actions import Decide, Pass
from companion.games.crimebox.rules.practice import PRACTICE
from tests.games.crimebox.pages.tab import Tab
from tests.games.crimebox.practice.support import RECITAL, REFEREE, card
from tests.support import BOARD, PLAIN_STORY


@pytest.fixture(autouse=True)
def addresses(app, monkeypatch):
    monkeypatch.setattr(starting, "go", lambda page, **query: st.query_params.update(query))


def game(app):
    return app.store.load(st.query_params["case"])


def heard(app, tab):
    """The referee answers, and the player overrules whatever it objects to."""
    now = app.store.act(now := game(app), None, REFEREE.answer(PRACTICE, now.state), tapped=False)
    for n, challenge in enumerate(now.state.hearing.challenges):
        if challenge.is_open:
            now = app.store.act(now, None, Decide(n, "overruled"))
    return tab.draw()


def tell(app, story):
    return heard(app, Tab(page.show_page).write(story))


def menu():
    st.query_params.clear()
    return Tab(page.show_page)


def test_a_recited_card_draws_so_what_and_the_answer_joins_the_map(app):
    starting.open_case(BOARD)
    tab = tell(app, RECITAL)
    assert "So what?" in tab.text
    assert f"2 of its {len(BOARD) - 4} clues do work" in tab.text
    heard(app, tab.tap("Revolver").write("who cares"))
    assert "Your answer did not tie it" in tab.text
    heard(app, tab.write("Marcus knew about <b>it</b> and crept up on her from behind."))
    assert card("revolver") in game(app).state.weave.working
    tab.tap("Close the case")
    assert "Clues put to work later 1 +6" in tab.text
    assert "crept up" in tab.text.partition("The map of your story")[2].partition("Loose ends")[0]
    assert "<b>it</b>" not in tab.html


def test_nonsense_that_is_overruled_offers_no_way_to_close_the_case(app):
    starting.open_case(BOARD)
    tab = tell(app, "asdf")
    assert "Too little is explained" in tab.text
    assert "Close the case" not in tab.text
    assert "The recap" in tab.tap("Leave it unsolved").text
    assert not any(hearing.stands for hearing in game(app).state.record)


@pytest.mark.parametrize("is_solved", [True, False])
def test_another_way_is_free_after_every_case_and_has_another_culprit(app, is_solved):
    starting.open_case(BOARD)
    tab = tell(app, PLAIN_STORY)
    tab.tap("Close the case" if is_solved else "Leave it unsolved")
    version = game(app).version
    assert "Marcus did it" not in tab.buttons.values()
    other = coach.another_way(BOARD, "suspect2", game(app).id)
    assert " ".join(other.story.split()) in tab.tap("Hugo did it").text
    assert (other.culprit, game(app).version) == ("suspect2", version)


@pytest.mark.parametrize("way_back", ["Try it again", "Marcus", "by its code"])
def test_the_case_of_the_day_can_be_solved_after_giving_it_up(app, monkeypatch, way_back):
    monkeypatch.setattr(coach, "case_of_the_day", lambda day: BOARD)
    starting.open_case_of_the_day()
    app.store.save_draft(coach.story_draft(game(app).id), "Half a story")
    tab = Tab(page.show_page).tap("Leave it unsolved")
    if way_back == "by its code":
        starting.open_case(page.board_of(code_of(BOARD)))
    else:
        tab.send_tap(
            next(t for t, label in tab.buttons.items() if label.split(" from")[0] == way_back)
        )
    if way_back == "Try it again":
        assert app.store.draft(coach.story_draft(game(app).id)) == "Half a story"
    tell(app, PLAIN_STORY).tap("Close the case")
    assert "The case of the day solved" in menu().text


def test_the_walk_through_is_offered_until_it_is_finished_or_another_case_is_taken(app):
    starting.first_case()
    first = game(app)
    menu()
    starting.first_case()
    assert (first.state.terms.guided, game(app).id) == (True, first.id)
    app.store.act(first, 0, Pass())
    starting.first_case()
    assert not game(app).state.terms.guided


def test_a_late_twist_goes_from_the_menu_to_the_recap_and_the_next_suggestion(app):
    menu().tap("A late twist")
    assert "lies face down" in Tab(page.show_page).text
    starting.open_case(BOARD, challenge="twist", card=card("rents"))
    assert "rents" not in Tab(page.show_page).text
    tab = tell(app, PLAIN_STORY).tap("Turn up the last card")
    assert "A card has turned up: “Iris rents a flat from Hugo”" in tab.text
    assert app.store.draft(tab.boxes[0]) == PLAIN_STORY
    tab = tell(app, f"{PLAIN_STORY} Iris rents a flat from Hugo, so she kept quiet.")
    tab.tap("Close the case")
    assert "Challenge: a late twist met" in tab.text
    assert "The recap" in tab.text
    assert "Next for you" in tab.text
    assert "A late twist ✓" in menu().text


def test_a_teams_words_so_far_tick_cards_off():
    left = [reminder.label for reminder in to_mention(BOARD, "GRETA had two revolvers")]
    assert len(left) == len(BOARD) - 2
    assert not any(label.startswith("Revolver") or label == "Greta" for label in left)
