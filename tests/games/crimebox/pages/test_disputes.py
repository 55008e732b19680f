"""Quick checks and two-sided disputes, through their pages' own buttons and boxes."""

from types import SimpleNamespace

import pytest
import streamlit as st

from companion.games.crimebox.pages import dispute, disputes, written
from companion.games.crimebox.pages.box import laying
from companion.games.crimebox.pages.box.table import Table
from companion.games.crimebox.pages.check import form, page
from companion.games.crimebox.pages.past_case import show_past_case
from companion.games.crimebox.rules.actions import Rule
from companion.games.crimebox.rules.cards import Case
from companion.ui.identity import visitor
from companion.ui.inbox import inbox
from companion.ui.saved import headline, summary
from tests.games.crimebox.pages.tab import Tab
from tests.support import BOARD, asking_who, ruling


@pytest.fixture(autouse=True)
def parts(app, monkeypatch):
    """What the page's own scripts were last handed."""
    handed = {}
    for module in (form, written):
        monkeypatch.setattr(module, "part", lambda *_: lambda key, data: handed.update({key: data}))
    monkeypatch.setattr("companion.ui.recap.component", lambda *_: lambda **_: None)
    for module in (disputes, laying):
        monkeypatch.setattr(module, "go", lambda page, **query: st.query_params.update(query))
    monkeypatch.setattr(st, "query_params", Address())
    return handed


class Address(dict):
    def from_dict(self, query):
        self.clear()
        self.update(query)


def game(app):
    return app.store.load(st.query_params["case"])


def answer(app, action=None):
    now = game(app)
    action = action or app.referees["crimebox"].answer(now.rules, now.state)
    app.store.act(now, None, action, tapped=False)


def send(tab, parts, **typed):
    inbox().message, inbox().answer = {"id": "1", "typed": typed}, {"1": {}}
    tab.send_tap(parts["check_form"]["tap"])
    return SimpleNamespace(**inbox().answer["1"])


def test_a_check_is_ruled_on_decided_listed_and_mended(app, parts):
    tab, typed = Tab(page.show_page), {"form": "report", "card": "Gambling debtz", "name": "Rosa"}
    assert send(tab, parts, **typed).refused == "Type what was said about the card."
    assert send(tab, parts, **typed, words="she has <b>gambling</b> debts").taken
    assert "The arbiter is reading" in tab.draw().text
    answer(app)
    assert "Taking it that “she” is Rosa" in tab.draw().text
    assert "<b>gambling</b>" not in tab.html
    tab.tap("It is not")
    assert "Table: The card is not explained." in parts["keeping"]["text"]
    assert headline(game(app)) == "Rosa: Gambling debtz"
    assert summary(game(app)).startswith("A check of one card · not explained, says the table")

    tab.tap("Change it")
    assert send(tab, parts, **parts["check_form"]["initial"] | {"card": "Gambling debts"}).taken
    answer(app)
    tab.draw().tap("Check another card")
    assert parts["check_form"]["box"]["report"] == ["Gambling debts"]


def test_a_check_takes_a_name_from_the_words_and_grows_into_a_case(app, parts):
    tab = Tab(page.show_page)
    send(tab, parts, form="relation", card="Blackmails", words="tom blackmails rosa", name="Rosa")
    answer(app)
    assert "Rosa blackmails Tom" in tab.draw().text
    assert "Not sure" in tab.text
    tab.tap("Make it a whole case").tap("Tom")
    layout = Table(visitor().keeper).read()[0]
    assert (layout.board["victim"].name, layout.story) == ("Tom", "tom blackmails rosa")
    assert layout.board["c1"].between == ("suspect1", "victim")


def test_one_tap_settles_what_a_check_hangs_on(app, parts):
    tab = Tab(page.show_page)
    send(tab, parts, form="report", card="Bankrupt", name="Sam", words="Zorba is bankrupt")
    answer(app)
    assert "It depends on who or what is meant" in tab.draw().text
    assert "Explained" in tab.tap("Zorba is Sam").text
    assert "Not sure" in tab.tap("Sam is not named").text


def test_a_check_on_which_the_arbiter_fails_is_left_to_the_table(app, parts):
    tab = Tab(page.show_page)
    send(tab, parts, form="place", card="Cellar", words="In the cellar.")
    now = game(app)
    answer(app, app.referees["crimebox"].fall_back(now.rules, now.state, "MemoryError"))
    assert "Not sure The words were not read" in tab.draw().text
    assert "MemoryError" in tab.text


def test_a_challenge_and_the_arbiters_question_on_its_card_are_one_point(app, parts):
    disputes.open_dispute(Case(BOARD, "One. Two."), rule_now=True)
    answer(app, Rule(ruling("autopsy")))
    tab = Tab(dispute.show_page).write("What about <i>that</i>?")
    assert "The story is challenged" in tab.text
    assert "1 question to settle" in tab.text
    assert "What about autopsy?" not in tab.text
    assert "Sustain" not in tab.text
    tab.tap("pointing at a sentence").tap("Two.")
    assert "The teller points at Two. The arbiter is reading" in tab.text
    answer(app, Rule(ruling("autopsy")))
    assert "The arbiter is not sure" in tab.draw().text
    assert "The story holds" in tab.tap("Overrule").text
    assert "Challenger: “What about <i>that</i>?”" in parts["keeping"]["text"]
    assert "1 challenge overruled, the story holds" in summary(game(app))
    assert "The story fails" in tab.tap("Undo").tap("Sustain").text
    past = app.past_game(visitor(), game(app).id)
    assert "The challenge is sustained" in Tab(lambda: show_past_case(past)).text


def test_who_is_meant_is_asked_first_and_answered_in_one_tap(app):
    disputes.open_dispute(Case(BOARD, "Peggy did it. She ran."), rule_now=True)
    answer(app, Rule(asking_who("Peggy")))
    tab, hugo = Tab(dispute.show_page), BOARD["suspect2"].name
    assert "Who is Peggy? The story says Peggy did it." in tab.text
    assert "Sustain" not in tab.text
    tab.tap(hugo)
    answer(app, Rule(ruling()))
    assert f"Who is Peggy? {hugo}" in tab.draw().text
    assert "The story holds" in tab.text
