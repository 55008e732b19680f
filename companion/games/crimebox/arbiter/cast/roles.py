"""People who go by their role in the telling: "the accused", or the "I" of a confession."""

import re

from companion.games.crimebox.rules.cards import VICTIM
from companion.text.sentences import Sentence, Word

_INTRODUCTION = re.compile(
    r"(?:the (?:accused|defendant)(?: is| ,| :| -)?|(?:i|we) accuse) (suspect\d)"
    r"|(suspect\d)(?: ,| is| -) the (?:accused|defendant)"
)
_VOICES = {"i": ("i", "me", "my", "i'd", "i've"), "you": ("you", "your", "you'd", "you've")}
_ASIDES = ("think", "reckon", "mean", "guess", "say", "know", "see", "bet", "accuse", "forgot")
_IN_ROLE = 4  # uses of "I" and "my", from which the teller speaks as somebody in the story


def with_accused(sentences: list[Sentence]) -> list[Sentence]:
    """Reads "the accused" as the suspect who is introduced so, if exactly one is."""
    introduced = {
        match[1] or match[2]
        for sentence in sentences
        for match in _INTRODUCTION.finditer(" ".join(w.person or w.text for w in sentence.words))
    }
    if len(introduced) != 1:
        return sentences
    [accused], result = introduced, []
    for sentence in sentences:
        words = list(sentence.words)
        if accused not in {word.person for word in words}:
            for i in range(len(words) - 1, 0, -1):
                role, mark, ending = words[i].text.partition("'")
                if words[i - 1].text == "the" and role in ("accused", "defendant"):
                    span = (words[i - 1].span[0], words[i].span[1])
                    words[i - 1 : i + 1] = [Word(mark + ending, span, accused)]
        result.append(Sentence(tuple(words)))
    return result


def with_speaker(sentences: list[Sentence], absent: list[str]) -> list[Sentence]:
    """Names the "I" or "you" of a story told in role, if only one person is left to be it."""
    if len(absent) != 1 or absent == [VICTIM]:
        return sentences
    for subject, forms in _VOICES.items():
        uses = [
            (n, i)
            for n, sentence in enumerate(sentences)
            for i, word in enumerate(sentence.words[:-1])
            if word.text in forms and sentence.words[i + 1].text not in _ASIDES
        ]
        subjects = [(n, i) for n, i in uses if sentences[n].words[i].text == subject]
        if len(uses) >= _IN_ROLE and subjects:
            (n, i), named = subjects[0], list(sentences)
            words = sentences[n].words
            name = Word("", words[i].span, absent[0])
            named[n] = Sentence((*words[: i + 1], name, *words[i + 1 :]))
            return named
    return sentences
