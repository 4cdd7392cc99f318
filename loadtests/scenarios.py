"""The measurements made with the lean driver. Each starts a fresh stack."""

import asyncio

from loadtests.lean_driver import LeanDriver, Window
from loadtests.match import MIXED, Plan
from loadtests.measuring import (
    SAMPLE_OF_GAMES,
    climb,
    cost,
    cost_by_part,
    driving,
    longest_pause,
    speed,
    warm_up,
)
from loadtests.report import Plot, Result, Row, milliseconds
from loadtests.stack import running_stack
from tests.support.processes import recent_nats_server

# Well past the knee, so that one stall in a short window does not end the climb.
_OVERLOADED_MILLISECONDS = 500
_RECOVERY_SECONDS = 60

# From the end of a game until its events are purged.
_FOLDING_SECONDS = 2


async def quick(tables: int = 1000, seconds: float = 10) -> Result:
    """For tuning: one short measurement, after which only a few games are played out."""
    result = Result("Tables of four sockets, with a move every two seconds at each")
    with running_stack() as stack:
        async with driving(result, stack) as driver:
            await driver.grow_to(tables)
            window = await driver.measure(seconds)
            await driver.finish_games(SAMPLE_OF_GAMES)
        result.rows.append({"Tables": tables, **speed(window), **longest_pause(stack)})
    result.notes.append(cost_by_part(window))
    return result


async def steady(tables: int = 1000, seconds: float = 60) -> Result:
    """Latency, CPU and memory at a tenth, three tenths and all of the tables."""
    result = Result("Tables of four sockets, with a move every two seconds at each")
    with running_stack() as stack:
        idle = await warm_up(result, stack)
        async with driving(result, stack) as driver:
            for count in (tables // 10, 3 * tables // 10, tables):
                await driver.grow_to(max(1, count))
                window = await driver.measure(seconds)
                grown = {
                    part: (size - idle[part]) / 1024 / driver.tables
                    for part, size in window.resident_bytes.items()
                }
                row = {
                    "Tables": driver.tables,
                    **speed(window),
                    "KiB a table": sum(grown.values()),
                }
                result.rows.append(row)
            await driver.finish_games()
    memory = ", ".join(f"{part} {size:.0f}" for part, size in grown.items())
    result.notes.append(f"At {tables:,} tables. {cost_by_part(window)} KiB a table: {memory}.")
    result.plot("Tables", "ms until the last player sees a move", "p50 ms", "p99 ms")
    result.plot("Tables", "ms", "Server CPU ms a move")
    return result


async def mixed(tables: int = 300, seconds: float = 60) -> Result:
    """Full tables with spectators, advice and connections that drop."""
    result = Result("Six players, two of them advised, two spectators, and reconnects")
    with running_stack() as stack:
        await warm_up(result, stack)
        async with driving(result, stack, MIXED) as driver:
            await driver.grow_to(tables)
            window = await driver.measure(seconds)
            await driver.finish_games()
    advice = {"Advice p99 ms": milliseconds(window.advice_seconds, 99)}
    result.rows.append({"Tables": tables, **speed(window), **advice})
    result.notes.append(cost_by_part(window))
    lines = {
        name: [(percentile, milliseconds(times, percentile)) for percentile in range(1, 100)]
        for name, times in (("move", window.move_seconds), ("advice", window.advice_seconds))
    }
    result.plots.append(Plot("Percentile", "ms from sending a move", lines))
    return result


def _paced_row(driver: LeanDriver, window: Window) -> Row:
    row: Row = {"Tables": driver.tables, "Pace s": driver.pace_seconds, **speed(window)}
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
        await warm_up(result, stack)
        async with driving(result, stack) as driver:
            for count in climb(tables):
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
        await warm_up(result, stack)
        async with driving(result, stack) as driver:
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
                        "Server CPU ms a move": cost(window),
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
        await warm_up(result, stack)
        async with driving(result, stack, Plan(advised=1, drop_chance=0.005)) as driver:
            await driver.grow_to(tables)
            for point in range(1, 16):
                window = await driver.measure(seconds / 15)
                sizes = {
                    f"{part} MiB": size / 2**20 for part, size in window.resident_bytes.items()
                }
                result.rows.append({"Minute": point * seconds / 900, **speed(window), **sizes})
            await driver.finish_games()
    result.plot("Minute", "MiB", *sizes)
    result.rows = [result.rows[0], *result.rows[2::3]]
    return result


async def sync(tables: int = 200, seconds: float = 30) -> Result:
    """A recent NATS with and without `sync_interval: always`, at a steady pace and flat out."""
    result = Result("The cost of syncing each write to disk")
    for label, jetstream in (("every 2 minutes", ""), ("always", "sync_interval: always")):
        with running_stack(recent_nats_server(), jetstream) as stack:
            await warm_up(result, stack)
            async with driving(result, stack) as driver:
                await driver.grow_to(tables)
                window = await driver.measure(seconds)
                async with driver.measuring() as flat_out:
                    await driver.finish_games()
        most = {"Moves a second, flat out": len(flat_out.move_seconds) / flat_out.seconds}
        result.rows.append({"Sync": label, "Tables": tables, **speed(window), **most})
    return result
