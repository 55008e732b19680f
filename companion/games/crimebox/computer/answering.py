"""Answers an objection from a solution, without saying again what the story has said."""

from companion.games.crimebox.rules.actions import Add, Point
from companion.games.crimebox.rules.hearing import Hearing
from companion.text.sentences import as_typed, plain_words, whole_spans
from companion.text.words import stems

SAID = 0.7  # of a sentence's words; if one sentence of the story has as many, it has been said
ECHO = 7  # words; a run this long from the story has been said too


def answer(hearing: Hearing, challenge: int, passage: str) -> Add | Point:
    """Adds what is new in the passage. If nothing is, it points at where the story says it."""
    if new := unsaid(passage, hearing.story):
        return Add(challenge, new)
    story, wanted = hearing.story, stems(passage)
    start, end = max(whole_spans(story), key=lambda span: len(stems(story[slice(*span)]) & wanted))
    return Point(challenge, start, start + len(story[start:end].rstrip()))


def unsaid(passage: str, story: str) -> str:
    """The sentences of a passage that neither the story nor the passage has had already."""
    said, new = list(map(stems, as_typed(story))), []
    for sentence in as_typed(passage):
        words = stems(sentence)
        echoes = not _runs(sentence).isdisjoint(_runs(story))
        if not echoes and not any(len(words & earlier) >= SAID * len(words) for earlier in said):
            said.append(words)
            new.append(sentence)
    return " ".join(new)


def _runs(text: str) -> set[tuple[str, ...]]:
    words = [word for word in plain_words(text) if word[0].isalnum()]
    return {tuple(words[n : n + ECHO]) for n in range(len(words) - ECHO + 1)}
