"""The `local` reader: the trained network reads the story once and answers every probe."""

from dataclasses import replace
from itertools import chain

import numpy as np

from companion.games.crimebox.arbiter import passes
from companion.games.crimebox.arbiter.cast.descriptions import as_describing
from companion.games.crimebox.arbiter.claims import Claim
from companion.games.crimebox.arbiter.findings import DOUBT
from companion.games.crimebox.arbiter.model.layout import encode
from companion.games.crimebox.arbiter.model.network import Network, Reply
from companion.games.crimebox.arbiter.model.probes import Probe, Script
from companion.games.crimebox.arbiter.model.rivals import rivals
from companion.games.crimebox.arbiter.replies import (
    CLEAR,
    Interpretation,
    load_calibration,
    softmax,
)
from companion.games.crimebox.rules.cards import Board
from companion.text.sentences import Sentence, excerpt

SECOND_LOOKS = 2  # of each kind, in one reading
_PLAINLY_TOLD = 0.95
_NOT_SKIMMED = ("identity", "lab", "against")  # their lines are found by other probes, or by names


class LocalReader:
    name = "local"
    blind_spot = 0.0

    def __init__(self, network: Network) -> None:
        self._network, self._calibration = network, load_calibration()

    def read(self, board: Board, sentences: list[Sentence]) -> list[Claim]:
        found = Interpretation(board, *self.replies(board, sentences), self._calibration).claims()
        denials = [claim for claim in found if claim.kind == "denial" and claim.confidence >= DOUBT]
        strongest = sorted(denials, key=lambda claim: -claim.confidence)[:SECOND_LOOKS]
        return [self._valued(c, board, sentences) if c in strongest else c for c in found]

    def replies(
        self, board: Board, sentences: list[Sentence]
    ) -> tuple[list[Sentence], dict[Probe, Reply]]:
        """The sentences that were read together, and the replies on them."""
        script = Script(board)
        lines, probes = self._lines(script, sentences), script.probes()
        brief = [self._clipped(probe) for probe in probes if probe.topic not in _NOT_SKIMMED]
        lengths = [len(line) for line in lines]
        passes.check_cost(lengths, self._lengths(probes), self._lengths(brief))
        if sum(lengths) > passes.ONE_READING:
            kept = passes.digest(lengths, self._skim(script, sentences, lines, brief))
            sentences, lines = [sentences[i] for i in kept], [lines[i] for i in kept]
        replies = dict(zip(probes, self._ask(script, lines, probes), strict=True))
        doubted = [p for p in probes if p.topic == "report" and _told(replies[p]) < _PLAINLY_TOLD]
        for probe in sorted(doubted, key=lambda p: -_told(replies[p]))[:SECOND_LOOKS]:
            replies[probe] = self._as_described(script, sentences, probe, replies[probe])
        return sentences, replies

    def _as_described(
        self, script: Script, sentences: list[Sentence], probe: Probe, reply: Reply
    ) -> Reply:
        """Whoever is described by a report's own fact is the person whom it is about."""
        person = script.board[script.board[probe.about].about]
        if not (named := as_describing(sentences[int(reply.lines.argmax())], person)):
            return reply
        [again] = self._ask(script, self._lines(script, [named]), [probe])
        return replace(reply, answers=again.answers) if _told(again) > _told(reply) else reply

    def _skim(
        self, script: Script, sentences: list[Sentence], lines: list[list[int]], probes: list[Probe]
    ) -> list[float]:
        """How much each line of a long story bears on the board."""
        cited = np.zeros(len(lines))
        for window in passes.windows([len(line) for line in lines]):
            for reply in self._ask(script, lines[window], probes):
                heard = 1.1 - softmax(reply.answers)[1]
                cited[window] = np.maximum(cited[window], heard * softmax(reply.lines) ** 0.5)
        named = np.array([any(word.person for word in s.words) or bool(s.asked) for s in sentences])
        beside = np.maximum(np.r_[cited[1:], 0], np.r_[0, cited[:-1]])
        return list(cited + np.where(named, 0.4, 0) + 0.2 * beside)

    def _valued(self, denial: Claim, board: Board, sentences: list[Sentence]) -> Claim:
        """A denial with what its words say instead, if they clearly say one thing."""
        script, options = Script(board), rivals(board[denial.card])
        if not options:
            return denial
        lines = self._lines(script, excerpt(sentences, denial.spans[:2]))
        replies = self._ask(script, lines, [script.probes_for(c)[0] for c in options.values()])
        told = [v for v, r in zip(options, replies, strict=True) if _told(r) > CLEAR]
        return replace(denial, value=told[0]) if len(told) == 1 else denial

    def _ask(self, script: Script, lines: list[list[int]], probes: list[Probe]) -> list[Reply]:
        questions = _questions(probes)
        return [
            reply
            for batch in passes.batches(self._lengths(probes))
            for reply in self._network.ask(script.heading(), lines, [*chain(*questions[batch])])
        ]

    def _lines(self, script: Script, sentences: list[Sentence]) -> list[list[int]]:
        return [encode(self._network.tokenizer, script.line(s)) for s in sentences]

    def _lengths(self, probes: list[Probe]) -> list[int]:
        """Of each question, in tokens."""
        return [
            sum(1 + len(encode(self._network.tokenizer, probe.text)) for probe in question)
            for question in _questions(probes)
        ]

    def _clipped(self, probe: Probe) -> Probe:
        tokens = encode(self._network.tokenizer, probe.text)[: passes.SKIMMING_PROBE]
        return replace(probe, text=self._network.tokenizer.decode(tokens))


def _told(reply: Reply) -> float:
    return float(softmax(reply.answers)[0])


def _questions(probes: list[Probe]) -> list[list[Probe]]:
    """An `against` probe goes with the one before it."""
    questions: list[list[Probe]] = []
    for probe in probes:
        if probe.topic != "against":
            questions.append([])
        questions[-1].append(probe)
    return questions
