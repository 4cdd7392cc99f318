"""The JSON that the product reads: pydantic models, as lenient as people need."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer, WithJsonSchema

from yatzy.errors import InvalidInputError, quoted
from yatzy.games.interface import JsonObject
from yatzy.games.settings import whole_number
from yatzy.shapes import Remarks, remarks_on


class Model(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, frozen=True, extra="allow")

    def remarks(self) -> Remarks:
        """`command` and `type` choose the model, so none has them as a field."""
        unknown = [key for key in self.model_extra or () if key not in ("command", "type")]
        return remarks_on(unknown) if unknown else {}


def _whole_number(given: object) -> int:
    if (number := whole_number(given)) is None:
        raise ValueError(f"expected a whole number, found {quoted(given)}")
    return number


def _from_hex(given: Any) -> bytes:
    try:
        return given if isinstance(given, bytes) else bytes.fromhex(given)
    except (TypeError, ValueError):
        raise ValueError(f"{quoted(given)} is not hexadecimal") from None


# After any bounds, or the schema would not show them.
AS_WHOLE_NUMBER = BeforeValidator(_whole_number)
WholeNumber = Annotated[int, AS_WHOLE_NUMBER]
Hex = Annotated[
    bytes,
    BeforeValidator(_from_hex),
    PlainSerializer(bytes.hex, when_used="json"),
    WithJsonSchema({"type": "string", "pattern": "^([0-9a-fA-F]{2})*$"}),
]


def as_object(given: object) -> JsonObject:
    if not isinstance(given, dict):
        raise InvalidInputError("malformed", "send a JSON object", field="body")
    return given


def own_error(problem: Mapping[str, Any]) -> InvalidInputError | None:
    """What a validator raised for one of a ValidationError's problems, if that has a code."""
    cause = problem.get("ctx", {}).get("error")
    return cause if isinstance(cause, InvalidInputError) else None


def cause_of(problem: Mapping[str, Any]) -> str:
    """In the words of JSON, where pydantic would use those of Python."""
    if problem["type"] == "missing" or problem["input"] is None:
        return "this is missing"
    match problem["type"]:
        case "too_long":
            return f"the length is more than {problem['ctx']['max_length']}"
        case "too_short":
            return "this is empty"
        case "tuple_type" | "list_type":
            return "expected a list"
        case "dataclass_type" | "dict_type" | "model_type" | "model_attributes_type":
            return "expected a JSON object"
    message: str = problem["msg"].removeprefix("Value error, ")
    return message[:1].lower() + message[1:]
