"""The gateway's settings."""

import ipaddress
import re
from typing import Annotated

from pydantic import AfterValidator, Field

from yatzy_runtime.config import AnalysisClientSettings, Listed, NatsSettings, Port

_ORIGIN = re.compile(r"https?://[^/?#@\s]+")


def _network(given: str) -> str:
    return str(ipaddress.ip_network(given, strict=False))


def _origin(given: str) -> str:
    origin = given.strip().rstrip("/").lower()
    if not _ORIGIN.fullmatch(origin):
        raise ValueError("give a scheme and a host without a path, such as https://yatzy.example")
    return origin


Origin = Annotated[str, AfterValidator(_origin)]


class GatewaySettings(NatsSettings, AnalysisClientSettings):
    host: str = "127.0.0.1"
    port: Port = 8000
    # A listening socket that `yatzy serve` has bound, used in place of the host and port.
    listen_fd: int | None = None
    # Not YATZY_ADMIN_PORT, which a worker in the same environment may be listening on.
    gateway_admin_port: Port | None = None
    admin_host: str = "127.0.0.1"
    # `off` leaves /metrics to the admin port alone.
    public_metrics: bool = True
    # `off` lifts the limits on rates and on sockets an address, for load tests.
    rate_limits: bool = True
    # Addresses or networks, with commas between, whose X-Forwarded-For and -Proto are believed.
    trusted_proxies: Listed[Annotated[str, AfterValidator(_network)]] = ()
    # The address that players use, such as https://yatzy.example. By default, the Host header.
    public_url: Origin | None = None
    # Origins beside the gateway's own whose pages may open a socket, with commas between.
    allowed_origins: Listed[Origin] = ()
    # Serves the pages anew when their files change, for `make watch`.
    watch_pages: bool = False
    # How often a quiet table's version is checked, and told to its sockets.
    heartbeat_seconds: float = Field(10, gt=0, le=10)
    # How long a host may have no socket and send no request before the role passes on.
    host_away_seconds: int = Field(120, ge=1, le=86400)
