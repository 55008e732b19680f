"""`companion simulate`: whole games between computer players."""

import json
import secrets
from argparse import Namespace
from functools import partial
from random import Random

from companion.cli.check import refuse, wait_for
from companion.cli.deal import open_deck
from companion.computer.player import COMPUTER_NAMES
from companion.computer.referee import Referee
from companion.computer.simulation import play_out
from companion.game import AnyRules, Json, Refused
from companion.games.crimebox.referee import CrimeboxReferee
from companion.games.crimebox.rules.mode import Mode
from companion.registry import GAMES
from companion.rooms.exports import Export
from companion.settings import settings
from companion.text.json_files import FileError


def simulate(options: Namespace) -> int:
    entry = next(entry for entry in GAMES.entries if entry.name == options.game)
    if (rules := GAMES.rules[options.mode or entry.modes[0].name]) not in entry.modes:
        return refuse(
            f"--mode is for {GAMES.entry(rules).name}; {entry.name} has one way of playing"
        )
    if options.deck is not None and not isinstance(rules, Mode):
        return refuse(f"--deck is for crimebox, and not for {entry.name}")
    count = options.players or max(rules.fewest, entry.usual_players)
    first = secrets.randbits(32) if options.seed is None else options.seed
    try:
        players = rules.checked_players(COMPUTER_NAMES[:count])
        cards = {} if options.deck is None else {"deck": open_deck(options.deck).to_json()}
        if options.out:
            options.out.mkdir(parents=True, exist_ok=True)
        if isinstance(referee := entry.referee(None, _reader(options.reader)), CrimeboxReferee):
            wait_for(referee.arbiter)
        for seed in range(first, first + options.games):
            export = _play(rules, rules.set_up(players, seed, cards), seed, referee)
            if options.out:
                (options.out / f"{rules.name}-{seed}.json").write_text(export.dump(), "utf-8")
            print(_line(export, seed, as_json=options.json), flush=True)
    except FileError as error:
        return refuse(error, options.deck)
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


def _play(rules: AnyRules, setup: Json, seed: int, referee: Referee) -> Export:
    luck = Random(f"players {seed}")
    computer, answer = GAMES.entry(rules).computer, partial(referee.answer, rules)
    log = play_out(rules, setup, computer, luck, table=referee.decide, read=answer)
    return Export(rules, setup, log)


def _line(export: Export, seed: int, *, as_json: bool) -> str:
    outcome, players = export.rules.outcome(export.steps()[-1].after), export.setup["players"]
    reason, winners = (outcome.reason, outcome.winners) if outcome else ("", ())
    if as_json:
        facts = {"game": export.rules.name, "seed": seed, "players": players}
        return json.dumps({**facts, "winners": winners, "reason": reason, "moves": len(export.log)})
    names = ", ".join(players[seat] for seat in winners) or "nobody"
    return f"Seed {seed}: won by {names} ({reason.replace('_', ' ')}) in {len(export.log)} moves"
