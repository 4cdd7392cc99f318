"""Plays tables on a deployment while faults strike it, one at a time."""

import asyncio
import contextlib
import itertools
import random
import time
from dataclasses import dataclass, field

import httpx
import nats

from tests.faults.checker import problems_of, problems_of_places, read_stored
from tests.faults.days_games import DaysGames, problems_of_days
from tests.faults.faults import FAULTS
from tests.faults.lasting import is_purged, is_told
from tests.faults.players import PlayingTable
from yatzy_table.store import EventStore
from yatzy_table.streams import SHARDS, TIMER_STREAM, shard_of

RULES = [
    {"rules": "yatzy"},
    {"rules": "ten-thousand", "settings": {"target": 2000, "opening": 0}},
    {"rules": "yahtzee", "settings": {"order": "forced"}},
    {"rules": "sixty-six", "settings": {"seats": 3, "deals": 2}},
]
KINDS = ("people", "computer", "clock")
# Beside those in a full run; and the tables that are opened in the streams that it adds.
FURTHER_TABLES = [("pad", RULES[0]), ("http", RULES[2])]
LATE_TABLES = [("computer", RULES[0]), ("pad", RULES[2]), ("http", RULES[1]), ("clock", RULES[3])]
ADDED_STREAMS = 4
# A fault lasts until every table has moved on in spite of it, within these bounds.
SHORTEST_FAULT, LONGEST_FAULT = 1, 20
EVERY_DISK_FULL = 5


@dataclass
class Strike:
    name: str
    # In seconds: the longest that a page was kept waiting, NATS's own share of that if a leader
    # was struck, and the whole fault with its mending.
    stall: float
    election: float | None
    seconds: float


@dataclass
class Outcome:
    ledgers: list = field(default_factory=list)
    stored: dict = field(default_factory=dict)
    places: dict = field(default_factory=dict)
    days_games: list = field(default_factory=list)
    days_figures: dict = field(default_factory=dict)
    strikes: list = field(default_factory=list)
    problems: list = field(default_factory=list)


class Play:
    """The tables, and the tasks that play them."""

    def __init__(self, deployment, http, group, chooser):
        self._deployment, self._http, self._group, self._chooser = deployment, http, group, chooser
        self.tables, self._tasks = [], []
        self.days = DaysGames(http, deployment.gateways, random.Random(chooser.random()))

    def start(self, work):
        self._tasks.append(self._group.create_task(work))

    def stop(self):
        for task in self._tasks:
            task.cancel()

    async def open_tables(self, mix, locate):
        deployment, first = self._deployment, len(self.tables)
        for kind, rules in mix:
            chooser = random.Random(self._chooser.random())
            self.tables.append(PlayingTable(kind, rules, deployment.gateways, chooser))
        for number, table in enumerate(self.tables[first:], first):
            await table.open(self._http, deployment.push_service, locate)
            if number >= 3 and number % 2:
                table.ledger.is_spared = True
                (deployment.purged_events / f"{table.ledger.code}.spared").touch()
        for table in self.tables[first:]:
            for work in (*(each.play() for each in table.players), table.bystander.act()):
                self.start(work)

    async def add_streams(self):
        await self._deployment.add_streams(ADDED_STREAMS)
        async with await nats.connect(self._deployment.nodes[0].url) as client:

            async def if_added(code):
                shard = await EventStore(client).shard(code)
                return shard if shard >= SHARDS else None

            await self.open_tables(LATE_TABLES, if_added)


async def run(
    deployment, faults, table_count, seed, patience=180, tell=lambda line: None, *, in_full=False
):
    """`in_full` adds score pads, bots, the day's game, and streams after a third of the faults."""
    chooser, outcome, began = random.Random(seed), Outcome(), time.monotonic()
    mix = zip(itertools.cycle(KINDS), itertools.cycle(RULES))
    mix = [*itertools.islice(mix, table_count), *(FURTHER_TABLES if in_full else ())]

    def note(line):
        tell(f"{time.monotonic() - began:4.0f} s  {line}")

    async with deployment.running(), _playing(deployment, chooser) as play:
        await play.open_tables(mix, _at_home)
        if in_full:
            play.start(play.days.play())
        await _moved_on(play.tables, patience)
        note("the tables are playing")
        for number, name in enumerate(faults, 1):
            if in_full and number == len(faults) // 3 + 1:
                await asyncio.wait_for(play.add_streams(), patience)
                await _moved_on(play.tables, patience)
                note("streams are added")
            strike = await _strike(name, deployment, play.tables, chooser, patience)
            if strike is None:
                outcome.problems.append(f"a table stood still after fault {number}, {name}")
                break
            outcome.strikes.append(strike)
            election = f", election {strike.election:.1f} s" if strike.election else ""
            note(f"{number}: {name}, stall {strike.stall:.1f} s{election}")
        play.days.winding_down = True
        await _wind_down(play.tables, outcome, patience)
        note("the games are over")
        if in_full:
            await _check_days(play.days, outcome, patience)
        await _within(patience, lambda: _is_tidy(deployment, outcome, play.tables))
        if not await _within(patience, lambda: asyncio.to_thread(_replicas_agree, deployment)):
            outcome.problems.append("the replicas of a stream differ")
        note("the streams are read")
    outcome.problems += [*deployment.push_service.faults, *problems_of_places(outcome.places)]
    outcome.ledgers = [table.ledger for table in play.tables]
    for ledger in outcome.ledgers:
        outcome.problems += problems_of(ledger, outcome.stored[ledger.code])
    note("all is checked")
    return outcome


@contextlib.asynccontextmanager
async def _playing(deployment, chooser):
    async with httpx.AsyncClient(trust_env=False) as http, asyncio.TaskGroup() as group:
        play = Play(deployment, http, group, chooser)
        yield play
        play.stop()


async def _at_home(code):
    return shard_of(code)


async def _wind_down(tables, outcome, patience):
    for table in tables:
        table.winding_down = True
    await _within(patience, lambda: _are_over(tables))
    stuck = [] if await _within(patience, lambda: _bystanders_are_done(tables)) else tables
    outcome.problems += [f"{it.ledger.code}: a request got no answer" for it in stuck]
    await asyncio.gather(*(table.bystander.read_all() for table in tables))


async def _check_days(days, outcome, patience):
    async def are_over_and_counted():
        return days.is_done and await days.are_counted()

    if not await _within(patience, are_over_and_counted):
        outcome.problems.append("a day's game never ended, or was never counted")
    await days.read_results()
    outcome.days_games, outcome.days_figures = days.games, days.figures
    outcome.problems += problems_of_days(days.games, days.figures)


async def _strike(name, deployment, tables, chooser, patience):
    """None if a table did not recover."""
    began, deployment.election = time.monotonic(), None
    # A paused process can hold a move until its id is no longer one of the last eight.
    is_pause = name.startswith("pause")
    for table in tables:
        table.may_omit_version = not is_pause
    if is_pause and not await _within(patience, lambda: _all_send_versions(tables)):
        return None
    for table in tables:
        table.longest_stall = 0
    async with FAULTS[name](deployment, tables, chooser):
        # No table can move while every disk is full, so there is nothing to wait for.
        longest = EVERY_DISK_FULL if name.startswith("fill every") else LONGEST_FAULT
        await asyncio.gather(asyncio.sleep(SHORTEST_FAULT), _moved_on(tables, longest))
        if election := deployment.election:
            await asyncio.wait([election.watching], timeout=LONGEST_FAULT)
            election.watching.cancel()
    await deployment.wait_until_whole()
    if not await _moved_on(tables, patience):
        return None
    # A bot waits by rules of its own.
    stall = max(table.longest_stall for table in tables if table.kind != "http")
    return Strike(name, stall, election and election.seconds, time.monotonic() - began)


async def _all_send_versions(tables):
    return not any(each.relies_on_id_alone for table in tables for each in table.players)


async def _moved_on(tables, seconds):
    # Two events, as one may have been on its way already.
    goals = {table: table.steps + 2 for table in tables}

    async def reached():
        return all(table.steps >= goal or table.is_resting for table, goal in goals.items())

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
    outcome.stored, left, outcome.places = await read_stored(
        deployment.nodes[0].url, deployment.purged_events, deployment.table_streams
    )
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
