"""Finds the board's people in a story: names, surnames, misspellings and occupations."""

import re
from dataclasses import dataclass

from rapidfuzz.distance import DamerauLevenshtein

from companion.games.crimebox.arbiter.text import (
    FUNCTION_WORDS,
    Sentence,
    Word,
    frequency,
    plain_words,
    split,
)
from companion.games.crimebox.rules.cards import PEOPLE, TITLES, VICTIM, Board

_PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "he'd", "he's", "hes", "himself"), "he"),
    **dict.fromkeys(("she", "her", "hers", "she'd", "she's", "shes", "herself"), "she"),
}
_DETERMINERS = {"a", "an", "the", "his", "my", "their", "your", "its", "this", "no", "some"}
# "Will" and "May" are verbs when one of these stands on that side of them.
_BEFORE_VERB = {"i", "you", "he", "she", "it", "we", "they", "who", "her", "new", "last"}
_AFTER_VERB = {"be", "have", "not", "never", "you", "i", "get", "go", "see", "find", "tell"}
_INTRODUCTION = re.compile(
    r"(?:the (?:accused|defendant)(?: is| ,| :| -)?|(?:i|we) accuse) (suspect\d)"
    r"|(suspect\d)(?: ,| is| -) the (?:accused|defendant)"
)
_ORDINARY = 3.0  # uses in a million words, from which a name is also an ordinary word


@dataclass(frozen=True)
class _Person:
    id: str
    names: tuple[str, ...]
    pronoun: str
    job: tuple[str, ...]


class Cast:
    """Marks the words that stand for a board's people."""

    def __init__(self, board: Board) -> None:
        self._people = [_person(board, person) for person in PEOPLE]
        self._card_words = {word for card in board for word in plain_words(card.text)}

    def read(self, story: str) -> list[Sentence]:
        """The story's sentences. A whole name becomes one word: "" or its ending, as "'s"."""
        recent: list[str] = []
        sentences = [Sentence(tuple(self._name(s.words, recent))) for s in split(story)]
        return _with_accused(sentences)

    def _name(self, words: tuple[Word, ...], recent: list[str]) -> list[Word]:
        marked: list[Word] = []
        i = 0
        while i < len(words):
            owners, ending = self._owners(words, i)
            if not owners:
                marked.append(words[i])
                i += 1
                continue
            start, used = words[i].span[0], {words[i].text}
            while not ending and (more := self._goes_on(words, i, owners, used)):
                i, owners, ending = more
                used.add(words[i].text)
            title = -2 if marked and marked[-1].text == "." else -1
            if len(marked) >= -title and marked[title].text in TITLES:
                gender = TITLES[marked[title].text]
                owners = [p for p in owners if p.pronoun == gender] or owners
                if marked[title].text not in ("father", "uncle", "aunt"):
                    start = marked[title].span[0]
                    del marked[title:]
            chosen = max(owners, key=lambda p: recent.index(p.id) if p.id in recent else -1).id
            recent[:] = [*(p for p in recent if p != chosen), chosen]
            marked.append(Word(ending, (start, words[i].span[1]), chosen))
            i += 1
        return marked

    def _goes_on(
        self, words: tuple[Word, ...], i: int, owners: list[_Person], used: set[str]
    ) -> tuple[int, list[_Person], str] | None:
        """The next part of the same name, across a hyphen or a particle such as "van"."""
        j = i + 1
        while j < len(words) - 1 and words[j].text in ("-", "de", "van", "von", "der", "la"):
            j += 1
        if j >= len(words) or words[j].text.partition("'")[0] in used:
            return None
        following, ending = self._owners(words, j)
        both = [person for person in owners if person in following]
        return (j, both, ending) if both else None

    def _owners(self, words: tuple[Word, ...], i: int) -> tuple[list[_Person], str]:
        """Who may be meant by word `i`, and what follows the name within it."""
        text = words[i].text
        stem, ending = text, ""
        if text.endswith(("'s", "'d", "'ll")):
            stem, ending = text[: text.rindex("'")], text[text.rindex("'") :]
        if exact := [p for p in self._people if stem in p.names]:
            return ([], "") if _is_ordinary_word(words, i, stem) else (exact, ending)
        if not stem.isalpha() or stem in self._card_words or frequency(stem) > _ORDINARY:
            return [], ""
        if owner := [p for p in self._people if stem[-1] == "s" and stem[:-1] in p.names]:
            return (owner, "'s") if len(owner) == 1 else ([], "")  # "the Doyles" is two people
        if frequency(stem) > 0.1:
            return [], ""
        return [p for p in self._people if any(_misspelt(stem, n) for n in p.names)], ending

    def by_occupation(self, sentence: Sentence) -> dict[int, str]:
        """Word positions at which "the chef" or "the victim" stands in for a name."""
        texts = [word.text.removesuffix("'s") for word in sentence.words]
        found = {}
        for i, text in enumerate(texts):
            before = texts[max(0, i - 3) : i]
            owners = [p for p in self._people if p.job and p.job[-1] == text]
            owners = [p for p in owners if set(p.job) & set(before)] or owners
            if len(owners) == 1:
                article = next((w for w in reversed(before) if w not in owners[0].job), "")
                if article in ("the", "our"):
                    found[i] = owners[0].id
            elif text in ("victim", "deceased", "decedent"):
                found[i] = VICTIM
        return found

    def mentions(self, sentences: list[Sentence]) -> list[dict[int, str]]:
        """For each sentence, who each word refers to. A pronoun takes the latest name it fits."""
        pronouns = {person.id: person.pronoun for person in self._people}
        latest: dict[str, str] = {}
        result = []
        for sentence in sentences:
            found = self.by_occupation(sentence)
            for i, word in enumerate(sentence.words):
                if person := word.person or found.get(i):
                    found[i] = person
                    fits = [pronouns[person]] if pronouns[person] else ["he", "she"]
                    latest |= dict.fromkeys(fits, person)
                elif person := latest.get(_PRONOUNS.get(word.text, "")):
                    found[i] = person
            result.append(dict(sorted(found.items())))
        return result


def _with_accused(sentences: list[Sentence]) -> list[Sentence]:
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


def _person(board: Board, person: str) -> _Person:
    card = board[person]
    parts = [word for word in plain_words(card.name) if word[0].isalnum()]
    names = [w for w in parts if len(w) > 1 and w not in TITLES and w not in ("the", "de", "of")]
    titled = next((TITLES[word] for word in parts if word in TITLES), "")
    job = tuple(word for word in plain_words(card.text) if word[0].isalpha())
    return _Person(person, tuple(names or parts), card.pronoun or titled, job)


def _is_ordinary_word(words: tuple[Word, ...], i: int, name: str) -> bool:
    """Whether a name such as Rose, Mark or Will is here just a word. Letter case may not tell."""
    if frequency(name) < _ORDINARY:
        return False
    before = words[i - 1].text if i else ""
    after = words[i + 1].text if i + 1 < len(words) else ""
    if name in FUNCTION_WORDS or name == "may":
        return before in _DETERMINERS | _BEFORE_VERB or before[-2:] == "'s" or after in _AFTER_VERB
    return before in _DETERMINERS


def _misspelt(word: str, name: str) -> bool:
    if len(word) < 3 or len(name) < 4 or word[0] != name[0]:
        return False
    slips = 2 if len(name) >= 8 else 1
    return name.startswith(word) or DamerauLevenshtein.distance(word, name) <= slips
