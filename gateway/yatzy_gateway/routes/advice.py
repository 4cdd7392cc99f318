"""Advice at a table. The level is read from the stored table, never from the request."""

from contextlib import suppress
from typing import Annotated

from fastapi import Query, Response
from pydantic import BeforeValidator

from yatzy.advice.shapes import Advice
from yatzy.errors import AnalysisUnavailableError, NotOfferedError
from yatzy.games.interface import GamePosition
from yatzy.shapes import AnyKindOf
from yatzy.table.refusals import RefusalError, refusal
from yatzy_gateway.refusals import errors
from yatzy_gateway.responses import json_response
from yatzy_gateway.routes.caller import TheVisit, Visit, api_router
from yatzy_gateway.routes.tables import COMMAND_ERRORS, READ_ERRORS
from yatzy_gateway.schemas.tables import (
    AdviceLevel,
    AdviceWanted,
    Aiming,
    GuardAnswer,
    PlannedMove,
    TableChances,
    ViewAfterCommand,
)

router = api_router("/tables/{code}", "Advice", 422, 429, 503)


async def _look(visit: Visit, aiming: Aiming) -> tuple[int, int, GamePosition | None]:
    """The table's version, and the caller's level and choice."""
    views, member = await visit.look()
    if not (level := views.advice_level(member)):
        raise RefusalError(403, "advice_off", "you have no advice; the host can switch it on")
    return views.table.version, level, aiming.position_in(views, member)


@router.put("/advice-levels", response_model=ViewAfterCommand, responses=COMMAND_ERRORS)
async def set_advice_level(
    visit: TheVisit, level: Annotated[AdviceLevel, BeforeValidator(AdviceLevel.read)]
) -> Response:
    """The host sets a player's level: 0 none, 1 guard, 2 candidates, 3 best choice, 4 perfect."""
    return await visit.command(level)


@router.get("/advice", response_model=AnyKindOf[Advice], responses=READ_ERRORS | errors(409))
async def get_advice(visit: TheVisit, wanted: Annotated[AdviceWanted, Query()]) -> Response:
    """What your level allows you to know about your choice now. 403 at level 0."""
    version, level, position = await _look(visit, wanted)
    advice = await visit.gateway.coach.advise(position, level, wanted.language) if position else {}
    return json_response({**advice, "version": version, "level": level})


@router.post("/guard", response_model=GuardAnswer, responses=COMMAND_ERRORS)
async def ask_guard(visit: TheVisit, planned: PlannedMove) -> Response:
    """Asks whether a move is wasteful, without making it. No one else can tell. 403 at level 0."""
    (_, level, position), question = await _look(visit, planned), None
    with suppress(AnalysisUnavailableError, NotOfferedError):
        if position:
            question = await visit.gateway.coach.guard(position, level, planned.move)
    return json_response(GuardAnswer(question=question, **planned.remarks()))


@router.get("/chances", response_model=TableChances, responses=READ_ERRORS | errors(409))
async def get_chances(visit: TheVisit) -> Response:
    """Everyone's chance of winning. 403 unless the host shows them, with `show_chances`."""
    views, _ = await visit.look()
    if not views.table.shows_chances:
        raise refusal("chances_off")
    if not (standings := views.standings()):
        raise refusal("no_chances")
    chances = await visit.room.chances.ask(standings)
    return json_response(TableChances(**chances, version=views.table.version))
