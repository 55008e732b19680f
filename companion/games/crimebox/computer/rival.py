"""An investigator who plays to win, but gives the others time."""

from collections.abc import Sequence
from random import Random

from companion.games.crimebox.computer import answering, habits, listening, placing
from companion.games.crimebox.computer.phrases import point, say
from companion.games.crimebox.computer.storyteller import Solution, lore
from companion.games.crimebox.rules import closed_folder, investigation
from companion.games.crimebox.rules.actions import (
    Action,
    Add,
    Announce,
    Drop,
    Object,
    Pass,
    Submit,
    Tell,
)
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.hearing import Challenge, Hearing
from companion.games.crimebox.rules.slots import SOLVABLE, cards_needed

SLIPS = 1 / 3  # of its solutions
CURIOUS = 1 / 2  # of the stories in which it misses a card
MOST_PATIENCE = 8  # cards that it may let pass, after everyone has had a turn to solve
FOLDER_ATTEMPTS = 2


def investigate(
    view: investigation.View, seat: int, legal: Sequence[Action], random: Random
) -> Action | None:
    if view.hearing:
        return _hear(view.hearing, view.record, seat, legal, random)
    if Announce() in legal and (view.last_round or _is_ready(view, seat)):
        return Announce()
    aim = placing.solving(habits.favourite(view.board, seat))
    return placing.move(view.spread, legal, aim, random)


def race(
    view: closed_folder.View, seat: int, legal: Sequence[Action], random: Random
) -> Action | None:
    if view.hearing:
        return _hear(view.hearing, view.record, seat, legal, random)
    if Submit() not in legal:
        return None
    if _attempts(view.record, seat) >= FOLDER_ATTEMPTS:
        return Pass()
    return Submit(_solution(view.board, view.record, seat).story)


def _is_ready(view: investigation.View, seat: int) -> bool:
    """It calls at the start of its own turn, and at most once before the last round."""
    if view.turn != seat or view.spread.drawn or _attempts(view.record, seat):
        return False
    wait = len(view.players) + habits.luck(view.board, "patience", seat).randint(0, MOST_PATIENCE)
    earlier = Board(view.board.cards[:-wait])
    return len(earlier) >= SOLVABLE and not any(cards_needed(earlier).values())


def _attempts(record: Sequence[Hearing], seat: int) -> int:
    return sum(hearing.teller == seat for hearing in record)


def _solution(board: Board, record: Sequence[Hearing], seat: int) -> Solution:
    attempt = _attempts(record, seat)
    slips = habits.luck(board, "slips", seat, attempt).random() < SLIPS
    tell = habits.forgetful_solution if slips else habits.solution
    return tell(board, habits.favourite(board, seat), seat, attempt)


def _hear(
    hearing: Hearing, record: Sequence[Hearing], seat: int, legal: Sequence[Action], random: Random
) -> Action | None:
    if hearing.teller != seat:
        for n, challenge in enumerate(hearing.challenges):
            if Drop(n) in legal and _is_met(hearing, challenge):
                return Drop(n)
        return _objection(hearing, seat, random) if Object() in legal else None
    if not (Tell() in legal or unanswered(hearing, legal)):
        return None
    solution = _solution(hearing.board, record, seat)
    if Tell() in legal:
        return Tell(solution.story)
    if not listening.retells(hearing.story, solution.story):  # it has taken over from a person
        culprit = hearing.ruling.culprit if hearing.ruling else None
        solution = habits.solution(hearing.board, culprit or solution.culprit)
    n = unanswered(hearing, legal)[0]
    passage = solution.passage(hearing.challenges[n].objection.about)
    return answering.answer(hearing, n, passage or say("rival", "stumped", random))


def unanswered(hearing: Hearing, legal: Sequence[Action]) -> list[int]:
    return [n for n, c in enumerate(hearing.challenges) if Add(n) in legal and not c.answers]


def _objection(hearing: Hearing, seat: int, random: Random) -> Action | None:
    """Now and then, a card that it never heard, and that nobody else has raised."""
    if not hearing.ruling or any(not challenge.by_arbiter for challenge in hearing.challenges):
        return None
    is_curious = habits.luck(hearing.board, "curious", seat, hearing.teller).random() < CURIOUS
    if not is_curious or hearing.stage != "examining" or len(hearing.rulings) > 1:
        return None
    raised = {challenge.objection.about for challenge in hearing.challenges}
    unheard = set(listening.unheard(listening.listen(hearing.board, hearing.story))) - raised
    for card in hearing.board.of_kind("evidence", "report", "relation"):
        if card.id in unheard and not lore.is_cued(card, hearing.story):
            words = say("rival", "missing", random, point=point(hearing.board, card.id))
            return Object(card.id, words)
    return None


def _is_met(hearing: Hearing, challenge: Challenge) -> bool:
    """Whether the answer tells the card. If the arbiter now objects too, one objection will do."""
    about, (start, end) = challenge.objection.about, challenge.answers[-1].span
    if any(c.by_arbiter and c.is_open and c.objection.about == about for c in hearing.challenges):
        return True
    rulings = (hearing.ruling, listening.listen(hearing.board, hearing.story))
    found = [ruling.cards[about] for ruling in rulings if ruling and about in ruling.cards]
    return any(a < end and start < b for finding in found for a, b in finding.spans)
