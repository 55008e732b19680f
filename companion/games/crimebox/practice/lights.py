"""The offline reader's view of a draft."""

from dataclasses import dataclass

from companion.game import Json, from_json, to_json
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.practice.weaving import read_weave
from companion.games.crimebox.rules.practice import State
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.weave import Weave


@dataclass(frozen=True)
class Lights:
    ruling: Ruling
    weave: Weave

    def to_json(self) -> Json:
        return {**to_json(self.ruling), "weave": to_json(self.weave)}

    @classmethod
    def from_json(cls, data: Json) -> "Lights":
        return cls(from_json(Ruling, data), from_json(Weave, data.get("weave", {})))


def light(state: State, draft: str, arbiter: Arbiter) -> Lights:
    ruling = arbiter.glance(request := state.request_on(draft))
    return Lights(ruling, read_weave(request, ruling))
