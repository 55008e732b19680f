"""The `local` reader: the trained network reads the story once and answers every probe."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from companion.arbiter.claims import ELSEWHERE, Claim, ClaimKind
from companion.arbiter.findings import DOUBT
from companion.arbiter.model.layout import Floats, encode
from companion.arbiter.model.network import Network, Reply
from companion.arbiter.model.probes import ENDINGS, HANDLERS, Probe, Script
from companion.arbiter.model.rivals import rivals
from companion.arbiter.text import Sentence, excerpt
from companion.crimebox.cards import Board
from companion.crimebox.ruling import Span

CALIBRATION = Path(__file__).with_name("calibration.json")
ONE_READING = 620  # tokens; a longer story is read in overlapping windows
WINDOW = 440
PROBE_BATCH = 2400  # characters of probes in one pass
CLEAR = 0.75  # a value is named only from this chance
SECOND_LOOKS = 2  # denials that are read again, to find what is told in their place
SECOND_KILLER = 2.5  # log-odds: one killer is the rule, but two are rare

Calibration = Mapping[str, tuple[float, float]]  # topic: slope and offset, on log-odds
_DENIABLE = ("identity", "whereabouts", "coherence")  # the topics for which silence is no flaw


class LocalReader:
    name = "local"
    blind_spot = 0.0

    def __init__(self, network: Network, calibration: Calibration | None = None) -> None:
        self._network = network
        self._calibration = calibration or json.loads(CALIBRATION.read_text("utf-8"))

    def read(self, board: Board, sentences: list[Sentence]) -> list[Claim]:
        found = claims(board, sentences, self.replies(board, sentences), self._calibration)
        denials = [claim for claim in found if claim.kind == "denial" and claim.confidence >= DOUBT]
        strongest = sorted(denials, key=lambda claim: -claim.confidence)[:SECOND_LOOKS]
        return [self._valued(c, board, sentences) if c in strongest else c for c in found]

    def _valued(self, denial: Claim, board: Board, sentences: list[Sentence]) -> Claim:
        """A denial with what its words say instead, if they clearly say one thing."""
        script, options = Script(board), rivals(board[denial.card])
        if not options:
            return denial
        lines = self._lines(script, excerpt(sentences, denial.spans))
        probes = [script.probes_for(card)[0] for card in options.values()]
        replies = self._network.ask(script.heading(), lines, probes)
        told = [v for v, r in zip(options, replies, strict=True) if _softmax(r.answers)[0] > CLEAR]
        return replace(denial, value=told[0]) if len(told) == 1 else denial

    def _lines(self, script: Script, sentences: list[Sentence]) -> list[list[int]]:
        return [encode(self._network.tokenizer, script.line(s))[:WINDOW] for s in sentences]

    def replies(self, board: Board, sentences: list[Sentence]) -> dict[Probe, Reply]:
        script = Script(board)
        lines = self._lines(script, sentences)
        heard: dict[Probe, list[Reply]] = {probe: [] for probe in script.probes()}
        for window in windows([len(line) for line in lines]):
            for batch in _batches(list(heard)):
                replies = self._network.ask(script.heading(), lines[window], batch)
                for probe, reply in zip(batch, replies, strict=True):
                    scores = np.full(len(lines), -np.inf, np.float32)
                    scores[window] = reply.lines
                    heard[probe].append(replace(reply, lines=scores))
        return {probe: _decisive(probe, replies) for probe, replies in heard.items()}


def windows(lengths: list[int]) -> list[slice]:
    """Runs of lines that cover them all. Each repeats the line before it, for the pronouns."""
    total = sum(lengths)
    if total <= ONE_READING:
        return [slice(0, len(lengths))]
    count = -(-total // WINDOW)
    ends = np.searchsorted(np.cumsum(lengths), np.linspace(0, total, count + 1)[1:-1]) + 1
    cuts = sorted({0, *ends.tolist(), len(lengths)})
    return [slice(max(start - 1, 0), end) for start, end in pairwise(cuts)]


def _batches(probes: list[Probe]) -> Iterator[list[Probe]]:
    batch: list[Probe] = []
    for probe in probes:
        if batch and sum(len(p.text) for p in [*batch, probe]) > PROBE_BATCH:
            yield batch
            batch = []
        batch.append(probe)
    yield batch


def _decisive(probe: Probe, replies: list[Reply]) -> Reply:
    """Of a long story's windows, the one that settles a probe."""
    chances = np.array([_softmax(reply.answers) for reply in replies])
    yes, silent, no = chances.T
    if probe.topic == "whereabouts":  # an object is where it was last left
        return replies[max(np.flatnonzero(silent < 0.3), default=int(silent.argmin()))]
    if probe.topic in _DENIABLE or (probe.topic != "culprit" and no.max() > max(yes.max(), 0.9)):
        return replies[int(no.argmax())]
    return replies[int(yes.argmax())]


def doubt(probe: Probe, reply: Reply, board: Board) -> float:
    """Log-odds, before calibration, that the story fails a probe."""
    yes, silent, no = reply.answers.tolist()
    if probe.topic == "whereabouts":  # asked as a yes or no, and as a choice of places
        fits = np.isin(ENDINGS, ["unsaid", board[probe.about].at])
        chosen = np.logaddexp.reduce(reply.endings[~fits]) - np.logaddexp.reduce(
            reply.endings[fits]
        )
        return float(no - np.logaddexp(yes, silent) + chosen) / 2
    if probe.topic in _DENIABLE:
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
    denied = fails * float(_softmax(reply.answers[1:])[1])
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
            shares = _softmax(reply.endings[np.isin(ENDINGS, others)])
            other = others[shares.argmax()] if shares.max() > CLEAR else ELSEWHERE
            there = min(float(_softmax(reply.answers)[0]), 1 - fails)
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
    weights = _softmax(reply.lines)
    best = np.argsort(-weights, kind="stable")[:3]
    return tuple(sentences[i].span for i in best if weights[i] > weights.max() / 3)


def _softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max())
    return np.asarray(powers / powers.sum(), np.float32)


def _sigmoid(score: float) -> float:
    return float(1 + np.tanh(score / 2)) / 2
