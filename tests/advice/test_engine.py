"""What an engine keeps, and that it shares nothing with another."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from yatzy.advice.engine import Engine
from yatzy.advice.jobs import ignore_progress
from yatzy.games import GAMES
from yatzy.solver import SolutionCache


class Counted(Engine):
    def __init__(self, cache=None):
        super().__init__(cache, observer=self._count)
        self.solves = 0

    def _count(self, rules):
        self.solves += 1
        return nullcontext(ignore_progress)

    def duel(self, target):
        position = {"dice": "115234", "totals": [0, 0], "seat": 0, "settings": {"target": target}}
        return self.coach(GAMES["ten-thousand"]).move_values(position)


def test_many_small_rule_sets_are_each_solved_once():
    engine, targets = Counted(), range(1000, 3000, 50)
    for target in (*targets, *targets):
        engine.duel(target)
    assert engine.solves == len(targets)


def test_the_longest_unused_table_goes_when_the_bytes_are_spent():
    engine = Counted(SolutionCache(memory_bytes=1_100_000))
    for target in (1000, 1050, 1000, 1100, 1000):
        engine.duel(target)
    assert engine.solves == 3
    engine.duel(1050)
    assert engine.solves == 4
    assert engine.cache.bytes_in_memory <= 1_100_000


def test_a_larger_table_counts_for_more():
    small, large = Counted(), Counted()
    small.duel(1000), large.duel(3000)
    assert large.cache.bytes_in_memory - small.cache.bytes_in_memory == 16 * (60**2 - 20**2)


def test_threads_share_a_solve_and_engines_do_not():
    engines = [Counted(), Counted()]
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda engine: engine.duel(3000), engines * 4))
    assert all(answer == answers[0] for answer in answers)
    assert [engine.solves for engine in engines] == [1, 1]
