"""How one story uses names, which settles the words that could go either way."""

from collections.abc import Sequence
from functools import cached_property

from companion.games.crimebox.arbiter.cast.neighbours import (
    DETERMINERS,
    Spot,
    is_ordinary,
    stem_and_ending,
)
from companion.games.crimebox.arbiter.cast.person import RARE, Fit, Person
from companion.text.sentences import FUNCTION_WORDS, Sentence, Word, frequency

TEXTING = "abcikmnorsuvwxy"  # letters that are also typed for words
_AFTER_A = ("is", "was", "has", "owes", "owed", "killed", "kills", "and", "&", "+")
_BY_SURNAME = 0.5  # the fit of a surname's initial


class Usage:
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
        self._last_called: dict[str, dict[str, int]] = {person.id: {} for person in people}
        self._fitting: dict[str, list[Person]] = {}

    def is_named(self, person: Person) -> bool:
        return person.names[0] in self._typed

    def fitting(self, word: str) -> list[Person]:
        """Whom a short form or an initial fits best. Of several, those not called otherwise."""
        best = self._best_fits(word)
        if len(best) < 2:
            return best
        return [p for p in best if not self.is_named(p) and p not in self._nicknamed] or best

    @cached_property
    def _nicknamed(self) -> list[Person]:
        fits = (self._best_fits(word) for word in self._typed if len(word) > 2)
        return [best[0] for best in fits if len(best) == 1]

    def _best_fits(self, word: str) -> list[Person]:
        if word not in self._fitting:
            fits = [(_fit(person, word), person) for person in self._people]
            best = [p for fit, p in fits if fit and fit == max(fit for fit, _ in fits)]
            self._fitting[word] = self._people[:1] if not best and word == "v" else best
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
            return spot.text(-1) not in DETERMINERS or frequency(stem) < RARE
        if spot.is_plain_word or spot.text(-1).isdigit() or spot.text(1) in ("/", "-"):
            return False
        initials = {(p.initials[0], ".", p.initials[1]) for p in self.fitting(stem)}
        if spot.word.capital or (stem, spot.text(1), spot.text(2)) in initials:
            return True
        if stem == "a":  # "a used car" has no verb in it
            return (spot.acts and not spot.text(1).endswith(("ed", "s"))) or spot.text(
                1
            ) in _AFTER_A
        if stem in FUNCTION_WORDS or (len(stem) == 1 and stem in TEXTING):
            opens = spot.at == 0 or not spot.text(-1).isalpha()
            return spot.acts and (opens or stem not in "nrw") and stem != "u"
        if len(stem) > 1 and not any(map(self.is_named, self.fitting(stem))):
            return spot.text(-1) not in ("her", "of") or stem in self._acting
        if self._capitalised & {p.names[0] for p in self._people} and spot.at and not spot.acts:
            return False
        return stem in self._acting or stem in self._capitalised

    def choose(self, owners: list[Person], name: Sequence[Word]) -> str:
        """Of those who share a name, whoever has been called by it, and was spoken of last."""
        stems, at = [stem_and_ending(word.text)[0] for word in name], name[0].span[0]

        def latest(person: Person) -> tuple[bool, int]:
            calls = self._last_called[person.id]
            return stems[0] in calls, max(calls.values(), default=-1)

        chosen = max(owners, key=latest).id
        self._last_called[chosen] |= dict.fromkeys(stems, at)
        return chosen


def _fit(person: Person, word: str) -> float:
    if len(word) == 1:
        return (
            Fit.GUESSED
            if word == person.initials[0]
            else _BY_SURNAME
            if word == person.initials[1]
            else 0
        )
    if word == person.initials and word not in FUNCTION_WORDS and word not in ("bc", "bf", "gf"):
        return Fit.GUESSED
    return person.fit(word)
