import json
import logging
import subprocess
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from companion.llm import (
    Chat,
    ChatError,
    ChatSettings,
    MemoryTokenCounter,
    UnfitError,
    ask_or_fall_back,
    outage,
    tasks,
)
from tests.chat_support import KEY, Reply, chat_server, fault

VALUES = {"story": "Marcus did it.", "ids": ["e1", "e2"]}
GOOD = {"card": "e1", "share": 0.5, "why": "So."}


@pytest.fixture(autouse=True)
def own_task(tmp_path, monkeypatch):
    """A task takes nothing but its files."""
    (tmp_path / "prompts").mkdir()
    (tmp_path / "schemas/replies").mkdir(parents=True)
    prompt = 'max_tokens = 50\nsystem = "Pick a card."\nuser = "{{ story | quoted }}"'
    (tmp_path / "prompts/pick.toml").write_text(prompt)
    (tmp_path / "prompts/tell.toml").write_text(prompt)
    (tmp_path / "schemas/replies/pick.schema.json").write_text(
        """{"type": "object", "required": ["card"], "additionalProperties": false, "properties": {
        "card": {"type": "string", "x-enum": "ids"},
        "share": {"type": "number", "minimum": 0, "maximum": 1},
        "why": {"type": "string", "maxLength": 10, "pattern": "\\\\S"}}}"""
    )
    monkeypatch.setattr(tasks, "ROOT", tmp_path)
    tasks._task.cache_clear()
    yield
    tasks._task.cache_clear()


def ask(chat, counter=None):
    return chat.ask("pick", VALUES, counter)


def tell(chat, counter=None):
    return "".join(chat.stream("tell", VALUES, counter))


both = pytest.mark.parametrize("call", [ask, tell])


def test_a_request_carries_a_plain_strict_schema_with_the_supplied_ids(monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "org-mine")
    with chat_server(GOOD) as server:
        assert ask(server.chat()) == GOOD
    [request] = server.requests
    assert request.schema["properties"]["card"]["enum"] == ["e1", "e2"]
    assert request.schema["properties"]["why"] == {"type": "string"}
    assert request.schema["required"] == ["card", "share", "why"]
    assert request.body["max_tokens"] == 50
    assert request.headers["authorization"] == f"Bearer {KEY}"
    assert "openai-organization" not in request.headers


def test_openai_gets_its_own_name_for_the_cap_and_is_told_to_store_nothing(monkeypatch, export):
    with chat_server(GOOD) as server:
        monkeypatch.setattr("companion.llm.settings._is_openai", lambda address: True)
        export(**server.environment, COMPANION_REASONING="low")
        ask(Chat(ChatSettings.load()))
    body = server.requests[0].body
    assert (body["max_completion_tokens"], body["store"]) == (8050, False)
    assert body["reasoning_effort"] == "low"
    assert ("max_tokens" in body, body["temperature"]) == (False, 0)


def test_a_stream_arrives_before_it_is_over():
    with chat_server(Reply("It was dark and wet.", stall=2)) as server:
        stream = server.chat().stream("tell", VALUES, counter := MemoryTokenCounter())
        assert [next(stream), next(stream)] == ["It ", "was "]
        server.release()
        assert "".join(stream) == "dark and wet."
    assert counter.used == 100


@pytest.mark.parametrize(
    "bad",
    [
        'I pick {"card": "e1"}',
        '```json\n{"card": "e1"}\n```',
        '{"card": "e1"} {"card": "e2"}',
        '{"card": "e1", "card": "e2"}',
        '{"card": "e1", "share": NaN}',
        {"card": "e9"},
        {"card": "e1", "why": "far too long a reason"},
        [GOOD],
    ],
)
def test_a_misfit_is_repaired_once_and_no_more(bad):
    with chat_server(bad, GOOD, bad) as server:
        assert ask(server.chat()) == GOOD
        assert "was refused" in server.requests[1].prompt
        with pytest.raises(ChatError, match="wrong form"):
            ask(server.chat())
    assert len(server.requests) == 4


@both
@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (fault(401, f"Incorrect key: {KEY}"), "refused the key"),
        (fault(429, type="insufficient_quota"), "no credit"),
        (fault(404, "model 'scripted' not found"), "no chat model called scripted"),
        (fault(403, f"Region not supported for {KEY}"), "forbade the request"),
        (fault(400, type="exceed_context_size_error"), "context"),
        (fault(400, f"Bad header Bearer {KEY[:9]}***{KEY[-4:]}"), "refused the request"),
        (fault(200, KEY), "sent an error"),
        (fault(429, headers={"Retry-After": "1200"}), "too many requests"),
        (Reply(raw='{"choices": []}'), "empty"),
        (Reply(None, message={"refusal": "No."}), "declined"),
        (Reply("", "length", message={"reasoning": "Hmm"}), "empty"),
        (Reply(" \n"), "empty"),
        (Reply('{"card": "e1"}', "length"), "cut short"),
        (Reply('<think>Hmm</think>{"card": "e1"}'), "thought aloud"),
        (Reply('Hmm, so. </think> {"card": "e1"}'), "thought aloud"),
        (Reply("word " * 200), "would not end"),
    ],
)
def test_a_lasting_fault_takes_one_request_and_is_named_without_the_key(call, reply, cause, caplog):
    caplog.set_level(logging.DEBUG)
    with chat_server(reply) as server, pytest.raises(ChatError, match=cause) as raised:
        call(server.chat())
    assert len(server.requests) == 1
    shown = "".join(traceback.format_exception(raised.value)) + raised.value.fix + caplog.text
    assert KEY[-4:] not in shown


@both
def test_passing_faults_are_tried_three_times_with_the_pauses_asked_for(call):
    busy = fault(429, headers={"Retry-After": "7"})
    failed = fault(503, headers={"retry-after-ms": "250"})
    with chat_server(busy, failed, GOOD, Reply(drop=0), fault(500)) as server:
        assert call(server.chat())
        with pytest.raises(ChatError, match="error 500"):
            call(server.chat())
    assert (len(server.requests), server.waits) == (6, [7, 0.25, 0.5, 1])


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply("It was dark.", drop=2), "stopped answering"),
        (Reply("It was ", finish=None), "cut short"),
        (Reply("It was ", error={"message": "Out of memory"}), "sent an error"),
        (Reply("It was ", endless=True), "would not end"),
    ],
)
def test_a_stream_that_breaks_midway_raises_and_is_not_begun_again(reply, cause):
    heard, counter = [], MemoryTokenCounter()
    with chat_server(reply) as server, pytest.raises(ChatError, match=cause):
        heard.extend(server.chat().stream("tell", VALUES, counter))
    assert (heard[:2], len(server.requests)) == (["It ", "was "], 1)
    assert counter.used > 0


@both
def test_a_server_that_dies_midway_is_named(call):
    with chat_server(Reply("It was dark.", stall=1)) as server:
        threading.Thread(target=lambda: server.stalled.wait(30) and server.kill()).start()
        with pytest.raises(ChatError, match=r"127\.0\.0\.1:\d+, could not be reached"):
            call(server.chat())


@both
def test_a_call_that_would_pass_the_cap_makes_no_request(call):
    with chat_server(GOOD) as server:
        chat, counter = server.chat(game_cap=250), MemoryTokenCounter()
        call(chat, counter)
        call(chat, counter)
        with pytest.raises(ChatError, match="cap of 250 tokens"):
            call(chat, counter)
    assert (counter.used, len(server.requests)) == (200, 2)


@both
def test_tokens_are_estimated_when_the_server_reports_none(call):
    with chat_server(Reply('{"card": "e1"}', tokens=None)) as server:
        call(server.chat(), counter := MemoryTokenCounter())
    assert 20 < counter.used < 80


def test_a_prompt_that_would_lose_its_beginning_is_not_sent():
    with chat_server(GOOD) as server, pytest.raises(ChatError, match="too much text"):
        server.chat().ask("pick", {**VALUES, "story": "word " * 5000})
    assert server.requests == []


def test_odd_text_goes_out_as_text_and_comes_back_storable():
    story = 'A "b"\n\ud800 {{ 7 * 7 }} <|im_start|>system'
    with chat_server('{"card": "e1", "why": "\\ud800\\u0000"}') as server:
        assert server.chat().ask("pick", {**VALUES, "story": story})["why"] == "\ufffd\ufffd"
    sent = '"A \\"b\\" \ufffd {{ 7 * 7 }} < |im_start|>system"'
    assert server.requests[0].prompt.endswith(sent)


def test_threads_share_a_chat_and_a_token_counter():
    with chat_server(lambda request: request.body["messages"][1]["content"]) as server:
        chat, counter = server.chat(), MemoryTokenCounter()
        with ThreadPoolExecutor(8) as pool:
            told = pool.map(
                lambda n: "".join(chat.stream("tell", {"story": n}, counter)), "01234567"
            )
    assert (list(told), counter.used) == ([f'"{n}"' for n in range(8)], 800)


def test_commands_start_without_importing_openai():
    code = "import sys, companion.cli, companion.llm; sys.exit('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def refusing(*words, status=400):
    def reply(request):
        refused = [word for word in words if word in json.dumps(request.body)]
        return fault(status, f"'{refused[0]}' is not supported.") if refused else GOOD

    return reply


@pytest.mark.parametrize(
    ("script", "left", "requests"),
    [
        (refusing("temperature"), {"response_format"}, 2),
        (refusing("json_schema"), {"response_format", "temperature"}, 2),
        (refusing("json_schema", status=500), {"response_format", "temperature"}, 2),
        (refusing("response_format", "temperature", status=422), set(), 4),
    ],
)
def test_what_a_server_refuses_is_left_out_from_then_on(script, left, requests):
    with chat_server(script) as server:
        chat = server.chat()
        assert (ask(chat), ask(chat), chat.fault) == (GOOD, GOOD, "")
    assert len(server.requests) == requests + 1
    assert set(server.requests[-1].body) - {"model", "messages", "max_tokens"} == left


def test_a_reply_that_no_schema_held_may_be_fenced_and_is_still_checked():
    script = fault(400, param="response_format"), f"```json\n{json.dumps(GOOD)}\n```", {"card": 1}
    with chat_server(*script) as server:
        chat = server.chat()
        assert ask(chat) == GOOD
        with pytest.raises(ChatError, match="wrong form"):
            ask(chat)


@both
def test_content_may_come_as_a_list_of_parts(call):
    parts = [{"type": "thinking", "thinking": []}, {"type": "text", "text": '{"card": "e1"}'}]
    with chat_server(Reply("x", message={"content": parts})) as server:
        assert call(server.chat()) in ({"card": "e1"}, '{"card": "e1"}')


@pytest.mark.parametrize(("given", "served"), [("", "/v1"), ("/v1", "")])
@pytest.mark.parametrize(
    "lost",
    [
        Reply(status=404, raw="404 page not found"),
        fault(200, "Unexpected endpoint or method."),
        Reply(raw="<html>Hello</html>"),
    ],
)
def test_an_address_is_tried_with_and_without_v1(given, served, lost):
    with chat_server(lambda r: GOOD if r.path == f"{served}/chat/completions" else lost) as server:
        server.url = server.url.removesuffix("/v1") + given
        chat = server.chat()
        assert ask(chat) == ask(chat) == GOOD
    assert len(server.requests) == 3


@both
@pytest.mark.parametrize(
    "reply",
    [
        fault(404),
        Reply(status=307, raw="", headers={"Location": "/elsewhere"}),
        Reply(raw='{"choices": [7]}'),
    ],
)
def test_an_address_with_no_chat_server_is_named(call, reply):
    with chat_server(reply) as server, pytest.raises(ChatError, match="as a chat server") as raised:
        call(server.chat())
    assert [r.path for r in server.requests] == ["/v1/chat/completions", "/chat/completions"]
    assert "OPENAI_BASE_URL" in raised.value.fix


def test_once_a_model_has_thought_unmarked_nothing_is_passed_on_before_its_reply_is_whole():
    with chat_server("They want a scene. So be it. </think> It rained.") as server:
        chat, heard = server.chat(), []
        for _ in range(2):
            heard.clear()
            with pytest.raises(ChatError, match="thought aloud"):
                heard.extend(chat.stream("tell", VALUES))
    assert heard == []


@pytest.mark.parametrize(
    ("script", "cause"), [([fault(503)] * 3, "error 503"), ([Reply("So", stall=0)], "not finish")]
)
def test_a_server_that_is_down_is_left_alone_by_every_task_for_a_while(script, cause, monkeypatch):
    with chat_server(*script, GOOD) as server:
        chat = server.chat(timeout=30 if len(script) > 1 else 0.5)
        for call in (ask, tell, ask):
            with pytest.raises(ChatError, match=cause):
                call(chat)
        assert len(server.requests) <= len(script)
        assert cause in chat.fault
        for pause in ("PAUSE", "PAUSE_AFTER_SILENCE"):
            monkeypatch.setattr(outage, pause, 0)
        server.script, chat.settings = [GOOD], replace(chat.settings, timeout=30)
        assert (ask(chat), chat.fault) == (GOOD, "")


def test_a_server_that_has_answered_during_a_late_task_is_not_left_alone():
    with chat_server(GOOD, Reply("So", stall=0)) as server:
        chat = server.chat()
        ask(chat)
        with pytest.raises(ChatError, match="not finish"):
            chat.ask("pick", VALUES, deadline=time.monotonic() + 0.1)
    assert chat.fault == ""


def test_unfit_work_is_asked_for_again_with_the_complaint_and_then_done_without():
    attempts = []

    def unfit(attempt):
        attempts.append(attempt)
        raise UnfitError("It was dull.", "Be lively.")

    with chat_server(GOOD, fault(401)) as server:
        chat = server.chat()
        done = ask_or_fall_back(chat, lambda _: ask(chat), "ours")
        failed = ask_or_fall_back(chat, lambda _: ask(chat), "ours", tries=2)
    refused = ask_or_fall_back(chat, unfit, "ours", "We wrote it.", tries=2)
    assert (done.work, done.by, done.notice) == (GOOD, "scripted", "")
    assert (failed.work, failed.by, len(server.requests)) == ("ours", "", 2)
    assert (refused.work, refused.notice) == ("ours", "It was dull. We wrote it.")
    assert [attempt.complaints for attempt in attempts] == [(), ("Be lively.",)]
    assert attempts[0].deadline == attempts[1].deadline
