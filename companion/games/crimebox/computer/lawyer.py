"""A lawyer: keeps the cards off a client, and in court attacks what the brief shows to be weak."""

from collections.abc import Iterator, Sequence
from random import Random

from companion.games.crimebox.computer import placing
from companion.games.crimebox.computer.phrases import point, say
from companion.games.crimebox.rules.actions import Action, Ask, Reply, Rest, Tell
from companion.games.crimebox.rules.cards import SUSPECTS, Board
from companion.games.crimebox.rules.ruling import Objection
from companion.games.crimebox.rules.slots import PILES, SOLVABLE
from companion.games.crimebox.rules.speech import QUESTION_LIMIT
from companion.games.crimebox.rules.trial import CourtView, View

MOST_POINTS = 3


def choose(view: View, client: str, legal: Sequence[Action], random: Random) -> Action | None:
    board, court = view.board, view.court
    if court is None:
        return placing.move(view.spread, legal, placing.defending(client), random)
    if Tell() in legal:
        return Tell(" ".join(dict.fromkeys(_pleading(board, court, random))))
    for action in legal:
        if isinstance(action, Reply):
            about = court.exchanges[action.exchange].about
            kind = board[about].kind if about in board else "not_ours"
            phrase = kind if kind in (*PILES, "not_ours") else "other"
            return Reply(action.exchange, say("lawyer", phrase, random, point=point(board, about)))
    if Ask() in legal and (question := _question(board, court, random)):
        return question
    return Rest() if Rest() in legal else None


def _weak_points(court: CourtView) -> tuple[Objection, ...]:
    """The gravest come first."""
    return court.indictment.ruling.objections[:MOST_POINTS] if court.indictment.ruling else ()


def _pleading(board: Board, court: CourtView, random: Random) -> Iterator[str]:
    accused, brief = board.name(court.accused), court.indictment.ruling
    yield say("lawyer", "opening", random, accused=accused)
    for weakness in _weak_points(court):
        found = brief.cards.get(weakness.about) if brief else None
        phrase = found.status if found else "topic"
        yield say("lawyer", phrase, random, point=point(board, weakness.about))
    if not _weak_points(court):
        yield say("lawyer", "seamless", random)
    if len(board) < SOLVABLE:
        yield say("lawyer", "thin", random)
    others = [suspect for suspect in SUSPECTS if suspect != court.accused]
    other = max(others, key=lambda suspect: placing.case_against(board, suspect))
    if card := placing.most_damning(board, other):
        words = {"other": board.name(other), "point": point(board, card.id)}
        yield say("lawyer", "elsewhere", random, **words)
    yield say("lawyer", "closing", random, accused=accused)


def _question(board: Board, court: CourtView, random: Random) -> Ask | None:
    """With no weak point to go on, it tries the last card played."""
    asked = {exchange.about for exchange in court.exchanges if exchange.side == "defence"}
    for weakness in _weak_points(court) or [Objection(board.cards[-1].id, "")]:
        if weakness.about not in asked:
            usable = 0 < len(weakness.question) <= QUESTION_LIMIT
            plain = say("lawyer", "ask", random, point=point(board, weakness.about))
            return Ask(weakness.about, weakness.question if usable else plain)
    return None
