"""What the scenarios of the lean driver share."""

import contextlib
import resource
from collections.abc import AsyncIterator
from dataclasses import replace

from loadtests.lean_driver import LeanDriver, Window
from loadtests.match import Plan
from loadtests.report import Result, Row, milliseconds
from loadtests.stack import Stack

FOUR_PLAYERS = Plan()
# Playing out a thousand games takes minutes.
SAMPLE_OF_GAMES = 8
_STEP, _MOST_TABLES = 500, 8000
_SPARE_FILES = 200


def climb(first: int) -> range:
    """Ever more tables, while the gateway and the generator can open a file for each socket."""
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = min(_MOST_TABLES, (files - _SPARE_FILES) // FOUR_PLAYERS.players)
    return range(first, max(first, most) + 1, _STEP)


def cost(window: Window) -> float:
    return 1000 * sum(window.cpu_seconds.values()) / max(1, len(window.move_seconds))


def speed(window: Window) -> Row:
    return {
        "Moves a second": len(window.move_seconds) / window.seconds,
        "p50 ms": milliseconds(window.move_seconds, 50),
        "p99 ms": milliseconds(window.move_seconds, 99),
        "503s": len(window.refusal_seconds),
        "Server CPU ms a move": cost(window),
    }


def longest_pause(stack: Stack) -> Row:
    return {"Longest collection ms": 1000 * stack.longest_pause()}


def cost_by_part(window: Window) -> str:
    used = window.cpu_seconds | {"the generator (not counted)": window.driver_cpu_seconds}
    moves = max(1, len(window.move_seconds))
    parts = (f"{part} {1000 * seconds / moves:.2f}" for part, seconds in used.items())
    return f"CPU ms a move: {', '.join(parts)}."


@contextlib.asynccontextmanager
async def driving(
    result: Result, stack: Stack, plan: Plan = FOUR_PLAYERS, pace_seconds: float = 2
) -> AsyncIterator[LeanDriver]:
    with contextlib.closing(LeanDriver(stack, plan, pace_seconds)) as driver:
        yield driver
        result.games_checked += driver.games_checked
        result.faults += [f"{count} × {fault}" for fault, count in driver.faults.items()]


async def warm_up(result: Result, stack: Stack) -> dict[str, int]:
    """One game, so that solving the rules and late imports count against no table."""
    async with driving(result, stack, replace(FOUR_PLAYERS, advised=1)) as driver:
        await driver.seat(1)
        await driver.finish_games()
    return stack.resident_bytes()
