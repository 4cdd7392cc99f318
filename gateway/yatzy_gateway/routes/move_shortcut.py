"""`POST …/moves` without FastAPI's routing and dependencies, which cost more than the move."""

import re

from fastapi import Request
from starlette.types import Receive, Scope, Send

from yatzy.table.playing import MakeMove
from yatzy_gateway import limits
from yatzy_gateway.json_input import document_in, read_body
from yatzy_gateway.refusals import respond_to
from yatzy_gateway.routes.caller import bearer, visiting, within_rate
from yatzy_gateway.routes.tables import make_move

_PATH = re.compile(r"/api/v1/tables/([^/]+)/moves")


def code_of_move(scope: Scope) -> str | None:
    """None for any other request."""
    path = _PATH.fullmatch(scope["path"]) if scope["method"] == "POST" else None
    return path[1] if path else None


async def serve_move(code: str, scope: Scope, receive: Receive, send: Send) -> None:
    scope["path_params"] = {"code": code}
    request = Request(scope, receive)
    try:
        document = document_in(await read_body(request, limits.MESSAGE_BYTES))
        caller, credentials = await within_rate(request), await bearer(request)
        async with visiting(
            caller, code, credentials.credentials if credentials else None
        ) as visit:
            response = await make_move(visit, MakeMove.read(document))
    except Exception as error:
        response = await respond_to(request, error)
    await response(scope, receive, send)
