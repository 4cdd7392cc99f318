"""Where gateways and table workers meet on NATS."""

# A TableRequest in, a TableReply out.
REQUESTS = "yatzy.requests"


def events_subject(code: str) -> str:
    """The streams republish each TableEvent here once it is stored."""
    return f"yatzy.events.{code}"
