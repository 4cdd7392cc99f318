"""Advice at a table. The level is read from the stored table, never from the request."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BeforeValidator

from yatzy.advice.errors import AnalysisUnavailableError, NotOfferedError
from yatzy.advice.shapes import Advice
from yatzy.shapes import AnyKindOf
from yatzy.table.refusals import RefusalError
from yatzy.table.view import TableViews
from yatzy_gateway.json_input import JsonRoute
from yatzy_gateway.responses import json_response
from yatzy_gateway.routes.common import PREFIX
from yatzy_gateway.routes.tables import COMMAND_ERRORS, READ_ERRORS
from yatzy_gateway.routes.visit import TheVisit
from yatzy_gateway.schemas.advice import GuardAnswer, Language
from yatzy_gateway.schemas.errors import errors
from yatzy_gateway.schemas.tables import AdviceLevel, PlannedMove, ViewAfterCommand

router = APIRouter(
    prefix=f"{PREFIX}/tables/{{code}}",
    tags=["Advice"],
    route_class=JsonRoute,
    responses=errors(422, 429, 503),
)


def _level(views: TableViews, member: int) -> int:
    if not (level := views.advice_level(member)):
        raise RefusalError(403, "advice_off", "you have no advice; the host can switch it on")
    return level


@router.put("/advice-levels", response_model=ViewAfterCommand, responses=COMMAND_ERRORS)
async def set_advice_level(
    visit: TheVisit, level: Annotated[AdviceLevel, BeforeValidator(AdviceLevel.read)]
) -> Response:
    """The host sets a player's level: 0 none, 1 guard, 2 candidates, 3 best choice, 4 perfect."""
    return await visit.command(level)


@router.get("/advice", response_model=AnyKindOf[Advice], responses=READ_ERRORS | errors(409))
async def get_advice(visit: TheVisit, language: Annotated[Language, Query()] = "en") -> Response:
    """What your level allows you to know about your choice now. 403 at level 0."""
    views, member = await visit.look()
    level, position = _level(views, member), views.position(member)
    advice = await visit.gateway.coach.advise(position, level, language) if position else {}
    return json_response({**advice, "version": views.table.version, "level": level})


@router.post("/guard", response_model=GuardAnswer, responses=COMMAND_ERRORS)
async def ask_guard(visit: TheVisit, planned: PlannedMove) -> Response:
    """Asks whether a move is wasteful, without making it. No one else can tell. 403 at level 0."""
    views, member = await visit.look()
    level, position = _level(views, member), views.position(member)
    try:
        question = (
            await visit.gateway.coach.guard(position, level, planned.move) if position else None
        )
    except (AnalysisUnavailableError, NotOfferedError):
        question = None
    return json_response(GuardAnswer(question=question, **planned.remarks()))
