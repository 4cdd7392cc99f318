"""The order of slow work. Solves here are steered by the test, and nothing is timed."""

import threading
import time
from concurrent.futures import wait
from types import SimpleNamespace

import pytest

from tests.support.waiting import PATIENCE, wait_until
from yatzy.advice import scheduler
from yatzy.advice.engine import Engine
from yatzy.advice.jobs import NOBODY, Asker, Pace, Rank
from yatzy.advice.scheduler import Scheduler, StoppedError
from yatzy.errors import AnalysisUnavailableError

PLAYER, REVIEWER = Asker(Rank.TABLE), Asker(Rank.REVIEW)
ANNA, BO = Asker(Rank.PUBLIC, "Anna"), Asker(Rank.PUBLIC, "Bo")


class Bench:
    def __init__(self, **limits):
        self.engine = Engine(scheduler=Scheduler(**limits))
        self.begun, self.stopped = [], []
        self.released = threading.Event()

    def ask(self, name, asker, pace=Pace.QUICK, *, held=False, waits=True):
        """A question about the table `name`. A held solve reports progress until it is released."""

        def solve(progress):
            self.begun.append(name)
            try:
                while held and not self.released.wait(0.001):
                    progress(0.5)
            except StoppedError:
                self.stopped.append(name)
                raise
            return name

        def ask(_):
            return self.engine.solved(name, (name, "table"), solve, pace)

        return self.engine.scheduler.submit(ask, asker, Pace.INSTANT, waits=waits)

    def hold(self, name, asker, pace=Pace.QUICK):
        answer = self.ask(name, asker, pace, held=True)
        wait_until(lambda: name in self.begun)
        return answer

    def think(self, name, asker, *, held=False):
        def ask(_):
            self.begun.append(name)
            return held and self.released.wait(PATIENCE)

        return self.engine.scheduler.submit(ask, asker, Pace.BRIEF)

    def finish(self, *answers):
        self.released.set()
        assert not wait(answers, PATIENCE).not_done


@pytest.fixture
def bench(request):
    made = Bench(**{"threads": 1} | getattr(request, "param", {}))
    yield made
    made.released.set()
    made.engine.scheduler.close()


def refusal(answer):
    error = answer.exception(PATIENCE)
    assert isinstance(error, AnalysisUnavailableError)
    return error.code


@pytest.mark.parametrize("kind", ["ask", "think"])
def test_work_is_done_in_the_order_of_who_waits(bench, kind):
    put = getattr(bench, kind)
    first = put("first", PLAYER, held=True)
    askers = {"nobody": NOBODY, "public": ANNA, "review": REVIEWER, "player": PLAYER}
    bench.finish(first, *(put(name, asker) for name, asker in askers.items()))
    assert bench.begun == ["first", "player", "review", "public", "nobody"]


@pytest.mark.parametrize("kind", ["ask", "think"])
def test_callers_take_turns(bench, kind):
    put = getattr(bench, kind)
    first = put("first", PLAYER, held=True)
    flood = [put(f"Anna {number}", ANNA) for number in range(3)]
    bench.finish(first, *flood, put("Bo 0", BO), put("Bo 1", BO))
    assert bench.begun[1:] == ["Anna 0", "Bo 0", "Anna 1", "Bo 1", "Anna 2"]


@pytest.mark.parametrize(
    ("asker", "pace"), [(PLAYER, Pace.LONG), (BO, Pace.LONG), (ANNA, Pace.QUICK)]
)
def test_a_long_solve_holds_up_no_higher_rank_other_caller_or_quicker_solve(bench, asker, pace):
    long = bench.hold("long", ANNA, Pace.LONG)
    assert bench.ask("other", asker, pace).result(PATIENCE) == "other"
    bench.finish(long)
    assert (long.result(), bench.begun) == ("long", ["long", "other"])


def test_a_solve_that_is_overtaken_stands_still(bench):
    order, overtaken = [], threading.Event()

    def public(progress):
        order.append("public begins")
        overtaken.wait(PATIENCE)
        progress(0.5)
        order.append("public goes on")

    slow = bench.engine.scheduler.submit(public, ANNA, Pace.LONG)
    wait_until(lambda: order)

    def urgent(progress):
        overtaken.set()
        # Were the other running, it would end while this waits.
        wait([slow], timeout=0.2)
        order.append("urgent ends")

    bench.finish(bench.engine.scheduler.submit(urgent, PLAYER, Pace.LONG), slow)
    assert order == ["public begins", "urgent ends", "public goes on"]


def test_a_player_does_not_wait_for_a_thread_that_a_review_has(bench):
    review = bench.think("review", REVIEWER, held=True)
    wait_until(lambda: bench.begun)
    bench.think("advice", PLAYER).result(PATIENCE)
    assert not review.done()


def test_a_solve_is_shared_and_has_the_rank_of_its_most_urgent_asker(bench):
    first = bench.hold("first", PLAYER)
    answers = [bench.ask("review", REVIEWER), bench.ask("shared", BO), bench.ask("shared", PLAYER)]
    bench.finish(first, *answers)
    assert bench.begun == ["first", "shared", "review"]
    assert [answer.result() for answer in answers] == ["review", "shared", "shared"]


def test_a_solve_that_nobody_waits_for_is_never_begun(bench):
    first = bench.hold("first", PLAYER)
    bench.ask("abandoned", ANNA).cancel()
    bench.ask("wanted by another", ANNA).cancel()
    bench.finish(first, bench.ask("wanted by another", BO), bench.ask("last", NOBODY))
    assert bench.begun == ["first", "wanted by another", "last"]


def test_an_abandoned_solve_that_has_begun_sinks_and_is_not_lost(bench):
    bench.hold("abandoned", PLAYER).cancel()
    assert bench.ask("public", ANNA).result(PATIENCE) == "public"
    bench.finish(again := bench.ask("abandoned", PLAYER))
    assert (again.result(), bench.begun) == ("abandoned", ["abandoned", "public"])


def test_of_the_solves_that_one_caller_abandons_in_order_only_the_first_goes_on(bench):
    bench.hold("Bo", BO).cancel()
    flood = [bench.hold("Anna 0", ANNA), *(bench.ask(f"Anna {n}", ANNA, held=True) for n in (1, 2))]
    for answer in flood:
        answer.cancel()
    assert bench.engine.scheduler.pending_solves() == 2
    wait_until(lambda: sorted(bench.stopped) == ["Anna 1", "Anna 2"])


def test_a_flood_loses_its_own_places_and_nobody_elses(bench):
    first = bench.hold("first", PLAYER)
    flood = [bench.ask(f"Anna {number}", ANNA) for number in range(scheduler.MOST_SOLVES)]
    others = [bench.ask("Bo", BO), bench.ask("player", PLAYER)]
    assert [refusal(answer) for answer in flood[-3:]] == ["analysis_busy"] * 3
    bench.finish(first, *flood, *others)
    assert [answer.exception() for answer in flood[:-3] + others] == [None] * (len(flood) - 1)


@pytest.mark.parametrize("bench", [{"most_waiting": 2}], indirect=True)
def test_only_so_many_of_a_callers_questions_wait_for_one_table(bench):
    waiting = [bench.hold("table", ANNA), bench.ask("table", ANNA), bench.ask("table", BO)]
    assert refusal(bench.ask("table", ANNA)) == "analysis_busy"
    bench.finish(*waiting)
    assert [answer.result() for answer in waiting] == ["table"] * 3


@pytest.mark.parametrize(("pace", "waits"), [(Pace.LARGE, True), (Pace.QUICK, False)])
def test_a_table_that_is_built_ahead_tells_its_progress(bench, pace, waits):
    def ask():
        return bench.ask("ahead", PLAYER, pace, held=True, waits=waits).exception(PATIENCE)

    assert ask().code == "not_ready"
    wait_until(lambda: ask().details["progress"] == 0.5)
    bench.released.set()
    wait_until(lambda: ask() is None)
    assert bench.begun == ["ahead"]


def test_a_failed_solve_fails_its_askers_and_is_tried_again(bench):
    def ask(_):
        return bench.engine.solved("table", ("table", "table"), lambda _: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        bench.engine.scheduler.submit(ask, PLAYER, Pace.BRIEF).result(PATIENCE)
    assert bench.ask("table", PLAYER).result(PATIENCE) == "table"


def test_closing_stops_what_runs_and_refuses_what_waits(bench):
    answers = [bench.hold("running", ANNA), bench.ask("waiting", ANNA)]
    bench.engine.scheduler.close()
    assert [refusal(answer) for answer in answers] == ["analysis_busy"] * 2
    assert bench.begun == bench.stopped == ["running"]


def test_background_work_rests_between_jobs(bench, monkeypatch):
    clock = SimpleNamespace(monotonic=time.monotonic, sleep=lambda _: bench.begun.append("rest"))
    monkeypatch.setattr(scheduler, "time", clock)
    first = bench.think("player", PLAYER, held=True)
    bench.finish(first, bench.think("one", NOBODY), bench.think("two", NOBODY))
    assert bench.begun[:4] == ["player", "one", "rest", "two"]
