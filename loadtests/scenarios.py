"""The measurements made with the lean driver. Each starts a fresh stack."""

import asyncio
import contextlib
import tempfile
from collections.abc import AsyncIterator
from dataclasses import replace
from pathlib import Path

from loadtests.bare_run import measure_bare_relay
from loadtests.lean_driver import LeanDriver, Window
from loadtests.match import MIXED, Plan
from loadtests.report import Plot, Result, Row, milliseconds
from loadtests.stack import Stack, running_stack
from tests.support.processes import recent_nats_server
from tests.upgrade.releases import RELEASES, Release

# Well past the knee, so that one stall in a short window does not end the climb.
_OVERLOADED_MILLISECONDS = 500
_KNEE_STEP, _KNEE_MOST = 500, 4000
_RECOVERY_SECONDS = 60
_FOUR_PLAYERS = Plan()

# From the end of a game until its events are purged.
_FOLDING_SECONDS = 2


def _cost(window: Window) -> float:
    return 1000 * sum(window.cpu_seconds.values()) / max(1, len(window.move_seconds))


def _speed(window: Window) -> Row:
    return {
        "Moves a second": len(window.move_seconds) / window.seconds,
        "p50 ms": milliseconds(window.move_seconds, 50),
        "p99 ms": milliseconds(window.move_seconds, 99),
        "503s": len(window.refusal_seconds),
        "Server CPU ms a move": _cost(window),
    }


def _cost_by_part(window: Window) -> str:
    used = window.cpu_seconds | {"the generator (not counted)": window.driver_cpu_seconds}
    moves = max(1, len(window.move_seconds))
    parts = (f"{part} {1000 * seconds / moves:.2f}" for part, seconds in used.items())
    return f"CPU ms a move: {', '.join(parts)}."


@contextlib.asynccontextmanager
async def _driving(
    result: Result, stack: Stack, plan: Plan = _FOUR_PLAYERS, pace_seconds: float = 2
) -> AsyncIterator[LeanDriver]:
    with contextlib.closing(LeanDriver(stack, plan, pace_seconds)) as driver:
        yield driver
        result.games_checked += driver.games_checked
        result.faults += [f"{count} × {fault}" for fault, count in driver.faults.items()]


async def _warm_up(result: Result, stack: Stack) -> dict[str, int]:
    """One game, so that solving the rules and late imports count against no table."""
    async with _driving(result, stack, replace(_FOUR_PLAYERS, advised=1)) as driver:
        await driver.seat(1)
        await driver.finish_games()
    return stack.resident_bytes()


async def steady(tables: int = 1000, seconds: float = 60) -> Result:
    """Latency, CPU and memory at a tenth, three tenths and all of the tables; then a baseline."""
    result = Result("Tables of four sockets, with a move every two seconds at each")
    with running_stack() as stack:
        idle = await _warm_up(result, stack)
        async with _driving(result, stack) as driver:
            for count in (tables // 10, 3 * tables // 10, tables):
                await driver.grow_to(max(1, count))
                window = await driver.measure(seconds)
                grown = {
                    part: (size - idle[part]) / 1024 / driver.tables
                    for part, size in window.resident_bytes.items()
                }
                row = {
                    "Tables": driver.tables,
                    **_speed(window),
                    "KiB a table": sum(grown.values()),
                }
                result.rows.append(row)
            await driver.finish_games()
    memory = ", ".join(f"{part} {size:.0f}" for part, size in grown.items())
    result.notes.append(f"At {tables:,} tables. {_cost_by_part(window)} KiB a table: {memory}.")
    result.plot("Tables", "ms until the last player sees a move", "p50 ms", "p99 ms")
    result.plot("Tables", "ms", "Server CPU ms a move")
    bare = await measure_bare_relay(tables, seconds)
    result.rows.append({"Tables": f"{tables:,}, bare relay", **_speed(bare)})
    result.notes.append(f"The bare relay. {_cost_by_part(bare)}")
    return result


async def mixed(tables: int = 300, seconds: float = 60) -> Result:
    """Full tables with spectators, advice and connections that drop."""
    result = Result("Six players, two of them advised, two spectators, and reconnects")
    with running_stack() as stack:
        await _warm_up(result, stack)
        async with _driving(result, stack, MIXED) as driver:
            await driver.grow_to(tables)
            window = await driver.measure(seconds)
            await driver.finish_games()
    advice = {"Advice p99 ms": milliseconds(window.advice_seconds, 99)}
    result.rows.append({"Tables": tables, **_speed(window), **advice})
    result.notes.append(_cost_by_part(window))
    lines = {
        name: [(percentile, milliseconds(times, percentile)) for percentile in range(1, 100)]
        for name, times in (("move", window.move_seconds), ("advice", window.advice_seconds))
    }
    result.plots.append(Plot("Percentile", "ms from sending a move", lines))
    return result


def _paced_row(driver: LeanDriver, window: Window) -> Row:
    row: Row = {"Tables": driver.tables, "Pace s": driver.pace_seconds, **_speed(window)}
    if window.refusal_seconds:
        row["503 p50 ms"] = milliseconds(window.refusal_seconds, 50)
        row["503 p99 ms"] = milliseconds(window.refusal_seconds, 99)
    return row


async def _seconds_until_calm(driver: LeanDriver) -> int:
    """Every refused move comes again, so a backlog outlasts the load that made it."""
    for seconds in range(2, _RECOVERY_SECONDS + 1, 2):
        if not (await driver.measure(2)).refusal_seconds:
            return seconds
    driver.faults[f"still 503s after {_RECOVERY_SECONDS} s of light load"] += 1
    return _RECOVERY_SECONDS


async def knee(tables: int = 1000, seconds: float = 20) -> Result:
    """More tables until p99 passes 500 ms; then ten times that load; then a light one again."""
    result = Result("The knee, overload and recovery")
    with running_stack() as stack:
        await _warm_up(result, stack)
        async with _driving(result, stack) as driver:
            for count in range(tables, max(tables, _KNEE_MOST) + 1, _KNEE_STEP):
                await driver.grow_to(count)
                window = await driver.measure(seconds)
                result.rows.append(_paced_row(driver, window))
                if milliseconds(window.move_seconds, 99) > _OVERLOADED_MILLISECONDS:
                    break
            result.plot("Tables", "ms until the last player sees a move", "p50 ms", "p99 ms")
            driver.pace_seconds = 0.2
            await driver.measure(5)
            result.rows.append(_paced_row(driver, await driver.measure(seconds)))
            driver.pace_seconds = 2 * driver.tables / tables
            backlog = await _seconds_until_calm(driver)
            result.notes.append(f"The last row began after {backlog} s, when the 503s had ended.")
            result.rows.append(_paced_row(driver, await driver.measure(seconds)))
            await driver.finish_games()
    result.notes.append("A move's time includes its 503s, and the second's pause after each.")
    return result


async def games(tables: int = 10) -> Result:
    """The same tables play fifty games without thinking."""
    result = Result("From a table's first game to its fiftieth")
    rows: list[Row] = []
    with running_stack() as stack:
        await _warm_up(result, stack)
        async with _driving(result, stack) as driver:
            await driver.seat(tables)
            await asyncio.sleep(_FOLDING_SECONDS)
            for game in range(1, 51):
                stored = stack.stored_bytes()
                async with driver.measuring() as window:
                    await driver.finish_games()
                    await asyncio.sleep(_FOLDING_SECONDS)
                rows.append(
                    {
                        "Game": game,
                        "Moves a game": len(window.move_seconds) / tables,
                        "Server CPU ms a move": _cost(window),
                        "Stored KiB a game": (stack.stored_bytes() - stored) / tables / 1024,
                    }
                )
    result.rows = rows
    result.plot("Game", "ms", "Server CPU ms a move")
    result.rows = [rows[0], *rows[9::10]]
    return result


async def soak(tables: int = 1000, seconds: float = 900) -> Result:
    """Memory at fifteen points in time, with advice and reconnects."""
    result = Result(f"Resident memory under {tables:,} tables")
    with running_stack() as stack:
        await _warm_up(result, stack)
        async with _driving(result, stack, Plan(advised=1, drop_chance=0.005)) as driver:
            await driver.grow_to(tables)
            for point in range(1, 16):
                window = await driver.measure(seconds / 15)
                sizes = {
                    f"{part} MiB": size / 2**20 for part, size in window.resident_bytes.items()
                }
                result.rows.append({"Minute": point * seconds / 900, **_speed(window), **sizes})
            await driver.finish_games()
    result.plot("Minute", "MiB", *sizes)
    result.rows = [result.rows[0], *result.rows[2::3]]
    return result


async def sync(tables: int = 200, seconds: float = 30) -> Result:
    """A recent NATS with and without `sync_interval: always`, at a steady pace and flat out."""
    result = Result("The cost of syncing each write to disk")
    for label, jetstream in (("every 2 minutes", ""), ("always", "sync_interval: always")):
        with running_stack(recent_nats_server(), jetstream) as stack:
            await _warm_up(result, stack)
            async with _driving(result, stack) as driver:
                await driver.grow_to(tables)
                window = await driver.measure(seconds)
                async with driver.measuring() as flat_out:
                    await driver.finish_games()
        most = {"Moves a second, flat out": len(flat_out.move_seconds) / flat_out.seconds}
        result.rows.append({"Sync": label, "Tables": tables, **_speed(window), **most})
    return result


async def workers(tables: int = 300, seconds: float = 30) -> Result:
    """One, two and four workers. With several, the state that one has cached is often stale."""
    result = Result("The cost of sharing tables among workers")
    for count in (1, 2, 4):
        with running_stack(workers=count) as stack:
            await _warm_up(result, stack)
            async with _driving(result, stack) as driver:
                await driver.grow_to(tables)
                window = await driver.measure(seconds)
                await driver.finish_games()
        result.rows.append({"Workers": count, "Tables": tables, **_speed(window)})
        result.notes.append(f"With {count}: {_cost_by_part(window)}")
    return result


async def release(tables: int = 250, seconds: float = 60) -> Result:
    """The last commit and the last release, under the same load at the same time."""
    result = Result("The cost of a move, beside the last release's")
    version, commit = list(RELEASES.items())[-1]
    with tempfile.TemporaryDirectory() as folder:
        # Both as wheels, since the checkout's own environment adds a per cent.
        sides = []
        for name, built_from in ((f"Release {version}", commit), ("The last commit", "HEAD")):
            built = Release(built_from, Path(tempfile.mkdtemp(dir=folder)))
            built.install()
            sides.append((name, built.part))
        windows: dict[str, list[Window]] = {name: [] for name, _ in sides}
        # Each goes first twice, as that alone is worth a per cent or two.
        for order in (sides, sides[::-1]) * 2:
            async with contextlib.AsyncExitStack() as exits:
                drivers = []
                for _, new_part in order:
                    stack = exits.enter_context(running_stack(new_part=new_part))
                    await _warm_up(result, stack)
                    drivers.append(await exits.enter_async_context(_driving(result, stack)))
                await asyncio.gather(*(each.grow_to(tables) for each in drivers))
                measured = await asyncio.gather(*(each.measure(seconds) for each in drivers))
                await asyncio.gather(*(each.finish_games() for each in drivers))
            for (name, _), window in zip(order, measured, strict=True):
                windows[name].append(window)
    for name, runs in windows.items():
        costs: Row = {f"Run {number}": _cost(each) for number, each in enumerate(runs, 1)}
        result.rows.append({"Code": name, **costs, "Mean": sum(map(_cost, runs)) / len(runs)})
    result.notes.append(f"Server CPU ms a move, at {tables} tables each.")
    return result
