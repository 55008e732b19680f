"""Scoring the chat reader with a model that answers in files."""

import json
from dataclasses import replace

from companion.games.crimebox.casefile import case_from_json
from evaluation import chat_reader
from evaluation.reply_files import PROMPT, REPLY
from evaluation.score import DATA, read
from tests.chat_support import Request
from tests.games.crimebox.arbiter.chat.models import knows_the_samples, model, points
from tests.support import CASE, PLAIN_STORY


def reply(name, prompt):
    request = Request({"messages": [{"content": prompt}]}, {}, "")
    task = name.rpartition("-")[0]
    keys = [key for key in points(request) if task == "reading" or f"\n- {key}\n" in prompt]
    form = {"name": task, "schema": {"properties": dict.fromkeys(keys)}}
    request.body["response_format"] = {"json_schema": form}
    return (model({"revolver": "denied"}) if "Marcus" in prompt else knows_the_samples)(request)


def test_first_looks_then_second_looks_end_in_a_score(tmp_path, monkeypatch, capsys):
    expect = {"verdict": "invalid", "culprit": "suspect1", "contradicted": ["e5"]}
    expect |= {"missing": [], "lacks": [], "either": []}
    story = {"id": "a-1", "case": replace(CASE, story=PLAIN_STORY).to_json(), "expect": expect}
    monkeypatch.setattr(chat_reader, "story_sets", lambda: {"plain": [story]})
    arguments = [str(tmp_path), "--offline", "words"]
    for task in ("reading", "second-look"):
        assert chat_reader.main(arguments) == 1
        for name in (tmp_path / "unanswered.txt").read_text().split():
            assert name.startswith(task)
            answer = reply(name, (tmp_path / name).read_text("utf-8"))
            (tmp_path / name.replace(PROMPT, REPLY)).write_text(json.dumps(answer))
    assert chat_reader.main(arguments) == 0
    printed = capsys.readouterr().out
    assert "Trial: passed" in printed
    assert "plain: 1 of 1 right, 1 read by chat" in printed


def test_the_labels_in_other_languages_name_cards_of_their_boards():
    stories = read(DATA / "languages.jsonl")
    assert len(stories) == 10
    for story in stories:
        board, expect = case_from_json(story["case"]).board, story["expect"]
        flawed = [*expect["missing"], *expect["contradicted"]]
        assert all(card in board for card in flawed)
        assert bool(flawed or expect["lacks"]) == (expect["verdict"] == "invalid")
