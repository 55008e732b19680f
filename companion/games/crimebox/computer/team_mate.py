"""An investigator on a team. The story belongs to whoever called, and it only fills gaps."""

from collections.abc import Sequence
from random import Random

from companion.games.crimebox.computer import answering, habits, listening, placing
from companion.games.crimebox.computer.rival import unanswered
from companion.games.crimebox.rules.actions import Action, Announce, Contribute, Pass, Tell
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.investigation import View

MOST_OFFERED = 2  # cards that it covers while another's story is being put together
MOST_ADDED = 3  # and in its cross-examination


def choose(view: View, seat: int, legal: Sequence[Action], random: Random) -> Action | None:
    board, hearing = view.board, view.hearing
    suspect = habits.favourite(board, "team")
    if hearing is None:
        if Pass() in legal:  # it calls only in the last round, and not over another's story
            return Pass() if view.speech.text else Announce()
        return placing.move(view.spread, legal, placing.solving(suspect), random)
    if hearing.stage != "telling":
        return _answer(hearing, seat, legal, suspect)
    if hearing.teller == seat:
        if view.speech.text:  # a team-mate has begun
            return Tell(missing_parts(board, view.speech.text, len(board), suspect))
        return Tell(habits.solution(board, suspect).story)
    if not view.speech.text or any(part.seat == seat for part in view.speech.parts):
        return None
    offer = missing_parts(board, view.speech.text, MOST_OFFERED)
    return Contribute(offer) if offer else None


def missing_parts(board: Board, speech: str, most: int, suspect: str = "") -> str:
    """Words for played cards that a speech passes over. There are none until it has a culprit."""
    heard = listening.listen(board, speech)
    if not (culprit := heard.culprit or suspect):
        return ""
    solution = habits.solution(board, culprit)
    played = [card.id for card in board.of_kind("evidence", "report", "relation")]
    cards = [card for card in listening.unheard(heard) if card in played][:most]
    return answering.unsaid(" ".join(map(solution.passage, cards)), speech)


def _answer(hearing: Hearing, seat: int, legal: Sequence[Action], suspect: str) -> Action | None:
    waiting = unanswered(hearing, legal)
    if not waiting or not hearing.ruling:
        return None
    if hearing.teller != seat:
        added = sum(answer.by == seat for c in hearing.challenges for answer in c.answers)
        if added >= MOST_ADDED or not hearing.ruling.culprit:
            return None
        unheard = listening.unheard(listening.listen(hearing.board, hearing.story))
        gaps = [
            card
            for card, found in hearing.ruling.cards.items()
            if found.status == "missing" or (found.status == "doubtful" and card in unheard)
        ]
        waiting = [n for n in waiting if hearing.challenges[n].objection.about in gaps]
    if not waiting:
        return None
    solution = habits.solution(hearing.board, suspect)
    if not listening.retells(hearing.story, solution.story):
        solution = habits.solution(hearing.board, hearing.ruling.culprit or suspect)
    passage = solution.passage(hearing.challenges[waiting[0]].objection.about)
    return answering.answer(hearing, waiting[0], passage)
