"""Saying "try again" at once, rather than queueing work that would be answered too late."""

from collections.abc import Callable

from yatzy.errors import YatzyError


class Capacity:
    """`with capacity:` takes one of a fixed number of places, or raises the refusal."""

    def __init__(self, places: int, refusal: Callable[[], YatzyError]) -> None:
        self._places, self._refusal = places, refusal
        self.taken = 0

    def __enter__(self) -> None:
        if self.taken >= self._places:
            raise self._refusal()
        self.taken += 1

    def __exit__(self, *_: object) -> None:
        self.taken -= 1
