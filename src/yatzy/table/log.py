"""The log's entries about the table itself. Those about a game are beside its rules."""

from typing import Literal, NotRequired

import orjson
from typing_extensions import TypedDict

from yatzy.games.interface import LogEntry
from yatzy.games.settings import Settings, SettingValue
from yatzy.record.fair_dice import DiceSource, OwnSource
from yatzy.shapes import AnyKindOf, Shape
from yatzy.v1.table_pb2 import TableEvent, Watching

Role = Literal["player", "waiting", "spectator"]
Pace = Literal["normal", "fast"]
WhoMayWatch = Literal["anyone", "listed", "no_one"]
WhyAbandoned = Literal["host", "everyone_left", "too_long"]
WhyNewHost = Literal["handed_over", "left", "away"]

WATCHING_NAMES: dict[int, WhoMayWatch] = {
    Watching.WATCHING_UNSPECIFIED: "anyone",
    Watching.WATCHING_LISTED: "listed",
    Watching.WATCHING_NO_ONE: "no_one",
}
WATCHING_NUMBERS = {name: Watching.ValueType(number) for number, name in WATCHING_NAMES.items()}


class AboutSomeone(LogEntry):
    name: str


class Mention(AboutSomeone):
    kind: Literal[
        "seated",
        "seat_claimed",
        "left",
        "stand_in",
        "resumed",
        "time_up",
        "rules_locked",
        "table_closed",
        "table_opened",
    ]


class Opened(AboutSomeone):
    kind: Literal["opened"]
    rules: str


class Joined(AboutSomeone):
    kind: Literal["joined"]
    role: Role


class AddedOrRemoved(AboutSomeone):
    kind: Literal["local_player_added", "removed", "seat_given_back"]
    by: str


class BotAdded(AboutSomeone):
    kind: Literal["bot_added"]
    player: str


class HostChanged(AboutSomeone):
    kind: Literal["host_changed"]
    reason: WhyNewHost


class LevelSet(AboutSomeone):
    kind: Literal["level_set"]
    level: int


class PaceSet(AboutSomeone):
    kind: Literal["pace_set"]
    pace: Pace


class DiceSet(AboutSomeone):
    kind: Literal["dice_set"]
    dice: OwnSource


class ChancesSet(LogEntry):
    kind: Literal["chances_set"]
    shown: bool


class Switched(AboutSomeone):
    kind: Literal["kept_set", "leisurely_set", "chat_set"]
    on: bool


class TableNamed(AboutSomeone):
    kind: Literal["table_named"]
    table_name: str


class Renamed(AboutSomeone):
    kind: Literal["renamed"]
    old_name: str


class FirstSet(LogEntry):
    kind: Literal["first_set"]
    name: NotRequired[str]
    """Left out when the dice are to choose."""


class Undone(AboutSomeone):
    kind: Literal["undone"]
    seat: int


class WatchingSet(LogEntry):
    kind: Literal["watching_set"]
    who: WhoMayWatch


class ClockSet(LogEntry):
    kind: Literal["clock_set"]
    seconds: int


# `from` is a keyword, so this cannot be a class.
ChangedSetting = TypedDict(
    "ChangedSetting", {"setting": str, "from": SettingValue, "to": SettingValue}
)
ChangedSetting.__pydantic_config__ = {}  # type: ignore[attr-defined]


class RulesChanged(AboutSomeone):
    kind: Literal["rules_changed"]
    rules: str
    from_rules: str | None
    changes: list[ChangedSetting]


class GameStarted(AboutSomeone):
    kind: Literal["game_started"]
    game_number: int
    rules: str
    settings: Settings
    players: list[str]
    commitment: str
    """Empty with real dice."""
    dice: NotRequired[DiceSource]
    """There only where the dice are not the table's own."""
    first_drawn: NotRequired[bool]


class GameAbandoned(LogEntry):
    kind: Literal["game_abandoned"]
    reason: WhyAbandoned
    secret: str
    """Empty with real dice, and with a day's until that day is over."""


class Result(Shape):
    name: str
    total: int
    place: int


class GameFinished(LogEntry):
    kind: Literal["game_finished"]
    results: list[Result]


class LogPage(Shape):
    entries: list[AnyKindOf[LogEntry]]
    """Oldest first."""
    more: bool
    """There are further entries in the direction that was asked for."""


def log_entries(event: TableEvent) -> list[LogEntry]:
    """What an event adds to the log, which is the same for everyone."""
    stamp = {"version": event.table.version, "at": event.table.changed_at}
    return [entry | stamp for entry in orjson.loads(event.log or b"[]")]
