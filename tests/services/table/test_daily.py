"""The day's secret and figures, with a real NATS server and several workers."""

import asyncio
import hashlib
import random
import time
from collections import Counter
from functools import partial
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import nats
import pytest

import yatzy
from tests.services.table.backup.stores import serving
from tests.services.table.caller import Caller, refused
from tests.services.table.stored_parties import stored_subjects
from tests.support.waiting import eventually
from tests.table.party import hasty_choice
from yatzy.errors import AnalysisUnavailableError, InvalidInputError
from yatzy.record import read_record, verify
from yatzy.table.limits import DAY, DAYS_KEPT
from yatzy.table.refusals import RefusalError, refusal
from yatzy.v1.table_documents_pb2 import Day, DayEntry
from yatzy_runtime.coach_client import CoachClient
from yatzy_table.backup import archive, backup_file, transfer
from yatzy_table.config import WorkerSettings
from yatzy_table.daily.days import Days
from yatzy_table.documents import Documents
from yatzy_table.streams import TIMER_STREAM

SAMPLE = Path(__file__).parents[2] / "data/backups/format-3-daily.zip"


@pytest.fixture
def set_clock(monkeypatch):
    """To so many milliseconds since 1970, from which it runs on."""

    def set_to(moment):
        shift = moment * 1_000_000 - time.time_ns()
        clock = SimpleNamespace(time_ns=lambda: time.time_ns() + shift)
        monkeypatch.setattr("yatzy_runtime.clock.time", clock)

    # At noon in UTC, Tokyo and Lima have the same date.
    monkeypatch.setenv("YATZY_TIME_ZONE", "UTC")
    set_to(time.time_ns() // 1_000_000 // DAY * DAY + DAY + DAY // 2)
    return set_to


async def figures(client, day=""):
    return await Caller(client).document("", day={"day": day})


async def begin(client, name):
    table = Caller(client)
    table.code = (await table.ask(name, open_shared={"name": name})).event.table.code
    await table.move(name, "start")
    return table


async def finish(table, name):
    seen, chooser = await table.view(name), random.Random(name)
    while seen["legal"]:
        seen = await table.move(name, hasty_choice(seen["legal"], chooser))
    return table


async def play(client, name):
    return await finish(await begin(client, name), name)


def counts(bars):
    return {bar["points"]: bar["games"] for bar in bars}


def test_the_time_zone_is_read_in_any_case_and_a_wrong_one_is_named():
    assert WorkerSettings.load(time_zone=" europe/warsaw").time_zone.key == "Europe/Warsaw"
    with pytest.raises(InvalidInputError, match=r"YATZY_TIME_ZONE: .* such as Europe/Oslo"):
        WorkerSettings.load(time_zone="Oslo")


async def test_workers_that_race_make_one_secret(client, start_worker, set_clock):
    await start_worker()
    zone = WorkerSettings().time_zone
    days = await asyncio.gather(*(Days(Documents(client), zone).today() for _ in range(20)))
    [secret] = {day.dice.secret for day in days}
    today = await figures(client)
    assert today["commitment"] == hashlib.sha256(secret).hexdigest()
    assert (today["games"], today["solver_total"], "secret" in today) == (0, None, False)


async def test_each_game_is_counted_once_though_workers_race_and_fail_between_their_writes(
    client, start_worker, analysis_service, set_clock, monkeypatch
):
    write, chooser, failures = Documents.write, random.Random(1), Counter()

    async def fickle(self, document):
        """Fails before a write, or after one that went through."""
        kind = type(document.content)
        fault = chooser.choice(["before", "after", "", ""]) if kind in (Day, DayEntry) else ""
        failures[kind, fault] += 1
        is_written = fault != "before" and await write(self, document)
        await asyncio.sleep(chooser.random() / 200)
        if fault:
            raise refusal("storage_unavailable")
        return is_written

    monkeypatch.setattr(Documents, "write", fickle)
    monkeypatch.setattr("yatzy_table.timers._FOLLOW_UP_RETRY_SECONDS", 0.05)
    for _ in range(3):
        await start_worker(analysis_address=analysis_service.address)
    names = [f"Player {number}" for number in range(10)]
    tables = await asyncio.gather(*(play(client, name) for name in names))
    seats = list(zip(tables, names, strict=True))
    results = await asyncio.gather(*(it.document(name, day_result={}) for it, name in seats * 3))
    records = [await table.document(name, record={}) for table, name in seats]
    reviewed = [yatzy.review(record)["players"][0] for record in records]

    today = await figures(client)
    assert counts(today["totals"]) == Counter(each["total"] for each in reviewed)
    assert counts(today["losses"]) == Counter(int(each["loss"]) for each in reviewed)
    assert today["games"] == len(names)
    assert [it["loss"] for it in results[: len(names)]] == pytest.approx(
        [it["loss"] for it in reviewed]
    )
    assert all(it["total"] in counts(it["totals"]) for it in results)
    assert all(failures[kind, when] for kind in (Day, DayEntry) for when in ("before", "after"))
    stored = await Documents(client).read(Day, "days", today["day"])
    assert not stored.content.unmarked
    assert await stored_subjects(client, "days") == {today["day"]: 1}


@pytest.mark.parametrize("is_restored", [False, True])
async def test_a_game_is_counted_unasked_by_a_later_worker_once_the_analysis_is_back(
    client, start_worker, analysis_service, set_clock, monkeypatch, tmp_path, is_restored
):
    monkeypatch.setattr("yatzy_table.timers._FOLLOW_UP_RETRY_SECONDS", 0.05)
    first = await start_worker()
    table = await play(client, "Åse")
    with pytest.raises(RefusalError, check=lambda error: error.status == 503):
        await table.document("Åse", day_result={})
    assert (await figures(client))["games"] == 0
    await first.drain()
    if is_restored:
        await backup_file.write(tmp_path / "all.zip", partial(transfer.stored_messages, client))
        await client.jetstream().purge_stream(TIMER_STREAM)
        await archive.restore(client, tmp_path / "all.zip", WorkerSettings(), replace=True)
    await start_worker(analysis_address=analysis_service.address)

    async def is_counted():
        return (await figures(client))["games"] == 1

    await eventually(is_counted)
    result = await table.document("Åse", day_result={})
    [solver] = yatzy.review(result["solver_game"])["players"]
    assert (solver["loss"], solver["total"]) == (0, result["solver_total"])
    own = await table.document("Åse", record={})
    firsts = [
        [step["chance"] for step in game["steps"] if step["move"] == "roll"]
        for game in (own, result["solver_game"])
    ]
    assert firsts[0] == firsts[1]


async def test_at_midnight_the_secret_is_out_and_a_game_in_play_counts_in_its_own_day(
    client, start_worker, analysis_service, set_clock
):
    await start_worker(analysis_address=analysis_service.address, time_zone="Asia/Tokyo")
    early, late = await play(client, "Åse"), await begin(client, "Bo")
    first = await figures(client)
    assert first["ends_at"] % DAY == 15 * DAY // 24
    for kind in ({"record": {}}, {"game": {"game_number": 1}}):
        assert (await early.document("Åse", **kind))["fairness"]["secret"] == ""
    with refused("no_record"):
        await early.document("", record={"commitment": bytes.fromhex(first["commitment"])})

    set_clock(first["ends_at"])
    await finish(late, "Bo")
    await early.document("Åse", day_result={})
    result, second = await late.document("Bo", day_result={}), await figures(client)
    assert (result["day"], result["games"], second["games"]) == (first["day"], 2, 0)
    assert second["day"] > first["day"] and second["commitment"] != first["commitment"]
    assert hashlib.sha256(bytes.fromhex(result["secret"])).hexdigest() == first["commitment"]
    for kind in ({"record": {}}, {"game": {"game_number": 1}}):
        assert verify(read_record(await early.document("Åse", **kind)))

    days = Days(Documents(client), ZoneInfo("Asia/Tokyo"))
    set_clock(first["ends_at"] + DAYS_KEPT * DAY)
    await days.sweep()
    assert list(await stored_subjects(client, "days")) == [second["day"]]
    with refused("no_such_day"):
        await figures(client, first["day"])


@pytest.mark.parametrize("zones", list(permutations(["Asia/Tokyo", "America/Lima"])))
async def test_a_change_of_zone_holds_from_the_next_day(client, start_worker, set_clock, zones):
    await start_worker()
    old, new = (Days(Documents(client), ZoneInfo(zone)) for zone in zones)
    first = (await old.today()).dice
    set_clock(first.ends_at - 60_000)
    assert (await new.today()).dice == first
    set_clock(first.ends_at)
    assert (await new.today()).dice.day > first.day


async def test_those_who_wait_for_an_analysis_that_fails_share_one_attempt(
    client, start_worker, set_clock, monkeypatch
):
    asked, is_given_up = [], asyncio.Event()

    async def hang(*question):
        asked.append(question)
        await is_given_up.wait()
        raise AnalysisUnavailableError("analysis_unavailable", "no answer")

    monkeypatch.setattr(CoachClient, "choose_move", hang)
    await start_worker()
    table = await play(client, "Åse")
    asking = (table.ask_once("Åse", day_result={}) for _ in range(8))
    answers = asyncio.gather(*asking, return_exceptions=True)
    for _ in range(20):
        await figures(client)
    is_given_up.set()
    assert ({each.status for each in await answers}, len(asked)) == ({503}, 1)


async def test_the_sample_backup_has_its_day_and_counts_its_game_no_second_time(
    nats_server, set_clock
):
    set_clock(1_799_100_000_000)
    async with await nats.connect(nats_server.url) as client:
        assert await archive.restore(client, SAMPLE, WorkerSettings(), replace=False) == 1
    async with serving(nats_server) as client:
        table = Caller(client, "TJN7NW")
        result = await table.document("Åse", day_result={})
        record = await table.document("Åse", record={})
    assert (result["day"], result["games"]) == ("2027-01-03", 1)
    assert counts(result["totals"]) == {record["players"][0]["total"]: 1}
    assert result["solver_game"]["players"][0]["total"] == result["solver_total"]
    assert verify(read_record(record)) and record["fairness"]["secret"] == result["secret"]
