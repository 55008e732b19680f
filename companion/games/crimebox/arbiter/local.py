"""The `local` reader: the trained network reads the story once and answers every probe."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from companion.games.crimebox.arbiter.claims import Claim
from companion.games.crimebox.arbiter.findings import DOUBT
from companion.games.crimebox.arbiter.model.layout import encode
from companion.games.crimebox.arbiter.model.network import Network, Reply
from companion.games.crimebox.arbiter.model.probes import Probe, Script
from companion.games.crimebox.arbiter.model.rivals import rivals
from companion.games.crimebox.arbiter.replies import (
    CALIBRATION,
    CLEAR,
    DENIABLE,
    Calibration,
    claims,
    softmax,
)
from companion.games.crimebox.arbiter.text import Sentence, excerpt
from companion.games.crimebox.rules.cards import Board

ONE_READING = 620  # tokens; a longer story is read in overlapping windows
WINDOW = 440
OUTWEIGHS = 0.95  # from this chance, a denial in one window outweighs the fact in another
PROBE_BATCH = 2400  # characters of probes in one pass
SECOND_LOOKS = 2  # denials that are read again, to find what is told in their place


class LocalReader:
    name = "local"
    blind_spot = 0.0

    def __init__(self, network: Network) -> None:
        self._network = network
        self._calibration: Calibration = json.loads(CALIBRATION.read_text("utf-8"))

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
        told = [v for v, r in zip(options, replies, strict=True) if softmax(r.answers)[0] > CLEAR]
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
    chances = np.array([softmax(reply.answers) for reply in replies])
    yes, silent, no = chances.T
    if probe.topic == "whereabouts":  # an object is where it was last left
        return replies[max(np.flatnonzero(silent < 0.3), default=int(silent.argmin()))]
    if probe.topic in DENIABLE or (probe.topic != "culprit" and no.max() > OUTWEIGHS):
        return replies[int(no.argmax())]
    return replies[int(yes.argmax())]
