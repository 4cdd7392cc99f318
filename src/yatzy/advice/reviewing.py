"""From a record's file to its review: the one way that the command and both services take."""

from collections.abc import Mapping
from typing import Any

from yatzy.advice.arguments import read_measure
from yatzy.advice.registry import coach_for
from yatzy.games import find_game
from yatzy.games.interface import JsonObject
from yatzy.record import read_record


def review_file(
    contents: bytes | str | Mapping[str, Any], measure: str | None = None
) -> JsonObject:
    record = read_record(contents)
    coach = coach_for(find_game(record.rules))
    return coach.review(record, read_measure(coach, measure))
