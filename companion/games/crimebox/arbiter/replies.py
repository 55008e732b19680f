"""Turns the network's raw replies into claims, each with a calibrated confidence."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from companion.games.crimebox.arbiter.claims import ELSEWHERE, Claim, ClaimKind
from companion.games.crimebox.arbiter.model.layout import Floats
from companion.games.crimebox.arbiter.model.network import Reply
from companion.games.crimebox.arbiter.model.probes import ENDINGS, HANDLERS, Probe
from companion.games.crimebox.arbiter.text import Sentence
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.ruling import Span

CALIBRATION = Path(__file__).with_name("calibration.json")
CLEAR = 0.75  # a value is named only from this chance
SECOND_KILLER = 2.5  # log-odds: one killer is the rule, but two are rare
Calibration = Mapping[str, tuple[float, float]]  # topic: slope and offset, on log-odds
DENIABLE = ("identity", "whereabouts", "coherence")  # the topics for which silence is no flaw


def doubt(probe: Probe, reply: Reply, board: Board) -> float:
    """Log-odds, before calibration, that the story fails a probe."""
    yes, silent, no = reply.answers.tolist()
    if probe.topic == "whereabouts":  # asked as a yes or no, and as a choice of places
        fits = np.isin(ENDINGS, ["unsaid", board[probe.about].at])
        chosen = np.logaddexp.reduce(reply.endings[~fits]) - np.logaddexp.reduce(
            reply.endings[fits]
        )
        return float(no - np.logaddexp(yes, silent) + chosen) / 2
    if probe.topic in DENIABLE:
        return float(no - np.logaddexp(yes, silent))
    return float(np.logaddexp(silent, no) - yes)


def claims(
    board: Board, sentences: list[Sentence], replies: Mapping[Probe, Reply], fit: Calibration
) -> list[Claim]:
    doubts = {probe: doubt(probe, reply, board) for probe, reply in replies.items()}
    likeliest = min(
        (probe for probe in replies if probe.topic == "culprit"), key=doubts.__getitem__
    )
    found = []
    for probe, reply in replies.items():
        slope, offset = fit[probe.topic]
        if probe.topic == "culprit" and probe != likeliest:
            offset += SECOND_KILLER
        fails = _sigmoid(slope * doubts[probe] + offset)
        spans = _spans(reply, sentences)
        found += [replace(claim, spans=spans) for claim in _claims(probe, reply, fails, board)]
    return found


def _claims(probe: Probe, reply: Reply, fails: float, board: Board) -> Iterator[Claim]:
    denied = fails * float(softmax(reply.answers[1:])[1])
    told: ClaimKind
    match probe.topic:
        case "culprit":
            yield Claim("culprit", value=probe.about, confidence=1 - fails)
        case "motive" | "method" as told:
            yield Claim(told, confidence=1 - fails)
        case "coherence":
            yield Claim("incoherence", confidence=fails)
        case "identity":
            yield Claim("denial", probe.about, confidence=fails)
        case "whereabouts":
            at = board[probe.about].at
            others = [ending for ending in ENDINGS if ending not in ("unsaid", at)]
            shares = softmax(reply.endings[np.isin(ENDINGS, others)])
            other = others[shares.argmax()] if shares.max() > CLEAR else ELSEWHERE
            there = min(float(softmax(reply.answers)[0]), 1 - fails)
            yield Claim("whereabouts", probe.about, at, confidence=there)
            yield Claim("whereabouts", probe.about, other, confidence=fails)
        case "lab":
            lab = board[probe.about]
            yield Claim("contact", lab.on, lab.of, confidence=1 - fails)
            yield Claim("no_contact", lab.on, lab.of, confidence=denied)
        case "evidence":
            yield Claim("mention", probe.about, confidence=1 - fails)
            yield Claim("denial", probe.about, confidence=denied)
            tested = {lab.of for lab in board.of_kind("lab") if lab.on == probe.about}
            for person, score in zip(HANDLERS, reply.handlers.tolist(), strict=True):
                if person not in tested and _sigmoid(score) > CLEAR:
                    yield Claim("contact", probe.about, person, confidence=_sigmoid(score))
        case _:
            yield Claim("fact", probe.about, confidence=1 - fails)
            yield Claim("denial", probe.about, confidence=denied)


def _spans(reply: Reply, sentences: list[Sentence]) -> tuple[Span, ...]:
    """The sentences that an answer rests on, the likeliest first."""
    weights = softmax(reply.lines)
    best = np.argsort(-weights, kind="stable")[:3]
    return tuple(sentences[i].span for i in best if weights[i] > weights.max() / 3)


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max())
    return np.asarray(powers / powers.sum(), np.float32)


def _sigmoid(score: float) -> float:
    return float(1 + np.tanh(score / 2)) / 2
