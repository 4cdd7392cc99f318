"""What a worker counts."""

from prometheus_client import Counter, Gauge, Histogram

REQUEST_SECONDS = Histogram(
    "yatzy_worker_request_seconds",
    "From taking a request until its reply, storage included",
    ["kind"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5),
)
REFUSALS = Counter("yatzy_worker_refusals", "Requests refused", ["code"])
CONFLICTS = Counter("yatzy_worker_conflicts", "Appends that another worker's came before")
STORED_BYTES = Counter("yatzy_worker_stored_bytes", "Bytes of events appended")
TABLES_OPENED = Counter("yatzy_worker_tables_opened", "Tables opened")
TABLES_EXPIRED = Counter("yatzy_worker_tables_expired", "Idle tables deleted")
GAMES_FINISHED = Counter("yatzy_worker_games_finished", "Games played to their end", ["rules"])
GAMES_FOLDED = Counter("yatzy_worker_games_folded", "Ended games folded into one message")
FOLLOW_UP_WAITS = Counter(
    "yatzy_worker_follow_up_waits", "Follow-ups put off, by what they waited for", ["name", "code"]
)
PUSHES = Counter(
    "yatzy_worker_pushes",
    "Attempts at a push: sent, dead, refused, later, unanswered, or crowded and put off",
    ["service", "outcome"],
)
PUSH_SECONDS = Histogram(
    "yatzy_worker_push_seconds",
    "From connecting to a push service until its answer",
    ["service"],
    buckets=(0.1, 0.25, 1, 2.5, 5),
)
COMPUTER_MOVES = Counter("yatzy_worker_computer_moves", "Moves made by computers")
COMPUTER_WAITS = Counter(
    "yatzy_worker_computer_waits", "Computer moves put off, by what they waited for", ["code"]
)
TIMER_LATENESS = Histogram(
    "yatzy_worker_timer_lateness_seconds",
    "From when a computer's move was due until it was stored",
    buckets=(0.025, 0.1, 0.5, 1, 5, 15, 60),
)
REQUESTS_IN_HAND = Gauge("yatzy_worker_requests_in_hand", "Requests being handled")
CACHED_TABLES = Gauge("yatzy_worker_cached_tables", "Tables whose state is in memory")
STORAGE_USED = Gauge("yatzy_worker_storage_used_ratio", "The share of YATZY_STORAGE_GB in use")
