"""What every API route begins with."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Depends, Request

from yatzy.table.refusals import RefusalError
from yatzy_gateway.gateway import Gateway, gateway_of
from yatzy_gateway.rate_limiter import address_of

PREFIX = "/api/v1"


async def _within_rate(request: Request) -> Gateway:
    gateway = gateway_of(request)
    gateway.rates.requests.take(address_of(request))
    return gateway


TheGateway = Annotated[Gateway, Depends(_within_rate)]


@asynccontextmanager
async def public_analysis(request: Request) -> AsyncIterator[None]:
    """A place among those who wait for the analysis, given up if the caller hangs up."""

    async def watch(patience: asyncio.Timeout) -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        patience.reschedule(0)

    try:
        async with asyncio.timeout(None) as patience:
            watching = asyncio.create_task(watch(patience))
            try:
                with gateway_of(request).public_analysis:
                    yield
            finally:
                watching.cancel()
    except TimeoutError:
        raise RefusalError(408, "caller_gone", "the caller did not wait for the answer") from None
