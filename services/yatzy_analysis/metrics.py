"""What the service counts."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import Counter, Gauge, Histogram

from yatzy.advice.jobs import Progress, ignore_progress
from yatzy.advice.scheduler import StoppedError

log = logging.getLogger(__name__)

CALLS = Counter("yatzy_analysis_calls", "Calls ended, by status", ["method", "code"])
CALL_SECONDS = Histogram(
    "yatzy_analysis_call_seconds",
    "Time from a call's arrival to its end",
    ["method"],
    buckets=(0.0005, 0.001, 0.002, 0.005, 0.02, 0.05, 0.2, 1, 5, 30),
)
_SOLVES = Counter("yatzy_solves", "Tables solved or read from disk", ["rules", "outcome"])
_SOLVE_SECONDS = Histogram(
    "yatzy_solve_seconds",
    "Time to solve a table or read it from disk",
    ["rules"],
    buckets=(0.01, 0.1, 0.3, 1, 3, 10, 60, 300, 1800),
)
PENDING_SOLVES = Gauge("yatzy_solves_pending", "Solves running or waiting")


@contextmanager
def observed(rules: str) -> Iterator[Progress]:
    began = time.monotonic()
    try:
        yield ignore_progress
    except StoppedError:
        _SOLVES.labels(rules, "stopped").inc()
        raise
    except Exception as failure:
        _SOLVES.labels(rules, "failed").inc()
        log.warning("solve failed", extra={"rules": rules, "cause": repr(failure)})
        raise
    seconds = time.monotonic() - began
    _SOLVES.labels(rules, "solved").inc()
    _SOLVE_SECONDS.labels(rules).observe(seconds)
    log.info("table ready", extra={"rules": rules, "seconds": round(seconds, 3)})
