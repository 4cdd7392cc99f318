"""People at tables, while the analysis service has more other work than it can do."""

import http.client
import itertools
import json
import random
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any

from loadtests.report import Result, milliseconds
from loadtests.stack import running_stack
from yatzy.games import GAMES

_FLOOD, _FLOOD_PATIENCE_SECONDS = 33, 10
_RULE_SETS_IN_USE = 17
_ADVISED: dict[str, dict[str, int]] = {
    "yatzy": {},
    "ten-thousand": {"target": 5000},
    "sixty-six": {},
}
_MOST_SECONDS_A_MOVE = 3
_MOST_SLOWDOWN = 2


class _Api:
    """Leaner than httpx, whose own milliseconds would hide the server's."""

    def __init__(self, url: str) -> None:
        self._address = url.removeprefix("http://")

    def call(self, path: str, body: object = None, token: str = "", seconds: float = 30) -> Any:
        """The answer, which has a `code` and a `message` if it is a refusal."""
        with closing(http.client.HTTPConnection(self._address, timeout=seconds)) as connection:
            method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
            connection.request(
                method, f"/api/v1{path}", content, {"Authorization": f"Bearer {token}"}
            )
            return json.load(connection.getresponse())

    def analyse(self, target: int, seconds: float = 30) -> bool:
        position = {"rules": "ten-thousand", "dice": "115234", "totals": [0, 0], "seat": 0}
        with suppress(TimeoutError):
            settings = {"settings": {"target": target}}
            return "moves" in self.call("/analysis", position | settings, seconds=seconds)
        return False


class _Table:
    """Åse, and the strongest computers in as few other seats as the game needs."""

    def __init__(self, api: _Api, rules: str, settings: dict[str, int] | None = None) -> None:
        self._api, self.rules = api, rules
        opened = api.call("/tables", {"name": "Åse", "rules": rules, "settings": settings or {}})
        self._path, self._token = f"/tables/{opened['code']}", opened["token"]
        while "start" not in self.command("add_bot")["legal"]:
            pass

    def get(self, path: str = "", seconds: float = 30) -> Any:
        return self._api.call(self._path + path, token=self._token, seconds=seconds)

    def command(self, command: str, **fields: object) -> Any:
        body = {"id": secrets.token_hex(8), "command": command, **fields}
        view = self._api.call(f"{self._path}/commands", body, self._token)
        if "message" in view:
            raise RuntimeError(f"{command} at a table of {self.rules}: {view['message']}")
        return view

    def leave_to_computers(self) -> None:
        self.command("set_pace", pace="fast")
        self.command("move", move="start")
        self.command("stand_in", name="Åse")

    def stop_at_a_choice(self) -> None:
        self.command("set_advice_level", name="Åse", level=4)
        view = self.get()
        while len(view["legal"]) < 2:
            legal, after = view["legal"], f"?after={view['version']}"
            view = self.command("move", move=legal[0]) if legal else self.get(after)

    def play(self, until: float) -> list[float]:
        """Åse moves at random. Gives how long she waited for each of the computers' moves."""
        waits, view, whim = [], self.get(), random.Random(1)
        while (began := time.monotonic()) < until:
            if view["legal"]:
                time.sleep(0.3)
                view = self.command("move", move=whim.choice(view["legal"]))
                continue
            version = view["version"]
            while view["version"] == version and (left := until + 5 - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    view = self.get(f"?after={version}", left)
            waits.append(time.monotonic() - began)
        return waits


def _every(seconds: float, until: float) -> Iterator[int]:
    for count in itertools.count():
        if (began := time.monotonic()) >= until:
            return
        yield count
        time.sleep(max(0, min(began + seconds, until) - time.monotonic()))


def _time_advice(tables: list[_Table], until: float) -> dict[str, list[float]]:
    """A refusal counts as endless."""
    times: dict[str, list[float]] = {table.rules: [] for table in tables}
    for count in _every(0.1, until):
        table, began = tables[count % len(tables)], time.perf_counter()
        is_answered = "moves" in table.get("/advice")
        times[table.rules].append(time.perf_counter() - began if is_answered else float("inf"))
    return times


def _flood(api: _Api, until: float) -> None:
    """Each target takes seconds to solve. Its caller gives up, and asks about another."""
    targets = itertools.cycle(range(10_050, 20_001, 50))
    with ThreadPoolExecutor(_FLOOD) as callers:
        for _ in _every(_FLOOD_PATIENCE_SECONDS, until):
            for target in itertools.islice(targets, _FLOOD):
                callers.submit(api.analyse, target, _FLOOD_PATIENCE_SECONDS)


def _time_analyses(api: _Api, targets: range, until: float) -> list[float]:
    times = []
    for count in _every(0.25, until):
        began = time.perf_counter()
        is_answered = api.analyse(targets[count % len(targets)])
        times.append(time.perf_counter() - began if is_answered else float("inf"))
    return times


def contention(tables: int = 40, seconds: float = 60) -> Result:
    """Advice and computer players, beside a flood of solves and tables that nobody watches."""
    result = Result("People's waits while the analysis is crowded", plays_games_out=False)
    with running_stack(as_installed=True) as stack, ThreadPoolExecutor(len(GAMES) + 2) as threads:
        api = _Api(stack.gateway_url)
        advised = [_Table(api, rules, settings) for rules, settings in _ADVISED.items()]
        for table in advised:
            table.stop_at_a_choice()
            table.get("/advice")
        in_use = range(2000, 2000 + 50 * _RULE_SETS_IN_USE, 50)
        for target in in_use:
            api.analyse(target)
        idle = _time_advice(advised, time.monotonic() + seconds / 3)

        unwatched = [_Table(api, rules) for rules in (*["sixty-six"] * tables, *_ADVISED)]
        for table in unwatched:
            table.leave_to_computers()
        versions = sum(table.get()["version"] for table in unwatched)
        until = time.monotonic() + seconds
        flood = threads.submit(_flood, api, until)
        analyses = threads.submit(_time_analyses, api, in_use, until)
        # Opened behind the flood, and most of them under rules that are not solved yet.
        time.sleep(1)
        games = {rules: threads.submit(_Table(api, rules).play, until) for rules in GAMES}
        crowded = _time_advice(advised, until)
        moves = sum(table.get()["version"] for table in unwatched) - versions
        waits = {rules: game.result() for rules, game in games.items()}
        flood.result()

    for rules, times in crowded.items():
        _add_row(result, f"Advice, `{rules}`", times, idle[rules])
        if milliseconds(times, 50) > _MOST_SLOWDOWN * milliseconds(idle[rules], 50):
            result.faults.append(f"advice in {rules} took over {_MOST_SLOWDOWN} times as long")
    for rules, times in waits.items():
        _add_row(result, f"A computer's move, `{rules}`", times)
        if max(times, default=float("inf")) > _MOST_SECONDS_A_MOVE:
            result.faults.append(f"a computer in {rules} made no move in {_MOST_SECONDS_A_MOVE} s")
    _add_row(result, f"Analysis under {len(in_use)} rule sets in turn", analyses.result())
    result.notes.append(
        f"The {len(unwatched)} unwatched tables made {moves / seconds:.0f} moves a second."
    )
    return result


def _add_row(
    result: Result, what: str, times: list[float], idle: list[float] | None = None
) -> None:
    result.rows.append(
        {
            "What": what,
            "Count": len(times),
            "Idle p50 ms": milliseconds(idle, 50) if idle else "",
            "Idle p90 ms": milliseconds(idle, 90) if idle else "",
            "p50 ms": milliseconds(times, 50),
            "p90 ms": milliseconds(times, 90),
            "Slowest ms": milliseconds(times, 100),
        }
    )
