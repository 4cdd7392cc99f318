"""What all the schemas share."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class Schema(BaseModel):
    """Unknown keys are ignored on the way in, and later releases may add keys on the way out."""

    model_config = ConfigDict(use_attribute_docstrings=True)


class Error(Schema):
    code: str = Field(examples=["not_your_turn"])
    """Stable: programs may depend on it."""
    message: str
    """The cause, in English."""
    details: dict[str, Any]
    """Values that go with the code, such as the `field` at fault or `retry_after` in seconds."""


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
