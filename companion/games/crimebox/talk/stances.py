"""What a speaker is doing: finding fault, giving the case away, or avoiding a question."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.talk import lexicon
from companion.games.crimebox.talk.lines import Line, meanings, read
from companion.games.crimebox.talk.mentions import cards_in, without

Charge = Literal["omission", "contradiction", "misgiving", "reminder"]

_NEAR = 2  # lines after the one that names a card, in which the complaint may come
_SUBSTANCE, _DESPITE_EVASION = 2, 6  # words of its own that an answer needs
_NEW_ENOUGH = 0.4  # of an answer's words
_TOPICS = {"motive": "motive", "method": "weapon"}


@dataclass(frozen=True)
class Complaint:
    about: str  # a card or a topic
    charge: Charge
    words: str  # as typed


def charge_in(lines: Sequence[Line]) -> Charge | None:
    text = " ".join(line.text for line in lines)
    if lexicon.has("omission", text):
        return "omission"
    if lexicon.has("contradiction", text) or lexicon.has("reported", text):
        return "contradiction"
    return "misgiving" if lexicon.has("misgiving", text) else None


def complaints(board: Board, speech: str, accused: str) -> list[Complaint]:
    """What a pleading finds fault with, or holds up to the jury."""
    lines, found = read(board, speech, accused), dict[str, Complaint]()
    named = [_subjects(board, line, lines[max(n - 1, 0) : n + 2]) for n, line in enumerate(lines)]
    for n, abouts in enumerate(named):
        for about in abouts:
            if about in board and about not in found and _states(board, about, lines[n : n + 2]):
                found[about] = Complaint(about, "reminder", lines[n].typed)
        for run in _runs(n, len(lines)) if abouts else ():
            if charge := charge_in(lines[run]):
                words = " ".join(line.typed for line in lines[run])
                for about in abouts:
                    if about not in found or _is_plainer(charge, found[about].charge):
                        found[about] = Complaint(about, charge, words)
                if charge != "misgiving":
                    break
    return list(found.values())


def _is_plainer(charge: Charge, earlier: Charge) -> bool:
    return earlier == "reminder" or earlier == "misgiving" != charge


def _states(board: Board, about: str, lines: Sequence[Line]) -> bool:
    """To name a fact is to remind the jury of it. An object or a place has to be put somewhere."""
    placed = any(lexicon.has("placing", line.text) for line in lines)
    return placed or board[about].kind not in ("evidence", "place")


def _runs(n: int, count: int) -> Iterator[slice]:
    """The lines about line `n` that may hold its complaint, the fewest first."""
    yield from (slice(n, n + 1), slice(n, n + 2), slice(max(n - 1, 0), n + 1))
    if n + _NEAR < count:
        yield slice(n, n + _NEAR + 1)


def _subjects(board: Board, line: Line, around: Sequence[Line]) -> list[str]:
    topics = [topic for topic, name in _TOPICS.items() if lexicon.has(name, line.text)]
    return [*cards_in(board, line, around), *topics]


def concession(board: Board, text: str, accused: str, side: str) -> str:
    """The words, if any, in which a side gives its own case away."""
    lines = read(board, text, accused)
    if side == "defence" and any(lexicon.has("excuse", line.text) for line in lines):
        return ""
    for n, line in enumerate(lines):
        retelling = side == "defence" and n and lexicon.has("reported", lines[n - 1].text)
        asks = line.text.endswith("?") and not lexicon.has("perhaps", line.text)
        for match in lexicon.pattern(f"{side}_concedes").finditer(line.text):
            if not asks and _is_meant(line.text, match.start(), retelling=bool(retelling)):
                return line.typed
    return ""


def _is_meant(text: str, start: int, *, retelling: bool) -> bool:
    """Whether the words from `start` are the speaker's own view."""
    lead = lexicon.pattern("candour").split(text[:start])
    if retelling and len(lead) == 1:
        return False
    clause = lead[-1].rsplit(",", 1)[-1]
    others = lexicon.has("reported", lead[-1]) or lexicon.has("hearsay", text[start:])
    return not (others or lexicon.has("supposing", lead[-1]) or lexicon.has("unsaying", clause))


def evades(board: Board, question: str, answer: str, accused: str) -> bool:
    """Whether an answer says nothing of the case that the question had not."""
    asked, lines = read(board, question, accused), read(board, answer, accused)
    known = {card for line in asked for card in cards_in(board, line)}
    evasive = any(lexicon.has("evasion", line.text) for line in lines)
    wants_a_name = any(lexicon.has("asks_who", line.text) for line in asked)
    is_closed = not any(lexicon.has("open_question", line.text) for line in asked)
    said: set[str] = set()
    for clause in (clause for line in lines for clause in _clauses(line)):
        if lexicon.has("evasion", clause.text):
            continue
        cards = set(cards_in(board, clause))
        brief = clause.people if wants_a_name else is_closed and lexicon.has("yes_no", clause.text)
        if not evasive and (brief or cards - known or lexicon.has("direct", clause.text)):
            return False
        narrates = lexicon.has("narrating", clause.text) and not lexicon.has("myself", clause.text)
        if clause.people or narrates:
            rest = lexicon.pattern("assertion").sub("", clause.text)
            for card in cards & known:
                rest = without(board[card], rest)
            said |= Line("", rest, ()).meanings - meanings(asked)
    return len(said) < (_DESPITE_EVASION if evasive else _SUBSTANCE)


def _clauses(line: Line) -> Iterator[Line]:
    """An evasion spoils only its own part of a sentence."""
    start = 0
    for joint in lexicon.pattern("joint").finditer(line.text):
        yield line.part(start, joint.start())
        start = joint.end()
    yield line.part(start)


def repeats(board: Board, answer: str, heard: str) -> bool:
    """Whether an answer says little that the court has not heard."""
    said = meanings(read(board, answer))
    return len(said - meanings(read(board, heard))) < len(said) * _NEW_ENOUGH


def corrects(board: Board, answer: str) -> bool:
    """Whether the speaker takes back what they said before."""
    return any(lexicon.has("correction", line.text) for line in read(board, answer))


def is_reported(board: Board, words: str) -> bool:
    """Whether these are the other side's claims, or a question, and not the speaker's own."""
    text = " ".join(line.text for line in read(board, words))
    return lexicon.has("reported", text) or lexicon.has("supposing", text) or "?" in text
