"""The errors that reach people: each has a stable code, an English message and details."""

from collections.abc import Iterator
from contextlib import contextmanager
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

    def at(self, place: str, **details: Any) -> "InvalidInputError":
        """The same error, told with where in a larger input it arose."""
        return InvalidInputError(self.code, f"{place}: {self.message}", **self.details | details)


class IllegalMoveError(YatzyError):
    """A well-formed move that the rules do not allow now."""


class AnalysisUnavailableError(YatzyError):
    """The analysis is down, busy or still solving. The same question may succeed later."""


def busy() -> AnalysisUnavailableError:
    return AnalysisUnavailableError("analysis_busy", "too much work is waiting; try again soon")


class NotOfferedError(YatzyError):
    """The game has no such analysis, or the operator does not allow it. Asking again is futile."""


def must_be(code: str, field: str, wanted: str, given: object, **details: Any) -> InvalidInputError:
    message = f"{field} must be {wanted}, not {quoted(given)}"
    return InvalidInputError(code, message, field=field, **details)


def not_a(code: str, field: str, given: object, what: str, examples: str) -> InvalidInputError:
    return InvalidInputError(code, f"{quoted(given)} is not {what}; write {examples}", field=field)


def cannot_listen(address: str, cure: str) -> YatzyError:
    return YatzyError("cannot_listen", f"Cannot listen on {address}: choose {cure}")


@contextmanager
def ignoring(*codes: str) -> Iterator[None]:
    try:
        yield
    except YatzyError as error:
        if error.code not in codes:
            raise


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, made safe to repeat in a message: one short line."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        # Python will not print a number of thousands of digits, nor a list nested as deep.
        return "…"
    return text if len(text) <= limit else text[: limit - 1] + "…"
