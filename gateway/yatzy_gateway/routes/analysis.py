"""Analysis for anyone: the caller brings the position or the record, and nothing is stored."""

from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, Response
from pydantic import SkipValidation

from yatzy.advice.shapes import MoveValues, Review
from yatzy.games.interface import GamePosition
from yatzy.shapes import AnyKindOf
from yatzy_gateway import limits
from yatzy_gateway.json_input import JsonRoute, as_object, read_body
from yatzy_gateway.rate_limiter import address_of
from yatzy_gateway.responses import json_response
from yatzy_gateway.routes.common import PREFIX, TheGateway, public_analysis
from yatzy_gateway.schemas.advice import Language
from yatzy_gateway.schemas.errors import errors

_EVERY_MOVE = 4
_EXAMPLE = {
    "rules": "yatzy",
    "open": ["fives", "chance", "yatzy"],
    "upper": 43,
    "dice": "33355",
    "rolls_left": 1,
}
RECORD_BODY = {
    "description": "A record, as a table's `record` route gives it. Paste one in to try.",
    "required": True,
    "content": {
        "application/json": {"schema": {"$ref": "#/components/schemas/Record"}, "example": {}}
    },
}

router = APIRouter(
    prefix=PREFIX,
    tags=["Analysis"],
    route_class=JsonRoute,
    responses=errors(409, 413, 422, 429, 503),
)


@router.post("/analysis", response_model=AnyKindOf[MoveValues])
async def analyse_position(
    position: Annotated[SkipValidation[AnyKindOf[GamePosition]], Body(examples=[_EXAMPLE])],
    request: Request,
    gateway: TheGateway,
    language: Annotated[Language, Query()] = "en",
) -> Response:
    """The value of every legal move in a position, written as `yatzy advise` reads it."""
    gateway.rates.analyses.take(caller := address_of(request))
    async with public_analysis(request):
        # The game's own reader takes any spelling, and says what is wrong.
        return json_response(
            await gateway.coach.advise(as_object(position), _EVERY_MOVE, language, caller)
        )


@router.post(
    "/review", response_model=AnyKindOf[Review], openapi_extra={"requestBody": RECORD_BODY}
)
async def review_game(
    request: Request,
    gateway: TheGateway,
    measure: Annotated[
        str, Query(max_length=40, description="What to measure against; the optimum if empty.")
    ] = "",
) -> Response:
    """Luck and skill in a finished game. The record of an unfinished game is refused."""
    gateway.rates.reviews.take(caller := address_of(request))
    record = await read_body(request, limits.RECORD_BYTES)
    async with public_analysis(request):
        # Passed on unread: the record's own reader can say what is wrong with it.
        return json_response(await gateway.coach.review(record, measure, caller))
