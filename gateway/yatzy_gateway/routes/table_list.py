"""All of a device's tables at a glance."""

from typing import Annotated

from fastapi import Response
from pydantic import Field

from yatzy.models import Model
from yatzy.table.limits import TABLES_A_TRANSFER
from yatzy.table.summary import TableList
from yatzy.table.tokens import hash_token
from yatzy.v1.table_documents_pb2 import SeatGrant
from yatzy_gateway.responses import encoded_json_response
from yatzy_gateway.routes.caller import TheCaller, api_router
from yatzy_gateway.schemas.tables import HeldSeat

router = api_router("", "Tables", 413, 422, 429, 503)


class HeldSeats(Model):
    tables: Annotated[list[HeldSeat], Field(max_length=TABLES_A_TRANSFER)]


@router.post("/my-tables", response_model=TableList)
async def list_own_tables(held: HeldSeats, caller: TheCaller) -> Response:
    """Whose turn it is at each of your tables. It counts as neither a visit nor a use of any."""
    gateway = caller.gateway
    gateway.rates.table_lists.take(caller.address)
    seats = [SeatGrant(code=it.code, token_hash=hash_token(it.token)) for it in held.tables]
    return encoded_json_response(await gateway.tables.document("", b"", listing={"seats": seats}))
