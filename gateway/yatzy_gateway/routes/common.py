"""What every API route begins with."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from yatzy.table.refusals import RefusalError
from yatzy_gateway.gateway import gateway_of
from yatzy_gateway.json_input import JsonRoute
from yatzy_gateway.rate_limiter import address_of
from yatzy_gateway.responses import json_response
from yatzy_gateway.schemas.errors import errors
from yatzy_runtime.coach_client import CoachClient


def api_router(path: str, tag: str, *statuses: int) -> APIRouter:
    return APIRouter(
        prefix=f"/api/v1{path}", tags=[tag], route_class=JsonRoute, responses=errors(*statuses)
    )


class Caller:
    def __init__(self, request: Request) -> None:
        self.request, self.gateway, self.address = request, gateway_of(request), address_of(request)

    async def analysis(self, answer: Callable[[CoachClient], Awaitable[object]]) -> Response:
        """Takes a place among those who wait for it, and gives that up if the caller hangs up."""

        async def watch(patience: asyncio.Timeout) -> None:
            while (await self.request.receive())["type"] != "http.disconnect":
                pass
            patience.reschedule(0)

        try:
            async with asyncio.timeout(None) as patience:
                watching = asyncio.create_task(watch(patience))
                with self.gateway.public_analysis:
                    return json_response(await answer(self.gateway.coach))
        except TimeoutError:
            raise RefusalError(408, "caller_gone", "the caller did not wait") from None
        finally:
            watching.cancel()


async def _within_rate(request: Request) -> Caller:
    caller = Caller(request)
    caller.gateway.rates.requests.take(caller.address)
    return caller


TheCaller = Annotated[Caller, Depends(_within_rate)]
