"""What the gateway tells Prometheus. No label holds anything that a caller typed."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

TABLES = Gauge("yatzy_gateway_tables", "Tables visited through this gateway lately")
SOCKETS = Gauge("yatzy_gateway_sockets", "Open WebSockets")
WAITING = Gauge("yatzy_gateway_requests_waiting", "Requests that a table worker has yet to answer")
TABLES_OPENED = Counter("yatzy_gateway_tables_opened", "Tables opened through this gateway")
COMMAND_SECONDS = Histogram(
    "yatzy_gateway_command_seconds",
    "From sending a command to a worker until its answer",
    buckets=_SECONDS,
)
ADVICE_SECONDS = Histogram(
    "yatzy_gateway_advice_seconds",
    "From hearing of an event until its advice is sent",
    buckets=_SECONDS,
)
REFUSALS = Counter("yatzy_gateway_refusals", "Requests and messages refused", ["status", "code"])
GAPS = Counter("yatzy_gateway_gaps", "Times that a table was found to have events never heard of")
SLOW_READERS = Counter("yatzy_gateway_slow_readers", "Sockets dropped for reading too slowly")
