"""The long-lived parts of one gateway process, which its routes and sockets share."""

import grpc
from nats.aio.client import Client
from starlette.requests import HTTPConnection

from yatzy_gateway import limits
from yatzy_gateway.capacity import Capacity
from yatzy_gateway.config import GatewaySettings
from yatzy_gateway.rate_limiter import RateLimits
from yatzy_gateway.site import Site
from yatzy_runtime.coach_client import CoachClient


class Gateway:
    def __init__(self, settings: GatewaySettings, nats: Client, analysis: grpc.aio.Channel) -> None:
        self.settings = settings
        self.nats = nats
        self.site = Site()
        self.rates = RateLimits(enabled=settings.rate_limits)
        self.coach = CoachClient(analysis)
        # Visitors without a seat get no more than this, so that tables still get their advice.
        self.public_analysis = Capacity(
            limits.WAITING_FOR_ANALYSIS, "analysis_busy", "the analysis"
        )
        self.is_draining = False

    async def is_ready(self) -> bool:
        return not self.is_draining and self.nats.is_connected


def gateway_of(connection: HTTPConnection) -> Gateway:
    gateway: Gateway = connection.app.state.gateway
    return gateway
