"""Crimebox in plain notes for the chat model, with the facts that it has to get right."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from companion.games.crimebox.decks.deck import STANDARD
from companion.games.crimebox.recap.account import Account, Find, Inquiry, Theory
from companion.games.crimebox.rules import elite, trial
from companion.games.crimebox.rules.cards import PEOPLE, SCENE_KINDS, SUSPECTS, VICTIM, Board
from companion.games.crimebox.rules.roles import PROSECUTOR
from companion.games.crimebox.rules.slots import PILES
from companion.games.crimebox.rules.speech import Part
from companion.games.crimebox.rules.trial import CourtView
from companion.games.crimebox.rules.view import CaseView
from companion.recap.document import Block
from companion.recap.dossier import WINS, Dossier, Fact, Note, Person, retellable, winning
from companion.text.english import counted, excerpt, listed, ordinal

_CARD, _REMARK, _STORY = 160, 200, 1200  # the most characters of each in a note
_KILLED = "(?:killed|murdered|poisoned|strangled|stabbed|shot|drowned)"
_KILLS = (
    r"killer|murderer|culprit|did it|confess\w+|arrested|convicted|guilty|committed the \w+"
    rf"|{_KILLED} (?:by|him|her|the victim)"
    rf"|{_KILLED}(?= (?:m[rs]s?\.? |miss |poor )?⟦)"
)
_ENDINGS = {
    "solved": r"solved|cracked",
    "unsolved": r"unsolved|at large|(?:nobody|no one|none of them|never|not) (?:\w+ )?solved?",
    "guilty": r"guilty|convicted",
    "acquitted": r"acquit\w+|not guilty|innocent",
    "dismissed": r"(?:case|charges?) (?:\S+ ){0,4}(?:dismissed|thrown out)|dismissed the case",
}
_OUTCOME, _CULPRIT = "had the outcome wrong", "had the culprit wrong"


def scene_dossier(board: Board) -> Dossier:
    nobody = Fact("named a culprit", _KILLS, others=_people(board, SUSPECTS))
    return Dossier(
        tuple(_opening(board)),
        "Nobody knows yet who did it.",
        (nobody,),
        _people(board, PEOPLE),
        _people(board, [VICTIM]),
        _strangers(),
    )


def game_dossier(game: Account[Any]) -> Dossier:
    match game.view:
        case elite.View():
            notes, ending, facts, appendix = _series(game)
        case trial.View():
            notes, ending, facts, appendix = _trial(game)
        case _:
            notes, ending, facts, appendix = _case(game)
    winners = game.names(game.outcome.winners)
    won = f"The {'winners are' if winners[1:] else 'winner is'} {listed(winners)}."
    # In a series, to win a case or some points is not to win.
    cue = rf"(?:{WINS})(?!(?: \S+){{0,3}} (?:case|round)s?\b|(?: \S+)? points?\b)"
    boards = [inquiry.board for inquiry in game.inquiries]
    return Dossier(
        notes=(Note(f"The players, who are not suspects: {listed(game.players)}."), *notes),
        result=f"{ending} {won if winners else 'Nobody won.'}",
        facts=(*facts, winning(game.players, game.outcome.winners, cue if boards[1:] else WINS)),
        cast=(
            *((name,) for name in game.players),
            *(p for b in boards for p in _people(b, PEOPLE)),
        ),
        needed=() if boards[1:] else _people(boards[0], [VICTIM]),
        strangers=_strangers(),
        appendix=tuple(appendix),
    )


_Parts = tuple[list[Note], str, list[Fact], list[Block]]


def _case(game: Account[CaseView]) -> _Parts:
    inquiry = game.inquiries[0]
    board, solution = inquiry.board, inquiry.solution
    notes = [*_opening(board), *_events(game, inquiry)]
    if solution is None:
        nobody = Fact(_CULPRIT, _KILLS, others=_people(board, SUSPECTS))
        return notes, "The case is unsolved.", [*_ending("unsolved", "solved"), nobody], []
    solver = replace(winning(game.players, game.outcome.winners, _ENDINGS["solved"]), holds=False)
    facts = [Fact(_OUTCOME, _ENDINGS["unsolved"], holds=False), solver]
    ending = "The case was solved."
    if solution.suspect:
        facts.append(_culprit(board, solution.suspect))
        ending += f" The killer was {_name(board, solution.suspect)}."
    return notes, ending, facts, _quoted(game, "The winning story", solution.parts)


def _series(game: Account[elite.View]) -> _Parts:
    notes: list[Note] = []
    appendix: list[Block] = []
    culprits: list[Person] = []
    suspects: list[Person] = []
    for n, (inquiry, result) in enumerate(zip(game.inquiries, game.view.results, strict=True), 1):
        board, solution = inquiry.board, inquiry.solution
        scene = "; ".join(excerpt(card.text, _CARD) for card in board.of_kind("place", "autopsy"))
        told = f"The {ordinal(n)} case: the murder of {_name(board, VICTIM)} ({scene})."
        suspects += _people(board, SUSPECTS)
        if solution is None:
            told += " Nobody solved it."
        else:
            solver = game.players[solution.teller]
            told += f" {solver} solved it, for {counted(result.points, 'point')}."
            culprits += _people(board, [solution.suspect] if solution.suspect else SUSPECTS)
            appendix += _quoted(game, f"The {ordinal(n)} case", solution.parts)
            if solution.suspect:
                told += f" The killer was {_name(board, solution.suspect)}."
        notes.append(Note(told, 1))
        notes += [Note(note.text, note.rank + 1, note.words) for note in _events(game, inquiry)]
    scores = [f"{name} {n}" for name, n in zip(game.players, game.view.points, strict=True)]
    notes.append(Note(f"Points at the end: {listed(scores)}.", 1))
    killers = Fact(_CULPRIT, _KILLS, holds=False, people=tuple(culprits), others=tuple(suspects))
    return notes, f"The series had {counted(len(game.inquiries), 'case')}.", [killers], appendix


def _trial(game: Account[trial.View]) -> _Parts:
    inquiry, court, reason = game.inquiries[0], game.view.court, game.outcome.reason
    board = inquiry.board
    notes = [*_opening(board), Note(f"For the prosecution: {listed(game.holders(PROSECUTOR))}.", 1)]
    notes += _events(game, inquiry)
    facts = _ending(reason, *(e for e in ("guilty", "acquitted", "dismissed") if e != reason))
    nobody = Fact(_CULPRIT, _KILLS, others=_people(board, SUSPECTS))
    if reason == "dismissed" or court is None:
        notes.append(Note("The prosecution never gave its speech."))
        return notes, "The case was dismissed.", [*facts, nobody], []
    accused = _name(board, court.accused)
    notes.append(Note(f"The prosecution charged {accused} with the murder."))
    notes.append(Note(f"For the defence: {listed(game.holders(court.accused))}.", 1))
    notes += _proceedings(game, board, court)
    reasons = [Part(ballot.seat, ballot.reason) for ballot in court.ballots]
    appendix = [
        *_quoted(game, "The indictment", court.indictment.speech.parts),
        *_quoted(game, "The pleading", court.pleading.speech.parts),
        *_quoted(game, "The jurors' reasons", reasons),
    ]
    if reason == "guilty":
        facts.append(_culprit(board, court.accused))
        return notes, f"{accused} was found guilty.", facts, appendix
    return notes, f"{accused} was acquitted.", [*facts, nobody], appendix


def _proceedings(game: Account[CaseView], board: Board, court: CourtView) -> Iterator[Note]:
    for side, address in (("prosecution", court.indictment), ("defence", court.pleading)):
        words = retellable(address.speech.text, game.players, _STORY)
        yield Note(f"The {side} gave {'its' if address.speech.text else 'no'} speech.", 2, words)
    for exchange in court.exchanges:
        answer = exchange.answer.text if exchange.answer else ""
        asked = f"{game.players[exchange.by]} asked about {_topic(board, exchange.about)}"
        words = retellable(answer, game.players, _REMARK)
        yield Note(f"{asked}, and got {'an' if answer else 'no'} answer.", 4, words)
    for ballot in court.ballots:
        vote = {True: "voted guilty", False: "voted not guilty", None: "did not vote"}[
            ballot.guilty
        ]
        words = retellable(ballot.reason, game.players, _REMARK)
        yield Note(f"On the jury, {game.players[ballot.seat]} {vote}.", 2, words)


def _opening(board: Board) -> Iterator[Note]:
    suspects = "; ".join(excerpt(board.describe(board[person]), _CARD) for person in SUSPECTS)
    yield Note(f"The victim: {excerpt(board.describe(board[VICTIM]), _CARD)}.")
    for card in board.of_kind(*SCENE_KINDS):
        yield Note(f"{card.kind.capitalize()}: {excerpt(card.text, _CARD).rstrip('.')}.")
    yield Note(f"The suspects: {suspects}.")


def _events(game: Account[CaseView], inquiry: Inquiry) -> Iterator[Note]:
    board = inquiry.board
    if not inquiry.finds:
        yield from (Note(f"Clue: {_topic(board, c.id)}.", 3) for c in board.of_kind(*PILES))
    for event in inquiry.events:
        if isinstance(event, Find):
            yield Note(
                f"{game.players[event.seat]} found a clue: {_topic(board, event.card.id)}.", 3
            )
        else:
            yield _theory(game, board, event)


def _theory(game: Account[CaseView], board: Board, theory: Theory) -> Note:
    teller = "The team" if theory.hearing.shared else game.players[theory.teller]
    if theory.hearing.stands:
        words = retellable(theory.hearing.story, game.players, _STORY)
        return Note(f"{teller} told the story that solved the case.", 1, words)
    blamed = f", blaming {_name(board, theory.suspect)}," if theory.suspect else ""
    flaws = "; ".join(_topic(board, flaw.objection.about) for flaw in theory.flaws[:2])
    return Note(f"{teller} offered a theory{blamed} that failed{flaws and ' on: '}{flaws}.", 2)


def _topic(board: Board, about: str) -> str:
    return excerpt(board.describe(board[about]), _CARD) if about in board else f"the {about}"


def _name(board: Board, person: str) -> str:
    return " ".join(board[person].name.split())


def _people(board: Board, people: Iterable[str]) -> tuple[Person, ...]:
    return tuple((_name(board, p), board.name(p), board[p].name.split()[-1]) for p in people)


def _strangers() -> tuple[str, ...]:
    """The check lets pass those that are in the cast."""
    return tuple(word for card in STANDARD.pile("identity") for word in card.name.split())


def _culprit(board: Board, culprit: str) -> Fact:
    others = _people(board, [suspect for suspect in SUSPECTS if suspect != culprit])
    return Fact(_CULPRIT, _KILLS, people=_people(board, [culprit]), others=others)


def _ending(true: str, *false: str) -> list[Fact]:
    return [Fact(_OUTCOME, _ENDINGS[ending], holds=ending == true) for ending in (true, *false)]


def _quoted(game: Account[CaseView], heading: str, parts: Sequence[Part]) -> list[Block]:
    said = [
        Block("quotation", p.text.strip(), game.players[p.seat]) for p in parts if p.text.strip()
    ]
    return [Block("heading", heading), *said] if said else []
