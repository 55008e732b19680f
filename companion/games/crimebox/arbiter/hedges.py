"""Hears a teller who names a killer, and then will not stand by the choice."""

import re
from dataclasses import replace

from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.arbiter.claims import Claim
from companion.games.crimebox.arbiter.values import CERTAINTY
from companion.games.crimebox.rules.cards import SUSPECTS, Board
from companion.text.sentences import Sentence

_CANNOT = r"(?:can'?t|cannot|can not|couldn'?t|won'?t|will not|not|don'?t|haven'?t|refuse to)"
_UNDECIDED = re.compile(
    rf"\b(?:(?:^|(?<=[,(] )|(?<=\bi )|(?<=i'm )|(?<=im )|(?<=i am )|(?<=\bwe ))(?:\w+ly |just )?"
    rf"{_CANNOT} (?:\w+ly )?(?:decid|pick(?! up)|choos|commit|make up my|sure|know|say|tell|swear)"
    r"|no (?:idea|clue) (?:which|who)|dunno|idk|(?:never|who) knows?|(?:your|you|u) pick"
    r"|you (?:decide|choose)|one of (?:the|those|them) (?:two|2|three|3)|one or the other"
    r"|(?:equally|just as) (?:likely|possible)|toss (?:- )?up|coin (?:toss|flip)|50 . 50"
    r"|fifty . fifty|(?:could|might) be either|either (?:one|of them)|undecided|hard to say)"
)
_OR_ANOTHER = re.compile(
    r"\b(?:or (?:else |maybe |perhaps )?(?:it was |was it )?@|@ or\b|(?:maybe|perhaps) .{0,40}@"
    r"|(?:could|may|might) (?:\w+ ){0,4}?(?:be|been) @|@ (?:could|might|may) (?:\w+ ){0,3}?have)"
)
_KILLING = re.compile(
    r"\b(?:kill|murder|did it|done it|culprit|guilty|it was @|was it @|been @|be @)|^or\b"
)
_SETTLED = re.compile(
    r"\b(?:final answer|definitely|going with|go with|settle\w*|in fact|it was)\b"
)


def heard(board: Board, sentences: list[Sentence], claims: list[Claim]) -> list[Claim]:
    """The claims, with the culprit withdrawn if the teller's last word leaves another open."""
    named = [claim for claim in claims if claim.kind == "culprit" and claim.confidence >= 0.5]
    if len(named) != 1 or not (hedge := _last_hedge(board, sentences, named[0])):
        return claims
    withdrawn = replace(named[0], spans=(hedge.span,), confidence=1 - CERTAINTY)
    return [withdrawn if claim is named[0] else claim for claim in claims]


def _last_hedge(board: Board, sentences: list[Sentence], culprit: Claim) -> Sentence | None:
    """Only the story's end counts: a doubt before that is a turn of the plot."""
    mentions = Cast(board).mentions(sentences, pronouns=False)
    for n in reversed(range(len(sentences))[-3:]):
        sentence, people = sentences[n], mentions[n]
        text = " ".join(
            "@" if people.get(i) in SUSPECTS else word.text for i, word in enumerate(sentence.words)
        )
        others = {*people.values()} & {*SUSPECTS} - {culprit.value}
        if others and _OR_ANOTHER.search(text):
            close = (s.text for s in sentences[max(n - 1, 0) :])
            about_the_killing = culprit.value in people.values() or _KILLING.search(text)
            if about_the_killing and any(map(_UNDECIDED.search, close)):
                return sentence
        if culprit.value in people.values() and (sentence.asked or _SETTLED.search(text)):
            return None
    return None
