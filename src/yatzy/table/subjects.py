"""Where gateways and table workers meet on NATS."""

# A TableRequest in, a TableReply out.
REQUESTS = "yatzy.requests"
# The streams republish each TableEvent here once it is stored.
EVENTS_PREFIX = "yatzy.events."
# A gateway sends Attendance this often for a table with sockets, and for a member who uses HTTP.
ATTENDANCE_SECONDS = 10


def events_subject(code: str) -> str:
    return EVENTS_PREFIX + code
