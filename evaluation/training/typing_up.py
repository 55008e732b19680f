"""Types a telling up as a player might, and reads it as the arbiter would.

Names need no varying, since the network sees stand-ins, nor does letter case, which is folded.
"""

import re
from dataclasses import replace
from random import Random

from companion.games.crimebox.arbiter.cast import Cast
from companion.text.sentences import Sentence, with_questions
from evaluation.training.tagged import Line, Telling

_DODGES = (
    *("no idea", "dunno", "It just is.", "that doesn't matter", "Good question.", "pass"),
    *("I already told you.", "yeah that too", "Who cares?", "its on the card isnt it", "um"),
    *("Nothing to do with it.", "can we come back to that", "I forgot about that one, sorry."),
)
_LAYOUTS = (" ", " ", " ", "\n", "\n", "\n- ")


def with_a_dodge(telling: Telling, random: Random) -> Telling:
    """Now and then, a question about an edited card that gets no real answer and mends nothing."""
    cards = sorted(card for card in telling.edited if card in telling.board)
    if not cards or random.random() > 0.12:
        return telling
    dodge = Line(random.choice(_DODGES), frozenset(), random.choice(cards))
    return replace(telling, lines=[*telling.lines, dodge])


def typed_up(telling: Telling, random: Random) -> tuple[Telling, list[Sentence]]:
    """The telling cut into the arbiter's sentences, each with the tags of the lines in it."""
    texts = _roughened([line.text for line in telling.lines], random)
    joint, story, spans = random.choice(_LAYOUTS), "", []
    for line, text in zip(telling.lines, texts, strict=True):
        runs_on = joint == " " and story[-1:].isalnum()
        gap = "\n\n" if line.asked else random.choice((". ", ". ", ", ", " ")) if runs_on else joint
        story += gap if story else ""
        spans.append((len(story), len(story + text)))
        story += text
    placed = list(zip(telling.lines, spans, strict=True))
    answers = [(line.asked, span) for line, span in placed if line.asked]
    sentences = with_questions(Cast(telling.board).read(story), answers)
    lines = [
        Line(
            sentence.text,
            frozenset(
                tag
                for line, (start, end) in placed
                if start < sentence.span[1] and sentence.span[0] < end
                for tag in line.tags
            ),
        )
        for sentence in sentences
    ]
    return replace(telling, lines=lines), sentences


def _roughened(texts: list[str], random: Random) -> list[str]:
    def slip(match: re.Match[str]) -> str:
        word, i = match[0], random.randrange(1, len(match[0]) - 2)
        swapped, dropped = (
            word[:i] + word[i + 1] + word[i] + word[i + 2 :],
            word[:i] + word[i + 1 :],
        )
        return random.choice((swapped, dropped)) if random.random() < 0.05 else word

    if random.random() < 0.08:
        texts = [re.sub(r"[,;]|[.!]+$", "", text) or text for text in texts]
    if random.random() < 0.15:
        texts = [text.lower().replace("'", "") or text for text in texts]
    if random.random() < 0.15:
        texts = [re.sub(r"\b[a-z]{5,}\b", slip, text) for text in texts]
    return texts
