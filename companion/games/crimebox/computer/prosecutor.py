"""A prosecutor: builds a case, accuses whoever it has come to point at, and stands by its story."""

from collections.abc import Sequence
from random import Random

from companion.games.crimebox.computer import habits, listening, placing
from companion.games.crimebox.computer.following_up import follow_up, is_waiting
from companion.games.crimebox.computer.phrases import fact, quote, say
from companion.games.crimebox.computer.replies import reply, version
from companion.games.crimebox.computer.team_mate import missing_parts
from companion.games.crimebox.rules.actions import Accuse, Action, Ask, Reply, Rest, Tell
from companion.games.crimebox.rules.cards import VICTIM, Board
from companion.games.crimebox.rules.exchanges import Exchange
from companion.games.crimebox.rules.roles import PROSECUTOR
from companion.games.crimebox.rules.slots import SOLVABLE
from companion.games.crimebox.rules.speech import BREAK, QUESTION_LIMIT
from companion.games.crimebox.rules.trial import CourtView, View, thinnest_areas
from companion.games.crimebox.talk import lexicon, lines
from companion.games.crimebox.talk.mentions import is_told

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
            asked, own = court.exchanges[action.exchange], _version(board, court, slips=slips)
            return Reply(action.exchange, reply(own, asked.question, asked.about, random))
    put = [exchange for exchange in court.exchanges if exchange.side == "prosecution"]
    if is_waiting(put):
        return None
    if Ask() in legal and (ask := follow_up(board, put, random) or _question(board, court, put)):
        return ask
    return Rest() if Rest() in legal else None


def _version(board: Board, court: CourtView, *, slips: bool) -> version.Version:
    """Its own story, if that is what was told. Else it keeps to the words of whoever told one."""
    accused, spoken = court.accused, court.indictment.speech.text
    drafts = {kind: indictment(board, accused, slips=kind) for kind in (slips, not slips)}
    own = [kind for kind, draft in drafts.items() if spoken == draft]
    if own := own or ([slips] if listening.retells(spoken, drafts[slips]) else []):
        told = habits.solution(board, accused, slips=own[0])
        return version.of_solution(board, "prosecutor", accused, told, spoken)
    held = [e for e in court.exchanges if e.side == "defence" and e.standing == "fits"]
    answers = [e.answer.text for e in held if e.answer and e.before != "fits"]
    return version.of_speech(board, "prosecutor", accused, BREAK.join([spoken, *answers]))


def _question(board: Board, court: CourtView, put: Sequence[Exchange]) -> Ask | None:
    """About a slip in the pleading, the best card that it passed over, or what it left unsaid."""
    accused, pleading = court.accused, court.pleading.speech.text
    points = [(s.about, "slip", s.words) for s in court.plea.slips if s.sure and s.about in board]
    damning = [card for card in board if placing.against(board, card, accused) > 0]
    if unmet := [card for card in damning if not is_told(board, card.id, pleading)]:
        worst = max(unmet, key=lambda card: placing.against(board, card, accused))
        points.append((worst.id, "press", ""))
    heard = lines.read(board, pleading, accused)
    if not any(lexicon.has(name, line.text) for line in heard for name in ("alibi", "that_night")):
        points.append((accused, "alibi", ""))
    if not any(set(line.people) - {accused, VICTIM} for line in heard):
        points.append(("culprit", "who_else", ""))
    for n, (about, phrase, said) in enumerate(points[:MOST_ASKED]):
        words = {
            "accused": board.name(accused),
            "victim": board.name(VICTIM),
            "fact": fact(board, about) if about in board else "",
            "quote": quote(said),
        }
        question = say(PROSECUTOR, phrase, habits.luck(board, "questions"), n, **words)
        if not any(e.about == about or e.question == question[:QUESTION_LIMIT] for e in put):
            return Ask(about, question[:QUESTION_LIMIT])
    return None
