"""Full collections are left out until memory is unaccounted for."""

import asyncio
import gc
import weakref

import pytest

from tests.support.waiting import eventually
from yatzy_runtime import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def as_it_was():
    thresholds = gc.get_threshold()
    yield
    gc.unfreeze()
    gc.set_threshold(*thresholds)


async def test_old_garbage_stays_while_users_account_for_it(monkeypatch, as_it_was):
    monkeypatch.setattr(garbage, "_CHECK_SECONDS", 0.01)
    monkeypatch.setattr(garbage, "_YOUNG_SECONDS", 0.01)
    monkeypatch.setattr(garbage, "SPARE_BLOCKS", 50_000)
    users = []
    collecting = asyncio.create_task(garbage.collect_sparingly(users.__len__))
    await asyncio.sleep(0)
    users += range(1000)
    knots = [Knot() for _ in range(100_000)]
    first = weakref.ref(knots[0])
    gc.collect(generation=1)
    del knots
    await asyncio.sleep(0.05)
    assert first()
    users.clear()
    await eventually(lambda: not first(), "a full collection")
    collecting.cancel()


async def test_what_replaces_older_objects_does_not_pile_up_for_one_long_collection(as_it_was):
    def young():
        return len(gc.get_objects(generation=0)) + len(gc.get_objects(generation=1))

    states = [[] for _ in range(100_000)]
    collecting = asyncio.create_task(garbage.collect_sparingly(lambda: 0))
    await asyncio.sleep(0)
    for table in range(len(states)):
        states[table] = []
    assert young() > 50_000
    for _ in range(3):
        await asyncio.sleep(garbage._YOUNG_SECONDS)
    assert young() < 10_000
    collecting.cancel()
