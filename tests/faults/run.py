"""Plays tables on a deployment while faults strike it, one at a time."""

import asyncio
import contextlib
import itertools
import random
import time
from collections import defaultdict
from dataclasses import dataclass, field

import httpx

from tests.faults.checker import problems_of, read_stored
from tests.faults.faults import FAULTS
from tests.faults.lasting import is_purged, is_told
from tests.faults.players import PlayingTable
from yatzy_table.streams import TIMER_STREAM

RULES = [
    {"rules": "yatzy"},
    {"rules": "ten-thousand", "settings": {"target": 2000, "opening": 0}},
    {"rules": "yahtzee", "settings": {"order": "forced"}},
    {"rules": "sixty-six", "settings": {"seats": 3, "deals": 2}},
]
KINDS = ("people", "computer", "clock")
# A fault lasts until every table has moved on in spite of it, within these bounds.
SHORTEST_FAULT, LONGEST_FAULT = 1, 20


@dataclass
class Outcome:
    ledgers: list = field(default_factory=list)
    stored: dict = field(default_factory=dict)
    # By kind of fault, the longest stall that each one caused.
    stalls: dict = field(default_factory=lambda: defaultdict(list))
    problems: list = field(default_factory=list)


async def run(deployment, faults, table_count, seed, patience=180, tell=lambda line: None):
    chooser, outcome = random.Random(seed), Outcome()
    mix = zip(itertools.cycle(KINDS), itertools.cycle(RULES), range(table_count))
    tables = [
        PlayingTable(kind, rules, deployment.gateways, random.Random(chooser.random()))
        for kind, rules, _ in mix
    ]
    async with deployment.running(), _playing(tables, deployment.push_service):
        for table in tables[3::2]:
            table.ledger.is_spared = True
            (deployment.purged_events / f"{table.ledger.code}.spared").touch()
        await _moved_on(tables, patience)
        for number, name in enumerate(faults, 1):
            stall = await _strike(name, deployment, tables, chooser, patience)
            if stall is None:
                outcome.problems.append(f"a table stood still after fault {number}, {name}")
                break
            outcome.stalls[name].append(stall)
            tell(f"{number}: {name}, {stall:.1f} s")
        for table in tables:
            table.winding_down = True
        await _within(patience, lambda: _are_over(tables))
        stuck = [] if await _within(patience, lambda: _bystanders_are_done(tables)) else tables
        outcome.problems += [f"{it.ledger.code}: a request got no answer" for it in stuck]
        for table in tables:
            await table.bystander.read_all()
        await _within(patience, lambda: _is_tidy(deployment, outcome, tables))
        if not await _within(patience, lambda: asyncio.to_thread(_replicas_agree, deployment)):
            outcome.problems.append("the replicas of a stream differ")
    outcome.problems += deployment.push_service.faults
    outcome.ledgers = [table.ledger for table in tables]
    for ledger in outcome.ledgers:
        outcome.problems += problems_of(ledger, outcome.stored[ledger.code])
    return outcome


@contextlib.asynccontextmanager
async def _playing(tables, push_service):
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        for table in tables:
            await table.open(http, push_service)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each.play()) for table in tables for each in table.players]
            tasks += [group.create_task(table.bystander.act()) for table in tables]
            yield
            for task in tasks:
                task.cancel()


async def _strike(name, deployment, tables, chooser, patience):
    """The longest that a table was kept waiting; None if one did not recover."""
    # A paused process can hold a move until its id is no longer one of the last eight.
    is_pause = name.startswith("pause")
    for table in tables:
        table.may_omit_version = not is_pause
    if is_pause and not await _within(patience, lambda: _all_send_versions(tables)):
        return None
    for table in tables:
        table.longest_stall = 0
    async with FAULTS[name](deployment, tables, chooser):
        await asyncio.gather(asyncio.sleep(SHORTEST_FAULT), _moved_on(tables, LONGEST_FAULT))
    await deployment.wait_until_whole()
    if not await _moved_on(tables, patience):
        return None
    return max(table.longest_stall for table in tables)


async def _all_send_versions(tables):
    return not any(each.relies_on_id_alone for table in tables for each in table.players)


async def _moved_on(tables, seconds):
    # Two events, as one may have been on its way already.
    goals = {table: table.steps + 2 for table in tables}

    async def reached():
        return all(table.steps >= goal for table, goal in goals.items())

    return await _within(seconds, reached)


async def _are_over(tables):
    if not all(table.is_over for table in tables):
        return False
    # A start may have been on its way.
    await asyncio.sleep(0.5)
    return all(table.is_over for table in tables)


async def _bystanders_are_done(tables):
    return all(table.bystander.is_done for table in tables)


async def _is_tidy(deployment, outcome, tables):
    """Reads the streams, and tells whether each table's last game has been purged and told."""
    outcome.stored, left = await read_stored(deployment.nodes[0].url, deployment.purged_events)
    for ledger in (table.ledger for table in tables):
        ledger.events_left = left[ledger.code]
    checks = itertools.product(tables, (is_purged, is_told))
    return all(check(it.ledger, outcome.stored[it.ledger.code]) for it, check in checks)


async def _within(seconds, condition):
    deadline = time.monotonic() + seconds
    while not await condition():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.05)
    return True


def _replicas_agree(deployment):
    copies = [
        {
            name: [stream["state"][key] for key in ("messages", "bytes", "last_seq")]
            for name, stream in deployment.streams_on(node).items()
            if name != TIMER_STREAM
        }
        for node in deployment.nodes
    ]
    return all(copy == copies[0] for copy in copies)
