"""What is offered once a game is over."""

from functools import partial

from companion.ui.recap import show_recap
from companion.ui.routes import go
from companion.ui.screen import Screen
from companion.ui.services import app
from companion.ui.surface import Button, prompt


def show_afterwards(screen: Screen) -> None:
    access, room, buttons = screen.access, screen.access.room, []
    if not screen.live or room is None:
        return
    if access.is_host:
        again = partial(app().rooms.start, access.visitor, room)
        buttons += [
            Button("Play again", screen.on("again", again), primary=True),
            Button("Change game or players", screen.on("lobby", access.go_to_the_lobby)),
        ]
    if access.is_host or screen.seats:
        relive = partial(go, "past_games", game=screen.id)
        buttons.append(Button("Replay and export", screen.on("relive", relive)))
    text = "" if access.is_host else "The host can start another game in this room."
    prompt("afterwards", "", text, buttons, screen.taps)
    show_recap(access)
