"""A finished game as a file, and back. The format is schemas/game.schema.json."""

import json
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from pydantic import ValidationError

from companion.bundle import schema
from companion.entry import Registry
from companion.game import AnyRules, Json, Refused, Seat, Step, from_json, to_json
from companion.recap.document import Recap
from companion.rooms.log import MOST_ACTIONS
from companion.text.json_files import FileError, read_json

FORMAT = 1
SIZE_LIMIT = 10_000_000
_EARLIEST = 2 * 24 * 3600  # Windows cannot show a time before 1970, in any zone
_DATES = ("started", "ended")


@dataclass(frozen=True)
class Export:
    rules: AnyRules
    setup: Json
    log: list[tuple[Seat, Any]]
    recaps: list[Recap] = field(default_factory=list)
    dates: tuple[float, float] | None = None  # of its first and last moves; a simulation has none

    def steps(self) -> list[Step[Any, Any]]:
        return list(self.rules.replay(self.setup, self.log))

    def moves(self) -> list[Json]:
        """The log as it is written."""
        return [
            {"seat": seat, "action": self.rules.encode(action)}
            for seat, action in self.log
            if not self.rules.is_confidential(action)
        ]

    def dump(self) -> str:
        data: Json = {"format": FORMAT, "game": self.rules.name}
        for name, moment in zip(_DATES, self.dates or (), strict=False):
            data[name] = datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")
        data |= {"setup": self.setup, "log": self.moves()}
        recaps = [to_json(told) for told in self.recaps]
        return json.dumps({**data, "recaps": recaps}, ensure_ascii=False) + "\n"


def read_export(content: bytes, games: Registry) -> Export:
    """Plays the whole game through, so that nothing is accepted that cannot be shown."""
    data = read_json(content, SIZE_LIMIT)
    if isinstance(data, dict):
        if "cards" in data and "log" not in data:
            raise FileError("this is a case file, not a game; open it under Settle a dispute")
        if isinstance(version := data.get("format"), int) and version > FORMAT:
            cause = f"this game is in format {version}, but this companion reads format {FORMAT}"
            raise FileError(f"{cause}. Upgrade the companion to open it")
        if isinstance(log := data.get("log"), list) and len(log) > MOST_ACTIONS:
            raise FileError(f"this game has {len(log):,} moves, and the limit is {MOST_ACTIONS:,}")
    if error := best_match(Draft202012Validator(schema("game")).iter_errors(data)):
        place = "/".join(map(str, error.absolute_path)) or "the file"
        raise FileError(f"not a game export ({place}: {_short(error.message)})")
    if (rules := games.rules.get(data["game"])) is None:
        raise FileError(f"there is no game called {_short(data['game'])!r} in this companion")
    recaps = [from_json(Recap, told) for told in data.get("recaps", ())]
    return Export(rules, data["setup"], _played(games, rules, data), recaps, _dates(data))


def _dates(data: Json) -> tuple[float, float] | None:
    """A time with no offset is in UTC, and one that is still to come counts as now."""
    moments = []
    for name in filter(data.__contains__, _DATES):
        try:
            given = datetime.fromisoformat(data[name])
        except ValueError as error:
            raise FileError(f"{name}: not a time such as 2026-12-25T20:30:00+00:00") from error
        moment = given.replace(tzinfo=given.tzinfo or UTC).timestamp()
        moments.append(min(max(moment, _EARLIEST), time.time()))
    return (min(moments), max(moments)) if moments else None


def _played(games: Registry, rules: AnyRules, data: Json) -> list[tuple[Seat, Any]]:
    log, place = [], "the setup"
    try:
        states = [rules.start(data["setup"])]
        games.entry(rules).check_states(rules, states)
        for n, entry in enumerate(data["log"], 1):
            place = f"move {n}"
            action = rules.decode(entry["action"])
            log.append((None if entry["seat"] is None else int(entry["seat"]), action))
            states.append(rules.apply(states[-1], *log[-1]))
        place = "the cards that were played"
        games.entry(rules).check_states(rules, states)
    except ValidationError as error:
        first = error.errors()[0]
        field_name = ".".join(map(str, first["loc"]))
        raise FileError(f"{place}: {_short(field_name)}: {first['msg']}") from error
    except KeyError as error:
        raise FileError(f"{place}: {_short(str(error))} is missing") from error
    except (AttributeError, LookupError, TypeError, ValueError, Refused) as error:
        raise FileError(f"{place}: {_short(str(error)).rstrip('.')}") from error
    if rules.outcome(states[-1]) is None:
        raise FileError("the game in this file never ends; its last moves are missing")
    return log


def _short(text: str) -> str:
    return text if len(text) <= 160 else f"{text[:60]} ... {text[-90:]}"
