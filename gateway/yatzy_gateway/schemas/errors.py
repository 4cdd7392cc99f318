"""What every refusal looks like, and what its status means."""

from typing import Any

from yatzy.errors import YatzyError
from yatzy.shapes import Shape


class Error(Shape):
    code: str
    """Stable, such as `not_your_turn`: programs may depend on it."""
    message: str
    """The cause, in English."""
    details: dict[str, Any]
    """Values that go with the code, such as the `field` at fault or `retry_after` in seconds."""


def error_body(error: YatzyError) -> Error:
    return {"code": error.code, "message": error.message, "details": error.details}


_MEANINGS = {
    401: "The token is missing or wrong, or so is the password.",
    403: "The caller is not allowed to do this.",
    404: "There is no such table or rule set. A table that was idle for too long has expired.",
    409: "Not possible now, such as a move that is illegal, out of turn or of an old `version`.",
    413: "The body is too large.",
    422: "The request is malformed. `details.field` names the place.",
    429: "Too fast. Wait for `Retry-After` seconds.",
    503: "Send the same request again after `Retry-After` seconds.",
}


def errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Error, "description": _MEANINGS[status]} for status in statuses}
