"""Finds the board's people in a story: names, short forms, initials and occupations."""

import re
from collections.abc import Iterable
from dataclasses import replace

from companion.games.crimebox.arbiter.cast import strangers
from companion.games.crimebox.arbiter.cast.neighbours import Spot, is_ordinary, stem_and_ending
from companion.games.crimebox.arbiter.cast.person import PARTICLES, Fit, Person, given_names
from companion.games.crimebox.arbiter.pastes import without_furniture
from companion.games.crimebox.rules.cards import PEOPLE, TITLES, VICTIM, Board
from companion.text.sentences import FUNCTION_WORDS, Sentence, Word, frequency, plain_words, split

_PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "he'd", "he's", "hes", "himself"), "he"),
    **dict.fromkeys(("she", "her", "hers", "she'd", "she's", "shes", "herself"), "she"),
}
_INTRODUCTION = re.compile(
    r"(?:the (?:accused|defendant)(?: is| ,| :| -)?|(?:i|we) accuse) (suspect\d)"
    r"|(suspect\d)(?: ,| is| -) the (?:accused|defendant)"
)
_THE_VICTIM = ("victim", "deceased", "decedent", "vic")
_TEXTING = "abcikmnorsuvwxy"  # letters that are also typed for words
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
        known = self._card_words | self._outsiders
        return _with_accused(strangers.marked(marked, absent, known))

    def phrase(self, text: str) -> list[Word]:
        """A card's words, in which only a name as printed stands for a person."""
        words = [word for sentence in split(text) for word in sentence.words]
        return self._name(words, _Usage([], self._people, {}, exact_only=True))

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
        usage = _Usage(sentences, self._people, aliases)
        return [Sentence(tuple(self._name(list(s.words), usage))) for s in sentences]

    def _name(self, words: list[Word], usage: "_Usage") -> list[Word]:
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
                marked.append(Word(ending, (start, words[i].span[1]), usage.choose(owners)))
            i += 1
        return marked

    def _whole_name(
        self, words: list[Word], i: int, usage: "_Usage"
    ) -> tuple[int, list[Person], str]:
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

    def _owners(self, spot: Spot, usage: "_Usage") -> tuple[list[Person], str]:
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
        if stem in self._card_words and len(stem) > 1 and not spot.word.capital:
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
        self, marked: list[Word], word: Word, owners: list[Person], usage: "_Usage"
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
                opens = i < len(owners[0].job) and article in ("", "-") and text in owners[0].job
                if article in ("the", "our") or (opens and Spot(sentence.words, i).acts):
                    found[i] = owners[0].id
            elif text in _THE_VICTIM:
                found[i] = VICTIM
        return found

    def hints(self, sentence: Sentence) -> dict[int, str]:
        """Words of anybody's occupation, as in "the boxing guy". They may mean that person."""
        return {
            i: person.id
            for i, word in enumerate(sentence.words)
            for person in self._people
            if len(word.text) > 2
            and word.text.removesuffix("'s") in {*person.job, *person.job_words}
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


class _Usage:
    """How one story uses names, which settles words that could go either way."""

    def __init__(
        self,
        sentences: list[Sentence],
        people: list[Person],
        aliases: dict[str, str],
        *,
        exact_only: bool = False,
    ) -> None:
        self.aliases, self.exact_only, self._people = aliases, exact_only, people
        spots = [Spot(s.words, i) for s in sentences for i in range(len(s.words))]
        self._typed = {spot.stem for spot in spots}
        self._capitalised = {spot.stem for spot in spots if spot.word.capital}
        self._acting = {spot.stem for spot in spots if spot.acts and not spot.is_plain_word}
        self._recent: list[str] = []
        self._fitting: dict[str, list[Person]] = {}

    def is_named(self, person: Person) -> bool:
        return person.names[0] in self._typed

    def fitting(self, word: str) -> list[Person]:
        """Whom a short form or an initial fits best. Of several, those not called otherwise."""
        if word not in self._fitting:
            fits = [(_fit(person, word), person) for person in self._people]
            best = [p for fit, p in fits if fit and fit == max(fit for fit, _ in fits)]
            if not best and word == "v":
                best = self._people[:1]
            self._fitting[word] = [p for p in best if not self.is_named(p)] or best
        return self._fitting[word]

    def is_name(self, spot: Spot) -> bool:
        """Whether a printed name that is also an everyday word is a name here."""
        if spot.is_plain_word:
            return False
        modal = spot.stem in FUNCTION_WORDS and spot.at and not spot.word.capital
        return not (modal and spot.stem in self._capitalised and not spot.acts)

    def is_short_name(self, spot: Spot) -> bool:
        stem = spot.stem
        if len(stem) > 2 and not is_ordinary(stem):
            return not (stem == "vic" and spot.text(-1) == "the")
        if spot.is_plain_word or spot.text(-1).isdigit() or spot.text(1) in ("/", "-"):
            return False
        if spot.word.capital:
            return True
        if stem == "a":  # "a used car" has no verb in it
            return (spot.acts and not spot.text(1).endswith(("ed", "s"))) or spot.text(1) in _OF_A
        if stem in FUNCTION_WORDS or (len(stem) == 1 and stem in _TEXTING):
            opens = spot.at == 0 or not spot.text(-1).isalpha()
            return spot.acts and (opens or stem not in "nurw") and stem not in "u"
        if len(stem) > 1 and not any(map(self.is_named, self.fitting(stem))):
            return spot.text(-1) not in ("her", "of") or stem in self._acting
        if self._capitalised & {p.names[0] for p in self._people} and spot.at and not spot.acts:
            return False
        return stem in self._acting or stem in self._capitalised

    def choose(self, owners: list[Person]) -> str:
        """Of those who share a name, whoever was spoken of last."""
        recent = self._recent
        chosen = max(owners, key=lambda p: recent.index(p.id) if p.id in recent else -1).id
        self._recent = [*(person for person in recent if person != chosen), chosen]
        return chosen


_OF_A = ("is", "was", "has", "owes", "owed", "killed", "kills", "and", "&", "+")


def _fit(person: Person, word: str) -> float:
    if len(word) == 1:
        return Fit.GUESSED if word == person.initials[0] else 0.5 * (word == person.initials[1])
    if word == person.initials and word not in FUNCTION_WORDS and word not in ("bc", "bf", "gf"):
        return Fit.GUESSED
    return person.fit(word)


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
    initial = len(stem) == 1 and (stem not in _TEXTING or words[j].capital) and stem != "i"
    both = [
        p
        for p in owners
        if stem in p.names[1:]
        or (initial and stem == p.initials[1])
        or (len(stem) > 4 and stem[0] == p.initials[1] and p.fit(stem))
    ]
    return (j, both, ending) if both and stem not in used else None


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
