"""Getting to a table, and what is seen there."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from yatzy.games.interface import JsonObject
from yatzy.games.settings import SettingValue
from yatzy.table.limits import NAME_LENGTH
from yatzy_gateway import limits
from yatzy_gateway.schemas.base import Schema
from yatzy_gateway.schemas.rules import PlayerCounts

Password = Annotated[str, Field(max_length=limits.PASSWORD_CHARACTERS)]


class Joining(Schema):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Ola"}]})

    name: str = Field(
        description=f"Up to {NAME_LENGTH} characters, and not taken at the table in any case."
    )
    password: Password | None = None
    """With a new name, it lets you back in later. With your old name, it gets your seat back."""
    watch: bool = False
    """Joins as a spectator, even if a seat is free."""


class Opening(Schema):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Åse", "rules": "yatzy"}]})

    name: str = Field(description=f"Your name, of up to {NAME_LENGTH} characters.")
    rules: str = Field(max_length=100)
    """A name from `GET /api/v1/rules`."""
    settings: JsonObject | None = None
    """House rules, by the names in the catalogue. The rest keep their defaults."""
    password: Password | None = None
    """Lets you back in from another device: join with the same name and password."""


class Joined(Schema):
    token: str
    """Your key to this table. It is not stored, so keep it."""


class Opened(Joined):
    code: str = Field(examples=["K7MP3X"])
    """What others join by. Any letter case will do."""


class Person(Schema):
    member: int
    name: str


class You(Person):
    host: bool
    seats: list[int]
    """Your places in `players`: several if you share your device."""
    has_password: bool


class Player(Schema):
    name: str
    total: int
    member: int | None
    """Whose seat it is. Null for a computer player."""
    bot: str | None
    """A computer player's strength."""
    stand_in: bool
    """A computer moves for them until they return."""
    advice_level: int
    place: int | None
    """From 1, and shared on a tie. Null until the game is over."""
    left: bool


class Watching(Schema):
    who: Literal["anyone", "listed", "no_one"]
    names: list[str]


class Clock(Schema):
    seconds: int
    """For a whole turn. 0 for no clock."""
    deadline: int | None
    """When a computer takes over the turn, in milliseconds since 1970."""


class Contribution(Schema):
    name: str
    value: str
    """In hexadecimal."""


class Seed(Schema):
    commitment: str
    """The hash of the server's secret, in hexadecimal."""
    contributions: list[Contribution]
    secret: str | None = None
    """Revealed when the game is over."""


class Fairness(Schema):
    current: Seed | None
    """Of the game that is being played, or has just ended."""
    next: Seed | None
    """Of the coming game, to which players may `contribute`. Null during play."""


class View(Schema):
    """A table as the caller may see it."""

    code: str
    version: int
    """Rises by one with each event."""
    phase: Literal["waiting", "playing", "finished"]
    role: Literal["player", "waiting", "spectator"]
    """`waiting`: you have a seat, and play from the next game on."""
    legal: list[str] = Field(examples=[["hold none", "hold 335", "score full_house"]])
    """The moves that you may make now, `start` among them. Empty when you can only wait."""
    dice: str = Field(examples=["33355"])
    """The dice on the table, sorted. Empty when there are none."""
    players: list[Player]
    """In the order of play."""
    turn: int | None
    """The place in `players` of whoever is to move."""
    game: JsonObject | None
    """The game itself, in its family's own form. On a sheet, `previews` has the points that each
    open box would give, and `sheets` has everyone's scores."""
    rules: str
    family: str
    settings: dict[str, SettingValue]
    locked: bool
    """The rules and advice levels are fixed for this game."""
    can_switch_rules: bool
    you: You | None
    """Null once you have left."""
    host: Person | None
    waiting: list[Player]
    """Seated, and playing from the next game on."""
    sitting_out: list[str] = Field([])
    """Who has no place in the next game. There only when more are seated than it takes."""
    spectators: list[Person]
    free_seats: int
    player_counts: PlayerCounts
    game_number: int
    has_record: bool
    watch: Watching
    clock: Clock
    time_up: bool = False
    """There only while the turn has run past its deadline, and a computer plays the rest."""
    computer_moves_at: int | None
    """When a computer is to move, in milliseconds since 1970."""
    pace: Literal["normal", "fast"]
    fairness: Fairness


class LogEntry(Schema):
    """Each kind adds keys of its own, such as `name`, `dice` or `points`."""

    version: int
    at: int
    """Milliseconds since 1970."""
    kind: str = Field(examples=["rolled"])


class LogPage(Schema):
    entries: list[LogEntry]
    """Oldest first."""
    more: bool
    """There are further entries in the direction that was asked for."""
