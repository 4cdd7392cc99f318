"""Repeatable chance, for tests and simulation. Tables draw theirs from a secret instead."""

import random


class SeededChance:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple(self._random.randint(1, 6) for _ in range(count))

    def shuffle(self, count: int) -> tuple[int, ...]:
        return tuple(self._random.sample(range(count), count))
