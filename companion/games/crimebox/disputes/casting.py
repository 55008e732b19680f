"""The smallest board for one card, in each way that the words' people could be seated on it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.disputes import mentions
from companion.games.crimebox.disputes.mentions import HE, IT, SHE, THE_VICTIM, Likeness, Name
from companion.games.crimebox.rules.cards import (
    PEOPLE,
    SUSPECTS,
    UNKNOWN,
    VICTIM,
    Board,
    Card,
    Case,
    the,
)
from companion.games.crimebox.rules.check import Query
from companion.games.crimebox.rules.ruling import Span
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.text.english import listed
from companion.text.words import stems

MOST_CASTINGS = 6  # each is one reading
# The arbiter needs four names. No story is likely to use these, and their initial is nobody's.
_UNNAMED = dict(zip(PEOPLE, ("Quillfeather", "Quorrin", "Quenzel", "Quaddock"), strict=True))
_STAND_INS = (HE, SHE, THE_VICTIM)
_A_THING = re.compile(r"\b(?:an?|the|his|their|some|her \w+ \w+)\b|['\u2019]s\b", re.IGNORECASE)


@dataclass(frozen=True)
class Casting:
    query: Query
    strangers: tuple[Name, ...]  # the words' names that are not on the card
    called: tuple[str, ...]  # for each of the card's people: a stranger, a stand-in, or nothing
    it: bool | None = None  # whether "it" is the card's object, if that is in question
    off_board: bool | None = None  # whether the strangers are, if that is in question

    @property
    def names(self) -> tuple[str, ...]:
        return tuple("" if calling in _STAND_INS else calling for calling in self.called)

    @property
    def bystanders(self) -> list[str]:
        """The strangers who are, as far as the words show, people of the board."""
        named = (name for name in self.strangers if name.likeness == Likeness.NAME)
        return [name.text for name in named if not name.is_introduced]

    @property
    def guesses(self) -> tuple[object, ...]:
        """What is assumed beyond giving a name to somebody who had none."""
        pairs = zip(self.query.people, self.called, strict=True)
        return self.it, self.off_board, *(calling for person, calling in pairs if person.name)

    def request(self) -> RulingRequest:
        board, words = self._board(), self.query.words
        for (start, end), text in reversed(self._edits()):
            words = words[:start] + text + words[end:]
        seated = {name for card in board for name in (card.name, *card.aka)}
        outsiders = tuple(name.text for name in self.strangers if name.text not in seated)
        return RulingRequest(Case(board, words), outsiders=outsiders)

    def as_typed(self, span: Span) -> Span:
        """From the words of `request` back to the query's."""

        def back(offset: int, *, is_end: bool) -> int:
            for (start, end), text in self._edits():
                if offset >= start + len(text):
                    offset -= len(text) - (end - start)
                elif offset > start:
                    return end if is_end else start
            return offset

        return back(span[0], is_end=False), back(span[1], is_end=True)

    def name(self, person: str) -> str:
        board = self._board()
        if board[person].name != _UNNAMED[person]:
            return board.name(person)
        if person == VICTIM:
            return THE_VICTIM
        return "that person" if person in Board(self.query.cards) else "somebody else"

    def _board(self) -> Board:
        seats = {}
        for person, calling in zip(self.query.naming(self.names).people, self.called, strict=True):
            pronoun = calling if calling in (HE, SHE) else person.pronoun
            aka = () if calling in ("", person.name, *_STAND_INS) else (calling,)
            seats[person.id] = replace(person, pronoun=pronoun, aka=(*person.aka, *aka))
        rest = (
            [] if self.off_board else [name for name in self.bystanders if name not in self.called]
        )
        for seat, name in zip([s for s in SUSPECTS if s not in seats], rest, strict=False):
            seats[seat] = Card(seat, "identity", name=name)
        people = (seats.get(seat, Card(seat, "identity")) for seat in PEOPLE)
        named = (replace(person, name=person.name or _UNNAMED[person.id]) for person in people)
        return Board((*named, *self.query.cards[len(self.called) :]))

    def _edits(self) -> list[tuple[Span, str]]:
        """The reader cannot place a pronoun with nobody before it, so the first is spelt out."""
        words, board, edits = self.query.words, self._board(), []
        for person, calling in zip(self.query.people, self.called, strict=True):
            if calling in _STAND_INS and (span := mentions.first_use(words, calling)):
                edits.append((span, mentions.spelt_out(words, span, board.name(person.id))))
        if self.it and (thing := self.query.thing) and (span := mentions.first_use(words, IT)):
            edits.append((span, mentions.spelt_out(words, span, the(thing.text))))
        return sorted(edits)


def castings(query: Query) -> list[Casting]:
    strangers = tuple(mentions.names_in(query.words, query.cards))
    plain = Casting(query, strangers, ("",) * len(query.people))
    boards = (False, True) if query.card.of == UNKNOWN and plain.bystanders else (None,)
    ways = product(_callings(plain), _its(query), boards)
    return [Casting(query, strangers, *way) for way in islice(ways, MOST_CASTINGS)]


def _its(query: Query) -> Sequence[bool | None]:
    """After another thing has been spoken of, "it" may be either."""
    thing, span = query.thing, mentions.first_use(query.words, IT)
    if thing is None or span is None or stems(thing.text) & stems(query.words):
        return (None,)
    return (True, False) if _A_THING.search(query.words, 0, span[0]) else (True,)


def _callings(plain: Casting) -> Iterator[tuple[str, ...]]:
    query, request = plain.query, plain.request()
    cast = Cast(request.case.board, request.outsiders)
    sentences = cast.read(query.words)
    present = {p for found in cast.mentions(sentences, pronouns=False) for p in found.values()}
    options = [[""] if p.id in present else _options(plain, p) for p in query.people]
    is_mutual = not query.card.one_way and not any(person.name for person in query.people)
    distinct: dict[object, tuple[str, ...]] = {}
    for picked in product(*([*dict.fromkeys([*own, ""])] for own in options)):
        taken = [calling for calling in picked if calling]
        is_idle = any(
            not calling and "" not in own and set(own) - set(taken)
            for calling, own in zip(picked, options, strict=True)
        )
        if len(set(taken)) == len(taken) and not is_idle:
            distinct.setdefault(frozenset(picked) if is_mutual else picked, picked)
    return iter(distinct.values())


def _options(plain: Casting, person: Card) -> list[str]:
    """How words that do not name this person may yet speak of them. "" is not at all."""
    query, strangers = plain.query, plain.strangers
    fitting = (person.pronoun, THE_VICTIM) if person.pronoun else _STAND_INS
    stand_ins = [form for form in mentions.stand_ins(query.words) if form in fitting]
    is_the_body = person.id == VICTIM and query.card.kind in ("place", "observation", "autopsy")
    likely = [name for name in strangers if name.likeness > Likeness.WORD]
    names = [name.text for name in likely]
    if is_the_body:  # the reader finds the victim in "he" by itself
        if not person.name:
            return ["", *names]
        return ["", *(n.text for n in likely if n.may_be_a_nickname and not stand_ins)]
    if query.card.kind == "evidence" and likely:  # a story need not speak of the home's owner
        return [""]
    if person.name or (person.id == VICTIM):
        if stand_ins and not strangers:
            return stand_ins
        nicknames = [n.text for n in strangers if n.may_be_a_nickname or not person.name]
        return [*stand_ins, *nicknames, ""]
    if query.card.kind == "relation" and len(names) > 1:
        return names
    is_unsure = any(name.likeness < Likeness.NAME for name in likely) and not stand_ins
    return [*names, *stand_ins, ""] if is_unsure else [*names, *stand_ins]


def described(casting: Casting, among: Sequence[Casting]) -> str:
    """What this casting takes as read, where it could be otherwise."""
    query, parts = casting.query, []
    shown = [f"“{c}”" if c in _STAND_INS else c for c in casting.called]
    for n, person in enumerate(query.people):
        is_open = len({other.called[n] for other in among}) > 1
        if person.name and shown[n]:
            parts.append(f"{shown[n]} is {person.name}")
        elif not shown[n] and is_open and query.card.kind != "relation":
            who = THE_VICTIM if person.id == VICTIM else "the card's person"
            parts.append(f"{person.name or who} is not named")
        elif not person.name and shown[n] and (is_open or casting.names[n]):
            if person.id == VICTIM:
                parts.append(f"{shown[n]} is the victim")
            elif query.card.kind != "relation":
                parts.append(f"the card is about {shown[n]}")
            else:
                a, b = (p.name or c or "somebody" for p, c in zip(query.people, shown, strict=True))
                b = {"“he”": "“him”", "“she”": "“her”"}.get(b, b)
                parts.append(query.card.tie(a, b) if query.card.one_way else f"it ties {a} to {b}")
    if casting.it is not None and query.thing:
        parts.append(f"“it” is {the(query.thing.text) if casting.it else 'something else'}")
    if casting.off_board is not None:
        bare = casting.bystanders
        verb = "is" if len(bare) == 1 else "are"
        parts.append(f"{listed(bare)} {verb} {'not ' if casting.off_board else ''}on the board")
    return listed(dict.fromkeys(parts))
