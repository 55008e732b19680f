"""Finished games in brief. Each is worked out once and then kept, so a long history opens fast."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from companion.game import Data, from_json, to_json
from companion.rooms.database import DamagedGameError, put
from companion.rooms.store import AnyGame, Store, lock_game
from companion.rooms.tables import SUMMARIES


def summaries(
    store: Store, game_ids: Sequence[str], kind: type[Data], summarise: Callable[[AnyGame], Data]
) -> list[Data]:
    """Of those among these games that are over."""
    with store.database.reading() as connection:
        rows = connection.execute(SUMMARIES.select().where(SUMMARIES.c.game.in_(game_ids)))
        kept = {row.game: row.content for row in rows}
    found = []
    for game_id in game_ids:
        with suppress(ValueError):  # one that is missing or damaged is worked out again
            found.append(from_json(kind, kept.get(game_id, {})))
            continue
        with suppress(DamagedGameError):  # the list of past games names it
            if (game := store.load(game_id)) and game.outcome:
                found.append(summarise(game))
                with store.database.transaction() as connection:
                    if lock_game(connection, game_id):
                        put(connection, SUMMARIES, {"game": game_id, "content": to_json(found[-1])})
    return found
