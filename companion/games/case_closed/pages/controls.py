"""A seat's legal actions, as buttons on the cards that they belong to."""

from collections import defaultdict
from dataclasses import dataclass, replace

from companion.games.case_closed.rules import guide
from companion.games.case_closed.rules.actions import (
    Action,
    Assign,
    AssignAll,
    Attach,
    Discard,
    Done,
    Expend,
    ExpendAll,
    Move,
    Recruit,
    Reveal,
    Shelve,
    Use,
)
from companion.games.case_closed.rules.refusals import refusal
from companion.games.case_closed.rules.solving import is_solved
from companion.games.case_closed.rules.state import Piece
from companion.games.case_closed.rules.view import View
from companion.ui.screen import Screen
from companion.ui.surface import Button


@dataclass(frozen=True)
class Control:
    words: str  # short, since the card is beside them
    label: str  # the whole action
    tap: str
    warning: str = ""
    is_futile: bool = False  # as far as the face-up cards show


class Controls:
    def __init__(self, screen: Screen, view: View) -> None:
        self._screen, self._view = screen, view
        self._legal: list[Action] = [] if view.seat is None else screen.legal_actions(view.seat)
        self._menus: dict[int, dict[str, list[Control]]] = defaultdict(lambda: defaultdict(list))
        for action in self._legal:
            # A sleuth has to weigh up the cases, so they bear the buttons that send detectives.
            card = action.case if isinstance(action, Assign) else guide.card_of(action)
            if card is not None:
                heading, control = self._control(action)
                self._menus[card][heading].append(control)

    def on(self, piece: Piece) -> dict[str, list[Control]]:
        """The card's buttons, by heading. Those with a heading are choices of one thing."""
        return self._menus.get(piece.id, {})

    def any_on(self, *pieces: Piece) -> bool:
        return any(part.id in self._menus for piece in pieces for part in piece.parts)

    def cards(self) -> list[str]:
        """The names of those that bear a button."""
        return list(dict.fromkeys(self._view.piece(card).card.name for card in self._menus))

    def within_reach(self) -> list[str]:
        """The names of the cases that the seat could solve."""
        cases = (s.case for s in self._view.sites if not guide.why_unsolved(self._view, s.id))
        return list(dict.fromkeys(case.card.name for case in cases))

    def threats(self, case: int) -> str:
        """Names the rivals whose detectives could solve a case, going by the face-up cards."""
        view = self._view
        rivals = (seat for seat in range(len(view.players)) if seat != view.seat)
        able = [s for s in rivals if not guide.why_unsolved(replace(view, seat=s), case)]
        return f"Within reach of {self._screen.names(able)}" if able else ""

    def of_the_step(self) -> list[Button]:
        view = self._view
        closes = view.present and view.seat == view.lead and is_solved(view.present, view.lead)
        idle = not self._menus or (view.step == "assignment" and not self.within_reach())
        return [
            Button(
                guide.label(view, action),
                self._screen.tap(view.seat, action),
                primary=bool(closes or idle) == isinstance(action, Done),
            )
            for action in self._legal
            if isinstance(action, Done | ExpendAll)
        ]

    def hindrance(self, piece: Piece) -> str:
        """Why a card of the hand or the problem row cannot be played in the main step."""
        view, card = self._view, piece.card
        if view.step != "main" or view.seat not in view.waiting or self.on(piece):
            return ""
        if card.kind in ("criminal", "obstacle"):
            return "For the movement step."
        if card.kind == "event" and card.effect:
            now = card.effect.when == "main"
            return str(refusal(view, Use(piece.id, "main"))) if now else "For the sleuth step."
        if card.kind == "detective":
            return str(refusal(view, Recruit(piece.id)))
        if team := view.agencies[piece.owner].headquarters:
            roomy = (d for d in team if (d.has_room_for_clue if card.clue else not d.gadget))
            return str(refusal(view, Attach(piece.id, next(roomy, team[0]).id)))
        return "Play a detective to hold it first."

    def _control(self, action: Action) -> tuple[str, Control]:
        view, (heading, words) = self._view, self._words(action)
        control = Control(words, guide.label(view, action), self._screen.tap(view.seat, action))
        if isinstance(action, Move):
            return heading, replace(control, warning=self.threats(action.case))
        if isinstance(action, Assign | AssignAll) and guide.why_unsolved(view, action.case):
            who = words if isinstance(action, Assign) else "Everybody"
            return "Send anyway:", replace(control, words=who, is_futile=True)
        return heading, control

    def _words(self, action: Action) -> tuple[str, str]:
        match action:
            case Attach(_, holder):
                return "Attach to", self._described(holder)
            case Move(card, case):
                heading = "Bluff at" if self._view.piece(card).card.clue else "Put face down at"
                return heading, guide.case_name(self._view, case)
            case Assign(card):
                return "Send one detective:", self._described(card)
            case Use(card):
                source = self._view.piece(card).card
                deed = guide.label(self._view, action).partition(": ")[2]
                heading = "Play:" if source.kind == "event" else "Expend:"
                return heading, deed.removesuffix(f" ({source.cost} job)")
            case Reveal(card):
                return "", "Give up the bluff" if self._view.piece(card).card.clue else "Reveal"
            case _:
                return "", _PLAIN[type(action)]

    def _described(self, character: int) -> str:
        piece = self._view.piece(character)
        facts: list[str] = [clue.card.clue or "" for clue in piece.clues]
        if piece.expended:
            facts.append("expended")
        facts[:0] = [piece.gadget.card.name] if piece.gadget else []
        return f"{piece.card.name} ({', '.join(facts)})" if facts else piece.card.name


_PLAIN: dict[type, str] = {
    Recruit: "Play",
    AssignAll: "Send everybody here",
    Expend: "Expend for its talents",
    Discard: "Discard",
    Shelve: "Discard this case",
}
