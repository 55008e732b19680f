"""`companion simulate`: whole games between computer players."""

import json
import secrets
from argparse import Namespace
from random import Random
from typing import Any

from companion.cli.check import open_arbiter, refuse
from companion.computer.simulation import play_out
from companion.game import AnyRules, Refused
from companion.games.catalogue import COMPUTERS, CRIMEBOX, RULES
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.computer import decide
from companion.games.crimebox.rules.actions import Rule
from companion.games.crimebox.rules.mode import Mode
from companion.rooms.exports import Export
from companion.rooms.room import COMPUTER_NAMES
from companion.settings import settings

USUAL_PLAYERS = 3  # of Crimebox; the smaller games are usually played by two


def simulate(options: Namespace) -> int:
    if options.mode and options.game != "crimebox":
        return refuse(f"--mode is for crimebox; {options.game} has one way of playing")
    rules = RULES[options.mode or CRIMEBOX[0].name if options.game == "crimebox" else options.game]
    count = options.players or max(rules.fewest, USUAL_PLAYERS * isinstance(rules, Mode))
    first = secrets.randbits(32) if options.seed is None else options.seed
    try:
        players = rules.checked_players(COMPUTER_NAMES[:count])
        if options.out:
            options.out.mkdir(parents=True, exist_ok=True)
        arbiter = open_arbiter(_reader(options.reader)) if isinstance(rules, Mode) else None
        for seed in range(first, first + options.games):
            export = _play(rules, players, seed, arbiter)
            if options.out:
                (options.out / f"{rules.name}-{seed}.json").write_text(export.dump(), "utf-8")
            print(_line(export, seed, as_json=options.json), flush=True)
    except Refused as refusal:
        return refuse(refusal)
    except BrokenPipeError:
        raise
    except OSError as error:
        return refuse(f"cannot be written to ({error.strerror})", str(options.out))
    return 0


def _reader(asked: str | None) -> str:
    """Never the chat model: a simulation costs nothing, and repeats."""
    return asked or ("words" if settings().reader == "words" else "local")


def _play(rules: AnyRules, players: tuple[str, ...], seed: int, arbiter: Arbiter | None) -> Export:
    def read(state: Any) -> Rule | None:
        request = rules.ruling_request(state) if isinstance(rules, Mode) else None
        return Rule(arbiter.rule_on(request)) if arbiter and request else None

    setup, luck = rules.set_up(players, seed), Random(f"players {seed}")
    table = decide if arbiter else None
    return Export(
        rules, setup, play_out(rules, setup, COMPUTERS[rules.name], luck, table=table, read=read)
    )


def _line(export: Export, seed: int, *, as_json: bool) -> str:
    outcome, players = export.rules.outcome(export.steps()[-1].after), export.setup["players"]
    reason, winners = (outcome.reason, outcome.winners) if outcome else ("", ())
    if as_json:
        facts = {"game": export.rules.name, "seed": seed, "players": players}
        return json.dumps({**facts, "winners": winners, "reason": reason, "moves": len(export.log)})
    names = ", ".join(players[seat] for seat in winners) or "nobody"
    return f"Seed {seed}: won by {names} ({reason.replace('_', ' ')}) in {len(export.log)} moves"
