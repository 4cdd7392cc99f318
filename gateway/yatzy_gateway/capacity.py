"""Saying "try again" at once, rather than queueing work that would be answered too late."""

from yatzy_gateway.refusals import try_again


class Capacity:
    """`with capacity:` takes one of a fixed number of places, or raises a 503."""

    def __init__(self, places: int, code: str, what: str) -> None:
        self._places, self._code, self._what = places, code, what
        self.taken = 0

    def __enter__(self) -> None:
        if self.taken >= self._places:
            raise try_again(self._code, f"{self._what} is busy")
        self.taken += 1

    def __exit__(self, *_: object) -> None:
        self.taken -= 1
