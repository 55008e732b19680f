"""What can go wrong with a chat model, in words for players."""


class ChatError(Exception):
    """The message is a sentence that names the cause, is fit for players, and holds no key.

    `fix` tells whoever runs the server what to do about it.
    """

    def __init__(self, message: str, fix: str = "") -> None:
        super().__init__(message)
        self.fix = fix


class PassingError(ChatError):
    """A fault that another try may not meet. `wait` is the server's Retry-After, in seconds."""

    def __init__(self, message: str, fix: str = "", wait: float | None = None) -> None:
        super().__init__(message, fix)
        self.wait = wait


class LateError(ChatError):
    def __init__(self, seconds: float) -> None:
        super().__init__(
            f"The chat model did not finish within {seconds:g} seconds.",
            "Raise COMPANION_TIMEOUT, or use a faster model.",
        )
