"""The `companion` command."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

from companion.cli.check import check, refuse
from companion.cli.deal import print_deal
from companion.cli.doctor import doctor
from companion.cli.play import play
from companion.cli.recap import print_recap
from companion.cli.simulate import simulate
from companion.cli.tell import tell
from companion.games.crimebox.arbiter.arbiter import READERS
from companion.games.crimebox.rules.cards import SUSPECTS
from companion.games.crimebox.rules.slots import FULL, SOLVABLE
from companion.recap.document import VOICES
from companion.registry import GAMES
from companion.settings import SettingsError


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"must be a number from {low} to {high}, not {text!r}")
        return int(text)

    return number


def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(
        "companion", description="An unofficial companion for Crimebox. Alone, it opens the app."
    )
    main.add_argument("--version", action="version", version=version("crimebox-companion"))
    commands = main.add_subparsers(title="commands", metavar="COMMAND", required=True)

    command = commands.add_parser("play", help="open the app")
    command.add_argument("--port", type=_between(1, 65535), metavar="N", help="default: 8501 up")
    command.add_argument("--no-browser", action="store_true", help="only print the address")
    command.add_argument("--lan", action="store_true", help="let phones on this network join")
    command.set_defaults(run=lambda o: play(o.port, browser=not o.no_browser, lan=o.lan))

    command = commands.add_parser("deal", help="print a case file with an empty story")
    command.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same board")
    command.add_argument(
        "--cards", type=_between(SOLVABLE, FULL), default=SOLVABLE, metavar=f"{SOLVABLE}..{FULL}"
    )
    command.add_argument("--deck", metavar="FILE", help="a deck file (CSV) to deal from")
    command.set_defaults(run=lambda o: print_deal(o.seed, o.cards, o.deck))

    command = commands.add_parser("check", help="rule on a case")
    command.add_argument("file", metavar="FILE", help="a case file, a .jsonl of cases, or -")
    command.add_argument("--json", action="store_true", help="print one JSON ruling a line")
    command.add_argument(
        "--reader", choices=READERS, help="default: local, or chat once a model is set"
    )
    command.set_defaults(run=lambda o: check(o.file, o.reader, as_json=o.json))

    command = commands.add_parser("tell", help="print a solution for a case's cards")
    command.add_argument("file", metavar="CASE", help="a case file, or -")
    command.add_argument("--seed", type=int, metavar="N", help="the same seed tells the same story")
    command.add_argument("--culprit", choices=SUSPECTS, help="default: any of them")
    command.set_defaults(run=lambda o: tell(o.file, o.seed, o.culprit))

    command = commands.add_parser("recap", help="tell an exported game")
    command.add_argument("file", metavar="GAME.json", help="an exported game, or -")
    command.add_argument("--voice", choices=VOICES, default=next(iter(VOICES)))
    command.add_argument("--html", action="store_true", help="print a whole page, not Markdown")
    command.add_argument("--short", action="store_true", help="tell it in at most 120 words")
    command.set_defaults(run=lambda o: print_recap(o.file, o.voice, as_html=o.html, short=o.short))

    command = commands.add_parser("simulate", help="have the computer play itself")
    command.add_argument("game", choices=[entry.name for entry in GAMES.entries])
    modes = [r.name for entry in GAMES.entries if len(entry.modes) > 1 for r in entry.modes]
    command.add_argument("--mode", choices=modes, help="of crimebox; default: investigation")
    command.add_argument("--deck", metavar="FILE", help="of crimebox: a deck file (CSV)")
    command.add_argument("--games", type=_between(1, 1_000_000), default=1, metavar="N")
    command.add_argument("--seed", type=int, metavar="N", help="the same seed plays the same games")
    command.add_argument("--players", type=_between(1, 8), metavar="N")
    command.add_argument("--reader", choices=("local", "words"), help="default: local")
    command.add_argument("--json", action="store_true", help="print one JSON line a game")
    command.add_argument("--out", type=Path, metavar="DIR", help="write each game's export there")
    command.set_defaults(run=simulate)

    command = commands.add_parser("doctor", help="try the models and the database")
    command.set_defaults(run=lambda _: doctor())
    return main


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or words[0].partition("=")[0] in ("--port", "--no-browser", "--lan"):
        words.insert(0, "play")
    options = parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        return int(options.run(options))
    except SettingsError as error:
        return refuse(error)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # `companion check cases.jsonl | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
