"""What a question asks for, and about what."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.talk import lexicon
from companion.games.crimebox.talk.lines import Line, meanings, read
from companion.games.crimebox.talk.mentions import cards_in, people_on
from companion.games.crimebox.talk.stances import Charge, charge_in

Wanted = Literal["why", "when", "amount", "where", "who", "how", "what", "about", "whether"]

_OF_THE_CASE = (
    *("killing", "motive", "weapon", "proof", "alibi", "witness", "that_night", "of_the_case"),
    *("omission", "contradiction"),
)
_TOPIC_OPENINGS = {"motive": "asks_why", "method": "asks_how", "culprit": "asks_who"}
_ECHOES = 2  # words of the speech, from which a question is taken to be about it


@dataclass(frozen=True)
class Query:
    """One thing that is asked for. "Where was she, and who saw her?" has two."""

    wanted: Wanted
    line: Line  # from the asking word on


@dataclass(frozen=True)
class Question:
    lines: tuple[Line, ...]
    queries: tuple[Query, ...]
    subjects: tuple[str, ...]  # the cards and topics that it asks about; none if it is idle
    charge: Charge | None
    filed: str
    is_grounded: bool  # it has more of the case in it than a person's name

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def is_searching(self) -> bool:
        """Whether it calls for more than a yes, a no or a trifle."""
        asks_more = any(query.wanted not in ("whether", "amount") for query in self.queries)
        presses = self.charge in ("omission", "contradiction") or lexicon.has("proof", self.text)
        return self.is_grounded and bool(self.subjects) and (asks_more or presses)


def understand(board: Board, text: str, filed: str, accused: str, speech: str) -> Question:
    """`filed` is the card or topic that the asker chose, and `speech` what they ask about."""
    lines = read(board, text, accused)
    queries = [query for line in lines for query in _queries(line)]
    if full := [query for query in queries if len(query.line.text.split()) > 2]:
        outright = [
            q for q in full if q.wanted != "whether" or lexicon.has("yes_or_no", q.line.text)
        ]
        queries = outright or full
    elif lines:  # "The rope. Why?"
        whole = " ".join(line.text for line in lines)
        people = tuple(person for line in lines for person in line.people)
        tagged: Wanted = "whether" if lexicon.has("tag", whole) else "about"
        queries = [Query(queries[0].wanted if queries else tagged, Line(text, whole, people))]
    spoken = meanings(read(board, speech))
    subjects = _subjects(board, lines, filed, spoken)
    queries = queries or [Query("about", Line(text, "", ()))]
    grounded = bool(subjects)
    if not subjects and not any(lexicon.has("trifle", line.text) for line in lines):
        named = [person for line in lines for person in line.people]
        subjects = named[:1] or (["coherence"] if meanings(lines) & spoken else [])
    distinct = tuple(dict.fromkeys(subjects))
    return Question(lines, tuple(queries), distinct, charge_in(lines), filed, grounded)


def _queries(line: Line) -> Iterator[Query]:
    starts: list[tuple[int, Wanted]] = []
    if lexicon.has("tag", line.text) and not lexicon.has("asking_word", line.text):
        yield Query("whether", line)
        return
    for word in re.finditer(r"\S+", line.text):
        if wanted := _opening(line.text, word.start(), first=not starts):
            if starts and not line.part(starts[-1][0], word.start()).people:
                opener = line.text[starts[-1][0] : word.start()]
                if starts[-1][1] == "about" and not Line("", opener, ()).meanings:
                    starts.pop()  # "Explain why…"
            starts.append((word.start(), wanted))
    if not starts and line.text.endswith("?") and lexicon.has("clause", line.text):
        yield Query("whether", line)  # "So she walked home?"
    for n, (start, wanted) in enumerate(starts):
        yield Query(wanted, line.part(start, starts[n + 1][0] if n + 1 < len(starts) else None))


def _opening(text: str, start: int, *, first: bool) -> Wanted | None:
    lead, rest = text[:start].rstrip(), text[start:]
    kinds: list[Wanted] = [w for w in get_args(Wanted) if lexicon.pattern(f"asks_{w}").match(rest)]
    if not kinds:
        return None
    wanted, opens = kinds[0], not lead or lexicon.has("before_a_question", lead)
    if wanted == "whether":
        opens = opens and (text.endswith("?") or len(lead.split()) < 3)
        direct = opens and lexicon.has("yes_or_no", rest) and not lexicon.has("polite", rest)
        return wanted if (direct and (first or lead.endswith("and"))) or rest[:2] == "wh" else None
    if wanted == "about":
        return wanted if first or opens else None
    if lexicon.has("before_an_indirect_question", lead):
        return wanted
    inverted = lexicon.has("inverted", rest)
    if wanted == "when":  # most often it only joins two clauses
        return wanted if lexicon.has("when_asked", rest) else None
    if wanted == "who":
        return wanted if opens and not (first is False and lead.endswith(",")) else None
    if rest.startswith("which"):
        return wanted if opens and "?" in rest else None
    return wanted if opens or (inverted and first) else None


def _subjects(
    board: Board, lines: tuple[Line, ...], filed: str, spoken: frozenset[str]
) -> list[str]:
    text = " ".join(line.text for line in lines)
    people = [person for line in lines for person in line.people]
    of_the_case = any(lexicon.has(name, text) for name in _OF_THE_CASE)
    if lexicon.has("trifle", text) and not of_the_case:
        return []
    cards = [card for line in lines for card in cards_in(board, line, lines)]
    topics = [
        t for t, name in (("motive", "motive"), ("method", "weapon")) if lexicon.has(name, text)
    ]
    if lexicon.has("killing", text) and not cards:
        topics += [topic for topic, name in _TOPIC_OPENINGS.items() if lexicon.has(name, text)]
    if cards:
        return [*cards, *topics]
    said = meanings(lines)
    about_the_speech = len(said & spoken) >= min(_ECHOES, len(said))
    points = lexicon.has("pointing", text) or lexicon.has("omission", text)
    points = points or (filed in board and not people and lexicon.has("it", text))
    if not (of_the_case or topics or about_the_speech or points):
        return []
    if (card := board.get(filed)) is None:
        fits = filed in _TOPIC_OPENINGS and lexicon.has(_TOPIC_OPENINGS[filed], text)
        return [*topics, *([filed] if fits else []), *people[:1]] or [filed]
    theirs = set(people) <= {filed, card.at, *people_on(card)}
    stands_for_it = points or not people or (theirs and lexicon.has("it", text))
    if stands_for_it and not topics and not lexicon.has("killing", text):
        return [filed, *people[:1]]
    return [*topics, *people[:1]] or ["culprit"]
