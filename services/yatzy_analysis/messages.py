"""Between protobuf messages and the JSON that coaches read and give."""

from collections.abc import Mapping
from typing import Any

import orjson

from yatzy.errors import InvalidInputError
from yatzy.games import find_game
from yatzy.games.interface import Game, JsonObject
from yatzy.games.settings import Settings
from yatzy.v1 import analysis_pb2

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


def read_rules(rules: str, settings: Mapping[str, object]) -> tuple[Game[Any], Settings]:
    game = find_game(rules or "yatzy")
    return game, game.read_settings(settings)


def position_json(position: analysis_pb2.Position) -> Any:
    if position.json:
        if len(position.ListFields()) > 1:
            raise InvalidInputError(
                "bad_position", "give either json or the other fields, not both", field="json"
            )
        return read_json(position.json, "json")
    settings = position.settings
    return {
        "rules": position.rules or "yatzy",
        "settings": dict(settings) if settings else None,
        "open": position.open[:],
        "upper": position.upper,
        "dice": position.dice,
        "rolls_left": position.rolls_left,
        "yatzy_scored": position.yatzy_scored,
    }


def located(error: InvalidInputError, place: str) -> InvalidInputError:
    """The same error, with its field as a path from the request."""
    field = f"{place}.{error.field}"
    return InvalidInputError(
        error.code, f"{field}: {error.message}", **{**error.details, "field": field}
    )


def simulation_message(figures: JsonObject) -> analysis_pb2.SimulateResponse:
    return analysis_pb2.SimulateResponse(
        mean=figures["mean"],
        sd=figures["sd"],
        bonus_rate=figures.get("bonus_rate", 0),
        histogram=dict(figures.get("histogram", ())),
        figures={name: value for name, value in figures.items() if isinstance(value, int | float)},
    )


def distribution_message(figures: JsonObject) -> analysis_pb2.GetDistributionResponse:
    percentiles = {int(percent): score for percent, score in figures["percentiles"].items()}
    fields: JsonObject = figures | {"percentiles": percentiles}
    return analysis_pb2.GetDistributionResponse(**fields)


def review_message(review: JsonObject) -> analysis_pb2.ReviewResponse:
    response = analysis_pb2.ReviewResponse(review_json=orjson.dumps(review))
    for player in review.get("players", ()):
        message = response.players.add(**_some(player, "name", "total", "par", "luck", "loss"))
        for choice in player.get("choices", ()):
            message.choices.add(**_some(choice, "move", "best", "loss", "mark"))
    return response


def _some(fields: JsonObject, *names: str) -> JsonObject:
    return {name: fields.get(name) for name in names}
