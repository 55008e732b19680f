"""One side's version of the murder, as sentences and facts to answer questions from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from companion.games.crimebox.computer import listening
from companion.games.crimebox.computer.storyteller import Account, Solution
from companion.games.crimebox.rules.cards import PEOPLE, Board
from companion.games.crimebox.talk import lines
from companion.games.crimebox.talk.lines import Line
from companion.games.crimebox.talk.mentions import cards_in
from companion.text.sentences import as_typed

Speaker = Literal["prosecutor", "lawyer", "teller"]

_ALIKE = 0.6  # of their words, if a passage has a sentence of the story
_PRONOUN_FIRST = re.compile(r"^(?:But )?(?:(He|She)|His|Her)\b")
# The lawyer has only a theory, in which nobody has yet been caught.
_AFTERMATH = re.compile(
    r"\b(?:confess|owned up|admitted|arrest|charged|locked up|cell\b|released|free\b|walked out"
    r"|wept|got life|regrets|sorry|pleads|collapsed|fell apart|(?:cracked|talked) first|prison\.)"
)


@dataclass(frozen=True)
class Statement:
    text: str  # it names its people, and so can be said alone
    line: Line
    cards: frozenset[str] = frozenset()  # and topics
    place: int | None = None  # in the story


@dataclass(frozen=True)
class Version:
    board: Board
    speaker: Speaker
    accused: str
    culprit: str
    statements: tuple[Statement, ...]
    account: Account | None = None  # None where somebody else told the story
    flaw: str = ""  # the card that it is known not to fit
    speech: str = ""  # the indictment, or the teller's story

    def about(self, card: str) -> list[Statement]:
        return [statement for statement in self.statements if card in statement.cards]

    def comes_after_the_killing(self, statement: Statement) -> bool | None:
        killing = [s.place for s in self.about("method") if s.place is not None]
        return statement.place > max(killing) if killing and statement.place is not None else None


def of_solution(
    board: Board, speaker: Speaker, accused: str, solution: Solution, speech: str
) -> Version:
    statements = _statements(board, accused, solution.story, solution.passages)
    if speaker == "lawyer":
        statements = [s for s in statements if s.cards or not _AFTERMATH.search(s.text)]
    flaw = solution.flaw.card if solution.flaw else ""
    told = tuple(statements)
    return Version(board, speaker, accused, solution.culprit, told, solution.account, flaw, speech)


def of_speech(board: Board, speaker: Speaker, accused: str, speech: str) -> Version:
    """For one who takes over another's story, and knows no more of it than was said."""
    claims = listening.listen(board, speech).claims
    topics = [(c.kind, speech[slice(*span)]) for c in claims if not c.card for span in c.spans]
    statements = tuple(
        replace(s, cards=s.cards | {t for t, words in topics if words[-20:] in s.text})
        for s in _heard(board, accused, speech)
    )
    return Version(board, speaker, accused, accused, statements, speech=speech)


def with_words(version: Version, words: str) -> Version:
    """What a person has said of a card, on the same side, takes the place of the story's part."""
    heard = _heard(version.board, version.accused, words)
    said = [replace(s, place=None) for s in heard if s.cards and not s.text.endswith("?")]
    covered = {card for statement in said for card in statement.cards}
    kept = [s for s in version.statements if not s.cards & covered]
    if (account := version.account) is not None:
        things = {id_: thing for id_, thing in account.things.items() if id_ not in covered}
        account = replace(account, things=things)
    return replace(version, statements=(*said, *kept), account=account)


def _heard(board: Board, accused: str, speech: str) -> Iterator[Statement]:
    read = lines.read(board, speech, accused)
    for n, line in enumerate(read):
        cards = frozenset(cards_in(board, line, read[max(n - 1, 0) : n]))
        yield Statement(_standing_alone(board, line), line, cards, n)


def _statements(
    board: Board, accused: str, story: str, passages: Mapping[str, str]
) -> list[Statement]:
    """The story's sentences, in a passage's words where one has them, and then any others."""
    explains: dict[str, set[str]] = {}
    for about, passage in passages.items():
        if about not in (*PEOPLE, "coherence"):
            for sentence in as_typed(passage):
                explains.setdefault(sentence, set()).add(about)
    spare = [Statement(t, _line(board, t, accused), frozenset(c)) for t, c in explains.items()]
    found = []
    for told in _heard(board, accused, story):
        twin = max(spare, key=lambda s: _likeness(s.line, told.line), default=None)
        if twin and _likeness(twin.line, told.line) >= _ALIKE:
            spare.remove(twin)
            found.append(replace(twin, place=told.place))
        else:
            found.append(replace(told, cards=frozenset()))
    return [*found, *spare]


def _line(board: Board, sentence: str, accused: str) -> Line:
    pieces = lines.read(board, sentence, accused)
    people = tuple(person for piece in pieces for person in piece.people)
    return Line(sentence, " ".join(piece.text for piece in pieces), people)


def _likeness(one: Line, other: Line) -> float:
    return len(one.meanings & other.meanings) / max(len(one.meanings | other.meanings), 1)


def _standing_alone(board: Board, line: Line) -> str:
    text = " ".join(line.typed.split())
    if line.people and (pronoun := _PRONOUN_FIRST.match(text)):
        text = board.name(line.people[0]) + ("" if pronoun[1] else "'s") + text[pronoun.end() :]
    text = re.sub(r"^(?:But|So|And|Then) ", "", text).rstrip(",;")
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")
