"""Between protobuf and the JSON that coaches read and give. A field has the name of its key."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar, cast

import orjson
from google.protobuf.message import Message

from yatzy.advice.coach import Coach
from yatzy.advice.engine import game_of
from yatzy.advice.shapes import Review, ScoreDistribution, Simulated
from yatzy.errors import InvalidInputError
from yatzy.games.catalogue import catalogue
from yatzy.games.settings import as_typed
from yatzy.games.sheet.rule_sets import RULE_SETS
from yatzy.v1 import analysis_pb2 as pb

# A position is a few hundred bytes, and is parsed on the event loop.
_LONGEST_JSON = 65_536
Answer = TypeVar("Answer", bound=Message)


def read_json(encoded: bytes | str, field: str) -> Any:
    if len(encoded) > _LONGEST_JSON:
        message = f"{field} is longer than {_LONGEST_JSON:,} bytes"
        raise InvalidInputError("too_large", message, field=field)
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
            message = "give either json or the other fields, not both"
            raise InvalidInputError("bad_position", message, field="json")
        return read_json(given["json"], "json")
    if "hands" in given:
        given["hands"] = [hand.cards[:] for hand in given["hands"]]
    if "opponents" in given:
        given["opponents"] = [_sheet_json(sheet) for sheet in given["opponents"]]
    if game_of(given).family == "sheet":
        # Here, unset means none. In JSON it means all boxes, or an error.
        return {"open": [], "upper": 0, "rolls_left": 0} | given
    return given


def _sheet_json(sheet: pb.PlayerSheet) -> dict[str, object]:
    given = {field.name: getattr(sheet, field.name) for field in sheet.DESCRIPTOR.fields}
    return given | {"open": sheet.open[:], "extra": sheet.extra or None}


def _filled(kind: type[Answer], given: Mapping[str, object], **converted: object) -> Answer:
    known = kind.DESCRIPTOR.fields_by_name
    return kind(**{key: value for key, value in given.items() if key in known} | converted)


def _texts(settings: Mapping[str, object]) -> dict[str, str]:
    return {name: as_typed(value) for name, value in settings.items()}


def rule_sets() -> Iterator[pb.RuleSet]:
    for rules in catalogue()["rules"]:
        settings = [
            _filled(
                pb.RuleSetting,
                each,
                default=as_typed(each["default"]),
                choices=map(as_typed, each.get("choices", ())),
                idle_when=_texts(each["idle_when"]),
            )
            for each in rules["settings"]
        ]
        presets = [
            pb.RulePreset(name=each["name"], settings=_texts(each["settings"]))
            for each in rules["presets"]
        ]
        counts = {"min_players": rules["players"]["min"], "max_players": rules["players"]["max"]}
        boxes = list(sheet.box_bits) if (sheet := RULE_SETS.get(rules["name"])) else []
        yield _filled(pb.RuleSet, rules, settings=settings, presets=presets, boxes=boxes, **counts)


def simulation(played: Simulated, games: int) -> pb.SimulateResponse:
    figures = {name: value for name, value in played.items() if isinstance(value, int | float)}
    histogram = dict(played.get("histogram", ()))
    return _filled(
        pb.SimulateResponse, played, histogram=histogram, figures=figures | {"games": games}
    )


def distribution(exact: ScoreDistribution) -> pb.GetDistributionResponse:
    percentiles = {int(percent): score for percent, score in exact["percentiles"].items()}
    return _filled(pb.GetDistributionResponse, exact, percentiles=percentiles, unit="points")


def review(reviewed: Review, coach: Coach) -> pb.ReviewResponse:
    def is_exact(position: object) -> bool:
        return reviewed["measure"] == "optimal" and coach.is_exact(position)

    players = [
        _filled(
            pb.PlayerReview,
            player,
            choices=[
                _choice({"unit": reviewed["unit"], **each}, is_exact) for each in player["choices"]
            ],
            curve=[
                pb.ExpectedResult(rounds=rounds, value=value)
                for rounds, value in cast(Any, player.get("curve", ()))
            ],
        )
        for player in reviewed["players"]
    ]
    return _filled(pb.ReviewResponse, reviewed, players=players, review_json=orjson.dumps(reviewed))


def _choice(choice: Mapping[str, Any], is_exact: Callable[[object], bool]) -> pb.ChoiceReview:
    position, moves = choice["position"], choice.get("moves")
    hands = [{"cards": hand} for hand in position.get("hands", ())]
    analysis = moves and pb.Analysis(
        moves=moves, values=moves.values(), unit=choice["unit"], exact=is_exact(position)
    )
    return _filled(
        pb.ChoiceReview,
        choice,
        position=_filled(pb.Position, position, settings=_texts(position["settings"]), hands=hands),
        analysis=analysis,
        **{f"why_{key}": _filled(pb.MoveReason, it) for key, it in choice.get("why", {}).items()},
    )
