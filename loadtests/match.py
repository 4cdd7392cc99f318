"""What the people at one table do and check. It does no I/O, so both drivers share it."""

import random
import time
from dataclasses import dataclass

import orjson

from yatzy.games.interface import JsonObject
from yatzy.record import read_record, verify

RULES = "yatzy"
PATIENCE_SECONDS = 30
_UPPER_BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes")


class CheckFailedError(Exception):
    """The product said something that cannot be right."""


def check(condition: object, fault: str) -> None:
    if not condition:
        raise CheckFailedError(fault)


@dataclass(frozen=True)
class Plan:
    """What goes on at each table."""

    players: int = 4
    # Anyone past the sixth person at a table watches, so these need six players.
    spectators: int = 0
    # So many of the players have advice at level 4.
    advised: int = 0
    # The chance, before each move, that someone's connection drops.
    drop_chance: float = 0.0

    @property
    def names(self) -> list[str]:
        return [f"Player {number + 1}" for number in range(self.players + self.spectators)]


MIXED = Plan(players=6, spectators=2, advised=2, drop_chance=0.01)


def hello(token: str) -> bytes:
    return orjson.dumps({"type": "hello", "token": token})


def socket_url(gateway: str, code: str) -> str:
    return f"{gateway.replace('http', 'ws', 1)}/api/v1/tables/{code}/socket"


class Match:
    """One move is under way at a time. It is settled when it is acknowledged and seen by all."""

    def __init__(self, plan: Plan, seed: int) -> None:
        self.plan = plan
        self.random = random.Random(seed)
        self.views: list[JsonObject | None] = [None] * len(plan.names)
        self.was_busy = False
        # From sending the latest move until the last player saw it, and until advice on it came.
        self.seconds = 0.0
        self.advice_seconds: list[float] = []
        self._names = plan.names
        self._entered: dict[str, dict[str, int]] = {}
        self._moves = 0
        self._sent_at = 0.0
        self._version = 0
        self._is_timing_advice = False
        self._unseen: set[int] = set()
        self._is_acknowledged = True

    @property
    def is_settled(self) -> bool:
        return self._is_acknowledged and all(
            view and view["version"] >= self._version for view in self.views
        )

    @property
    def is_finished(self) -> bool:
        return bool(self._entered) and self._view(0)["phase"] == "finished"

    def next_move(self) -> tuple[int, bytes]:
        """Who moves, and the message that they send."""
        person = next(each for each in range(self.plan.players) if self._view(each)["legal"])
        view = self._view(person)
        move = self.random.choice(view["legal"])
        if move == "start":
            self._entered = {name: {} for name in self._names[: self.plan.players]}
        elif move.startswith("score "):
            box = move.removeprefix("score ")
            self._entered[self._names[person]][box] = view["game"]["previews"][box]
        self._moves += 1
        self._version = view["version"] + 1
        self._unseen = set(range(self.plan.players))
        self._is_acknowledged, self._is_timing_advice = False, True
        self._sent_at = time.perf_counter()
        command = {"id": str(self._moves), "move": move, "version": view["version"]}
        return person, orjson.dumps({"type": "command", "command": "move", **command})

    def drop_someone(self) -> int | None:
        """Now and then, the person whose connection is to drop and come back."""
        if self.random.random() >= self.plan.drop_chance:
            return None
        person = self.random.randrange(len(self.views))
        self.views[person], self._is_timing_advice = None, False
        return person

    def hear(self, person: int, text: bytes | str | memoryview) -> None:
        message = orjson.loads(text)
        match message["type"]:
            case "view":
                self._see(person, message["view"])
            case "done":
                check(message["version"] == self._version, "a move did not count exactly once")
                self._is_acknowledged = True
            case "advice":
                check(person < self.plan.advised, "advice went to someone at level 0")
                check(message["version"] == self._view(person)["version"], "advice was stale")
                if message["advice"]:
                    moves = set(message["advice"]["moves"])
                    check(moves == set(self._view(person)["legal"]), "advice named other moves")
                    if self._is_timing_advice:
                        self.advice_seconds.append(time.perf_counter() - self._sent_at)
            case "error":
                check(message["status"] == 503, f"refused with {message['code']}")
                self.was_busy = True

    def check_result(self, record: bytes) -> None:
        """Every screen, and the stored record, must agree with the points that were on offer."""
        totals = {name: _total(entered) for name, entered in self._entered.items()}
        check(all(len(each) == 15 for each in self._entered.values()), "a sheet was not filled")
        for person in range(len(self.views)):
            shown = {each["name"]: each["total"] for each in self._view(person)["players"]}
            check(shown == totals, "a screen showed other totals than were scored")
        check(_replayed_totals(record) == totals, "the record gave other totals than were scored")
        self._entered = {}

    def _see(self, person: int, view: JsonObject) -> None:
        earlier = self.views[person]
        check(not earlier or view["version"] >= earlier["version"], "a version went backwards")
        self.views[person] = view
        if view["version"] >= self._version and person in self._unseen:
            self._unseen.remove(person)
            self.seconds = time.perf_counter() - self._sent_at

    def _view(self, person: int) -> JsonObject:
        view = self.views[person]
        assert view is not None
        return view


def _total(entered: dict[str, int]) -> int:
    upper = sum(entered[box] for box in _UPPER_BOXES)
    return sum(entered.values()) + (50 if upper >= 63 else 0)


def _replayed_totals(document: bytes) -> dict[str, int]:
    record = read_record(document)
    replay = verify(record)
    names = (player.name for player in record.players)
    return dict(zip(names, replay.game.totals(replay.end), strict=True))
