"""Times game nights on loopback: python -m evaluation.rooms [ROOMS ...]

Each room has a shared screen and six phones, each on a websocket of its own. They play an
investigation through their pages, with a tap every two seconds or so, and one story for the local
reader to rule on.
"""

import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import psutil

from companion.registry import GAMES
from companion.rooms.database import Database, sqlite_url
from companion.rooms.room import Room
from companion.rooms.rooms import Rooms
from companion.rooms.store import Store
from companion.rooms.visitor import Guard, Visitor, new_token
from companion.text.english import tallied
from evaluation.benchmark import typical_cases
from evaluation.screen import Screen
from evaluation.serving import free_port, server

PLAYERS, CARDS = 6, 20
THINKING = (1.0, 3.0)  # seconds before each tap


@dataclass
class Timings:
    interaction: list[float] = field(default_factory=list)  # a tap, until its own page is drawn
    to_screen: list[float] = field(default_factory=list)  # a move, until another screen shows it


def seated(rooms: Rooms, game: str, players: int) -> tuple[Room, list[str]]:
    """A started room, with the host's token and then each player's."""
    tokens = [new_token() for _ in range(players + 1)]
    host, *guests = (Visitor.bearing(token, token) for token in tokens)
    room = rooms.open(host, phones=True)
    room = rooms.change(room.code, lambda now: now.playing(host, game, {}))
    for n, guest in enumerate(guests, 1):
        room = rooms.change(room.code, partial(Room.joined_by, visitor=guest, name=f"Player {n}"))
    return rooms.start(host, room), tokens


def play(screens: list[Screen], timings: Timings, random: Random, story: str) -> None:
    def tap(screen: Screen, pattern: str, *, moves: bool) -> None:
        screen.wait(lambda: screen.buttons(pattern))
        time.sleep(random.uniform(*THINKING))
        others = [(other, other.shown) for other in screens if other is not screen and moves]
        started = time.monotonic()
        screen.tap(pattern)
        timings.interaction.append(screen.shown_at - started)
        for other, before in others:
            other.wait(partial(lambda s, shown: s.shown != shown, other, before))
            timings.to_screen.append(other.shown_at - started)

    for turn in range(CARDS):
        phone = screens[1 + turn % PLAYERS]
        tap(phone, 'class="deck ', moves=True)
        tap(phone, 'class="card ', moves=False)
        tap(phone, 'class="slot ', moves=True)
        if story and phone.buttons("I know the culprit"):
            tap(phone, "I know the culprit", moves=True)
            phone.submit("The story", story)
            tap(screens[0], ">Sustain<", moves=True)
            tap(screens[0], "Reject the solution", moves=True)
            story = ""


def measure(count: int) -> None:
    port, timings, stories = free_port(), Timings(), [case.story for case in typical_cases()]
    with tempfile.TemporaryDirectory() as home:
        url = sqlite_url(Path(home) / "games")
        rooms = Rooms(Store(Database(url), GAMES), Guard())
        with server(
            port, COMPANION_DATABASE_URL=url, COMPANION_READER="local", COMPANION_MODEL=""
        ) as app:
            tables = [
                [Screen(port, token, "play", f"room={room.code}") for token in tokens]
                for room, tokens in (seated(rooms, "investigation", PLAYERS) for _ in range(count))
            ]
            time.sleep(10)  # for the reading model to load
            process, started = psutil.Process(app.pid), time.monotonic()
            busy = sum(process.cpu_times()[:2])
            with ThreadPoolExecutor(count) as pool:
                games = [
                    pool.submit(play, screens, timings, Random(n), stories[n % len(stories)])
                    for n, screens in enumerate(tables)
                ]
                for game in games:
                    game.result()
            cores = (sum(process.cpu_times()[:2]) - busy) / (time.monotonic() - started)
            memory = process.memory_info().rss
    print(f"\n{tallied(count, 'room')} of {PLAYERS}, {count * (PLAYERS + 1)} connections")
    for name, times in (
        ("move to screen", timings.to_screen),
        ("interaction", timings.interaction),
    ):
        middle, high = statistics.median(times), np.percentile(times, 95)
        print(f"  {name:16}median {middle:.3f} s, p95 {high:.3f} s  ({len(times)} samples)")
    print(f"  server          {memory / 1e9:.2f} GB, {cores:.2f} cores", flush=True)


if __name__ == "__main__":
    for rooms_count in map(int, sys.argv[1:] or (1, 10)):
        measure(rooms_count)
