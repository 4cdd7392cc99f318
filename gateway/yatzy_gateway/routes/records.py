"""Finished games for those who have no seat: a record by its commitment, and the check of one."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Annotated, TypeVar

from fastapi import APIRouter, Path, Request, Response

from yatzy.record import Record, check, read_record
from yatzy.table.refusals import RefusalError
from yatzy_gateway import limits
from yatzy_gateway.finished_games import NO_SUCH_GAME, find_record
from yatzy_gateway.gateway import gateway_of
from yatzy_gateway.json_input import JsonRoute, read_body, read_json
from yatzy_gateway.rate_limiter import address_of
from yatzy_gateway.responses import json_response
from yatzy_gateway.routes.analysis import RECORD_BODY
from yatzy_gateway.routes.common import PREFIX, TheGateway
from yatzy_gateway.routes.visit import TypedCode
from yatzy_gateway.schemas.errors import error_body, errors
from yatzy_gateway.schemas.records import TableCopy, Verification

Result = TypeVar("Result")
Commitment = Annotated[
    str, Path(pattern="^[0-9a-f]{64}$", description="The game's, as in a view's `fairness`.")
]

router = APIRouter(
    prefix=PREFIX, tags=["Records"], route_class=JsonRoute, responses=errors(422, 429, 503)
)


@router.get(
    "/tables/{code}/records/{commitment}", response_model=Record, responses=errors(404, 409)
)
async def get_record_by_commitment(
    code: TypedCode, commitment: Commitment, request: Request, gateway: TheGateway
) -> Response:
    """A finished game, also after you have left. Only those who saw it know its commitment."""
    gateway.rates.documents.take(address_of(request))
    record = await find_record(gateway.tables, code, bytes.fromhex(commitment))
    return Response(record, media_type="application/json")


@router.post(
    "/verify",
    response_model=Verification,
    responses=errors(413),
    openapi_extra={"requestBody": RECORD_BODY},
)
async def verify_record(request: Request, gateway: TheGateway) -> Response:
    """Checks a record as `yatzy verify` does, and stores nothing. An unreadable one gets 422."""
    address = address_of(request)
    gateway.rates.documents.take(address)
    content = await read_body(request, limits.RECORD_BYTES)
    # The work grows with the length, and so does what it counts for.
    for _ in range(len(content) // limits.MESSAGE_BYTES):
        gateway.rates.documents.take(address)
    checked = await _beside_the_loop(request, lambda: check(_read(content)))
    return json_response(
        {
            "verified": checked.fault is None,
            "fault": checked.fault and error_body(checked.fault),
            "replay_fault": checked.replay_fault and error_body(checked.replay_fault),
            "table_copy": await _compare_with_table(checked.record, request),
            "record": checked.record.to_json(),
        }
    )


async def _compare_with_table(record: Record, request: Request) -> TableCopy:
    """No secret binds the names or the choice of moves, so only the table can vouch for them."""
    if record.fairness is None:
        return "unknown"
    try:
        tables = gateway_of(request).tables
        copy = await find_record(tables, record.table, record.fairness.commitment)
    except RefusalError as error:
        if error.code in (NO_SUCH_GAME, "game_in_progress"):
            return "unknown"
        raise
    is_same = await _beside_the_loop(request, lambda: read_record(copy) == record)
    return "same" if is_same else "different"


def _read(content: bytes) -> Record:
    """A file that is no strict JSON may come as a JSON string."""
    is_quoted = content.startswith(b'"')
    return read_record(read_json(content.decode(errors="replace")) if is_quoted else content)


async def _beside_the_loop(request: Request, work: Callable[[], Result]) -> Result:
    """On one thread, so that a long record holds up no move."""
    with gateway_of(request).public_analysis:
        thread: Executor = request.app.state.replay_thread
        return await asyncio.wrap_future(thread.submit(work))
