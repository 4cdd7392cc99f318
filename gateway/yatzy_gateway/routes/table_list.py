"""All of a device's tables at a glance."""

from fastapi import Response

from yatzy.table.summary import TableList
from yatzy_gateway.responses import encoded_json_response
from yatzy_gateway.routes.caller import TheCaller, api_router
from yatzy_gateway.schemas.tables import HeldSeats

router = api_router("", "Tables", 413, 422, 429, 503)


@router.post("/my-tables", response_model=TableList)
async def list_own_tables(held: HeldSeats, caller: TheCaller) -> Response:
    """Whose turn it is at each of your tables. It counts as neither a visit nor a use of any."""
    gateway = caller.gateway
    gateway.rates.table_lists.take(caller.address)
    listed = await gateway.tables.document("", b"", listing={"seats": held.grants()})
    return encoded_json_response(listed)
