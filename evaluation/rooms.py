"""Times game nights on loopback: python -m evaluation.rooms [ROOMS ...] [--against CHECKOUT]

Each room has a shared screen and six phones, each on websockets of its own. They play an
investigation through their pages, with a tap every two seconds or so. The rooms start at different
points of the game, and one in four tells a story for the reader to rule on.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import psutil

from companion.game import Json
from companion.rooms.database import sqlite_url
from evaluation import seating
from evaluation.benchmark import typical_cases
from evaluation.screen import Screen
from evaluation.serving import free_port, server

HERE = Path(__file__).parents[1]
CARDS = 20
THINKING = (1.0, 3.0)  # seconds before each tap
IDLE_FOR = 10.0  # seconds, which take in two of the server's own looks
QUIET = 0.05  # cores, below which the reading model has finished loading


@dataclass
class Timings:
    interaction: list[float] = field(default_factory=list)  # a tap, until its own page is drawn
    to_screen: list[float] = field(default_factory=list)  # a move, until another screen shows it


class Load:
    """What a process has used since this was made."""

    def __init__(self, process: psutil.Process) -> None:
        self._process, self._started = process, time.monotonic()
        self._before = sum(process.cpu_times()[:2])

    @property
    def seconds(self) -> float:
        return sum(self._process.cpu_times()[:2]) - self._before

    @property
    def cores(self) -> float:
        return self.seconds / (time.monotonic() - self._started)


def taps(screens: list[Screen], cards: int, story: str) -> Iterator[tuple[Screen, str, bool]]:
    """Who taps what, and whether that is a move which the other screens show."""
    for turn in range(cards, CARDS):
        phone = screens[1 + turn % seating.PLAYERS]
        yield phone, 'class="deck ', True
        yield phone, 'class="card ', False
        yield phone, 'class="slot ', True
        if story and phone.buttons("I know the culprit"):
            yield phone, "I know the culprit", True
            phone.submit("The story", story)
            yield screens[0], ">Sustain<", True
            yield screens[0], "Reject the solution", True
            story = ""


def play(
    screens: list[Screen], cards: int, story: str, timings: Timings, seed: int, until: float
) -> None:
    random = Random(seed)
    for screen, pattern, moves in taps(screens, cards, story):
        screen.wait(partial(screen.buttons, pattern))
        time.sleep(random.uniform(*THINKING))
        if (started := time.monotonic()) > until:
            return
        others = [(other, other.shown) for other in screens if other is not screen and moves]
        screen.tap(pattern)
        timings.interaction.append(screen.shown_at - started)
        for other, before in others:
            other.wait(partial(lambda s, shown: s.shown != shown, other, before))
            timings.to_screen.append(other.shown_at - started)


@contextmanager
def connected(port: int, seats: Sequence[tuple[str, str]]) -> Iterator[list[Screen]]:
    """A screen for each room code and token."""
    with ThreadPoolExecutor(32) as pool:
        screens = [*pool.map(lambda seat: Screen(port, seat[1], "play", f"room={seat[0]}"), seats)]
        yield screens
        list(pool.map(Screen.close, screens))


def seats_in(rooms: Sequence[Json]) -> list[tuple[str, str]]:
    return [(room["code"], token) for room in rooms for token in room["tokens"]]


def measure_idle(port: int, app: psutil.Process, seats: Sequence[tuple[str, str]]) -> None:
    with connected(port, seats):
        time.sleep(1)
        load = Load(app)
        time.sleep(IDLE_FOR)
        print(f"  {len(seats)} idle screens: {load.cores:.3f} cores", flush=True)


def measure_play(port: int, app: psutil.Process, rooms: Sequence[Json], seconds: float) -> None:
    timings, stories, size = Timings(), [c.story for c in typical_cases()], seating.PLAYERS + 1
    with connected(port, seats_in(rooms)) as screens, ThreadPoolExecutor(len(rooms)) as pool:
        load, until = Load(app), time.monotonic() + seconds
        drawn = sum(screen.runs for screen in screens)

        def play_room(n: int) -> None:
            cards = rooms[n]["cards"]
            story = stories[n % len(stories)] if cards == seating.STARTS[0] else ""
            play(screens[n * size : (n + 1) * size], cards, story, timings, n, until)

        list(pool.map(play_room, range(len(rooms))))
        each = load.seconds / (sum(screen.runs for screen in screens) - drawn)
        memory = app.memory_info().rss / 1e9
        used = f"{load.cores:.2f} cores ({each * 1e3:.0f} ms a redraw), {memory:.2f} GB"
    print(f"  rooms: {len(rooms)}, screens: {len(screens)}, server: {used}")
    for name, times in (("move to screen", timings.to_screen), ("tap", timings.interaction)):
        middle, high = statistics.median(times), np.percentile(times, 95)
        figures = f"median {middle:.3f} s, p95 {high:.3f} s  ({len(times)} samples)"
        print(f"    {name:16}{figures}", flush=True)


def await_reader(port: int, app: psutil.Process) -> None:
    """Release 0.1 loads its reading model at the first visitor."""
    Screen(port, "", "how-to-play", "").close()
    for _ in range(300):
        load = Load(app)
        time.sleep(1)
        if load.cores < QUIET:
            return


def measure(checkout: Path, options: argparse.Namespace) -> None:
    print(checkout, flush=True)
    port, counts = free_port(), options.rooms
    idle_rooms = -(-options.idle // (seating.PLAYERS + 1))
    with tempfile.TemporaryDirectory() as home:
        environment = {
            "PYTHONPATH": str(checkout),
            "COMPANION_DATABASE_URL": (url := sqlite_url(Path(home) / "games")),
            "COMPANION_READER": options.reader,
            "COMPANION_MODEL": "",
        }
        command = [sys.executable, "-P", seating.__file__, url, str(max(sum(counts), idle_rooms))]
        rooms = json.loads(subprocess.check_output(command, env=os.environ | environment))  # noqa: S603
        with server(port, cwd=checkout, **environment) as process:
            await_reader(port, app := psutil.Process(process.pid))
            if options.idle:
                measure_idle(port, app, seats_in(rooms)[: options.idle])
            unplayed = iter(rooms)
            for wanted in counts:
                try:
                    measure_play(port, app, list(islice(unplayed, wanted)), options.seconds)
                except TimeoutError:
                    print(f"  rooms: {wanted}: a tap was never answered", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m evaluation.rooms")
    parser.add_argument("rooms", nargs="*", type=int, default=[10, 30], help="default: 10 30")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="of an earlier release")
    parser.add_argument("--idle", type=int, default=50, metavar="SCREENS", help="default: 50")
    parser.add_argument("--seconds", type=float, default=30, help="of play; default: 30")
    parser.add_argument("--reader", choices=("local", "words"), default="local")
    options = parser.parse_args()
    if options.against and not (options.against / "streamlit_app.py").is_file():
        parser.error(f"{options.against} is not a checkout of the companion")
    for checkout in filter(None, (HERE, options.against)):
        measure(checkout.resolve(), options)


if __name__ == "__main__":
    main()
