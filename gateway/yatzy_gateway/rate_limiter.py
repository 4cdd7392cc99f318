"""Counting what each address, member or seat has done lately."""

import contextlib
import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator

from starlette.requests import HTTPConnection

from yatzy_gateway import limits
from yatzy_gateway.refusals import too_fast

_MOST_KEYS = 50_000


class RateLimiter:
    """A token bucket for each key, kept as the time at which the bucket is full again."""

    def __init__(
        self,
        rate: limits.Rate | None,
        code: str,
        what: str,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._cost = 60 / rate.per_minute if rate else 0.0
        self._credit = (rate.burst - 1) * self._cost if rate else 0.0
        self._code, self._what, self._clock = code, what, clock
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._full_at)

    def check(self, key: Hashable) -> None:
        """Raises a 429 if the bucket is empty."""
        now = self._clock()
        if (wait := self._full_at.get(key, now) - now - self._credit) > 1e-6:
            raise too_fast(self._code, self._what, wait)

    def take(self, key: Hashable) -> None:
        if not self._cost:
            return
        self.check(key)
        now = self._clock()
        self._full_at[key] = max(self._full_at.pop(key, now), now) + self._cost
        while len(self._full_at) > _MOST_KEYS or next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)

    def give_back(self, key: Hashable) -> None:
        """For a guess that was right. Taking first keeps guesses made in parallel in check."""
        if key in self._full_at:
            self._full_at[key] -= self._cost


class RateLimits:
    def __init__(self, *, enabled: bool) -> None:
        def limiter(rate: limits.Rate, code: str, what: str) -> RateLimiter:
            return RateLimiter(rate if enabled else None, code, what)

        self.requests = limiter(limits.REQUESTS_AN_ADDRESS, "too_fast", "requests")
        self.new_tables = limiter(limits.NEW_TABLES_AN_ADDRESS, "too_many_tables", "new tables")
        self.joins = limiter(limits.JOINS_AN_ADDRESS, "too_fast", "joins")
        self.wrong_codes = limiter(limits.WRONG_CODES_AN_ADDRESS, "too_many_guesses", "wrong codes")
        self.hashes = limiter(limits.HASHES_AN_ADDRESS, "too_many_guesses", "passwords")
        self.documents = limiter(limits.DOCUMENTS_AN_ADDRESS, "too_fast", "logs and records")
        self.analyses = limiter(limits.ANALYSES_AN_ADDRESS, "too_fast", "analyses")
        self.reviews = limiter(limits.REVIEWS_AN_ADDRESS, "too_fast", "reviews")
        self.wrong_passwords = limiter(
            limits.WRONG_PASSWORDS_A_SEAT, "too_many_guesses", "wrong passwords"
        )
        self.commands = limiter(limits.COMMANDS_A_MEMBER, "too_fast", "moves")
        self.messages = limiter(limits.MESSAGES_A_SOCKET, "too_fast", "messages")


class OpenConnections:
    """The sockets and long polls that each address holds open."""

    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._counts: Counter[str] = Counter()

    @contextlib.contextmanager
    def holding(self, address: str) -> Iterator[None]:
        if self._enabled and self._counts[address] >= limits.SOCKETS_AN_ADDRESS:
            raise too_fast("too_many_sockets", "open connections", limits.HELLO_SECONDS)
        self._counts[address] += 1
        try:
            yield
        finally:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]


def address_of(connection: HTTPConnection) -> str:
    """The caller's address; for IPv6 its /64, since one household owns all of that."""
    host = connection.client.host if connection.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
