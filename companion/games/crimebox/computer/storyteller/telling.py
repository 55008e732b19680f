"""Puts a draft's lines in order, joins those that belong together, and reads them out."""

import re
from collections.abc import Iterable, Iterator
from random import Random

from companion.games.crimebox.computer.storyteller import lore, plot
from companion.games.crimebox.computer.storyteller.accounting import account_of
from companion.games.crimebox.computer.storyteller.draft import Draft, Line
from companion.games.crimebox.computer.storyteller.prose import ProseWriter
from companion.games.crimebox.computer.storyteller.solution import Solution
from companion.games.crimebox.rules.cards import UNKNOWN, Board, Card
from companion.games.crimebox.rules.ruling import WHOLE_STORY
from companion.games.crimebox.rules.speech import BREAK

LONG_STORY = 580  # words
DRAFTS = 6
_SHORT_PARAGRAPH = 2  # lines
_STOP = re.compile(r"(?<![ap]\.m)\. |(?<=\?) ")
_SHAPES: dict[str, list[list[str]]] = lore.book("plot")["shapes"]


def compose(board: Board, culprit: str, random: Random) -> Solution:
    """A valid solution. Cards with no lines of their own are quoted in plain ones."""
    return tell(board, culprit, random)


def tell(board: Board, culprit: str, random: Random, denied: str = "") -> Solution:
    """The first draft that is short enough, or else the shortest."""
    drafts = []
    for _ in range(DRAFTS):
        draft = Draft(board, culprit, random)
        plot.write(draft, denied)
        drafts.append((draft, story := _story(draft)))
        if len(story.split()) <= LONG_STORY:
            break
    draft, story = min(drafts, key=lambda told: len(told[1].split()))
    passages = _passages(draft)
    return Solution(story, culprit, passages["motive"], passages, account_of(draft, passages))


def _story(draft: Draft) -> str:
    paragraphs: list[list[Line]] = []
    for beats in _shape(draft):
        lines = [line for beat in beats for line in draft.lines if line.beat == beat]
        if paragraphs and len(lines) <= _SHORT_PARAGRAPH:
            paragraphs[-1] += lines
        else:
            paragraphs.append(lines)
    draft.lines = [line for lines in paragraphs for line in lines]
    narrator = ProseWriter(draft.board, draft.people, introduce=True)
    return BREAK.join(narrator.paragraph(_sentences(draft, lines)) for lines in paragraphs)


def _shape(draft: Draft) -> list[list[str]]:
    """The frame can be an afterthought only if the scapegoat has no part before it."""
    beats = [beat for paragraph in _SHAPES["afterthought"] for beat in paragraph]
    earlier = beats[1 : beats.index("frame")]  # the hook may name anybody
    planned = any(re.search(r"\{[sS]", line.text) for line in draft.lines if line.beat in earlier)
    shapes = [name for name in _SHAPES if name != "afterthought" or not planned]
    return _SHAPES[draft.random.choice(shapes)]


def _sentences(draft: Draft, lines: list[Line]) -> Iterator[str]:
    """A line takes a link if there is one for its beat after the beat before."""
    links, before = lore.book("plot")["links"], ""
    for line in lines:
        text, options = line.text, links.get(f"{before}_{line.beat}")
        if options and draft.fitting(options, {}):
            link = draft.choose(options).text
            text = f"{link} {text if link.endswith(('.', '?')) else _lower(text)}"
        yield from filter(None, _STOP.split(text))
        before = line.beat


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
    return {"whose": f"{whose}'s", "trace": trace, "it": draft.token(draft.board[lab.on])}


def _alone(draft: Draft, lines: Iterable[str]) -> str:
    sentences = (sentence for line in lines for sentence in _STOP.split(line) if sentence)
    return ProseWriter(draft.board, draft.people, introduce=False).paragraph(sentences)
