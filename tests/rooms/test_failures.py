"""Every job ends, says why it failed, and leaves a legal move."""

import threading

import pytest

from companion.games.crimebox import referee
from companion.games.crimebox.entry import ENTRY
from companion.games.crimebox.practice import hints
from companion.games.crimebox.rules.actions import Accuse, AskHint, Close, Decide, Submit, Tell
from companion.games.crimebox.rules.practice import PRACTICE
from companion.games.crimebox.rules.trial import TRIAL
from companion.llm import ChatError
from companion.rooms import jobs, narrations, token_counter
from companion.rooms.database import configured_url
from companion.rooms.room import Room
from tests.chat_support import chat_server
from tests.games.crimebox.arbiter.chat.models import model
from tests.rooms.devices import Device
from tests.rooms.party import Party, eventually, open_app, stranger
from tests.rooms.test_automatic_moves import FORGETFUL, finished_trial, hearing_of

STORY = "It was the butler, because he was bored."


@pytest.fixture
def url(monkeypatch):
    monkeypatch.setattr(jobs, "RETRY", 0)
    return configured_url()


@pytest.fixture
def fail():
    def failing(*arguments):
        failing.calls += 1
        raise ZeroDivisionError("/a/secret/path")

    failing.calls = 0
    return failing


@pytest.fixture
def arbiter(app):
    return app.referees["crimebox"].arbiter


def test_a_reader_that_keeps_failing_gives_way_to_word_matching(app, arbiter, fail, monkeypatch):
    monkeypatch.setattr(arbiter, "rule_on", fail)
    ruling = hearing_of(app, STORY)[1].ruling
    assert (fail.calls, bool(ruling.objections)) == (jobs.MOST_TRIES, True)
    assert "(ZeroDivisionError), so it was read by word matching" in ruling.notice
    assert "secret" not in ruling.notice


def test_a_story_that_no_reader_can_read_is_left_to_the_table(app, arbiter, fail, monkeypatch):
    monkeypatch.setattr(referee.judge, "rule_on", fail)
    monkeypatch.setattr(arbiter, "rule_on", fail)
    party = Party(app, "closed-folder", players=2)
    party.play((0, Submit(STORY)))
    assert "the table has to judge it" in Device(monkeypatch, app, party.host).play(party.code).text
    party.play((None, Decide(0, "overruled")), (None, Close()))
    assert party.game.outcome.winners == (0,)
    assert app.take_in(stranger(), app.export(party.host, party.game.id).dump().encode()).outcome

    setup = TRIAL.set_up(["Ann", "Bo", "Cy", "Di"], 1)
    trial = app.store.create(TRIAL, setup, (), [(0, Accuse("suspect1")), (0, Tell(STORY))])
    assert eventually(lambda: app.store.load(trial.id).waiting_for) == (1,)


def test_a_computer_that_keeps_failing_passes_and_the_table_is_told(app, fail, monkeypatch):
    monkeypatch.setitem(vars(ENTRY), "computer", fail)
    party = Party(app, players=2)
    party.change(Room.left_to_computer, party.host, name="Ann")
    party.play()
    assert party.game.waiting_for == (1,)
    page = Device(monkeypatch, app, party.guests[1]).play(party.code)
    assert "The computer failed to move for Ann (ZeroDivisionError)" in page.text


def test_a_hint_and_a_preview_that_keep_failing_end(app, arbiter, fail, monkeypatch):
    monkeypatch.setattr(hints, "hint", fail)
    monkeypatch.setattr(arbiter, "glance", fail)
    game = app.begin_alone(
        me := stranger(), PRACTICE, PRACTICE.set_up(["Ann"], 1), [(0, AskHint())]
    )
    (access := app.sit_alone(me, PRACTICE, game.id)).ask_for_preview(STORY)
    eventually(lambda: not app.store.jobs.pending())
    [hint] = app.store.load(game.id).view(0).hints
    assert ("ZeroDivisionError" in hint.notice, access.preview().is_due) == (True, False)


def test_a_narrator_that_keeps_failing_gives_way_to_the_plain_recap(url, fail, monkeypatch):
    monkeypatch.setattr(narrations, "narrate_recap", fail)
    with chat_server(model()) as server:
        game = finished_trial(app := open_app(url, server.chat()), stranger())
        app.narrations.recap(game, "noir")
        [told] = eventually(lambda: app.narrations.recaps(game))
        app.close()
    assert told.blocks == app.games.recap(TRIAL, game.steps(), "noir").blocks
    assert "ZeroDivisionError" in told.notice


def test_deleting_a_game_that_is_being_read_sends_nothing_more(url, monkeypatch):
    with chat_server(model()) as server:
        app = open_app(url, server.chat())
        party, arbiter = Party(app, "closed-folder"), app.referees["crimebox"].arbiter
        rule_on, ended = arbiter.rule_on, threading.Event()

        def deleted_meanwhile(request, counter):
            app.delete(party.host, party.game.id)
            try:
                return rule_on(request, counter)
            finally:
                ended.set()

        monkeypatch.setattr(arbiter, "rule_on", deleted_meanwhile)
        party.at(0).act(0, Submit(FORGETFUL))
        eventually(ended.is_set)
        app.close()
    assert (server.requests, app.store.jobs.pending()) == ([], [])


def test_slow_rulings_hold_up_no_other_table(app, arbiter, monkeypatch):
    go_on, rule_on, waiting = threading.Event(), arbiter.rule_on, []

    def slowly(request, counter):
        if request.case.story != STORY:
            waiting.append(request)
            go_on.wait()
        return rule_on(request, counter)

    monkeypatch.setattr(arbiter, "rule_on", slowly)
    for _ in range(40):
        app.store.create(PRACTICE, PRACTICE.set_up(["Ann"], 1), (), [(0, Tell("Slow."))])
    eventually(lambda: len(waiting) == 40)
    assert hearing_of(app, STORY)[1].ruling
    go_on.set()
    eventually(lambda: not app.store.jobs.pending())


def test_the_servers_daily_cap_holds_across_games_deleted_ones_included(url, monkeypatch):
    with chat_server(model()) as server:
        game_id, first = hearing_of(app := open_app(url, server.chat()), FORGETFUL)
        app.rooms.forget_game(game_id)
        sent = len(server.requests)
        monkeypatch.setenv("COMPANION_DAILY_TOKENS", str(100 * sent + 1))
        _, second = hearing_of(app, FORGETFUL)
        assert (first.ruling.reader, len(server.requests)) == ("chat", sent)
        assert "today's cap" in second.ruling.notice
        monkeypatch.setenv("COMPANION_DAILY_TOKENS", "100000")
        spent_today = app.store.database, hearing_of(app, FORGETFUL)[0]
        app.close()
    with pytest.raises(ChatError, match="today's cap"):
        token_counter.GameTokenCounter(*spent_today).admit(100_000 - 200 * sent + 1)
    monkeypatch.setattr(token_counter, "_today", lambda: "2999-01-01")
    token_counter.GameTokenCounter(*spent_today).admit(100_000)
