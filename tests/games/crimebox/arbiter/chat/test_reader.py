"""How the chat model's claims and an offline reader's make one ruling."""

import json
from dataclasses import replace

import jsonschema
import pytest

from companion.games.crimebox.arbiter import judge
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.arbiter.chat import second_opinion
from companion.games.crimebox.arbiter.chat.lines import LONGEST, numbered
from companion.games.crimebox.arbiter.model import weights
from companion.games.crimebox.arbiter.words import WordsReader
from companion.games.crimebox.rules.cards import Board, Card
from companion.games.crimebox.rules.ruling_request import Answered, RulingRequest
from companion.llm import MemoryTokenCounter
from tests.chat_support import chat_server, fault
from tests.games.crimebox.arbiter.chat.models import asked, lines, model, points
from tests.support import BOARD, CASE, PLAIN_STORY, ROOT, retold

PLAIN = replace(CASE, story=PLAIN_STORY)
FILLER = " The rain kept falling on the quiet town, and the buses ran late all week." * 120
RUSSIAN = replace(CASE, story="Маркус задушил Грету в оранжерее. Она купила револьвер. " * 2)


def read(ruling_request, *script, counter=None):
    ruling_request = (
        ruling_request
        if isinstance(ruling_request, RulingRequest)
        else RulingRequest(ruling_request)
    )
    with chat_server(*script) as server:
        ruling = Arbiter("chat", server.chat(), beside_chat="words").rule_on(
            ruling_request, counter
        )
    ruling_request.check(ruling)
    return ruling, server.requests


def flaws(ruling):
    return {objection.about: objection.sure for objection in ruling.objections}


def test_chat_is_the_default_once_a_model_is_set(monkeypatch):
    with chat_server(model()) as server:
        assert Arbiter(chat=server.chat(), beside_chat="words").rule(PLAIN).reader == "chat"
        monkeypatch.setenv("COMPANION_READER", "words")
        assert Arbiter(chat=server.chat()).rule(PLAIN).reader == "words"
    assert len(server.requests) == 1
    assert "COMPANION_MODEL" in Arbiter("chat", beside_chat="words").rule(PLAIN).notice


def test_a_sound_story_takes_one_request_and_gives_claims_with_their_words():
    ruling, requests = read(PLAIN, model(), counter=(counter := MemoryTokenCounter()))
    assert (ruling.verdict, ruling.culprit, ruling.notice) == ("valid", "suspect1", "")
    assert (len(requests), counter.used) == (1, 100)
    assert PLAIN_STORY[slice(*ruling.cards["e5"].spans[0])].endswith("bought a revolver.")
    assert "Marcus handled the prepaid mobile phone" in [claim.text for claim in ruling.claims]
    schema = json.loads((ROOT / "schemas/ruling.schema.json").read_text())
    jsonschema.validate(ruling.to_json(), schema)


@pytest.mark.parametrize(
    ("offline_risk", "first", "second", "status", "requests"),
    [
        (0.05, "told", "told", "explained", 1),
        (0.5, "told", "told", "explained", 2),
        (0.9, "told", "told", "doubtful", 2),
        (0.05, "untold", "untold", "doubtful", 2),
        (0.5, "untold", "untold", "missing", 2),
        (0.9, "denied", "denied", "contradicted", 2),
        (0.05, "denied", "told", "explained", 2),
        (0.5, "denied", "told", "doubtful", 2),
        (0.5, "told", "denied", "doubtful", 2),
        (0.9, "untold", "told", "missing", 2),
        (0.5, "denied", {"status": "denied", "sentences": []}, "doubtful", 2),
        (0.5, {"sentences": []}, {"sentences": []}, "doubtful", 2),
    ],
)
def test_the_model_settles_a_doubt_only_if_it_says_the_same_twice(
    offline_risk, first, second, status, requests
):
    offline = judge.opinion(RulingRequest(PLAIN), WordsReader())
    offline.findings["e5"] = replace(offline.findings["e5"], risk=offline_risk)
    with chat_server(model({"revolver": first}, {"revolver": second})) as server:
        ruling = second_opinion.rule_on(RulingRequest(PLAIN), server.chat(), offline)
    assert (ruling.cards["e5"].status, len(server.requests)) == (status, requests)
    assert set(flaws(ruling)) <= {"e5"}


@pytest.mark.parametrize(
    ("offline_risk", "first", "second", "status"),
    [
        (0.9, "told", "told", "explained"),
        (0.05, "untold", "untold", "missing"),
        (0.05, "denied", "denied", "contradicted"),
        (0.05, "denied", "told", "explained"),
        (0.5, "told", "denied", "doubtful"),
        (0.9, "untold", "told", "doubtful"),
        (0.9, "told", "untold", "missing"),
    ],
)
def test_a_proven_model_decides_if_it_says_the_same_twice(offline_risk, first, second, status):
    offline = judge.opinion(RulingRequest(PLAIN), WordsReader())
    offline.findings["e5"] = replace(offline.findings["e5"], risk=offline_risk)
    with chat_server(model({"revolver": first}, {"revolver": second})) as server:
        ruling = second_opinion.rule_on(RulingRequest(PLAIN), server.chat(), offline, proven=True)
    assert ruling.cards["e5"].status == status


def test_an_object_that_is_only_named_is_a_flaw():
    ruling, _ = read(RUSSIAN, model({"revolver": "named"}))
    assert (flaws(ruling), ruling.cards["e5"].status) == ({"e5": True}, "missing")
    assert ruling.objections[0].spans


def test_a_motive_has_a_root_or_is_a_flaw():
    ruling, _ = read(PLAIN, model(root="informant"))
    [motive] = [claim for claim in ruling.claims if claim.kind == "motive"]
    assert "informant" in BOARD[motive.value].text
    ruling, _ = read(RUSSIAN, model(root="nothing"))
    assert flaws(ruling) == {"motive": True}
    assert "root" in ruling.objections[0].question


def test_the_model_is_told_what_the_table_calls_people():
    case = replace(PLAIN, board=BOARD.with_alias("suspect2", "Bambi"))
    _, [request] = read(RulingRequest(case, outsiders=("Rex",)), model())
    assert "also called Bambi" in points(request)["suspect2"]
    assert 'None of the four: "Rex"' in request.prompt


def test_an_answer_is_read_with_its_question_and_unsettles_no_other_card():
    told, answer = retold("revolver", "dog"), "She kept it for burglars."
    earlier, _ = read(told, model({"revolver": "untold"}))
    case = replace(told, story=f"{told.story} {answer}")
    span = len(told.story) + 1, len(case.story)
    asked_about = Answered("e5", "What of the revolver?", answer, span)
    request = RulingRequest(case, answered=(asked_about,), earlier=earlier)
    ruling, requests = read(request, model({"whisky,": "untold"}))
    last = max(lines(requests[0]))
    assert f'"What of the revolver?", the teller answers:\n{last}. "{answer}"' in requests[0].prompt
    assert (list(flaws(earlier)), "e2" in flaws(ruling)) == (["e5"], False)


def test_every_flaw_gets_a_second_look():
    story = replace(CASE, story="Marcus strangled Greta because she knew too much.")
    absent = ["pills", "whisky", "phone", "rope", "revolver", "threats", "siblings", "rents"]
    ruling, requests = read(story, model(dict.fromkeys(absent, "untold")))
    again = [text for request in requests[1:] for text in asked(request)]
    assert (ruling.verdict, len(ruling.objections)) == ("invalid", 10)
    assert all(BOARD.describe(BOARD[about]) in again for about in flaws(ruling))


@pytest.mark.parametrize(
    ("words", "instead", "question"),
    [
        ("revolver", "suspect2", "the revolver in Hugo's home, but we found it in Greta's"),
        ("rents", "reversed", "other way round"),
        ("informant", "suspect2", "That is about Hugo"),
        ("informant", "scene", "How can both be true"),
        ("fingerprints", "nothing", "the lab found Marcus's fingerprints"),
        ("contradict itself", "nothing", "the rest of your own story"),
    ],
)
def test_a_denial_is_put_with_what_is_told_instead(words, instead, question):
    ruling, _ = read(PLAIN, model({words: {"status": "denied", "instead": instead}}))
    [objection] = ruling.objections
    assert question in objection.question
    assert objection.question.startswith("You say")


def test_code_sees_that_an_object_left_where_it_was_found_is_no_flaw():
    denial = {"status": "denied", "instead": "victim"}
    assert read(PLAIN, model({"revolver": denial}))[0].verdict == "valid"


def test_two_killers_are_a_flaw():
    ruling, requests = read(PLAIN, model({"Hugo kills": "told"}))
    assert "did Marcus kill Greta, or did Hugo" in ruling.objections[0].question
    assert sum(" kills " in text for text in asked(requests[1])) == 3


@pytest.mark.parametrize(
    ("change", "sign"),
    [
        ("told", "made-up test card"),
        ("untold", "overlooked people"),
        ({"sentences": [1]}, "wrong sentences"),
    ],
)
def test_a_weak_model_is_set_aside_visibly_and_changes_nothing(change, sign):
    case = retold("revolver", "dog")
    ruling, requests = read(case, model({"": change}))
    assert sign in ruling.notice
    assert (replace(ruling, notice=""), len(requests)) == (Arbiter("words").rule(case), 1)


def test_a_model_that_disputes_what_is_plain_is_set_aside():
    ruling, _ = read(PLAIN, model({"found": "denied"}))
    assert (ruling.verdict, ruling.reader) == ("valid", "words")
    assert "disputed many cards" in ruling.notice


def test_a_sentence_or_an_id_that_was_not_supplied_is_refused():
    def stray(request):
        return model()(request) | {"c99": {"sentences": [1], "status": "denied"}}

    for script in (model({"revolver": {"sentences": [99]}}), stray):
        ruling, requests = read(PLAIN, script)
        assert (ruling.reader, len(requests)) == ("words", 2)


def test_a_failed_second_look_falls_back_too():
    ruling, _ = read(PLAIN, model({"revolver": "denied"}), fault(500))
    assert (ruling.verdict, ruling.reader) == ("valid", "words")
    assert "error 500" in ruling.notice


def test_the_local_reader_stands_in_for_a_failed_model(local, monkeypatch):
    network = local._loader.current()[1]._network
    monkeypatch.setattr(weights, "load_network", lambda **_: network)
    with chat_server(fault(401)) as server:
        arbiter = Arbiter(chat=server.chat())
        ruling = arbiter.rule(PLAIN)
    assert replace(ruling, notice="") == local.rule(PLAIN)
    assert "refused the key" in ruling.notice


def test_a_game_over_its_cap_and_an_empty_story_send_nothing():
    ruling, requests = read(PLAIN, model(), counter=MemoryTokenCounter(299_000))
    assert (ruling.reader, requests) == ("words", [])
    assert "cap of 300,000 tokens" in ruling.notice
    assert read(replace(CASE, story=" ... "), model())[1] == []


def test_another_language_is_read_as_typed_by_the_model_alone():
    ruling, requests = read(RUSSIAN, model({"whisky,": "untold"}))
    assert (ruling.reader, ruling.culprit, flaws(ruling)) == ("chat", "suspect1", {"e2": True})
    assert "alone" in ruling.notice
    assert lines(requests[0])[2] == "Она купила револьвер."
    failed, _ = read(RUSSIAN, fault(401))
    assert failed.verdict == "open"
    assert "refused the key" in failed.notice
    assert judge.NOT_ENGLISH in failed.notice


def test_a_pleading_may_leave_cards_out_but_not_deny_them():
    pleading = RulingRequest(
        replace(CASE, story="Greta never owned a gun. Hugo lies."), partial=True
    )
    silent = {"": "untold", "Greta Vance": "told", "Hugo Baptiste": "told"}
    ruling, requests = read(pleading, model(silent | {"revolver": "denied"}))
    assert (ruling.reader, list(flaws(ruling))) == ("chat", ["e5"])
    assert "motive" not in points(requests[0])


def test_an_indictment_has_to_name_the_accused():
    assert read(RulingRequest(PLAIN, accused="suspect1"), model())[0].verdict == "valid"
    ruling, _ = read(RulingRequest(PLAIN, accused="suspect2"), model())
    assert (ruling.reader, flaws(ruling)) == ("chat", {"culprit": True})
    assert "stands accused" in ruling.objections[0].question


def test_words_pointed_at_can_change_the_second_look():
    case = retold("revolver", "gat")
    script = model({"revolver": "untold"}, {"revolver": {"sentences": [7]}})
    assert "e5" in flaws(read(case, script)[0])
    start = case.story.index("gat")
    ruling, requests = read(RulingRequest(case, (("e5", (start, start + 3)),)), script)
    assert ruling.verdict == "valid"
    assert "the teller points at sentence 7" in requests[1].prompt


def test_a_denial_at_the_far_end_of_a_long_story_is_read_again_beside_the_telling():
    def siblings(story):
        denials = [n for n, text in story.items() if "not related" in text]
        tellings = [n for n, text in story.items() if "siblings" in text]
        status = "denied" if denials else "told" if tellings else "untold"
        return {"status": status, "sentences": denials or tellings}

    case = replace(CASE, story=f"{PLAIN_STORY}{FILLER} In truth they are not related.")
    ruling, requests = read(case, model({"siblings": siblings}))
    last = " ".join(lines(requests[-1]).values())
    assert list(flaws(ruling)) == ["c1"]
    assert "are siblings" in last
    assert "not related" in last


def test_the_largest_board_is_split_and_every_card_is_asked_about():
    extra = [Card(f"x{n}", "report", f"Fact {n} " + "so " * 100, about="victim") for n in range(42)]
    board = Board((*BOARD, *extra))
    ruling, requests = read(replace(PLAIN, board=board), model())
    texts = {text for request in requests if request.task == "reading" for text in asked(request)}
    assert ruling.reader == "chat"
    assert {" ".join(board.describe(card).split()) for card in board} <= texts


@pytest.mark.parametrize(
    "story", ["a" * 5000, "勒死了她。" * 900, "?! One. \n\n- two 😀 " + "😀" * 900, "\x01a " * 900]
)
def test_lines_are_short_and_hold_the_whole_story(story):
    found = numbered(story)
    assert "".join("".join(line.text for line in found).split()) == "".join(story.split())
    assert all(story[slice(*line.span)] == line.text for line in found)
    assert max(line.tokens for line in found) <= LONGEST + 10
