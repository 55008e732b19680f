"""What is offered once a game is over."""

from functools import partial

from companion.ui.recap import show_recap
from companion.ui.routes import go
from companion.ui.surface import Button, prompt
from companion.ui.table import Table


def show_afterwards(table: Table) -> None:
    sitting, room, buttons = table.sitting, table.sitting.room, []
    if not table.live or room is None:
        return
    if sitting.is_host:
        again = partial(sitting.rooms.start, sitting.visitor, room)
        lobby = partial(sitting.rooms.change, room.code, lambda r: r.in_the_lobby(sitting.visitor))
        buttons += [
            Button("Play again", table.on("again", again), primary=True),
            Button("Change game or players", table.on("lobby", lobby)),
        ]
    if sitting.is_host or table.seats:
        relive = partial(go, "past_games", game=table.id)
        buttons.append(Button("Replay and export", table.on("relive", relive)))
    text = "" if sitting.is_host else "The host can start another game in this room."
    prompt("afterwards", "", text, buttons, table.taps)
    show_recap(sitting.game)
