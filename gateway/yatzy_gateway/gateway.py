"""The long-lived parts of one gateway process, which its routes and sockets share."""

import grpc
from starlette.requests import HTTPConnection

from yatzy_gateway import limits
from yatzy_gateway.admission import Admission
from yatzy_gateway.config import GatewaySettings
from yatzy_gateway.rate_limiter import OpenConnections, RateLimits
from yatzy_gateway.readiness import Readiness
from yatzy_gateway.refusals import busy
from yatzy_gateway.relay.rooms import Rooms
from yatzy_gateway.site import Site
from yatzy_gateway.table_client import TableClient
from yatzy_runtime.capacity import Capacity, SideThread
from yatzy_runtime.coach_client import CoachClient
from yatzy_runtime.nats_client import NatsClient


class Gateway:
    def __init__(
        self, settings: GatewaySettings, nats: NatsClient, analysis: grpc.aio.Channel
    ) -> None:
        self.settings = settings
        self.site = Site()
        self.rates = RateLimits(enabled=settings.rate_limits)
        self.open_connections = OpenConnections(enabled=settings.rate_limits)
        self.tables = TableClient(nats)
        self.coach = CoachClient(analysis)
        self.rooms = Rooms(self.tables, self.coach, settings, self.site.build)
        self.admission = Admission(self.tables, self.rooms, self.rates)
        self.readiness = Readiness(self.tables, self.rooms)
        # Visitors without a seat get no more than this, so that tables still get their advice.
        self.public_analysis = Capacity(
            limits.WAITING_FOR_ANALYSIS, lambda: busy("the analysis", "analysis_busy")
        )
        self.replays = SideThread("replay", self.public_analysis)


def gateway_of(connection: HTTPConnection) -> Gateway:
    gateway: Gateway = connection.app.state.gateway
    return gateway
