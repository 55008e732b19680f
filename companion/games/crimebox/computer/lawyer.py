"""A lawyer: keeps the cards off a client, attacks what the brief shows to be weak, and holds a
theory of its own."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from companion.games.crimebox.computer import habits, listening, placing
from companion.games.crimebox.computer.following_up import follow_up, is_waiting
from companion.games.crimebox.computer.phrases import fact, point, quote, say
from companion.games.crimebox.computer.replies import reply, version
from companion.games.crimebox.computer.storyteller import Solution
from companion.games.crimebox.rules.actions import Action, Ask, Reply, Rest, Tell
from companion.games.crimebox.rules.cards import PEOPLE, SUSPECTS, VICTIM, Board
from companion.games.crimebox.rules.ruling import Objection
from companion.games.crimebox.rules.slots import SOLVABLE
from companion.games.crimebox.rules.speech import QUESTION_LIMIT
from companion.games.crimebox.rules.trial import CourtView, View
from companion.games.crimebox.talk import lexicon, lines
from companion.games.crimebox.talk.mentions import is_told

MOST_POINTS = 3
THEORIES = 16  # that it tries, for one in which the client is framed or wrongly suspected


def choose(view: View, client: str, legal: Sequence[Action], random: Random) -> Action | None:
    board, court = view.board, view.court
    if court is None:
        return placing.move(view.spread, legal, placing.defending(client), random)
    if Tell() in legal:
        return Tell(" ".join(dict.fromkeys(_pleading(board, court))))
    for action in legal:
        if isinstance(action, Reply):
            asked = court.exchanges[action.exchange]
            own = _version(board, court)
            return Reply(action.exchange, reply(own, asked.question, asked.about, random))
    put = [exchange for exchange in court.exchanges if exchange.side == "defence"]
    if is_waiting(put):
        return None
    if Ask() in legal and not any(exchange.concession for exchange in put):
        asked_about = {exchange.about for exchange in put}
        if ask := follow_up(board, put, random) or _question(board, court, asked_about):
            return ask
    return Rest() if Rest() in legal else None


def _blamed(board: Board, client: str) -> str:
    others = [suspect for suspect in SUSPECTS if suspect != client]
    return max(others, key=lambda suspect: placing.case_against(board, suspect))


@lru_cache(32)
def theory(board: Board, client: str, culprit: str = "") -> Solution:
    """A story of the same cards, in which somebody else did it and the client had no part."""
    tried = []
    for n in range(THEORIES):
        tried.append(habits.solution(board, culprit or _blamed(board, client), "defence", n))
        if not _awkwardness(tried[-1], client):
            break
    return min(tried, key=lambda told: _awkwardness(told, client))


def _awkwardness(told: Solution, client: str) -> int:
    """A frame suits the defence best, and a plot that turns on the client worst."""
    role, plot = told.account.people[client].role, told.account.plot
    if role == "accomplice":
        return 4
    if role == "suspected" and plot in ("wrong_victim", "devotion"):
        return 3
    return 2 if role == "witness" else int(plot != "frame")


def _version(board: Board, court: CourtView) -> version.Version:
    """It keeps to what a person said before it took over, and to the suspect whom they blamed."""
    client, pleading = court.accused, court.pleading.speech.text
    is_own = listening.retells(pleading, " ".join(_pleading(board, court)))
    blamed = [
        person
        for line in (() if is_own else lines.read(board, pleading, client))
        if lexicon.has("killing", line.text)
        for person in line.people
        if person in SUSPECTS and person != client
    ]
    told = theory(board, client, *blamed[:1])
    own = version.of_solution(board, "lawyer", client, told, court.indictment.speech.text)
    return own if is_own else version.with_words(own, pleading)


def _weak_points(court: CourtView) -> tuple[Objection, ...]:
    """The gravest come first."""
    return court.indictment.ruling.objections[:MOST_POINTS] if court.indictment.ruling else ()


def _weakness(board: Board, court: CourtView, objection: Objection) -> tuple[str, dict[str, str]]:
    """What kind of weak point it is, and the words to speak of it with."""
    speech, about, brief = court.indictment.speech.text, objection.about, court.indictment.ruling
    words = {
        "accused": board.name(court.accused),
        "victim": board.name(VICTIM),
        "point": point(board, about),
        "fact": fact(board, about) if about in board else "",
        "who": board.name(about) if about in PEOPLE else "",
        "name": objection.name,
        "quote": quote(speech[slice(*objection.spans[0])]) if objection.spans else "",
    }
    if not listening.can_follow(speech):
        return "unfollowed", words
    if objection.name or about in PEOPLE or about not in board:
        return "name" if objection.name else "identity" if about in PEOPLE else about, words
    if brief and brief.cards[about].status == "contradicted":
        return "contradicted" if objection.spans else "unfitting", words
    return "doubtful" if is_told(board, about, speech) or not objection.sure else "missing", words


def _pleading(board: Board, court: CourtView) -> Iterator[str]:
    accused, luck = board.name(court.accused), habits.luck(board, "pleading")
    yield say("lawyer", "opening", luck, accused=accused)
    for n, objection in enumerate(_weak_points(court)):
        kind, words = _weakness(board, court, objection)
        if kind not in ("unfollowed", "contradicted", "unfitting", "missing"):
            kind = "doubtful" if objection.about in board else "topic"
        yield say("lawyer", kind, habits.luck(board, "points"), n, **words)
    if not _weak_points(court):
        yield say("lawyer", "seamless", luck)
    if len(board) < SOLVABLE:
        yield say("lawyer", "thin", luck)
    other = _blamed(board, court.accused)
    if card := placing.most_damning(board, other):
        yield say("lawyer", "elsewhere", luck, other=board.name(other), fact=fact(board, card.id))
    yield say("lawyer", "closing", luck, accused=accused)


def _question(board: Board, court: CourtView, asked: set[str]) -> Ask | None:
    """With no weak point to go on, it tries the last card played."""
    weak_points = _weak_points(court) or [Objection(board.cards[-1].id, "")]
    put = {exchange.question for exchange in court.exchanges}
    for n, objection in enumerate(weak_points):
        kind, words = _weakness(board, court, objection)
        kind = "doubtful" if kind == "unfitting" else kind
        question = say("lawyer.ask", kind, habits.luck(board, "questions"), n, **words)
        if objection.about not in asked and question[:QUESTION_LIMIT] not in put:
            return Ask(objection.about, question[:QUESTION_LIMIT])
    return None
