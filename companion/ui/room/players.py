"""The row of players' names."""

from collections.abc import Collection, Mapping

from companion.ui.screen import Screen
from companion.ui.surface import show


def show_players(
    screen: Screen, active: Collection[int], states: Mapping[int, str] | None = None
) -> None:
    players = [
        (
            name,
            ", ".join(filter(None, (screen.tag(seat), (states or {}).get(seat)))),
            seat in active,
        )
        for seat, name in enumerate(screen.players)
    ]
    show("players", "players", players=players)
