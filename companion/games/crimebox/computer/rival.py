"""An investigator who plays to win, but gives the others time."""

from collections.abc import Sequence
from random import Random

from companion.games.crimebox.computer import answering, habits, listening, placing
from companion.games.crimebox.computer.phrases import point, say
from companion.games.crimebox.computer.storyteller import Solution
from companion.games.crimebox.rules import closed_folder, investigation
from companion.games.crimebox.rules.actions import Action, Add, Announce, Object, Pass, Submit, Tell
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.slots import SOLVABLE, cards_needed

SLIPS = 1 / 3  # of its solutions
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
    """One objection a hearing: a flaw that the arbiter is sure of, or a doubt that it shares."""
    by_players = [c for c in hearing.challenges if not c.by_arbiter]
    taken = {c.objection.about for c in by_players}
    points = [c.objection for c in hearing.challenges if c.is_open and c.by_arbiter]
    points = [p for p in points if p.about in hearing.board and p.about not in taken]
    spoken = any(challenge.by == seat for challenge in by_players)
    if spoken or not points or hearing.stage != "examining" or not hearing.ruling:
        return None
    unheard = listening.unheard(listening.listen(hearing.board, hearing.story))
    for objection in points:
        if objection.sure or objection.about in unheard:
            wrong = hearing.ruling.cards[objection.about].status == "contradicted"
            card = point(hearing.board, objection.about)
            question = say("rival", "contradicted" if wrong else "missing", random, point=card)
            return Object(objection.about, question)
    return None
