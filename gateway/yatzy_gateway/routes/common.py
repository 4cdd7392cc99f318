"""What every API route begins with."""

from typing import Annotated

from fastapi import Depends, Request

from yatzy_gateway.gateway import Gateway, gateway_of
from yatzy_gateway.rate_limiter import address_of

PREFIX = "/api/v1"


async def _within_rate(request: Request) -> Gateway:
    gateway = gateway_of(request)
    gateway.rates.requests.take(address_of(request))
    return gateway


TheGateway = Annotated[Gateway, Depends(_within_rate)]
