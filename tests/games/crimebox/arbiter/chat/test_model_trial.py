"""A model earns the last word in a trial, which is held once."""

import threading
from dataclasses import replace

import pytest

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.arbiter.chat.model_trial import ModelTrial, samples
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.entry import ENTRY
from companion.llm import Chat, ChatError
from tests.chat_support import chat_server, fault
from tests.games.crimebox.arbiter.chat.models import knows_the_samples, model
from tests.support import CASE, PLAIN_STORY

PLAIN = replace(CASE, story=PLAIN_STORY)


def finish_trials():
    for thread in threading.enumerate():
        if thread.name == "model-trial":
            thread.join(60)


def test_the_samples_are_sound_and_all_different():
    assert len({case_from_json(sample.case.to_json()).story for sample in samples()}) == 12


@pytest.mark.parametrize(
    ("script", "passed", "verdict"),
    [(knows_the_samples, True, "invalid"), (model(killer="Tobias"), False, "open")],
)
def test_the_app_tries_a_model_once_and_only_one_that_passes_decides(
    script, passed, verdict, monkeypatch
):
    monkeypatch.setitem(Arbiter.__init__.__kwdefaults__, "beside_chat", "words")
    with chat_server(script) as server:
        ENTRY.referee(server.chat(), None)
        finish_trials()
        server.script, server.requests = [model({"revolver": "denied"})], []
        later = ENTRY.referee(server.chat(), None).arbiter
        assert (later.trial.passed, later.rule(PLAIN).verdict) == (passed, verdict)
        finish_trials()
        assert len(server.requests) == 2
        assert ModelTrial(Chat(replace(server.chat().settings, model="other"))).passed is None


def test_a_trial_that_a_fault_cuts_short_is_held_again_once_the_server_answers():
    with chat_server(fault(401), model(), knows_the_samples) as server:
        arbiter = Arbiter("chat", server.chat(), beside_chat="words").try_chat_model()
        finish_trials()
        assert arbiter.trial.passed is None
        assert arbiter.rule(PLAIN).reader == "chat"
        finish_trials()
    assert arbiter.trial.passed


def test_a_later_trial_replaces_a_result_and_a_damaged_one_counts_as_none(tmp_path):
    with chat_server(knows_the_samples) as server:
        trial = ModelTrial(server.chat(), tmp_path)
        list(trial.run())
        server.script = [fault(401)]
        with pytest.raises(ChatError):
            list(trial.run())
        assert trial.passed
        server.script = [model({"": "told"})]
        list(ModelTrial(server.chat(), tmp_path).run())
        assert trial.passed is False
        next(tmp_path.glob("*.json")).write_text('{"pass')
        assert ModelTrial(server.chat(), tmp_path).passed is None
