"""The long run's schedule, its batches, and the checks of what only it plays."""

import asyncio
import copy
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.faults import page
from tests.faults.batches import run_batches, save, sizes_of
from tests.faults.checker import problems_of, problems_of_places
from tests.faults.days_games import problems_of_days
from tests.faults.deployment import deployment_for
from tests.faults.run import run
from tests.faults.schedule import USUAL, schedule
from tests.faults.verdict import failure, report
from yatzy_table.streams import SHARDS


def test_a_thousand_faults_have_every_kind_fifteen_times():
    batches = enumerate(sizes_of(1000, 63), 1)
    counts = Counter(name for seed, size in batches for name in schedule(size, seed))
    assert counts.total() == 1000
    assert min(counts[name] for name in USUAL) >= 15


def test_the_players_wait_as_the_page_does():
    source = (Path(__file__).parents[2] / "web/src/api/connection.ts").read_text()
    constants = dict(re.findall(r"^const (\w+) = (.+);$", source, re.MULTILINE))
    for name in ("TICK", "QUIET", "ANSWER", "LONGEST_PAUSE", "QUICK_RETRY"):
        assert int(constants[f"{name}_MS"]) == 1000 * getattr(page, name)
    assert int(constants["QUICK_RETRIES"]) == page.QUICK_RETRIES
    assert tuple(re.findall(r"\w+", constants["SOON_OVER"])) == page.SOON_OVER


async def test_a_run_goes_on_from_its_verdicts_and_a_batch_over_its_bound_is_a_problem(tmp_path):
    save(failure(1, 60), tmp_path / "seed-1.json")

    verdicts = await run_batches(tmp_path, [1, 1], 1, [], 0.01, 2, print)

    assert not (tmp_path / "seed-1.log").exists()
    assert re.search(r"seed 2: the batch was stopped after .*\n1 problems", report(verdicts))


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    faults = ["kill worker"]
    with deployment_for(faults, tmp_path_factory.mktemp("faults")) as deployment:
        return asyncio.run(run(deployment, faults, 1, seed=1, in_full=True))


@pytest.mark.slow
@pytest.mark.timeout(600)
class TestAFullRun:
    def test_it_finds_nothing(self, outcome):
        assert outcome.problems == []
        assert {it.kind for it in outcome.ledgers if it.shard >= SHARDS} >= {"pad", "http"}

    @pytest.mark.parametrize(
        ("kind", "words"), [("pad", "is not what was written"), ("http", "is stored 0 times")]
    )
    def test_a_lost_entry_is_caught(self, outcome, kind, words):
        ledger = next(it for it in outcome.ledgers if it.kind == kind)
        events = copy.deepcopy(outcome.stored[ledger.code])
        if kind == "pad":
            next(it for it in events if it.table.record_to == it.table.version).step.move = ""
        else:
            ledger = copy.deepcopy(ledger)
            ledger.acknowledged[max(ledger.acknowledged)].append(("never stored", "roll", 5))
        assert words in "\n".join(problems_of(ledger, events))

    def test_a_lost_forward_is_caught(self, outcome):
        ledger = next(it for it in outcome.ledgers if it.shard >= SHARDS)
        assert len(outcome.places[ledger.code]) == 2
        assert list(problems_of_places({ledger.code: {(ledger.shard, None)}}))

    @pytest.mark.parametrize(
        ("plant", "words"),
        [
            (lambda games: games.append(games[0]), "are counted"),
            (lambda games: games[0].result.update(total=999), "the totals"),
            (lambda games: games[0].result.update(loss=999), "the losses"),
            (lambda games: games[0].moves.pop(), "not what was acknowledged"),
            (lambda games: games[0].first_rolls.pop(), "different dice"),
            (lambda games: games[0].record["fairness"].update(commitment=""), "one secret"),
        ],
    )
    def test_a_wrong_day_is_caught(self, outcome, plant, words):
        games = copy.deepcopy(outcome.days_games)
        plant(games)
        assert words in "\n".join(problems_of_days(games, outcome.days_figures))
