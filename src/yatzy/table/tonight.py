"""The wins of one evening, in games of two or more."""

from collections.abc import Iterable

from yatzy.table import limits
from yatzy.table.names import name_key
from yatzy.v1.table_pb2 import Evening

# Those who won least are forgotten, so that guests cannot make the events grow.
_MOST_WINNERS = 2 * limits.SEATS


def count_game(evening: Evening, winners: Iterable[str], now: int) -> None:
    if now > evening.until:
        evening.Clear()
    evening.games += 1
    evening.until = now + limits.EVENING_PAUSE_HOURS * limits.HOUR
    keys = {name_key(name) for name in winners}
    for key in keys:
        evening.wins[key] += 1
    others = sorted(evening.wins.keys() - keys, key=lambda key: (-evening.wins[key], key))
    for key in others[_MOST_WINNERS - len(keys) :]:
        del evening.wins[key]


def wins_of(evening: Evening, name: str) -> int:
    return evening.wins.get(name_key(name), 0)


def follow_name(evening: Evening, old: str, new: str) -> None:
    if wins := evening.wins.pop(name_key(old), 0):
        evening.wins[name_key(new)] = wins
