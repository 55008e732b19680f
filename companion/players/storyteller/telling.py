"""Puts a draft's lines in order, joins those that belong together, and reads them out."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from random import Random

from companion.crimebox.cards import UNKNOWN, Board, Card
from companion.crimebox.ruling import WHOLE_STORY
from companion.crimebox.speech import BREAK
from companion.players.storyteller import lore, plot
from companion.players.storyteller.draft import Draft, Line
from companion.players.storyteller.narrator import Narrator
from companion.players.storyteller.solution import Solution

LONG_STORY = 450  # words
DRAFTS = 6
LONG_SENTENCE = 32  # words
_PARAGRAPHS: list[list[str]] = lore.book("plot")["paragraphs"]
_BEATS = [beat for paragraph in _PARAGRAPHS for beat in paragraph]
_ONE_BREATH = (
    {"unease"}, {"plan"}, {"travel", "wait"}, {"home", "arrival", "entry"}, {"kill", "struggle"},
    {"body", "cover"}, {"rummage", "carry", "hide"}, {"looks"}, {"plant", "arrest"},
)  # fmt: skip


def compose(board: Board, culprit: str, random: Random) -> Solution:
    """A valid solution. Raises ValueError for a card that is not from the deck."""
    return tell(board, culprit, random)


def tell(board: Board, culprit: str, random: Random, denied: str = "") -> Solution:
    """The first draft that is short enough, or else the shortest."""
    drafts = []
    for _ in range(DRAFTS):
        draft = Draft(board, culprit, random)
        plot.write(draft, denied)
        draft.lines.sort(key=lambda line: _BEATS.index(line.beat))
        drafts.append((draft, story := _story(draft)))
        if len(story.split()) <= LONG_STORY:
            break
    draft, story = min(drafts, key=lambda told: len(told[1].split()))
    passages = _passages(draft)
    return Solution(story, culprit, passages["motive"], passages)


def _story(draft: Draft) -> str:
    narrator = Narrator(draft.board, draft.people, introduce=True)
    paragraphs = ([line for line in draft.lines if line.beat in beats] for beats in _PARAGRAPHS)
    return BREAK.join(narrator.paragraph(_sentences(draft, lines)) for lines in paragraphs)


def _sentences(draft: Draft, lines: list[Line]) -> Iterator[str]:
    """No two sentences running begin with a link."""
    linked = False
    for n, (breath, run) in enumerate(groupby(lines, _breath)):
        beats, texts = zip(*((line.beat, line.text) for line in run), strict=True)
        if beats[0] == "unease":
            texts = (f"{texts[0]}: {_lower(texts[1])}", *texts[2:])
        sentences = _joined(texts) if breath in _ONE_BREATH else list(texts)
        for m, sentence in enumerate(sentences):
            follows = m > 0 if beats[0] == "looks" else m == 0 and n > 1
            linked = follows and not linked and _takes_a_link(beats[0], sentence)
            link = draft.choose(lore.plot("links", beats[0])).text if linked else ""
            yield f"{link} {_lower(sentence)}" if link else sentence


def _breath(line: Line) -> set[str]:
    return next((beats for beats in _ONE_BREATH if line.beat in beats), {line.beat})


def _takes_a_link(beat: str, sentence: str) -> bool:
    timed = beat == "travel" and "night" in sentence
    return beat in lore.book("plot")["links"] and not sentence[0].isupper() and not timed


def _joined(texts: Iterable[str]) -> list[str]:
    """Two plain clauses become one sentence, and share their subject if they can."""
    sentences: list[str] = []
    for text in texts:
        both = f"{sentences[-1]} {text}" if sentences else "?"
        if len(both.split()) > LONG_SENTENCE or _is_crowded(both):
            sentences.append(text)
        elif re.match(r"\{\w\} ", text) and sentences[-1].split(": ")[-1][:4] == text[:4]:
            sentences[-1] += f", and {text[4:]}"
        else:
            sentences[-1] += f", and {_lower(text)}"
    return sentences


def _is_crowded(clauses: str) -> bool:
    breaks = re.findall(r",|\b(?:and|so|but)\b", clauses)
    return len(breaks) > 1 or bool(re.search(r"[?;]|[ap]\.m\.", clauses))


def _lower(text: str) -> str:
    return text[0].lower() + text[1:]


def _passages(draft: Draft) -> dict[str, str]:
    def plainly(topic: str, **words: str) -> str:
        return draft.choose(lore.plot("plainly", topic), **words).text

    reason = next(line.text for line in draft.lines if line.beat == "motive")
    topics = (*WHOLE_STORY, *(card.id for card in draft.board))
    texts = {about: [line.text for line in draft.lines if about in line.cards] for about in topics}
    texts["culprit"] = texts[draft.people["k"]] = [plainly("culprit")]
    texts["motive"] = [plainly("motive", motive=reason)]
    texts["coherence"] = [*texts["culprit"], *texts["motive"], *texts["method"]]
    texts[draft.card("place").id].append(plainly("place"))
    for role in "sw":
        texts[draft.people[role]] = [plainly(role)]
    for lab in draft.board.of_kind("lab"):
        texts[lab.id].append(plainly("trace", **_trace_words(draft, lab)))
    return {about: _alone(draft, lines) for about, lines in texts.items()}


def _trace_words(draft: Draft, lab: Card) -> dict[str, str]:
    whose = "an unknown person" if lab.of == UNKNOWN else f"{{{draft.roles[lab.of].upper()}}}"
    trace = "DNA" if lab.sample == "dna" else "fingerprints"
    return {"whose": f"{whose}'s", "trace": trace, "it": f"{{{lab.on}}}"}


def _alone(draft: Draft, lines: Iterable[str]) -> str:
    return Narrator(draft.board, draft.people, introduce=False).paragraph(lines)
