"""Where gateways and table workers meet on NATS."""

# A TableRequest in, a TableReply out.
REQUESTS = "yatzy.requests"
# The streams republish each TableEvent here once it is stored.
EVENTS_PREFIX = "yatzy.events."


def events_subject(code: str) -> str:
    return EVENTS_PREFIX + code
