"""The part of a game that is no seat's."""

from collections.abc import Sequence
from typing import Any

from companion.game import AnyRules, Json
from companion.llm import TokenCounter


class Referee:
    """As it stands, this suits a game whose rules never ask for anything: see `Rules.request`."""

    def answer(
        self,
        rules: AnyRules,  # noqa: ARG002
        state: Any,  # noqa: ARG002
        counter: TokenCounter | None = None,  # noqa: ARG002
        seed: str = "",  # noqa: ARG002
    ) -> Any:
        """The table's action that answers the rules' request, or None if there is none."""
        return None

    def fall_back(self, rules: AnyRules, state: Any, cause: str) -> Any:  # noqa: ARG002
        """An answer that cannot fail and that says why it is needed, once `answer` has failed."""
        return None

    def decide(self, view: Any, legal: Sequence[Any]) -> Any:  # noqa: ARG002
        """What people would decide for the table, in a game that has no people."""
        return None

    def reword(self, view: Any, seat: int, action: Any, counter: TokenCounter | None) -> Any:  # noqa: ARG002
        """A computer player's action, in a chat model's words if there is one."""
        return action

    def preview(self, state: Any, text: str) -> Json:  # noqa: ARG002
        """A first look at words that are still being typed. It stays out of the log."""
        return {}
