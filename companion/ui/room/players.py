"""The row of players' names."""

from collections.abc import Collection, Mapping

from companion.ui.surface import show
from companion.ui.table import Table


def show_players(
    table: Table, active: Collection[int], states: Mapping[int, str] | None = None
) -> None:
    players = [
        (name, ", ".join(filter(None, (table.tag(seat), (states or {}).get(seat)))), seat in active)
        for seat, name in enumerate(table.players)
    ]
    show("players", "players", players=players)
