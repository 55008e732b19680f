"""The middle of the table: what this screen is asked, its buttons, and the cards in front of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from companion.game import Seat
from companion.games.the_case.pages.spreads import RIVAL, Spread, spreads
from companion.games.the_case.pages.wording import counted, say
from companion.games.the_case.rules.actions import (
    Accuse,
    Action,
    Bury,
    Call,
    Declare,
    File,
    LetGo,
    Pass,
    Play,
    Search,
)
from companion.games.the_case.rules.state import FILES
from companion.games.the_case.rules.view import View
from companion.ui.screen import Screen
from companion.ui.surface import Button


@dataclass(frozen=True)
class Move:
    title: str
    text: str
    warnings: Sequence[str]
    buttons: Sequence[Button]
    spreads: Sequence[Spread]


class Moves:
    """`seat` is the one whose cards this screen shows, if any, and `view` is that seat's."""

    def __init__(self, screen: Screen, view: View, seat: Seat) -> None:
        self._screen, self._view, self._seat = screen, view, seat
        self._say = partial(
            say,
            name=screen.name(view.actor),
            active=screen.name(view.active),
            other=screen.name(view.other),
            undecided=screen.names(view.undecided),
        )

    def move(self) -> Move:
        screen, view, stage = self._screen, self._view, self._view.stage
        if stage == "accuse":
            title, text, buttons = self._accusation()
        elif screen.legal_actions(view.actor) and (self._seat == view.actor or stage == "offer"):
            title, text, buttons = self._choice()
        else:
            title, text, buttons = self._say(stage, "watch"), self._say(stage, "watch_text"), []
        warned = {"last": view.desks[0].filed == FILES - 1, "fast_track": view.fast_track}
        warnings = [self._say("warnings", key) for key, due in warned.items() if due]
        return Move(title, text, warnings, buttons, spreads(screen, view, self._seat))

    def _button(self, label: str, action: Action, hint: str = "") -> Button:
        tap = self._screen.offer(self._view.actor, action)
        plain = isinstance(action, File if self._is_blind() else Pass | Call)
        return Button(label, tap, primary=not plain, hint=hint)

    def _is_blind(self) -> bool:
        """Whether the actor may choose to file, but has logged nothing that could come round."""
        view, record = self._view, self._view.desks[self._view.actor].record
        if view.stage != "file" or view.must_file or record.unchallenged or record.cleared:
            return False
        return not self._screen.count(view.actor, Play, Search)

    def _choice(self) -> tuple[str, str, list[Button]]:
        screen, view, stage = self._screen, self._view, self._view.stage
        legal = screen.legal_actions(view.actor)
        if stage == "play" and (card := screen.choice(RIVAL, view.turn)):
            return self._rivals([a for a in legal if isinstance(a, Play) and a.card == card])
        kind = "forced_" if view.must_file else "none_" if legal == [Pass()] else ""
        kind = "blind_" if self._is_blind() else kind
        title, text = self._say(stage, f"{kind}title"), self._say(stage, f"{kind}text")
        if stage == "stack" and view.stack:
            guilty = any(card.effect for card in view.stack)
            text = self._say(stage, "tampered" if guilty else "honest")
        buttons = self._deeds(legal)
        if Pass() in legal:
            buttons.append(self._button(self._say(stage, f"{kind}pass"), Pass()))
        return title, text, buttons

    def _deeds(self, legal: Sequence[Action]) -> list[Button]:
        """The stage's actions that are not a tap on a card."""
        view = self._view
        match view.stage:
            case "file":
                return [self._button("File my top card", File())]
            case "wiretap":
                return [self._button("Make them log it", Bury())]
            case "offer":
                return [self._button("Look at my top four", Search())]
            case "stack":
                cards = counted(len(view.stack)) if view.stack else "cards"
                return [self._button(f"Log {cards}", Declare())]
            case _:
                return [
                    self._button(counted(a.points, "point"), a, "" if a.points else "an effect")
                    for a in legal
                    if isinstance(a, Call)
                ]

    def _rivals(self, plays: Sequence[Play]) -> tuple[str, str, list[Button]]:
        buttons = [self._button(self._screen.name(play.rival), play) for play in plays]
        buttons.append(Button("Back", self._screen.tap_to_choose(RIVAL, self._view.turn, None)))
        return self._say("play", "rival_title"), self._say("play", "rival_text"), buttons

    def _accusation(self) -> tuple[str, str, list[Button]]:
        """It is made in the open, so every rival on this screen has a button at once."""
        screen, view = self._screen, self._view
        accuse, let_go = Accuse(view.turn), LetGo(view.turn)
        if not (rivals := screen.who_may(accuse)):
            title = self._say("accuse", "own" if self._seat == view.active else "watch")
            return title, self._say("accuse", "watch_text"), []
        alone = self._seat is not None
        buttons = [
            Button("Accuse" if alone else f"{screen.name(s)} accuses", screen.tap(s, accuse), True)
            for s in rivals
        ]

        def let_it_go() -> None:
            for rival in rivals:
                screen.act(rival, let_go)

        label = "Nobody here accuses" if rivals[1:] else "Let it go"
        buttons.append(Button(label, screen.taps.on((screen.id, rivals, let_go), let_it_go)))
        return self._say("accuse", "title"), self._say("accuse", "text"), buttons
