"""The trained reader itself: each known kind of misreading, a floor, and the compiled graph."""

import hashlib
import json
from dataclasses import replace

import numpy as np
import pytest

from companion.games.crimebox.arbiter.model import weights
from companion.games.crimebox.arbiter.model.layout import encode
from companion.games.crimebox.arbiter.model.probes import Probe
from companion.games.crimebox.arbiter.replies import softmax
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.rules.actions import Add, Rule, Tell
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.hearing import Hearing
from evaluation.score import DATA, flaw_raised, read, score
from tests.support import BOARD, retold


def ruled(local, story):
    return local.rule(case_from_json(story["case"])).to_json()


@pytest.mark.parametrize("story", read(DATA / "dev/small-cases.jsonl"), ids=lambda s: s["id"])
def test_each_known_kind_of_misreading_is_ruled_rightly(local, story):
    expect, ruling = story["expect"], ruled(local, story)
    assert ruling["verdict"] == expect["verdict"]
    assert expect["verdict"] == "valid" or flaw_raised(expect, ruling)


def test_a_sample_of_table_stories_holds_a_floor(local):
    stories = [
        s for cards in ("deck", "own") for s in read(DATA / f"dev/table-{cards}.jsonl")[::11]
    ]
    figures = score(stories, [ruled(local, story) for story in stories])
    assert figures["right verdict"] >= 0.6
    assert figures["wrongly rejected"] <= 0.08
    assert figures["wrongly accepted"] <= 0.15
    assert figures["sure and right"] >= 0.85


@pytest.mark.parametrize("opening", ["Marcus.", "marcus did it."])
def test_a_line_that_only_names_the_killer_is_quoted_for_no_card(local, opening):
    ruling = local.rule(Case(BOARD, f"{opening} He shot Greta over money, and then he ran home."))
    told = [card for card in BOARD if card.kind != "identity"]
    quoted = [span for card in told for span in ruling.cards[card.id].spans]
    quoted += [span for o in ruling.objections if o.about in BOARD for span in o.spans]
    assert quoted
    assert all(start >= len(opening) for start, _ in quoted)


def test_the_compiled_graph_answers_as_the_trained_network_did(local):
    trained = json.loads((DATA / "network-outputs.json").read_text("utf-8"))
    assert trained["adapter"] == hashlib.sha256(weights.ADAPTER.read_bytes()).hexdigest()
    network = weights.load_network()
    lines = [encode(network.tokenizer, line) for line in trained["lines"]]
    replies = network.ask(trained["heading"], lines, [Probe(*p) for p in trained["probes"]])
    outputs = np.array([np.r_[r.answers, r.endings, r.handlers, r.traits] for r in replies])
    cited = np.array([softmax(reply.lines) for reply in replies])
    assert np.abs(outputs - trained["outputs"]).mean() < 0.3  # each side rounds to 8 bits
    assert np.corrcoef(outputs.ravel(), np.ravel(trained["outputs"]))[0, 1] > 0.99
    assert np.abs(cited - trained["cited"]).mean() < 0.02


@pytest.mark.parametrize(
    ("answer", "settled"),
    [("Marcus made it for his getaway and planted it at Greta's", True), ("no idea", False)],
)
def test_an_answer_is_heard_with_its_question(local, answer, settled):
    board = Board(tuple(replace(c, text="A forged passport") if c.id == "e5" else c for c in BOARD))
    hearing = Hearing(board, 0).after(0, Tell(retold("a revolver", "a dog").story))
    hearing = hearing.after(None, Rule(local.rule_on(hearing.ruling_request)))
    assert [challenge.objection.about for challenge in hearing.challenges] == ["e5"]
    ruling = local.rule_on(hearing.after(0, Add(0, answer)).ruling_request)
    assert [objection.about for objection in ruling.objections] == ([] if settled else ["e5"])
