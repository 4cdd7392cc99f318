"""A device's subscription to a table's notifications."""

from fastapi import Response

from yatzy.table.push_state import PushState
from yatzy.v1.table_documents_pb2 import Subscription
from yatzy_gateway.responses import encoded_json_response
from yatzy_gateway.routes.caller import TheCaller, TheVisit, Visit, api_router
from yatzy_gateway.routes.tables import COMMAND_ERRORS, READ_ERRORS
from yatzy_gateway.schemas.push import PushSubscription, host_name_of

router = api_router("/tables", "Notifications", 422, 429, 503)


@router.get("/{code}/push", response_model=PushState, responses=READ_ERRORS)
async def get_push_state(visit: TheVisit) -> Response:
    """The key to subscribe with, and whether this token has a subscription."""
    return encoded_json_response(await visit.document(push={}))


@router.put("/{code}/push", response_model=PushState, responses=COMMAND_ERRORS)
async def subscribe(given: PushSubscription, visit: TheVisit, caller: TheCaller) -> Response:
    """Has Web Push tell this device of your turn, and of a game's beginning and end. It takes the
    place of the token's earlier subscription, and ends with the token."""
    subscription = Subscription(
        endpoint=given.endpoint,
        public_key=given.keys.public_key,
        auth_secret=given.keys.auth_secret,
        language=given.language,
        site=host_name_of(caller.origin),
    )
    return await _change(visit, subscribe=subscription)


@router.delete("/{code}/push", response_model=PushState, responses=READ_ERRORS)
async def unsubscribe(visit: TheVisit) -> Response:
    """Ends this token's subscription, if it has one."""
    return await _change(visit, unsubscribe=True)


async def _change(visit: Visit, **change: object) -> Response:
    visit.gateway.rates.subscriptions.take((visit.room.code, visit.member))
    return encoded_json_response(await visit.document(push=change))
