"""Games that many play with the same dice: the day's game, and a friend's challenge."""

from fastapi import Response

from yatzy.record.model import Day, LinkId
from yatzy.table.daily import DayFigures, DayResult
from yatzy.table.shared_dice import Challenge
from yatzy_gateway.refusals import errors
from yatzy_gateway.responses import encoded_json_response
from yatzy_gateway.routes.caller import TheCaller, TheVisit, api_router
from yatzy_gateway.routes.tables import READ_ERRORS

router = api_router("", "Same dice", 422, 429, 503)


@router.get("/daily", response_model=DayFigures)
async def get_today(caller: TheCaller) -> Response:
    """Today's game. To play it, open a table with `"dice": "daily"`."""
    return encoded_json_response(await caller.document(day={}))


@router.get("/daily/{day}", response_model=DayFigures, responses=errors(404))
async def get_day(day: Day, caller: TheCaller) -> Response:
    """A day's figures, and its secret once it is over."""
    return encoded_json_response(await caller.document(day={"day": day}))


@router.get("/tables/{code}/daily", response_model=DayResult, responses=READ_ERRORS | errors(409))
async def get_day_result(visit: TheVisit) -> Response:
    """Once a day's game is finished: how it stands among the others, and how the solver played."""
    return encoded_json_response(await visit.document(day_result={}))


@router.get("/challenges/{link_id}", response_model=Challenge, responses=errors(404, 409))
async def get_challenge(link_id: LinkId, caller: TheCaller) -> Response:
    """A shared game that can be played again. To do so, open a table with it as `challenge`."""
    return encoded_json_response(await caller.document(challenge={"id": bytes.fromhex(link_id)}))
