"""When counsel may ask again, and what they say to a weak answer."""

from collections.abc import Sequence
from random import Random

from companion.games.crimebox.computer.phrases import fact, point, quote, say
from companion.games.crimebox.rules.actions import Ask
from companion.games.crimebox.rules.cards import PEOPLE, Board
from companion.games.crimebox.rules.exchanges import Exchange
from companion.games.crimebox.rules.speech import QUESTION_LIMIT

MOST_ON_A_POINT = 2


def is_waiting(own: Sequence[Exchange]) -> bool:
    """Counsel put one question at a time, and hear the answer."""
    return any(exchange.after is None for exchange in own)


def follow_up(board: Board, own: Sequence[Exchange], random: Random) -> Ask | None:
    """To the latest answer, if it was weak. An admission is best left as it is."""
    if not own or (last := own[-1]).answer is None or last.concession or last.idle:
        return None
    slip = next((slip for slip in last.slips if slip.about in board), None)
    about = slip.about if slip else last.about
    if sum(exchange.about == about for exchange in own) >= MOST_ON_A_POINT:
        return None
    is_a_card = about in board and about not in PEOPLE
    if slip:
        phrase = "slipped"
    elif last.evasive or not last.answer.text:
        phrase = ("evaded" if last.answer.text else "declined") + ("" if is_a_card else "_plainly")
    elif last.after == "flaw" and is_a_card:
        phrase = "unmended"
    else:
        return None
    words = {
        "quote": quote(slip.words if slip else last.answer.text),
        "point": point(board, about),
        "fact": fact(board, about) if about in board else "",
        "question": last.question,
    }
    return Ask(about, say("following_up", phrase, random, **words)[:QUESTION_LIMIT])
