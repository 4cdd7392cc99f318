"""From protobuf requests to the JSON that coaches read."""

from typing import Any

import orjson

from yatzy.advice.engine import game_of
from yatzy.errors import InvalidInputError
from yatzy.v1 import analysis_pb2 as pb

# A position is a few hundred bytes, and is parsed on the event loop.
_LONGEST_JSON = 65_536


def read_json(encoded: bytes | str, field: str) -> Any:
    if len(encoded) > _LONGEST_JSON:
        raise InvalidInputError(
            "too_large", f"{field} is longer than {_LONGEST_JSON:,} bytes", field=field
        )
    try:
        return orjson.loads(encoded)
    except orjson.JSONDecodeError as cause:
        raise InvalidInputError("bad_json", f"{field} is not JSON: {cause}", field=field) from None


def position_json(position: pb.Position | pb.EvaluateSheetRequest) -> Any:
    given = {
        field.name: value[:] if field.is_repeated and field.name != "settings" else value
        for field, value in position.ListFields()
    }
    if "json" in given:
        if len(given) > 1:
            raise InvalidInputError(
                "bad_position", "give either json or the other fields, not both", field="json"
            )
        return read_json(given["json"], "json")
    if "hands" in given:
        given["hands"] = [hand.cards[:] for hand in given["hands"]]
    if game_of(given).family == "sheet":
        # Here, unset means none. In JSON it means all boxes, or an error.
        return {"open": [], "upper": 0, "rolls_left": 0} | given
    return given
