"""The checkout beside the last release and Colyseus, in one run. They take turns at going first."""

import contextlib
import shutil
import statistics
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from loadtests.colyseus_driver import ColyseusDriver
from loadtests.colyseus_server import (
    OLDEST_NODE,
    Patching,
    has_recent_node,
    node_version,
    running_colyseus,
)
from loadtests.http_bots import measure_bots
from loadtests.lean_driver import LeanDriver, Window
from loadtests.measuring import SAMPLE_OF_GAMES, climb, cost_by_part, driving, longest_pause, speed
from loadtests.report import Result, Row, milliseconds
from loadtests.stack import Stack, running_stack
from tests.support.processes import Part
from tests.upgrade.releases import CHECKOUT, RELEASES, Release

Side = tuple[str, Callable[..., Part]]
Server = Callable[[], contextlib.AbstractAsyncContextManager[tuple[Stack, LeanDriver]]]
Each = TypeVar("Each")

_GOOD_P99_MILLISECONDS = 100


def _sides() -> list[Side]:
    version, commit = list(RELEASES.items())[-1]
    release = Release(commit, CHECKOUT / "build/load" / commit)
    if not (installed := Path(release.folder, "installed")).exists():
        shutil.rmtree(release.folder, ignore_errors=True)
        release.folder.mkdir(parents=True)
        release.install()
        installed.touch()
    return [(f"Release {version}", release.part), ("This checkout", Part)]


@contextlib.asynccontextmanager
async def _ours(
    result: Result, new_part: Callable[..., Part], workers: int = 1
) -> AsyncIterator[tuple[Stack, LeanDriver]]:
    with running_stack(workers=workers, new_part=new_part) as stack:
        async with driving(result, stack) as driver:
            yield stack, driver


@contextlib.asynccontextmanager
async def _colyseus(result: Result, patching: Patching) -> AsyncIterator[tuple[Stack, LeanDriver]]:
    with running_colyseus(patching) as stack, contextlib.closing(ColyseusDriver(stack)) as driver:
        yield stack, driver
        result.games_checked += driver.games_checked
        result.faults += [f"{count} × {fault}" for fault, count in driver.faults.items()]


def _servers(result: Result) -> list[tuple[str, Server]]:
    ours = [(name, partial(_ours, result, new_part)) for name, new_part in _sides()]
    if not has_recent_node():
        result.notes.append(f"Colyseus is left out, as it needs Node {OLDEST_NODE} or later.")
        return ours
    result.notes.append(f"Colyseus ran on Node {node_version()}.")
    return [
        *ours,
        ("Colyseus, patching every 50 ms", partial(_colyseus, result, "default")),
        ("Colyseus, patching at once", partial(_colyseus, result, "at-once")),
    ]


def _in_turns(sides: list[Each]) -> list[Each]:
    return [*sides, *reversed(sides)]


def _means(column: str, runs: list[tuple[str, Row]]) -> list[Row]:
    rows: list[Row] = []
    for name in dict(runs):
        own = [row for each, row in runs if each == name]
        rows.append(
            {column: name} | {key: statistics.mean(it[key] for it in own) for key in own[0]}
        )
    return rows


def _row(window: Window, stack: Stack) -> Row:
    return speed(window) | (longest_pause(stack) if stack.pauses else {})


async def _play(server: Server, tables: int, seconds: float) -> tuple[Window, Row]:
    async with server() as (stack, driver):
        await driver.grow_to(tables)
        window = await driver.measure(seconds)
        await driver.finish_games(SAMPLE_OF_GAMES)
        return window, _row(window, stack)


async def release(tables: int = 1000, seconds: float = 30) -> Result:
    """A move's cost and time in the last release, this checkout and Colyseus, twice each."""
    result, runs = Result(f"A move at {tables:,} tables"), []
    for name, server in _in_turns(_servers(result)):
        window, row = await _play(server, tables, seconds)
        runs.append((name, row))
        result.notes.append(f"{name}. {cost_by_part(window)}")
    result.rows = _means("Code", runs)
    return result


async def capacity(tables: int = 1000, seconds: float = 20) -> Result:
    """500 more tables at a time until p99 has passed 100 ms, on the same servers as `release`."""
    result = Result("How many tables two cores carry")
    for name, server in _servers(result):
        async with server() as (stack, driver):
            for count in climb(tables):
                await driver.grow_to(count)
                window = await driver.measure(seconds)
                result.rows.append({"Code": name, "Tables": count, **_row(window, stack)})
                if milliseconds(window.move_seconds, 99) > _GOOD_P99_MILLISECONDS:
                    break
            await driver.finish_games(SAMPLE_OF_GAMES)
    return result


async def workers(tables: int = 1000, seconds: float = 30) -> Result:
    """The workers' CPU with one and with four of them, in the release and the checkout."""
    result = Result("The cost of sharing tables among workers")
    for name, new_part in _sides():
        for count in (1, 4):
            window, _ = await _play(partial(_ours, result, new_part, count), tables, seconds)
            used = sum(it for part, it in window.cpu_seconds.items() if part.startswith("worker"))
            own = {"Of that, workers": 1000 * used / len(window.move_seconds)}
            result.rows.append({"Code": name, "Workers": count, **speed(window), **own})
    return result


async def bots(tables: int = 10, seconds: float = 10) -> Result:
    """Bots that move over HTTP without thinking, in the release and the checkout, twice each."""
    result, runs = Result("A bot's move over HTTP", plays_games_out=False), []
    for name, new_part in _in_turns(_sides()):
        with running_stack(new_part=new_part) as stack:
            window = await measure_bots(stack, tables, seconds)
        runs.append((name, speed(window)))
        result.notes.append(f"{name}. {cost_by_part(window)}")
    result.rows = _means("Code", runs)
    return result
