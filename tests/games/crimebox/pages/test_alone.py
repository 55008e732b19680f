"""Practice, drills and disputes, through their pages' own buttons and boxes."""

import re

import pytest
import streamlit as st

from companion.games.crimebox.decks.deck import printed
from companion.games.crimebox.decks.spreadsheet import example_file, read_deck
from companion.games.crimebox.pages import dispute, disputes, drill
from companion.games.crimebox.pages.box.shelf import own_shelf
from companion.games.crimebox.pages.practice import page as practice
from companion.games.crimebox.pages.practice import starting
from companion.games.crimebox.rules.actions import Rule
from tests.games.crimebox.pages.tab import Tab
from tests.support import ruling

BOX = read_deck(example_file())


@pytest.fixture(autouse=True)
def a_box_and_addresses(app, monkeypatch):
    shelf = own_shelf()
    shelf.deal_from(shelf.add("Ours", BOX))
    for module in (starting, disputes):
        monkeypatch.setattr(module, "go", lambda page, **query: st.query_params.update(query))


def game(app):
    return app.store.load(st.query_params["case"])


def rule(app, *doubts):
    now = game(app)
    app.store.act(now, None, Rule(ruling(*doubts, board=now.view(None).board)), tapped=False)


def is_another_from_the_box(app, tab, button):
    last = game(app).id
    tab.tap(button)
    now = game(app)
    cards = {printed(card) for card in now.view(None).board if card.kind != "lab"}
    return now.id != last and cards <= set(BOX.cards)


def test_a_practice_case_from_a_box_goes_from_story_to_score_and_recap(app):
    starting.deal_case(29)
    tab = Tab(practice.show_page)
    assert all(card.text in tab.text for card in BOX.pile("evidence"))
    assert "The arbiter is reading" in tab.write("It was <b>all</b> for $5.").text
    rule(app, "place")
    tab.draw().tap("Add to the story").write("They met there.")
    rule(app)
    tab.draw().tap("Close the case")
    assert "Case solved!" in tab.text
    assert "The recap" in tab.text
    assert "<b>all</b>" in tab.text
    assert "<b>all</b>" not in tab.html
    assert is_another_from_the_box(app, tab, "Another case")


def test_a_drill_answers_questions_and_ends_on_the_flaw(app):
    starting.open_drill()
    state = game(app).state
    flawed = state.board.describe(state.board[state.testimony.flaw])
    tab = Tab(drill.show_page)
    assert state.testimony.explanation not in tab.text
    tab.send_tap(next(token for token, label in tab.buttons.items() if label == flawed))
    assert "The teller answers" in tab.draw().tap("Ask about it").text
    assert "Spotted! 90 points" in tab.tap("This is the flaw").text
    assert state.testimony.explanation in tab.text
    assert is_another_from_the_box(app, tab, "Another story")


def test_a_drill_offers_a_question_that_was_left_in_its_box_and_asks_before_giving_up(app):
    starting.open_drill()
    tab = Tab(drill.show_page)
    tab.send_tap(next(iter(tab.buttons)))
    app.store.save_draft(tab.draw().boxes[0], "Who else was there?")
    assert "words were not added Who else was there?" in tab.tap("Ask about it").text
    assert app.store.draft(tab.tap("Put them in the box").boxes[0]) == "Who else was there?"
    assert re.search(r"data-confirm=[^>]*>Show me the flaw", tab.html)


def test_a_dispute_is_ruled_on_decided_and_told_again(app):
    disputes.deal_dispute()
    tab = Tab(dispute.show_page).write("It was the butler.")
    rule(app, "place")
    assert "The story fails" in tab.draw().tap("Sustain").text
    assert "The story holds" in tab.tap("Undo").tap("Overrule").text
    tab.tap("Edit the story")
    assert app.store.draft(tab.boxes[0]) == "It was the butler."
