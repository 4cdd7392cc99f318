"""Counting what each address, member or seat has done lately."""

import contextlib
import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator

from starlette.requests import HTTPConnection

from yatzy_gateway import limits
from yatzy_gateway.refusals import too_fast

_MOST_KEYS = 50_000


class RateLimiter:
    """A token bucket for each key, kept as the time at which the bucket is full again."""

    def __init__(self, rate: limits.Rate, enabled: bool = True) -> None:
        self._rate = rate
        self._cost = 60 / rate.per_minute if enabled else 0.0
        self._credit = (rate.burst - 1) * self._cost
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._full_at)

    def check(self, key: Hashable) -> None:
        """Raises a 429 if the bucket is empty."""
        now = time.monotonic()
        if (wait := self._full_at.get(key, now) - now - self._credit) > 1e-6:
            raise too_fast(self._rate.code, self._rate.what, wait)

    def take(self, key: Hashable) -> None:
        if not self._cost:
            return
        self.check(key)
        now = time.monotonic()
        self._full_at[key] = max(self._full_at.pop(key, now), now) + self._cost
        while len(self._full_at) > _MOST_KEYS or next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)

    def give_back(self, key: Hashable) -> None:
        """For a guess that was right. Taking first keeps guesses made in parallel in check."""
        if key in self._full_at:
            self._full_at[key] -= self._cost


class RateLimits:
    def __init__(self, *, enabled: bool) -> None:
        self.requests = RateLimiter(limits.REQUESTS_AN_ADDRESS, enabled)
        self.new_tables = RateLimiter(limits.NEW_TABLES_AN_ADDRESS, enabled)
        self.joins = RateLimiter(limits.JOINS_AN_ADDRESS, enabled)
        self.wrong_codes = RateLimiter(limits.WRONG_CODES_AN_ADDRESS, enabled)
        self.hashes = RateLimiter(limits.HASHES_AN_ADDRESS, enabled)
        self.documents = RateLimiter(limits.DOCUMENTS_AN_ADDRESS, enabled)
        self.analyses = RateLimiter(limits.ANALYSES_AN_ADDRESS, enabled)
        self.reviews = RateLimiter(limits.REVIEWS_AN_ADDRESS, enabled)
        self.wrong_passwords = RateLimiter(limits.WRONG_PASSWORDS_A_SEAT, enabled)
        self.commands = RateLimiter(limits.COMMANDS_A_MEMBER, enabled)
        self.messages = RateLimiter(limits.MESSAGES_A_SOCKET, enabled)
        self.links = RateLimiter(limits.LINKS_AN_ADDRESS, enabled)
        self.table_lists = RateLimiter(limits.TABLE_LISTS_AN_ADDRESS, enabled)
        self.subscriptions = RateLimiter(limits.SUBSCRIPTIONS_A_MEMBER, enabled)
        self._own_chat = RateLimiter(limits.CHAT_LINES_A_MEMBER, enabled)
        self._tables_chat = RateLimiter(limits.CHAT_LINES_A_TABLE, enabled)

    def take_chat_line(self, code: str, member: int) -> None:
        self._own_chat.take((code, member))
        self._tables_chat.take(code)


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
