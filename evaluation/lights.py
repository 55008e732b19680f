"""Times a finished sentence until its cards light up: python -m evaluation.lights"""

import re
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np

from companion.games.crimebox.rules.practice import PRACTICE
from companion.registry import GAMES
from companion.rooms.database import Database, sqlite_url
from companion.rooms.store import Store
from companion.rooms.visitor import Visitor, new_token
from companion.text.sentences import split
from evaluation.benchmark import typical_cases
from evaluation.screen import Screen
from evaluation.serving import free_port, server

STORIES = 4
PATIENCE = 2.5  # seconds; a sentence that has lit nothing new by then is not counted


def lit(screen: Screen) -> list[str]:
    return re.findall(r'<i class="(\w*)"', screen.html)


def main() -> None:
    port, times = free_port(), []
    with tempfile.TemporaryDirectory() as home:
        store = Store(Database(url := sqlite_url(Path(home) / "games")), GAMES)
        with server(port, COMPANION_DATABASE_URL=url, COMPANION_READER="local", COMPANION_MODEL=""):
            for n, case in enumerate(typical_cases()[:STORIES]):
                setup = PRACTICE.set_up(["Ann"], 0, {"board": case.board.to_json()})
                game = store.create(PRACTICE, setup, [Visitor.bearing(token := new_token()).device])
                screen = Screen(port, token, "practice", f"case={game.id}")
                time.sleep(10 if n == 0 else 0)  # for the reading model to load
                for sentence in split(case.story):
                    before, started = lit(screen), time.monotonic()
                    screen.type("The story", case.story[: sentence.span[1]])
                    if screen.within(
                        PATIENCE, partial(lambda s, was: lit(s) != was, screen, before)
                    ):
                        times.append(screen.shown_at - started)
                screen.close()
    middle, high = statistics.median(times), np.percentile(times, 95)
    print(f"sentence to lights  median {middle:.2f} s, p95 {high:.2f} s  ({len(times)} sentences)")


if __name__ == "__main__":
    main()
