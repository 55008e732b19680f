"""What a game's folder offers to rooms and commands, and the registry that collects the offers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from companion.computer.player import Computer
from companion.computer.referee import Referee
from companion.game import AnyRules
from companion.llm import Chat
from companion.recap.chronicler import Chronicler, Opening, Steps
from companion.recap.document import Recap
from companion.recap.short import ShortRecap


@dataclass(frozen=True)
class GameEntry:
    """The `ENTRY` of a game's `entry.py`."""

    name: str  # as `simulate` knows it
    modes: Sequence[AnyRules]  # played in a room; the first is the usual one
    computer: Computer[Any, Any]
    chronicler: Chronicler
    solo: Sequence[AnyRules] = ()  # played alone, each on the page of its own name
    untold: Sequence[AnyRules] = ()  # those that have no recap
    usual_players: int = 2  # in a simulation
    # (the chat model, the reader that was asked for) -> what makes the moves that are no seat's
    referee: Callable[[Chat | None, str | None], Referee] = lambda _chat, _reader: Referee()
    opening: Callable[[Any], Opening] | None = None  # of the table's view
    # Raises ValueError if any of an imported game's states could not be shown.
    check_states: Callable[[AnyRules, Sequence[Any]], None] = lambda _rules, _states: None
    # Raises if the table's view of a stored game shows damage. What was once stored has to pass.
    check_stored: Callable[[Any], None] = lambda _view: None
    laborious: tuple[type, ...] = ()  # actions that a person takes minutes over, so a computer does
    paces_simultaneous: bool = False  # whether a computer pauses before those too


class Registry:
    """Each package has an `ENTRY` in `entry.py`, and `PAGES` in `pages/presentation.py`."""

    def __init__(self, *packages: str) -> None:
        self.packages = packages
        self.entries: list[GameEntry] = [import_module(f"{p}.entry").ENTRY for p in packages]
        self.table_games = [rules for entry in self.entries for rules in entry.modes]
        self._entries = {r.name: e for e in self.entries for r in (*e.modes, *e.solo)}
        self.rules = {r.name: r for e in self.entries for r in (*e.modes, *e.solo)}

    def entry(self, rules: AnyRules) -> GameEntry:
        return self._entries[rules.name]

    def has_recap(self, rules: AnyRules) -> bool:
        return rules not in self.entry(rules).untold

    def chronicler(self, rules: AnyRules, steps: Steps) -> Chronicler:
        if not self.has_recap(rules):
            raise ValueError(f"{rules.title} has no recap.")
        if not steps or rules.outcome(steps[-1].after) is None:
            raise ValueError("This game is not over, so it has no recap yet.")
        return self.entry(rules).chronicler

    def recap(self, rules: AnyRules, steps: Steps, voice: str) -> Recap:
        """A finished game, told with no model. The same game and voice give the same words."""
        return self.chronicler(rules, steps).tell(rules, steps, voice)

    def short_recap(self, rules: AnyRules, steps: Steps, voice: str) -> ShortRecap:
        return self.chronicler(rules, steps).tell_short(rules, steps, voice)
