"""Each task against recordings of a real, small model. Word matching reads beside it, so that no
request depends on the reading model's arithmetic."""

import re
from dataclasses import replace

import pytest
import vcr
import yaml
from vcr.errors import CannotOverwriteExistingCassetteException

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.arbiter.chat.model_trial import samples
from companion.games.crimebox.arbiter.chat.points import Answer, cards
from companion.games.crimebox.arbiter.chat.reader import ChatReader
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.ruling_request import Answered, RulingRequest
from companion.llm import MemoryTokenCounter
from tests.chat_support import (
    CASSETTES,
    KEY,
    VCR_CONFIG,
    Reply,
    chat_server,
    recorded_chat,  # noqa: F401
    vcr_config,  # noqa: F401
)

# ruff: noqa: F811
CASE = samples()[1].case  # it leaves out r2, Ravi's insomnia
SMALL = Case(  # a recording costs minutes for each thousand tokens
    Board(tuple(c for c in CASE.board if c.kind == "identity" or c.id in ("e1", "r2"))),
    "Tobias owed Odile a fortune. He brained her with a candlestick. Nadia and Ravi saw nothing.",
)
SECRET = re.compile(r"\bsk-[\w*-]{8}|\borg-\w{8}|\bproj_\w{8}|Bearer |/home/|/Users/")


@pytest.mark.vcr
def test_greeting(recorded_chat):
    counter = MemoryTokenCounter()
    pieces = list(recorded_chat.stream("greeting", {}, counter))
    assert len(pieces) > 1
    assert "evening" in "".join(pieces).lower()
    assert counter.used > len(pieces)


@pytest.mark.vcr
def test_reading_by_a_weak_model_is_set_aside(recorded_chat):
    counter = MemoryTokenCounter()
    ruling = Arbiter("chat", recorded_chat, beside_chat="words").rule_on(
        RulingRequest(SMALL), counter
    )
    assert "set aside" in ruling.notice
    assert replace(ruling, notice="") == Arbiter("words").rule(SMALL)
    assert counter.used > 1000


@pytest.mark.vcr
def test_second_look_answers_on_the_points_asked(recorded_chat):
    points = cards(SMALL, [card for card in SMALL.board if card.kind != "identity"])
    first = {point: Answer("untold") for point in points}
    answers = ChatReader(recorded_chat, RulingRequest(SMALL)).second_look(
        first, {"e1": [], "r2": []}
    )
    assert [point.about for point in answers] == ["e1", "r2"]
    assert all(SMALL.story[end - 1] == "." for a in answers.values() for _, end in a.spans)


@pytest.mark.vcr
def test_examiner_asks_and_follows_up(recorded_chat):
    arbiter = Arbiter("words", recorded_chat)
    ruling = arbiter.rule(CASE)
    ruling = replace(ruling, objections=tuple(o for o in ruling.objections if o.about == "r2"))
    [(about, question)] = arbiter.press(RulingRequest(CASE), ruling)
    answered = (Answered(about, question, "Ravi drinks a lot of coffee."),)
    [(again, follow_up)] = arbiter.press(RulingRequest(CASE, answered=answered), ruling)
    assert about == again == "r2"
    assert re.search("Ravi|insomnia", question)
    assert re.search("Ravi|insomnia|coffee", follow_up)
    assert len({ruling.objections[0].question, question, follow_up}) == 3


def test_a_cassette_miss_is_not_swallowed_by_the_fallback(tmp_path):
    with (
        chat_server("unused") as server,
        vcr.use_cassette(str(tmp_path / "empty.yaml"), record_mode="none", **VCR_CONFIG),
        pytest.raises(CannotOverwriteExistingCassetteException),
    ):
        Arbiter("chat", server.chat(), beside_chat="words").rule(CASE)
    assert server.requests == []


def test_recording_keeps_no_key_or_cookie(tmp_path):
    file, reply = tmp_path / "new.yaml", Reply("Hello.", headers={"Set-Cookie": f"id={KEY}"})
    with chat_server(reply) as server, vcr.use_cassette(str(file), **VCR_CONFIG):
        list(server.chat().stream("greeting", {}))
    assert "Hello." in file.read_text()
    assert SECRET.search(KEY)
    assert not SECRET.search(file.read_text())


def test_cassettes_hold_no_secrets():
    files = list(CASSETTES.rglob("*.yaml"))
    assert files
    for file in files:
        for exchange in yaml.safe_load(file.read_text("utf-8"))["interactions"]:
            request, response = exchange["request"], exchange["response"]
            assert not SECRET.search(str(exchange)), file.name
            assert not set(map(str.lower, request["headers"])) & set(VCR_CONFIG["filter_headers"])
            assert set(map(str.lower, response["headers"])) <= {"content-type", "retry-after"}
