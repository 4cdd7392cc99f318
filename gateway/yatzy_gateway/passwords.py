"""Passwords: argon2id. Hashing takes long, so it is done off the event loop."""

import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

# OWASP's recommended minimum: 19 MiB, two passes, one lane.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def _normalised(password: str) -> str:
    """Two keyboards may write the same å in different ways."""
    return unicodedata.normalize("NFKC", password)


def hashed(password: str) -> str:
    return _HASHER.hash(_normalised(password))


def matches(password: str, stored: str) -> bool:
    try:
        return _HASHER.verify(stored, _normalised(password))
    except (VerificationError, InvalidHashError):
        return False
