"""The errors that reach people: each has a stable code, an English message and details."""

from functools import partial
from typing import Any


class YatzyError(Exception):
    """Pages translate `code` and fill in `details`; programs and logs show `message`."""

    def __init__(self, code: str, message: str, /, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        # By default the copy would fail, and with it a pool of processes that passes the error on.
        return partial(type(self), self.code, self.message, **self.details), ()


class InvalidInputError(YatzyError, ValueError):
    """Input that means nothing in any state of play, such as a seventh face."""

    def __init__(self, code: str, message: str, /, *, field: str, **details: Any) -> None:
        super().__init__(code, message, field=field, **details)
        self.field = field


class IllegalMoveError(YatzyError):
    """A well-formed move that the rules do not allow now."""


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, made safe to repeat in a message: one short line."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        # Python will not print a number of thousands of digits, nor a list nested as deep.
        return "…"
    return text if len(text) <= limit else text[: limit - 1] + "…"
