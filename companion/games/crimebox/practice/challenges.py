"""Challenges that stretch a player: setting one, and whether it is met."""

from random import Random

from companion.game import Json
from companion.games.crimebox.rules.cards import VICTIM, Board
from companion.games.crimebox.rules.practice import ChallengeKind, State
from companion.games.crimebox.rules.slots import PILES
from companion.games.crimebox.rules.weave import clues

WORDS_A_CARD = 9
TITLES: dict[ChallengeKind, tuple[str, str]] = {
    "every_card": ("No loose ends", "every clue does work"),
    "motive": ("A given motive", "a set card is the reason"),
    "words": ("A word limit", f"{WORDS_A_CARD} words a card"),
    "twist": ("A late twist", "one card turns up afterwards"),
}


def terms(challenge: ChallengeKind | None, board: Board, random: Random) -> Json:
    """The options that set this challenge on this board."""
    played = board.of_kind(*PILES)
    match challenge:
        case "words":
            return {"challenge": challenge, "words": WORDS_A_CARD * len(board)}
        case "twist":
            loose = [card for card in played if not any(lab.on == card.id for lab in board)]
            return {"challenge": challenge, "card": random.choice(loose).id}
        case "motive":  # a tie to the victim would be no stretch
            far = [c for c in played if c.kind != "lab" and VICTIM not in c.between]
            return {"challenge": challenge, "card": random.choice(far or played).id}
    return {"challenge": challenge}


def task(state: State) -> str:
    board, terms = state.board, state.terms
    match terms.challenge:
        case "every_card":
            return "Every clue has to do work: cause something, give a motive or mislead."
        case "motive":
            return f"The motive has to grow from this card: “{board.describe(board[terms.card])}”."
        case "words":
            return f"Tell it in at most {terms.words} words, with your answers."
        case "twist" if state.awaits_twist:
            return "One more card lies face down. It turns up once your story holds."
        case "twist":
            return f"A card has turned up: “{board.describe(board[terms.card])}”. Put it to work."
    return ""


def shortfall(state: State) -> str:
    """Why the story as last ruled on does not meet the challenge. Empty if it does."""
    working, terms = state.weave.working if state.weave else {}, state.terms
    match terms.challenge:
        case "every_card" if idle := len(clues(state.board)) - len(working):
            return f"{idle} of the clues {'does' if idle == 1 else 'do'} no work."
        case "motive" if terms.card not in working or working[terms.card].job != "motive":
            return "The motive does not grow from that card. Tie the two with a “because”."
        case "words" if (words := len(state.hearing.story.split())) > terms.words:
            return f"The story has {words} words."
        case "twist" if terms.card not in working:
            return "The late card does no work."
    return ""


def is_met(state: State) -> bool:
    is_solved = bool(state.outcome and state.outcome.winners)
    return is_solved and bool(state.terms.challenge) and not shortfall(state)
