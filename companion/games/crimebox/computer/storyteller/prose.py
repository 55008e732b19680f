"""Turns lines into prose: names or pronouns, "a" or "the", capitals and stops."""

import re
from collections.abc import Iterable, Mapping

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.decks.entries import entry_of
from companion.games.crimebox.rules.cards import PRONOUNS, Board, Card, the

_TOKEN = re.compile(r"\{(?:#(\d+)|([kvswKVSW]))([^}]*)\}")
_ACTED_ON = re.compile(r"\{([kvswKVSW])(?:\.obj|'s)?\}")
_THING = re.compile(r"\{#\d+")
_ANOTHER_NOUN = re.compile(
    r"\b(?:an?|the|one|his|its|some)\b(?! body)|'s|[,:] \w+ $", re.IGNORECASE
)
_STOP = re.compile(r"(?<![ap]\.m)\. |(?<=\?) ")
_ARTICLE = re.compile(r"^(?:an?|the|some) ")
_NO_NOUN = re.compile(r"$|,| at | somewhere")  # after a possessive, as in "a letter of Alma's"
_FORMS = {
    "he": {".he": "he", ".him": "him", ".his": "his", ".self": "himself"},
    "she": {".he": "she", ".him": "her", ".his": "her", ".self": "herself"},
    "they": {".him": "them", ".his": "their", ".self": "themself"},  # "they" would need "were"
}
_AS_PRONOUN = {"": ".he", ".obj": ".him", "'s": ".his"}
_NAMED_EVERY = 3  # sentences
_NO_PRONOUN_AFTER = ("} and ", " to ", " from ", " as ")


class ProseWriter:
    """Remembers who and what has been mentioned, so one narrator tells one text."""

    def __init__(self, board: Board, roles: Mapping[str, str], *, introduce: bool) -> None:
        self._board, self._roles = board, roles
        self._known = set() if introduce else {card.id for card in board}
        self._sentences: list[list[str]] = []  # the people in each, in this paragraph
        self._subjects: list[list[str]] = []  # of each sentence's clauses
        self._named: dict[str, int] = {}  # the sentence in which each was last named
        self._previous = ""  # the last sentence, before its braces were filled
        self._opening = ""  # its first word
        self._by_trade: set[str] = set()  # whose occupation has been told, and not yet used

    def paragraph(self, lines: Iterable[str]) -> str:
        self._sentences, self._subjects, self._named = [[]], [[]], {}
        self._previous = self._opening = ""
        return " ".join(self._sentence(s) for line in lines for s in _STOP.split(line) if s)

    def _sentence(self, line: str) -> str:
        self._sentences.append([])
        self._subjects.append([])
        text = re.sub(r",+\s*(?=[,.;:?]|$)", "", _TOKEN.sub(self._word, line))
        self._previous = line
        self._opening = re.split(r"[ ,]", text.removeprefix("But "))[0].lower()
        return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")

    def _word(self, token: re.Match[str]) -> str:
        thing, role, form = token.groups()
        if thing:
            card = self._board.cards[int(thing)]
            if not form and self._is_fresh_in_mind(token):
                return "them" if lore.writing(card).get("plural") else "it"
            name = self._thing(card)
            return _ARTICLE.sub("", name) if form == ".bare" else name
        person = self._roles[role.lower()]
        pronoun = self._board[person].pronoun or "they"
        if form.startswith(":"):
            return form[1:].split("/")[PRONOUNS.index(pronoun)]
        if form not in _AS_PRONOUN:
            return _FORMS[pronoun].get(form) or self._board.name(person)
        before, after = token.string[: token.start()], token.string[token.end() :]
        awkward = _NO_NOUN.match(after) if form == "'s" else before.endswith(_NO_PRONOUN_AFTER)
        awkward = awkward and form != ".obj"
        opens_an_aside = not before and after.startswith(",")
        stressed = role.isupper() or after.startswith(", who") or opens_an_aside or awkward
        if stressed or pronoun == "they" or self._unclear(person, form, after):
            word = self._name(person, possessive=form == "'s" or after.startswith("'s"))
            if form == "'s":
                word += "'s"
        else:
            word = _FORMS[pronoun][_AS_PRONOUN[form]]
        if not form and before in ("", "But ") and word.lower() == self._opening:
            word = self._otherwise(person, word)
        self._sentences[-1].append(person)
        if not form:
            self._subjects[-1].append(person)
        return word

    def _otherwise(self, person: str, word: str) -> str:
        """Another way to open a sentence with this person: the name, or once the occupation."""
        if word != self._board.name(person):
            return self._name(person, possessive=False)
        trade = self._board[person].text
        if person in self._by_trade and sum(card.text == trade for card in self._board) == 1:
            self._by_trade.remove(person)
            return the(trade)
        return word

    def _is_fresh_in_mind(self, thing: re.Match[str]) -> bool:
        """Whether this object alone was just spoken of, so that "it" can be nothing else."""
        before = thing.string[: thing.start()]
        heard = f"{self._previous} {before}"
        if len(set(_THING.findall(f"{self._previous} {thing.string}"))) > 1:
            return False
        _, named, since = heard.rpartition(thing[0])
        return bool(named and before) and not _ANOTHER_NOUN.search(since)

    def _unclear(self, person: str, form: str, after: str) -> bool:
        """Whether a reader could take the pronoun for somebody else, or has lost the name."""
        *_, last, current = self._sentences
        if len(self._sentences) - self._named.get(person, -_NAMED_EVERY) >= _NAMED_EVERY:
            return True
        if form == ".obj" and current[-1:] == [person] and self._subjects[-1][:1] != [person]:
            return False
        carried_over = self._subjects[-2][:1] == [person] or last == [person]
        if person not in current and not carried_over and (form != ".obj" or not current):
            return True
        heard = current if person in current else last + current
        alike = {p for p in heard if self._board[p].pronoun == self._board[person].pronoun}
        if not form and not current and set(self._subjects[-2]) == {person}:  # "He struck Boris"
            alike -= {self._roles[role.lower()] for role in _ACTED_ON.findall(after)}
        return alike != {person}

    def _name(self, person: str, *, possessive: bool) -> str:
        card = self._board[person]
        self._named[person] = len(self._sentences)
        if person in self._known:
            return self._board.name(person)
        self._known.add(person)
        if possessive or not card.text or person == self._roles["s"]:
            return card.name
        self._by_trade.add(person)
        return f"{the(card.text)} {card.name}"

    def _thing(self, card: Card) -> str:
        written, text = lore.writing(card), entry_of(card).card.text
        if card.id in self._known:
            return str(written.get("short", the(text)))
        self._known.add(card.id)
        return str(written.get("name", text[0].lower() + text[1:]))
