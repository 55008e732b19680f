"""Finds the board's people in a story: names, short forms, initials and occupations."""

from collections.abc import Iterable
from dataclasses import replace

from companion.games.crimebox.arbiter.cast import strangers
from companion.games.crimebox.arbiter.cast.neighbours import Spot, is_ordinary, stem_and_ending
from companion.games.crimebox.arbiter.cast.person import PARTICLES, Fit, Person, given_names
from companion.games.crimebox.arbiter.cast.roles import with_accused, with_speaker
from companion.games.crimebox.arbiter.cast.usage import TEXTING, Usage
from companion.games.crimebox.arbiter.pastes import without_furniture
from companion.games.crimebox.rules.cards import PEOPLE, TITLES, VICTIM, Board
from companion.text.sentences import Sentence, Word, frequency, plain_words, split

_PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "he'd", "he's", "hes", "himself"), "he"),
    **dict.fromkeys(("she", "her", "hers", "she'd", "she's", "shes", "herself"), "she"),
}
_THE_VICTIM = ("victim", "deceased", "decedent", "vic")
_HEADINGS = {"q", "a"}


class Cast:
    """Marks the words that stand for a board's people."""

    def __init__(self, board: Board, outsiders: Iterable[str] = ()) -> None:
        """`outsiders` are names that the table says belong to nobody on the board."""
        self._people = [Person.of(board[person]) for person in PEOPLE]
        self._card_words = {word for card in board for word in plain_words(card.text)}
        self._outsiders = {word for name in outsiders for word in plain_words(name)[:1]}

    def read(self, story: str) -> list[Sentence]:
        """The story's sentences. A whole name becomes one word: "" or its ending, as "'s"."""
        sentences = split(without_furniture(story, self._belongs))
        marked = self._marked(sentences, {})
        if aliases := strangers.aliases(marked):
            marked = self._marked(sentences, aliases)
        named = {p for found in self.mentions(marked, pronouns=False) for p in found.values()}
        absent = [person for person in self._people if person.id not in named]
        known = {*self._card_words, *self._outsiders, *_THE_VICTIM}
        marked = strangers.marked(marked, absent, known)
        guessed = {word.person for sentence in marked for word in sentence.words}
        return with_speaker(with_accused(marked), [p.id for p in absent if p.id not in guessed])

    def phrase(self, text: str) -> list[Word]:
        """A card's words, in which only a name as printed stands for a person."""
        words = [word for sentence in split(text) for word in sentence.words]
        return self._name(words, Usage([], self._people, {}, exact_only=True))

    def _belongs(self, label: str) -> bool:
        """Whether a line's label is the story's own, and not the sender of a message."""
        words = plain_words(label)
        if any(p.fit(word) or word in p.initials for word in words for p in self._people):
            return True
        everyday = (
            w in _HEADINGS or (frequency(w) > 0.5 and w not in given_names()) for w in words
        )
        return all(everyday) and words != ["me"]

    def _marked(self, sentences: list[Sentence], aliases: dict[str, str]) -> list[Sentence]:
        usage = Usage(sentences, self._people, aliases)
        return [Sentence(tuple(self._name(list(s.words), usage))) for s in sentences]

    def _name(self, words: list[Word], usage: Usage) -> list[Word]:
        marked: list[Word] = []
        i = 0
        while i < len(words):
            first = i
            i, owners, ending = self._whole_name(words, i, usage)
            if not owners:
                marked.append(words[i])
            elif kept := self._namesake(marked, words[first], owners, usage):
                marked[-1:] = [
                    kept,
                    replace(words[first], outsider=True),
                    *words[first + 1 : i + 1],
                ]
            else:
                start = words[first].span[0]
                title = -2 if marked and marked[-1].text == "." else -1
                if len(marked) >= -title and marked[title].text in TITLES:
                    gender = TITLES[marked[title].text]
                    owners = [p for p in owners if p.pronoun == gender] or owners
                    if marked[title].text not in ("father", "uncle", "aunt"):
                        start = marked[title].span[0]
                        del marked[title:]
                while (
                    marked
                    and marked[-1].text in PARTICLES - {"the", "of"}
                    and (words[first].text.startswith(owners[0].names[-1]))
                ):
                    start = marked.pop().span[0]
                person = usage.choose(owners, words[first : i + 1])
                marked.append(Word(ending, (start, words[i].span[1]), person))
            i += 1
        return marked

    def _whole_name(self, words: list[Word], i: int, usage: Usage) -> tuple[int, list[Person], str]:
        """The last word of the name that starts at `i`, who may be meant, and its ending."""
        for person in self._people:
            for name in person.aka:
                typed = [word.text for word in words[i : i + len(name)]]
                last, ending = stem_and_ending(typed[-1])
                plain = len(name) == 1 and is_ordinary(last) and Spot(words, i).is_plain_word
                if (*typed[:-1], last) == name and not plain:
                    return i + len(name) - 1, [person], ending
        owners, ending = self._owners(Spot(words, i), usage)
        used = {words[i].text}
        while owners and not ending and (more := _goes_on(words, i, owners, used)):
            i, owners, ending = more
            used.add(words[i].text)
        return i, owners, ending

    def _owners(self, spot: Spot, usage: Usage) -> tuple[list[Person], str]:
        """Who may be meant by a word, and what follows the name within it."""
        stem, ending = stem_and_ending(spot.word.text)
        if stem in _PRONOUNS or not stem.isalnum():
            return [], ""
        if exact := [p for p in self._people if stem in p.names]:
            return ([], "") if is_ordinary(stem) and not usage.is_name(spot) else (exact, ending)
        if usage.exact_only or stem in self._outsiders:
            return [], ""
        if stem in usage.aliases:
            return [p for p in self._people if p.id == usage.aliases[stem]], ending
        if stem in self._card_words and len(stem) > 1 and not (spot.word.capital or spot.acts):
            return [], ""
        if not ending and stem[-1] == "s" and len(stem) > 3 and frequency(stem) <= 3:
            owner = [p for p in self._people if p.fit(stem[:-1]) >= Fit.SHORT_FORM]
            if (owner and not is_ordinary(stem[:-1])) or [p for p in owner if stem[:-1] in p.names]:
                return (owner, "'s") if len(owner) == 1 else ([], "")  # "the Doyles" is two people
        owners = usage.fitting(stem)
        if len(owners) != 1 or spot.text(-1) in ("called", "named"):
            return [], ""
        if len(stem) == 1 and (stem == "i" or (stem in _HEADINGS and spot.text(1) == ":")):
            return (owners, ending) if ending == "'s" else ([], "")
        return (owners, ending) if usage.is_short_name(spot) else ([], "")

    def _namesake(
        self, marked: list[Word], word: Word, owners: list[Person], usage: Usage
    ) -> Word | None:
        """The word before a surname, if it shows that another bearer of it is meant."""
        if not marked or marked[-1].person or word.text.removesuffix("'s") == owners[0].names[0]:
            return None
        if not any(word.text.startswith(person.names[-1]) for person in owners):
            return None
        before = marked[-1]
        if gender := TITLES.get(before.text):
            other = all(person.pronoun not in (gender, "", "they") for person in owners)
            return before if other else None
        given = before.text in given_names() and not is_ordinary(before.text)
        if not before.text.isalpha() or not (
            given or (before.capital and not frequency(before.text))
        ):
            return None
        introduced = Spot([*marked, word], len(marked) - 1).is_introduced
        settled = introduced or before.text in self._outsiders or usage.is_named(owners[0])
        return replace(before, outsider=settled, unplaced=not settled)

    def by_occupation(self, sentence: Sentence) -> dict[int, str]:
        """Word positions at which "the chef" or "the victim" stands in for a name."""
        texts = [word.text.removesuffix("'s") for word in sentence.words]
        found = {}
        for i, text in enumerate(texts):
            before = texts[max(0, i - 3) : i]
            owners = [p for p in self._people if p.job and p.job[-1] == text]
            owners = owners or [p for p in self._people if text in p.job_words]
            owners = [p for p in owners if set(p.job) & set(before)] or owners
            if len(owners) == 1:
                article = next((w for w in reversed(before) if w not in owners[0].job), "")
                bare = not article.isalpha() or article in ("and", "so", "but", "then")
                if article in ("the", "our") or (bare and Spot(sentence.words, i).acts):
                    found[i] = owners[0].id
            elif text in _THE_VICTIM:
                found[i] = VICTIM
        return found

    def hints(self, sentence: Sentence) -> dict[int, str]:
        """Words of anybody's occupation, as in "the boxing guy". They may mean that person."""
        stems = [word.text.removesuffix("'s") for word in sentence.words]
        return {
            i: person.id
            for i, stem in enumerate(stems)
            for person in self._people
            if (len(stem) > 2 and stem in {*person.job, *person.job_words})
            or (
                len(stem) > 3 and sentence.words[i].capital and "".join(person.job).startswith(stem)
            )
        }

    def mentions(self, sentences: list[Sentence], *, pronouns: bool = True) -> list[dict[int, str]]:
        """For each sentence, who each word refers to. A pronoun takes the latest name it fits."""
        genders = {person.id: person.pronoun for person in self._people}
        latest: dict[str, str] = {}
        result = []
        for sentence in sentences:
            found = self.by_occupation(sentence)
            for i, word in enumerate(sentence.words):
                if person := word.person or found.get(i):
                    found[i] = person
                    fits = [genders[person]] if genders[person] else ["he", "she"]
                    latest |= dict.fromkeys(fits, person)
                elif pronouns and (person := latest.get(_PRONOUNS.get(word.text, ""))):
                    found[i] = person
            result.append(dict(sorted(found.items())))
        return result


def _goes_on(
    words: list[Word], i: int, owners: list[Person], used: set[str]
) -> tuple[int, list[Person], str] | None:
    """The next part of the same name, across a hyphen, an initial's stop or a particle."""
    j = i + 1
    if len(words[i].text) == 1 and j < len(words) - 1 and words[j].text == ".":
        j += 1
    while j < len(words) - 1 and (words[j].text == "-" or words[j].text in PARTICLES - {"the"}):
        j += 1
    if j >= len(words):
        return None
    stem, ending = stem_and_ending(words[j].text)
    stem, ending = (
        (stem, ending)
        if any(stem in p.names for p in owners) or ending
        else ((stem[:-1], "'s") if any(stem == p.names[-1] + "s" for p in owners) else (stem, ""))
    )
    initial = len(stem) == 1 and (stem not in TEXTING or words[j].capital) and stem != "i"
    both = [
        p
        for p in owners
        if stem in p.names[1:]
        or (initial and stem == p.initials[1])
        or (len(stem) > 4 and stem[0] == p.initials[1] and p.fit(stem))
    ]
    return (j, both, ending) if both and stem not in used else None
