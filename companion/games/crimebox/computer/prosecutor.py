"""A prosecutor: builds a case, accuses whoever it has come to point at, and stands by its story."""

from collections.abc import Sequence
from random import Random

from companion.games.crimebox.computer import habits, listening, placing
from companion.games.crimebox.computer.phrases import point, say
from companion.games.crimebox.computer.team_mate import missing_parts
from companion.games.crimebox.rules.actions import Accuse, Action, Ask, Reply, Rest, Tell
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.court import REMARK_LIMIT
from companion.games.crimebox.rules.roles import PROSECUTOR
from companion.games.crimebox.rules.slots import SOLVABLE
from companion.games.crimebox.rules.speech import BREAK
from companion.games.crimebox.rules.trial import CourtView, View, thinnest_areas

SLIPS = 0.45  # of its indictments
LATEST = 23  # cards; it accuses at its first turn from a size between SOLVABLE and this
MOST_ASKED = 2


def choose(view: View, legal: Sequence[Action], random: Random) -> Action | None:
    board = view.board
    if view.court:
        return _in_court(board, view.court, legal, random)
    if view.turn != PROSECUTOR:
        return None
    favourite = habits.favourite(board, PROSECUTOR)
    accusable = [action.suspect for action in legal if isinstance(action, Accuse)]
    suspect = max(accusable, key=lambda s: (placing.case_against(board, s), s == favourite))
    enough = habits.luck(board, "enough").randint(SOLVABLE, LATEST)
    if len(board) >= enough and not view.spread.drawn:
        return Accuse(suspect)
    aim, areas = placing.accusing(suspect), thinnest_areas(view.spread)
    return placing.move(view.spread, legal, aim, random, areas) or Accuse(suspect)


def indictment(board: Board, accused: str, *, slips: bool) -> str:
    luck = habits.luck(board, "indictment")
    opening, closing = (
        say(PROSECUTOR, part, luck, accused=board.name(accused)) for part in ("opening", "closing")
    )
    return BREAK.join([opening, habits.solution(board, accused, slips=slips).story, closing])


def _in_court(
    board: Board, court: CourtView, legal: Sequence[Action], random: Random
) -> Action | None:
    spoken, slips = court.indictment.speech.text, habits.luck(board, "slips").random() < SLIPS
    if Tell() in legal:
        if spoken:  # a partner has begun
            return Tell(missing_parts(board, spoken, len(board), court.accused))
        return Tell(indictment(board, court.accused, slips=slips))
    for action in legal:
        if isinstance(action, Reply):
            slipped = _has_slipped(board, court.accused, spoken, slips=slips)
            solution = habits.solution(board, court.accused, slips=slipped)
            passage = solution.passage(court.exchanges[action.exchange].about)
            return Reply(action.exchange, passage[:REMARK_LIMIT])
    if Ask() in legal and (question := _question(board, court, random)):
        return question
    return Rest() if Rest() in legal else None


def _has_slipped(board: Board, accused: str, spoken: str, *, slips: bool) -> bool:
    flawed = indictment(board, accused, slips=True)
    return spoken == flawed or (
        slips
        and spoken != indictment(board, accused, slips=False)
        and listening.retells(spoken, flawed)
    )


def _question(board: Board, court: CourtView, random: Random) -> Ask | None:
    """It asks where the pleading goes against a card, and about its own best card."""
    asked = [exchange.about for exchange in court.exchanges if exchange.side == "prosecution"]
    objections = court.pleading.ruling.objections if court.pleading.ruling else ()
    points = [(o.about, "slip") for o in objections if o.sure and o.about in board]
    if card := placing.most_damning(board, court.accused):
        points.append((card.id, "press"))
    for about, phrase in points:
        if about not in asked and len(asked) < MOST_ASKED:
            words = {"point": point(board, about), "accused": board.name(court.accused)}
            return Ask(about, say(PROSECUTOR, phrase, random, **words))
    return None
