"""What a game supplies so that it can be told."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from companion.game import AnyRules, Step
from companion.recap.document import Recap
from companion.recap.dossier import Dossier
from companion.recap.short import ShortRecap

Steps = Sequence[Step[Any, Any]]


class Chronicler(Protocol):
    """A module with these functions. It is given finished games only."""

    def tell(self, rules: AnyRules, steps: Steps, voice: str) -> Recap: ...

    def tell_short(self, rules: AnyRules, steps: Steps, voice: str) -> ShortRecap: ...

    def dossier(self, rules: AnyRules, steps: Steps) -> Dossier: ...


@dataclass(frozen=True)
class Opening:
    """The scene with which a case begins."""

    key: str  # tells the cases of a series apart, and is in users' databases
    tell: Callable[[str], str]  # in a voice, with no model
    dossier: Callable[[], Dossier]
