"""What a finished game takes before and after folding, and what a table with many games costs.

python -m benchmarks.lasting_table [GAMES]
"""

import asyncio
import statistics
import sys
import tempfile
import time
import uuid
from collections import defaultdict
from pathlib import Path
from typing import Any

import httpx
import nats
from nats.aio.client import Client

from tests.services.table.caller import Caller
from tests.services.table.stored_parties import store_party, stored_bytes, stored_subjects
from tests.support.processes import NatsServer, Part
from tests.support.waiting import eventually
from tests.table.party import Party
from yatzy.advice.engine import Engine
from yatzy.games import GAMES
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.table import commands
from yatzy.table.codes import code_for
from yatzy.table.computer_turns import computer_turn
from yatzy.table.playing import MakeMove
from yatzy.table.queries import is_playing
from yatzy.table.tokens import hash_token
from yatzy_runtime.clock import now
from yatzy_table.store import EventStore, links_after

HOST = "Ada"
FOUR = (HOST, "Bjørn", "Cato", "Dina")
FEW_GAMES, ROUNDS = 10, 300
# NATS gives back the room of what is purged every two minutes.
COMPACTION_SECONDS = 130
READS = {
    "The view": "",
    "The latest page of the log": "/log",
    "The list of games": "/games?before=11",
    "The first game's record": "/record?game=1",
    "The standings": "/standings",
}


def play_sensibly(party: Party, engine: Engine) -> None:
    """Everyone moves as a middling computer player would."""
    party.move(HOST, "start")
    coach = engine.coach(GAMES[party.table.rules])
    player = coach.game.plain_players[1]
    while is_playing(party.table):
        turn = computer_turn(party.table)
        is_choice = turn.position is not None and len(turn.legal) > 1
        move = coach.choose_move(turn.position, player, turn.moves) if is_choice else turn.legal[0]
        party.now += party.random.randrange(1000, 9000)
        party.move(FOUR[party.table.game.turn], move)


async def print_sizes(client: Client) -> None:
    print("| Game of four | Events | As events (KiB) | Folded (KiB) |")
    for rules in GAMES:
        party = Party(*FOUR, rules=rules, code=code_for(rules.encode(), 0))
        party.now = now()
        play_sensibly(party, Engine())
        table = await store_party(client, party)
        before = await stored_bytes(client)
        await fold(table)
        after = await stored_bytes(client)
        print(f"| {rules} | {len(party.events)} | {before / 1024:.0f} | {after / 1024:.1f} |")
        for stream in await client.jetstream().streams_info():
            await client.jetstream().purge_stream(str(stream.config.name))


async def fold(table: Caller) -> None:
    async def is_folded() -> bool:
        await table.ask(HOST, games={})
        return bool((await stored_subjects(table.client, table.code))[""] == 1)

    await eventually(is_folded)


async def table_with(client: Client, games: int) -> Caller:
    """Games of two, refereed here and stored as a worker would. The worker folds them."""
    table, store = await Caller(client).open(f"{games}-games", HOST), EventStore(client)
    await table.send(f"{games}-games", "hand_over", name=HOST)
    tokens = [hash_token(f"{games}-games"), hash_token(HOST)]
    party, boxes = Party(), [it.name for it in sheet_rules("yatzy").boxes]
    last = await store.last(table.code)
    for number in range(1, games + 1):
        turns = (move for box in boxes for _ in tokens for move in ("roll", f"score {box}"))
        for move in ("start", *turns):
            party.now, state = now(), last.event.table
            token = tokens[1 if move == "start" else state.game.turn]
            event = commands.apply(
                state, token, MakeMove(id=uuid.uuid4().hex, move=move), party.system
            )
            event.links.extend(links_after(last))
            last = await store.append(event, after=last.sequence)
        if number % 10 == 0:
            await table.ask(HOST, games={})
    await fold(table)
    return table


def print_costs(url: str, tables: dict[int, Caller]) -> None:
    """The two tables take turns, so that the machine treats them alike."""
    seconds: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with httpx.Client(base_url=f"{url}/api/v1/tables", trust_env=False) as http:

        def timed(what: str, games: int, path: str, move: str = "", who: str = HOST) -> Any:
            headers = {"Authorization": f"Bearer {who}"}
            body = {"id": uuid.uuid4().hex, "move": move} if move else None
            began = time.perf_counter()
            answer = http.request(
                "POST" if move else "GET",
                f"/{tables[games].code}{path}",
                json=body,
                headers=headers,
            )
            seconds[what][games].append(time.perf_counter() - began)
            return answer.raise_for_status().json()

        for _ in range(ROUNDS):
            for what, path in READS.items():
                for games in tables:
                    timed(what, games, path)
        views = {games: timed("", games, "/moves", "start") for games in tables}
        for _ in range(ROUNDS):
            for games, view in views.items():
                who = [f"{games}-games", HOST][view["turn"]] if view["turn"] is not None else HOST
                legal = timed("", games, "", who=who)["legal"]
                views[games] = timed("A move", games, "/moves", legal[-1], who)
    del seconds[""]
    print("\n| Median over HTTP (ms) |", *(f"{games:,} games |" for games in tables))
    for what, by_games in seconds.items():
        medians = (f"{1000 * statistics.median(it):.2f} |" for it in by_games.values())
        print(f"| {what} |", *medians)


def bytes_in(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*.blk"))


async def main(url: str, gateway: str, folder: Path, games: int) -> None:
    async with await nats.connect(url) as client:
        await print_sizes(client)
        tables = {count: await table_with(client, count) for count in (FEW_GAMES, games)}
        await asyncio.to_thread(print_costs, gateway, tables)
        await asyncio.sleep(COMPACTION_SECONDS)
        on_disk = await asyncio.to_thread(bytes_in, folder)
        print(
            f"\nStored: {await stored_bytes(client) / 1e6:.1f} MB, on disk {on_disk / 1e6:.1f} MB"
        )


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        NatsServer(Path(scratch)) as server,
        Part("worker", nats_url=server.url),
        Part("gateway", nats_url=server.url, rate_limits="off", host_away_seconds=3600) as front,
    ):
        many = int(sys.argv[1]) if sys.argv[1:] else 10_000
        asyncio.run(main(server.url, front.url, Path(scratch), many))
