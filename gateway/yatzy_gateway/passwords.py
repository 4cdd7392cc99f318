"""Passwords: argon2id on a thread of its own, so that hashing never holds up a move."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from yatzy_gateway import limits
from yatzy_gateway.refusals import busy
from yatzy_runtime.capacity import Capacity

# OWASP's recommended minimum: 19 MiB, two passes, one lane.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def _normalised(password: str) -> str:
    """Two keyboards may write the same å in different ways."""
    return unicodedata.normalize("NFKC", password)


def _matches(password: str, stored: str) -> bool:
    try:
        return _HASHER.verify(stored, _normalised(password))
    except (VerificationError, InvalidHashError):
        return False


class Passwords:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "passwords")
        self._capacity = Capacity(limits.WAITING_FOR_HASHING, lambda: busy("the password check"))

    async def hash(self, password: str) -> str:
        with self._capacity:
            work = self._thread.submit(_HASHER.hash, _normalised(password))
            return await asyncio.wrap_future(work)

    async def matches(self, password: str, stored: str) -> bool:
        with self._capacity:
            return await asyncio.wrap_future(self._thread.submit(_matches, password, stored))
