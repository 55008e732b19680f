"""What can go wrong with a chat model, in words for players."""


class ChatError(Exception):
    """The message is a sentence that names the cause, is fit for players, and holds no key.

    `fix` tells whoever runs the server what to do about it.
    """

    def __init__(self, message: str, fix: str = "") -> None:
        super().__init__(message)
        self.fix = fix


class ServerError(ChatError):
    """The fault is the server's or the account's, and so every task would meet it."""


class UnsupportedError(ServerError):
    """The server might take the request without this parameter."""

    def __init__(self, message: str, fix: str, feature: str) -> None:
        super().__init__(message, fix)
        self.feature = feature


class PassingError(ServerError):
    """A fault that another try may not meet. `wait` is the server's Retry-After, in seconds."""

    def __init__(self, message: str, fix: str = "", wait: float | None = None) -> None:
        super().__init__(message, fix)
        self.wait = wait


class LateError(ServerError):
    def __init__(self, seconds: float) -> None:
        super().__init__(
            f"The chat model did not finish within {seconds:g} seconds.",
            "Raise COMPANION_TIMEOUT, or use a faster model.",
        )
