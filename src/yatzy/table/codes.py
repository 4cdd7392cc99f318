"""Table codes: short enough to read aloud, with no two characters that look alike."""

import hashlib
import re
import unicodedata

from yatzy.table.refusals import refusal

ALPHABET = "ACDEFHJKMNPQRTWXY34679"
LENGTH = 6
# Of a code that takes seats to another device.
TRANSFER_LENGTH = 10

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_TRANSFER_CODE = re.compile(f"[{ALPHABET}]{{{TRANSFER_LENGTH}}}")
_SEPARATORS = re.compile(r"[\s\-–.]+")


def read_code(typed: str) -> str:
    """The code as stored, from any letter case and spacing. Safe to use in a NATS subject."""
    if _CODE.fullmatch(typed):
        return typed
    if not _CODE.fullmatch(code := _tidied(typed)):
        raise refusal("no_such_table")
    return code


def read_transfer_code(typed: str) -> str:
    """Also from its whole link."""
    if not _TRANSFER_CODE.fullmatch(code := _tidied(typed.rpartition("#")[2])):
        raise refusal("no_such_transfer")
    return code


def _tidied(typed: str) -> str:
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed[:64])).upper()


def code_for(token_hash: bytes, attempt: int) -> str:
    """The code that an opener tries for. A retry tries the same ones, and so finds its table."""
    number = int.from_bytes(hashlib.sha256(b"code %d " % attempt + token_hash).digest())
    base = len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(LENGTH))
