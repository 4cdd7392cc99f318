"""Which worker a table's requests go to.

Any worker can serve any table. But one that served it last has its state, so all gateways choose
alike, and choose anew for a worker's own tables alone when it comes or goes.
"""

import time
from hashlib import blake2s

from yatzy.table.subjects import ANNOUNCE_SECONDS, REQUESTS, worker_subject

_TRUSTED_SECONDS = 3 * ANNOUNCE_SECONDS


class Workers:
    def __init__(self) -> None:
        # By each one's subject.
        self._heard_at: dict[str, float] = {}

    def hear(self, number: bytes, _reply_to: str = "") -> None:
        now = time.monotonic()
        lately = (it for it in self._heard_at.items() if it[1] > now - _TRUSTED_SECONDS)
        self._heard_at = dict(lately) | {worker_subject(int(number)): now}

    def subject_for(self, code: str) -> str:
        """Without a code, or a worker that is known, NATS chooses."""
        if not code or not self._heard_at:
            return REQUESTS
        return max([(blake2s(f"{it}{code}".encode()).digest(), it) for it in self._heard_at])[1]

    def pass_over(self, subject: str) -> None:
        """A worker that did not answer, until it is heard from again."""
        self._heard_at.pop(subject, None)
