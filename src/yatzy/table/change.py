"""The next event of a table, while a command works on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import orjson

from yatzy.games.interface import Game, LogEntry
from yatzy.games.settings import Settings, needs_later_release
from yatzy.games.stored import changed_settings
from yatzy.record.fair_dice import SECRET_BYTES
from yatzy.table.computer_turns import next_due
from yatzy.table.limits import DAY
from yatzy.table.queries import rules_of
from yatzy.table.refusals import refusal
from yatzy.v1.table_pb2 import Member, Table, TableEvent

# The newest that this release reads. An event has the lowest that no reader would get wrong.
FORMAT = 5


@dataclass(frozen=True, slots=True)
class Durations:
    """The operator's, in milliseconds."""

    idle_table: int = 30 * DAY
    kept_table: int = 400 * DAY
    # How long a computer waits after a person's entry, at the normal pace.
    undo: int = 4000


@dataclass(frozen=True, slots=True)
class SystemInputs:
    """What a table needs from the world outside."""

    # Milliseconds since 1970.
    now: int
    # So many bytes from a cryptographic source.
    random_bytes: Callable[[int], bytes]
    durations: Durations = Durations()


class Change:
    """Works on a copy, so a command that is refused halfway leaves nothing behind."""

    def __init__(self, before: Table, system: SystemInputs) -> None:
        self._before = before
        self._random_bytes = system.random_bytes
        self.durations = system.durations
        self._entries: list[LogEntry] = []
        # Workers' clocks differ a little, and a table's time never runs backwards.
        self.now = max(system.now, before.changed_at)
        self.event = TableEvent(format=1)
        self.table = self.event.table
        self.table.CopyFrom(before)
        # The members whom the gateway knows to be here, the surest first.
        self.present: Sequence[int] = ()
        # False for a gateway of release 0.1.0, which must be able to show a game that it starts.
        self.knows_rounds = True

    def log(self, entry: LogEntry) -> None:
        self._entries.append(entry)

    def new_id(self) -> int:
        self.table.last_id += 1
        return self.table.last_id

    def renew_seed(self) -> None:
        self.table.next_seed.Clear()
        self.table.next_seed.secret = self._random_bytes(SECRET_BYTES)

    def store_rules(self, game: Game, settings: Settings) -> None:
        self.table.rules, self.table.settings = game.name, changed_settings(game.settings, settings)

    def require_host(self, member: Member) -> None:
        if member.id != self.table.host:
            raise refusal("host_only")

    def require_servers_dice(self) -> None:
        if self.table.real_dice:
            raise refusal("real_dice")

    def is_empty(self) -> bool:
        return not self._entries and self.table == self._before

    def finish(self) -> TableEvent:
        table, idle = self.table, self.durations.idle_table
        table.version += 1
        table.changed_at = self.now
        table.expires_at = self.now + (max(idle, self.durations.kept_table) if table.kept else idle)
        if table.kept or table.closed or table.leisurely or self.event.step.undone:
            self.event.format = 2
        if table.real_dice or (table.settings and _has_later_house_rules(table)):
            self.event.format = 3
        if table.game.by_round or table.HasField("shared_dice"):
            self.event.format = 4
        if self._entries:
            self.event.log = orjson.dumps(self._entries)
        self._set_timer()
        return self.event

    def _set_timer(self) -> None:
        """A timer that wakes early goes back to sleep, so only an earlier time needs a new one."""
        due = self.table.due_at = next_due(self.table)
        if not due:
            self.table.timer_id = 0
        elif not self._before.due_at or due < self._before.due_at:
            self.table.timer_id = int.from_bytes(self._random_bytes(8)) or 1


def _has_later_house_rules(table: Table) -> bool:
    game, settings = rules_of(table)
    return needs_later_release(game.settings, settings)
