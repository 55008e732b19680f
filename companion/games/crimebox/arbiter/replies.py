"""Turns the network's raw replies into claims, each with a calibrated confidence."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from companion.games.crimebox.arbiter.claims import ELSEWHERE, Claim
from companion.games.crimebox.arbiter.model.layout import Floats
from companion.games.crimebox.arbiter.model.network import Reply
from companion.games.crimebox.arbiter.model.probes import ENDINGS, HANDLERS, TOPICS, TRAITS, Probe
from companion.games.crimebox.decks.deck import STANDARD
from companion.games.crimebox.rules.cards import UNKNOWN, Board
from companion.games.crimebox.rules.ruling import Span
from companion.text.sentences import FUNCTION_WORDS, Sentence, plain_words

CALIBRATION = Path(__file__).with_name("calibration.json")
CLEAR = 0.75  # a value is named only from this chance
CHECKS = (*TOPICS, "second_killer", "idle", "rootless", "strangers_trace")
SOURCES = ("deck", "typed")
_TYPED_CAUTION = 0.63  # makes 0.9 into 0.8
_DENIABLE = ("identity", "coherence", "against")  # the topics for which silence is no flaw
_TOLD_IN_WORDS = ("fact", "mention", "contact", "motive", "method")
_NO_ROOTS = ("whereabouts", "lab", "culprit", "against")

Check = tuple[str, str]  # one of CHECKS, and the card or suspect that it is about
Calibration = Mapping[str, Mapping[str, tuple[float, float]]]  # source, check: slope and offset
Replies = Mapping[Probe, Reply]


def load_calibration() -> Calibration:
    return dict(json.loads(CALIBRATION.read_text("utf-8")))


@cache
def _deck_texts() -> set[tuple[str, ...]]:
    return {tuple(plain_words(card.text)) for card in STANDARD.cards}


def source(board: Board) -> str:
    """The network knows the deck's cards well, and is less to be trusted on others."""
    known = [tuple(plain_words(card.text)) in _deck_texts() for card in board if card.text]
    return "deck" if sum(known) > len(known) / 2 else "typed"


def doubts(board: Board, replies: Replies) -> dict[Check, float]:
    """Log-odds, before calibration, that the story fails each check."""
    found = {_check(probe, board): _doubt(probe, r, board) for probe, r in replies.items()}
    suspects = sorted((c for c in found if c[0] == "culprit"), key=found.__getitem__)
    for check in suspects[1:]:  # one killer is the rule, and two are rare
        found["second_killer", check[1]] = found.pop(check)
    for probe, reply in replies.items():
        if probe.topic == "evidence":
            found["idle", probe.about] = _trait(reply, "idle")
        elif probe.topic == "motive":
            yes, _, no = reply.answers.tolist()
            found["rootless", ""] = (no - yes - 2 * _root(replies)[0]) / 3
    return found


def _check(probe: Probe, board: Board) -> Check:
    """Anybody off the board may leave a stranger's trace, so that is harder to be sure of."""
    is_strangers = probe.topic == "lab" and board[probe.about].of == UNKNOWN
    return "strangers_trace" if is_strangers else probe.topic, probe.about


def _doubt(probe: Probe, reply: Reply, board: Board) -> float:
    yes, silent, no = reply.answers.tolist()
    if probe.topic == "whereabouts":  # asked as a yes or no, and as a choice of places
        fits = np.isin(ENDINGS, ["unsaid", board[probe.about].at])
        wrong, right = (np.logaddexp.reduce(reply.endings[which]) for which in (~fits, fits))
        return float(no - np.logaddexp(yes, silent) + wrong - right) / 2
    if probe.topic in _DENIABLE:
        return float(no - np.logaddexp(yes, silent))
    if probe.topic == "motive":  # "no" is a motive without a root, which is a check of its own
        return float(silent - np.logaddexp(yes, no))
    return float(np.logaddexp(silent, no) - yes)


def _trait(reply: Reply, name: str) -> float:
    return float(reply.traits[TRAITS.index(name)])


def _root(replies: Replies) -> tuple[float, str]:
    """The card that the motive most likely grows out of, after its log-odds."""
    cards = (p for p in replies if p.about and p.topic not in _NO_ROOTS)
    return max(((_trait(replies[p], "root"), p.about) for p in cards), default=(0.0, ""))


class Interpretation:
    """One story's replies, read with the calibration for its kind of board."""

    def __init__(
        self, board: Board, sentences: list[Sentence], replies: Replies, fit: Calibration
    ) -> None:
        self._board, self._sentences, self._replies = board, sentences, replies
        lines = fit[cards := source(board)]
        self._fails = {
            check: _chance(lines[check[0]][0] * doubt + lines[check[0]][1], cards)
            for check, doubt in doubts(board, replies).items()
        }
        self._bare = {sentence.span for sentence in sentences if _is_bare(sentence)}
        self._broached = {
            probe.about
            for probe, reply in replies.items()
            if probe.topic not in ("whereabouts", "against")
            and (_trait(reply, "broached") > 0 or reply.answers.argmax() == 0)
        }

    def claims(self) -> list[Claim]:
        claims = (claim for pair in self._replies.items() for claim in self._claims(*pair))
        return [
            replace(claim, spans=tuple(span for span in claim.spans if span not in self._bare))
            if claim.kind in _TOLD_IN_WORDS
            else claim
            for claim in claims
        ]

    def _claims(self, probe: Probe, reply: Reply) -> Iterator[Claim]:
        about, spans = probe.about, _spans(reply, self._sentences)
        fails = self._fails.get(_check(probe, self._board), 0.0)
        match probe.topic:
            case "culprit":
                fails = self._fails.get(("second_killer", about), fails)
                yield Claim("culprit", "", about, spans if fails < CLEAR else (), 1 - fails)
            case "motive":
                likelihood, root = _root(self._replies)
                spans = spans if fails < CLEAR else ()
                yield Claim("motive", "", root if likelihood > 0 else "", spans, 1 - fails)
                yield Claim("rootless", "", "", spans, self._fails["rootless", ""])
            case "method":
                yield Claim("method", "", "", spans if fails < CLEAR else (), 1 - fails)
            case "coherence":
                yield Claim("incoherence", spans=spans, confidence=fails)
            case "identity":
                yield Claim("denial", about, spans=spans, confidence=fails)
            case "against":
                if about in self._broached:
                    yield Claim("denial", about, spans=spans, confidence=fails)
            case "whereabouts":
                yield from self._whereabouts(about, reply, spans, fails)
            case _:
                yield from self._card(about, reply, spans, fails)

    def _whereabouts(
        self, thing: str, reply: Reply, spans: tuple[Span, ...], fails: float
    ) -> Iterator[Claim]:
        if self._fails.get(("evidence", thing), 0.0) > 0.5:  # never mentioned, so never misplaced
            return
        at = self._board[thing].at
        others = [ending for ending in ENDINGS if ending not in ("unsaid", at)]
        shares = softmax(reply.endings[np.isin(ENDINGS, others)])
        other = others[shares.argmax()] if shares.max() > CLEAR else ELSEWHERE
        there = min(float(softmax(reply.answers)[0]), 1 - fails)
        yield Claim("whereabouts", thing, at, spans, there)
        yield Claim("whereabouts", thing, other, spans, fails)

    def _card(
        self, about: str, reply: Reply, spans: tuple[Span, ...], fails: float
    ) -> Iterator[Claim]:
        card, denied = self._board[about], fails * float(softmax(reply.answers[1:])[1])
        if not {about, card.on} & self._broached:
            spans, denied = (), 0.0
        if card.kind == "lab":
            yield Claim("contact", card.on, card.of, spans, 1 - fails)
            yield Claim("no_contact", card.on, card.of, spans, denied)
            return
        yield Claim("mention" if card.kind == "evidence" else "fact", about, "", spans, 1 - fails)
        yield Claim("denial", about, "", spans, denied)
        if card.kind == "evidence" and spans:
            yield Claim("only_named", about, "", spans, self._fails["idle", about])
            tested = {lab.of for lab in self._board.of_kind("lab") if lab.on == about}
            for person, score in zip(HANDLERS, reply.handlers.tolist(), strict=True):
                if person not in tested and _sigmoid(score) > CLEAR:
                    yield Claim("contact", about, person, spans, _sigmoid(score))


def _spans(reply: Reply, sentences: list[Sentence]) -> tuple[Span, ...]:
    """The sentences that an answer rests on, the likeliest first."""
    weights = softmax(reply.lines)
    best = np.argsort(-weights, kind="stable")[:3]
    return tuple(sentences[i].span for i in best if weights[i] > weights.max() / 3)


def _is_bare(sentence: Sentence) -> bool:
    """As "Tom did it" is, which tells no card. The network is drawn to so short a line."""
    words = {word.text for word in sentence.words if word.text.isalnum()}
    return not sentence.asked and words <= FUNCTION_WORDS | {"did", "done"}


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max())
    return np.asarray(powers / powers.sum(), np.float32)


def _chance(odds: float, cards: str) -> float:
    """Of a flaw. A typed-in card may mean what the network has never met, so it is less sure."""
    return _sigmoid(odds * _TYPED_CAUTION if cards == "typed" and odds > 0 else odds)


def _sigmoid(score: float) -> float:
    return float(1 + np.tanh(score / 2)) / 2
