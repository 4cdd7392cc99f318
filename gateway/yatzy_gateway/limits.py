"""Every limit that the gateway holds. docs/limits.md states them, and a test compares the two.

An address may be a school behind one router, so its limits allow for 120 people at once.
"""

from typing import NamedTuple


class Rate(NamedTuple):
    """So many at once, and then so many a minute."""

    burst: int
    per_minute: int
    what: str
    code: str = "too_fast"


MESSAGE_BYTES = 16 * 1024
RECORD_BYTES = 1024 * 1024
HEAD_BYTES = 32 * 1024
NESTING = 16
HEAD_SECONDS = 20
BODY_SECONDS = 20
SHORTEST_IDEMPOTENCY_KEY = 16

HELLO_SECONDS = 10
SOCKETS_AN_ADDRESS = 500
SOCKETS_A_MEMBER = 8
UNREAD_BYTES = 256 * 1024
LONG_POLL_SECONDS = 25

WAITING_FOR_WORKERS = 256
WAITING_FOR_ANALYSIS = 128
WAITING_FOR_HASHING = 128

REQUESTS_AN_ADDRESS = Rate(2000, 18000, "requests")
NEW_TABLES_AN_ADDRESS = Rate(150, 12, "new tables", "too_many_tables")
JOINS_AN_ADDRESS = Rate(300, 60, "joins")
WRONG_CODES_AN_ADDRESS = Rate(100, 10, "wrong codes", "too_many_guesses")
HASHES_AN_ADDRESS = Rate(150, 20, "passwords", "too_many_guesses")
DOCUMENTS_AN_ADDRESS = Rate(600, 600, "logs and records")
ANALYSES_AN_ADDRESS = Rate(300, 600, "analyses")
REVIEWS_AN_ADDRESS = Rate(150, 120, "reviews")
WRONG_PASSWORDS_A_SEAT = Rate(5, 1, "wrong passwords", "too_many_guesses")
COMMANDS_A_MEMBER = Rate(100, 1200, "moves")
CHAT_LINES_A_MEMBER = Rate(20, 30, "lines of chat")
CHAT_LINES_A_TABLE = Rate(100, 120, "lines of chat")
LINKS_AN_ADDRESS = Rate(150, 12, "links")
TABLE_LISTS_AN_ADDRESS = Rate(300, 120, "lists of tables")
SUBSCRIPTIONS_A_MEMBER = Rate(20, 6, "changes of notifications")
MESSAGES_A_SOCKET = Rate(120, 2400, "messages")
