"""Acts that a card rules out, where names and hours can settle what the reader only suspects."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.arbiter.claims import Claim
from companion.games.crimebox.arbiter.values import CERTAINTY, HALF_A_DAY, clock_times
from companion.games.crimebox.rules.cards import Board
from companion.text.sentences import Sentence, plain_words
from companion.text.words import is_negated, stems

_ALIBI = re.compile(r"(?P<where>.*\b(?:at|in|on)\b.*?)\b(?:until|till|til) (?P<end>.*)")
_STRANGERS = re.compile(r"never met|strangers|not (?:met|know each other)", re.IGNORECASE)
_LASTS = 150  # minutes before its end, which such an alibi surely covers
_NOT_THEN = re.compile(
    r"\b(?:before|earlier|previous|next|morning|a\.?m|ago|once|used to|\w+day|week|had|would|will"
    r"|if|plan\w*|meant|suppos\w*|claim\w*|said|says|told|tells|ask\w*|invit\w*|lur\w*|sen[dt]s?"
    r"|rang|rings?|call\w*|phon\w*|text\w*|wr[io]tes?|arrang\w*|book\w*|for|by|to meet)\b"
)


def denials(board: Board, sentences: list[Sentence], claims: list[Claim]) -> list[Claim]:
    return [*_broken_alibis(board, sentences, claims), *_meetings(board, sentences, claims)]


def _meetings(board: Board, sentences: list[Sentence], claims: list[Claim]) -> Iterator[Claim]:
    """The reader holds a sentence against two strangers, and it does name them both."""
    by_span = {sentence.span: sentence for sentence in sentences}
    for claim in claims:
        if claim.kind != "denial" or claim.confidence < 0.5 or not claim.spans:
            continue
        card, sentence = board[claim.card], by_span.get(claim.spans[0])
        if card.kind != "relation" or not sentence or not _STRANGERS.search(card.text):
            continue
        together = {*card.between} <= {word.person for word in sentence.words}
        if together and not (is_negated(sentence.text) or _STRANGERS.search(sentence.text)):
            yield replace(claim, confidence=max(claim.confidence, CERTAINTY))


def _broken_alibis(board: Board, sentences: list[Sentence], claims: list[Claim]) -> Iterator[Claim]:
    """Only a sentence that says who was at the scene, and when, counts."""
    places = {card.id for card in board.of_kind("place")}
    told = [c for c in claims if c.kind == "fact" and c.card in places and c.confidence > 0.5]
    at_the_scene = {span for claim in told for span in claim.spans}
    for card in board.of_kind("report"):
        if not (alibi := _ALIBI.match(" ".join(plain_words(card.text)))):
            continue
        ends = clock_times(["until", *alibi["end"].split()])
        for sentence, people in zip(sentences, Cast(board).mentions(sentences), strict=True):
            times = clock_times([word.text for word in sentence.words])
            if (
                sentence.span in at_the_scene
                and [*people.values()][:1] == [card.about]
                and len(times) == len(ends) == 1
                and 0 < (min(ends) - min(times)) % HALF_A_DAY <= _LASTS
                and not stems(alibi["where"]) & stems(sentence.text)
                and not (_NOT_THEN.search(sentence.text) or is_negated(sentence.text))
            ):
                yield Claim("denial", card.id, spans=(sentence.span,), confidence=CERTAINTY)
