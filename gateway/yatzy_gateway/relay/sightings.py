"""When the members of a table were last seen."""

import time
from collections.abc import Iterable


class Sightings:
    """Each counts for `patience_seconds`."""

    def __init__(self, patience_seconds: float) -> None:
        self.patience_seconds = patience_seconds
        # Nobody is known to have been away before this, so a verdict may be late but never early.
        self.watching_since = time.monotonic()
        self._seen_at: dict[int, float] = {}

    def see(self, members: Iterable[int], seconds_ago: float = 0) -> None:
        now = time.monotonic()
        cutoff = now - self.patience_seconds
        self._seen_at = {member: at for member, at in self._seen_at.items() if at > cutoff}
        for member in members:
            self._seen_at[member] = max(now - seconds_ago, self._seen_at.get(member, cutoff))

    def forget(self, members: Iterable[int]) -> None:
        for member in members:
            self._seen_at.pop(member, None)

    def seconds_left(self, member: int) -> float:
        last_seen = max(self.watching_since, self._seen_at.get(member, 0))
        return last_seen + self.patience_seconds - time.monotonic()

    def lately(self, here_now: Iterable[int]) -> list[tuple[int, float]]:
        """Each member and the seconds since they were seen, the latest first."""
        now = time.monotonic()
        ages = {member: now - at for member, at in self._seen_at.items()}
        ages |= dict.fromkeys(here_now, 0.0)
        lately = (each for each in ages.items() if each[1] < self.patience_seconds)
        return sorted(lately, key=lambda each: each[1])
