"""Advice, the guard and reviews. Each family of games adds keys of its own."""

from typing import Annotated

from pydantic import Field

from yatzy.games.interface import JsonObject
from yatzy.models import Model as Schema

Language = Annotated[
    str, Field(max_length=35, description="Such as `nb`. It orders the candidates of level 2.")
]


class Analysis(Schema):
    moves: dict[str, float]
    """Every legal move and its value, best first. On a sheet: the expected further points."""


class Advice(Schema):
    """What the caller's level allows. With nothing to weigh, just `version` and `level`."""

    version: int
    """The version of the table that the advice is for."""
    level: int
    moves: dict[str, float] | None = None
    """At level 4: every legal move and its value, best first."""


class GuardAnswer(Schema):
    question: JsonObject | None
    """What the move would give up. Null if the guard has no objection, or cannot be reached."""


class ReviewedChoice(Schema):
    move: str
    best: str
    loss: float
    mark: str | None
    """`inaccuracy`, `blunder` or `turning_point`, if the loss is large enough for one."""


class ReviewedPlayer(Schema):
    """total = par + luck − loss"""

    name: str
    total: float
    par: float
    luck: float
    loss: float
    choices: list[ReviewedChoice]


class Review(Schema):
    players: list[ReviewedPlayer]
