"""The Colyseus room referees whole games, and a room that does not would fail the run."""

import contextlib

import pytest

from loadtests.colyseus_driver import ColyseusDriver
from loadtests.colyseus_match import ColyseusMatch
from loadtests.colyseus_server import OLDEST_NODE, has_recent_node, running_colyseus
from loadtests.colyseus_wire import message

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def recent_node():
    if not has_recent_node():
        pytest.skip(f"Colyseus needs Node {OLDEST_NODE} or later")


@contextlib.contextmanager
def colyseus_driver(patching="at-once"):
    with (
        running_colyseus(patching) as stack,
        contextlib.closing(ColyseusDriver(stack, pace_seconds=0.1)) as driver,
    ):
        yield driver


@pytest.mark.parametrize(("patching", "games"), [("default", 1), ("at-once", 10)])
async def test_the_room_plays_game_after_game_by_our_rules(patching, games):
    with colyseus_driver(patching) as driver:
        await driver.grow_to(4)
        window = await driver.measure(1)
        for _ in range(games):
            await driver.finish_games()
    assert not driver.faults
    assert driver.games_checked == 4 * games
    assert window.move_seconds
    assert set(window.cpu_seconds) == {"Colyseus"}


@pytest.mark.parametrize(
    ("third_move", "fault"),
    [
        ((1, message("roll", 0)), "refused"),
        ((0, message("start", 0)), "refused"),
        ((0, message("roll", 0b11111)), "refused"),
        ((0, message("score", 15)), "refused"),
        ((0, message("no such move", 0)), "closed"),
    ],
)
async def test_a_move_that_the_room_does_not_make_fails_the_run(monkeypatch, third_move, fault):
    next_move, replacements = ColyseusMatch.next_move, [None, None, third_move]

    def replaced(match):
        move = next_move(match)
        return replacements.pop(0) or move

    monkeypatch.setattr(ColyseusMatch, "next_move", replaced)
    with colyseus_driver() as driver:
        await driver.seat(1)
        await driver.finish_games()
    assert [fault in each for each in driver.faults] == [True]


async def test_a_move_that_one_player_does_not_see_fails_the_run(monkeypatch):
    hear = ColyseusMatch.hear
    with colyseus_driver() as driver:
        await driver.seat(1)
        monkeypatch.setattr("loadtests.colyseus_driver.PATIENCE_SECONDS", 0.5)
        monkeypatch.setattr(
            ColyseusMatch,
            "hear",
            lambda match, person, frame: person and hear(match, person, frame),
        )
        await driver.finish_games()
    assert ["TimeoutError" in each for each in driver.faults] == [True]
