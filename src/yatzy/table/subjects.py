"""Where gateways and table workers meet on NATS."""

# A TableRequest in, a TableReply out.
REQUESTS = "yatzy.requests"
# Each worker says its number here, again and again.
WORKERS = "yatzy.workers"
ANNOUNCE_SECONDS = 1
# The name of the document.
CHAT = "chat"


def worker_subject(number: int) -> str:
    """As REQUESTS, but for one worker."""
    return f"{REQUESTS}.{number}"


def events_subject(code: str) -> str:
    """The streams republish each TableEvent here once it is stored."""
    return f"yatzy.events.{code}"


def chat_subject(code: str) -> str:
    """Likewise the whole Chat, after each line."""
    return f"{events_subject(code)}.{CHAT}"
