"""Why an action is not among the legal ones."""

from companion.game import Refused, Seat
from companion.games.the_case.rules.actions import (
    Accuse,
    Action,
    Call,
    Declare,
    LetGo,
    Pass,
    Pick,
    Place,
    Play,
    PutDown,
    TakeBack,
)
from companion.games.the_case.rules.state import Stage, State

_DUE: dict[Stage, str] = {
    "file": "First choose whether to file your top card.",
    "play": "Play an effect card now, or go on without one.",
    "call": "Call the points on your top card.",
    "wiretap": "Leave your rival's top card, or make them log it.",
    "arrange": "Put the cards back in the order you want.",
    "stack": "Choose the cards to log, or log none.",
    "accuse": "Accuse, or let it go.",
    "offer": "Choose whether to search your deck.",
    "search": "Choose a card to file.",
    "order": "Log the cards in the order you want.",
}


def refusal(state: State, seat: Seat, action: Action) -> Refused:
    if state.outcome:
        return Refused("game_over", "The game is over.")
    if seat is None or not 0 <= seat < len(state.players):
        return Refused("no_seat", "Only a player can do that.")
    if isinstance(action, Accuse | LetGo):
        if state.stage != "accuse" or action.turn != state.turn:
            return Refused("too_late", "That stack is no longer open to an accusation.")
        if seat == state.active:
            return Refused("own_stack", "It is for the others to judge your stack.")
        return Refused("already_decided", "You have already let this stack go.")
    if seat not in (state.undecided or (state.actor,)):
        return Refused("not_your_turn", "It is another player's move.")
    return _out_of_place(state, action)


def _out_of_place(state: State, action: Action) -> Refused:
    hand = {card.position: card for card in state.detectives[state.actor].hand}
    match state.stage, action:
        case "file", Pass():
            return Refused("must_file", "The trail is going cold: you must file this turn.")
        case "search", Pass():
            return Refused("must_file", "Now that you have looked, you must file one of these.")
        case "play", Play(card) if card in hand:
            if not hand[card].effect:
                return Refused("not_an_effect", "Evidence can be logged, but not played.")
            return Refused("bad_rival", "A wiretap needs a rival, and no other card takes one.")
        case ("play", Play()) | ("stack", PutDown()):
            return Refused("no_such_card", "That card is not in your hand.")
        case ("stack", TakeBack()) | ("search", Pick()) | ("arrange" | "order", Place()):
            return Refused("no_such_card", "That card is not in front of you.")
        case "stack", Declare():
            return Refused("empty_stack", "Put a card down first, or log none.")
        case "call", Call():
            return Refused("bad_call", "No card in your deck has those points.")
    return Refused("not_now", _DUE[state.stage])
