"""Dice and shuffles that follow from a committed secret and the players' contributions.

docs/fair-dice.md gives the scheme for those who want to check a game with their own code.
"""

import hashlib
import hmac
import itertools
import struct
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, Literal, NamedTuple

# What a table that lasts can switch between.
OwnSource = Literal["server", "real"]
# Other games have the same dice: the day's, or those of a game that a friend played.
SharedSource = Literal["daily", "challenge"]
DiceSource = Literal[OwnSource, SharedSource]

Scheme = Literal["hmac-sha256-1", "hmac-sha256-2"]
SCHEME: Final = "hmac-sha256-1"
# For one player. A draw goes by its round and roll, so no choice changes the dice of another.
SCHEME_BY_ROUND: Final = "hmac-sha256-2"
SECRET_BYTES = 32
_DRAWS_A_ROUND = 256
_FIRST_PLAYER_DRAW = 2**32 - 1


class Draw(NamedTuple):
    """What one call on chance gave: a roll's faces in the order drawn, or a shuffle's order."""

    kind: Literal["roll", "shuffle"]
    values: tuple[int, ...]


@lru_cache(maxsize=4096)
def commitment_to(secret: bytes) -> bytes:
    return hashlib.sha256(secret).digest()


def game_key(secret: bytes, contributions: Iterable[bytes]) -> bytes:
    # Each length goes first, so that no two lists of contributions read the same.
    joined = b"".join(bytes([len(value)]) + value for value in contributions)
    return hmac.digest(secret, b"yatzy-dice-1" + joined, "sha256")


def draw_number(rounds_played: int, rolls_made: int) -> int:
    """In the scheme by round."""
    return _DRAWS_A_ROUND * rounds_played + rolls_made


class FairChance:
    """A game's draws from number `drawn` on. The same key and number always give the same."""

    def __init__(self, key: bytes, drawn: int = 0) -> None:
        self._key = key
        self._first = drawn
        self.draws: list[Draw] = []

    def roll(self, count: int) -> tuple[int, ...]:
        # As `_below` would, without a call for each die.
        fair = (1 + byte % 6 for byte in self._next_stream() if byte < 252)
        faces = tuple(itertools.islice(fair, count))
        self.draws.append(Draw("roll", faces))
        return faces

    def shuffle(self, count: int) -> tuple[int, ...]:
        if count > 256:
            raise ValueError("one byte chooses among 256 cards at most")
        stream = self._next_stream()
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            chosen = _below(last + 1, stream)
            order[last], order[chosen] = order[chosen], order[last]
        self.draws.append(Draw("shuffle", tuple(order)))
        return tuple(order)

    def _next_stream(self) -> Iterator[int]:
        number = self._first + len(self.draws)
        return itertools.chain.from_iterable(
            hmac.digest(self._key, struct.pack(">II", number, block), "sha256")
            for block in itertools.count()
        )


def draw_first(key: bytes, players: int) -> int:
    """Who begins. The draw has a number of its own, so the game's dice are the same without it."""
    return FairChance(key, _FIRST_PLAYER_DRAW).shuffle(players)[0]


def _below(bound: int, stream: Iterator[int]) -> int:
    """Bytes past the last whole multiple of `bound` are skipped, as they would favour low ones."""
    limit = 256 - 256 % bound
    while (byte := next(stream)) >= limit:
        pass
    return byte % bound
