import threading
from dataclasses import replace

import pytest

from companion.games.crimebox.rules.actions import Add, Close, Submit, Tell
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.investigation import TEAM
from companion.rooms import jobs
from companion.rooms.jobs import Worker
from tests.rooms.logs import called
from tests.rooms.party import Party, eventually, open_app

STORY = "It was the butler, because he was bored."


@pytest.fixture(autouse=True)
def short_leases(monkeypatch):
    for name, seconds in {"LEASE": 1.0, "SWEEP": 0.05, "RETRY": 0.1}.items():
        monkeypatch.setattr(jobs, name, seconds)


def told(store):
    return store.create(CLOSED_FOLDER, CLOSED_FOLDER.set_up(["Ann"], 1), (), [(0, Submit(STORY))])


def test_a_ruling_that_a_dead_process_had_taken_on_is_made_after_a_restart(store, url):
    game = told(store)
    [(job, _)] = store.jobs.pending()
    assert store.jobs.claim(job)
    assert not store.jobs.claim(job)
    app = open_app(url)
    assert eventually(lambda: store.load(game.id).state.queue[0].ruling).reader == "words"
    app.close()


def test_others_move_while_the_arbiter_reads_and_the_story_is_read_once(app, monkeypatch):
    party, go_on, read, rule_on = (
        Party(app, "closed-folder"),
        threading.Event(),
        [],
        app.referees["crimebox"].arbiter.rule_on,
    )

    def slowly(ruling_request, counter):
        read.append(ruling_request.case.story)
        go_on.wait()
        return rule_on(ruling_request, counter)

    monkeypatch.setattr(app.referees["crimebox"].arbiter, "rule_on", slowly)
    party.at(0).act(0, Submit(STORY))
    eventually(lambda: read)
    party.at(1).act(1, Submit("Another."))
    go_on.set()
    eventually(lambda: not app.store.jobs.pending())
    assert (read, [h.stage for h in party.game.state.queue]) == ([STORY], ["examining", "reading"])


def test_a_ruling_on_a_story_that_was_taken_back_is_dropped(app, monkeypatch):
    party, rule_on = Party(app, "closed-folder"), app.referees["crimebox"].arbiter.rule_on

    def too_late(ruling_request, counter):
        party.at(party.host).take_back()
        return rule_on(ruling_request, counter)

    monkeypatch.setattr(app.referees["crimebox"].arbiter, "rule_on", too_late)
    party.play((0, Submit(STORY)))
    assert (party.game.version, party.game.entries) == (2, ())


def test_a_job_that_fails_is_tried_again(store):
    tries = []

    def work(game, name):
        tries.append(game)
        return 1 / (len(tries) - 1) and None

    game, worker = told(store), Worker(store.jobs, work, None)
    eventually(lambda: not store.jobs.pending())
    worker.stop()
    assert tries == [game.id] * 2


def test_a_team_mate_answers_while_another_answer_is_being_read(app, monkeypatch):
    party, go_on = Party(app, "team"), threading.Event()
    game = app.store.create(TEAM, *called(TEAM, ()))
    app.rooms.change(party.code, lambda room: replace(room, game=game.id))
    party.play((0, Tell(STORY)))
    arbiter, read = app.referees["crimebox"].arbiter, []
    rule_on, ann, bo = arbiter.rule_on, party.at(0), party.at(1)

    def slowly(request, counter):
        read.append(request.case.story)
        go_on.wait()
        return rule_on(request, counter)

    monkeypatch.setattr(arbiter, "rule_on", slowly)
    ann.act(0, Add(0, "One."))
    eventually(lambda: read)
    bo.act(1, Add(1, "Two."))
    assert Close() not in party.at(party.host).legal_actions(None)
    go_on.set()
    party.play()
    hearing = party.game.view(None).hearing
    assert (hearing.stage, hearing.story, len(hearing.rulings)) == ("examining", read[-1], 2)
    assert hearing.story.split()[-2:] == ["One.", "Two."]
