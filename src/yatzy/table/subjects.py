"""Where gateways and table workers meet on NATS."""

# A TableRequest in, a TableReply out.
REQUESTS = "yatzy.requests"
# The name of the document.
CHAT = "chat"


def events_subject(code: str) -> str:
    """The streams republish each TableEvent here once it is stored."""
    return f"yatzy.events.{code}"


def chat_subject(code: str) -> str:
    """Likewise the whole Chat, after each line."""
    return f"{events_subject(code)}.{CHAT}"
