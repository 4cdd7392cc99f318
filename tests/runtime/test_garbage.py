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
    monkeypatch.setattr(garbage, "SPARE_BLOCKS", 50_000)
    users = []
    collecting = asyncio.create_task(garbage.collect_sparingly(users.__len__))
    await asyncio.sleep(0)
    users += range(1000)
    knots = [Knot() for _ in range(100_000)]
    first = weakref.ref(knots[0])
    del knots
    await asyncio.sleep(0.05)
    assert first()
    users.clear()
    await eventually(lambda: not first(), "a full collection")
    collecting.cancel()
