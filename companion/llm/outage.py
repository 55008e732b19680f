"""Remembers that the server is down, so that no task waits for it again for a while."""

import math
import time

from companion.llm.errors import LateError, PassingError, ServerError

PAUSE = 60  # seconds
PAUSE_AFTER_SILENCE = 600  # longer, since asking again costs a table the whole deadline


class Outage:
    def __init__(self) -> None:
        self.fault: ServerError | None = None  # the server's latest, until it answers again
        self._answered = self._failed = -math.inf

    def check(self) -> None:
        """Raises the last fault again, for as long as the server is left alone."""
        fault = self.fault
        pause = PAUSE_AFTER_SILENCE if isinstance(fault, LateError) else PAUSE
        if isinstance(fault, LateError | PassingError) and time.monotonic() - self._failed < pause:
            raise ServerError(str(fault), fault.fix)

    def answered(self) -> None:
        self.fault, self._answered = None, time.monotonic()

    def failed(self, fault: ServerError, began: float) -> None:
        """A server that has answered since the late task began is slow, and not down."""
        if not (isinstance(fault, LateError) and self._answered > began):
            self.fault, self._failed = fault, time.monotonic()
