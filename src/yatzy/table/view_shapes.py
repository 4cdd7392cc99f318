"""What a view of a table holds."""

from typing import NotRequired

from yatzy.games.interface import GameView, PlayerCounts
from yatzy.games.settings import Settings
from yatzy.record.fair_dice import DiceSource, Scheme
from yatzy.shapes import AnyKindOf, Shape
from yatzy.table.log import Pace, Role, WhoMayWatch
from yatzy.table.queries import Phase
from yatzy.table.shared_dice import SharedDicePart


class Person(Shape):
    member: int
    name: str


class You(Person):
    host: bool
    seats: list[int]
    """Your places in `players`: several if you share your device."""
    has_password: bool


class SeatedPlayer(Shape):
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


class Watching(Shape):
    who: WhoMayWatch
    names: list[str]


class Clock(Shape):
    seconds: int
    """For a whole turn. 0 for no clock."""
    deadline: int | None
    """When a computer takes over the turn, in milliseconds since 1970."""


class SeedContribution(Shape):
    name: str
    value: str
    """In hexadecimal."""


class Seed(Shape):
    commitment: str
    """The hash of the server's secret, in hexadecimal."""
    contributions: list[SeedContribution]
    scheme: NotRequired[Scheme]
    """There only for a game whose dice go by round, and so can be played again."""
    secret: NotRequired[str | None]
    """Revealed when the game is over. That of a day's dice comes later, in the record."""


class Seeds(Shape):
    current: Seed | None
    """Of the game that is being played, or has just ended."""
    next: Seed | None
    """Of the coming game, to which players may `contribute`. Null during play."""


class NextFirst(Shape):
    drawn: bool
    """The dice choose who begins."""
    name: str | None
    """Otherwise, who does."""


class Wins(Shape):
    name: str
    wins: int


class Tonight(Shape):
    games: int
    players: list[Wins]
    """Everyone who has a seat."""
    until: int
    """The count is over if no game ends before this, in milliseconds since 1970."""


class TablePart(SharedDicePart):
    code: str
    name: NotRequired[str]
    """There only if the host has named the table."""
    kept: NotRequired[bool]
    """This and the next three are there only while they are true."""
    leisurely: NotRequired[bool]
    closed: NotRequired[bool]
    chat_off: NotRequired[bool]
    first: NotRequired[NextFirst]
    """Of the next game. There only between games."""
    tonight: NotRequired[Tonight]
    """There only between games, once one of two or more has been finished."""
    phase: Phase
    rules: str
    family: str
    settings: Settings
    locked: bool
    """The rules, advice levels and `shows_chances` are fixed for this game."""
    shows_chances: NotRequired[bool]
    """There only while the host shows everyone's chance of winning."""
    host: Person | None
    waiting: list[SeatedPlayer]
    """Seated, and playing from the next game on."""
    sitting_out: NotRequired[list[str]]
    """Who has no place in the next game. There only when more are seated than it takes."""
    spectators: list[Person]
    free_seats: int
    player_counts: PlayerCounts
    game_number: int
    has_record: bool
    watch: Watching
    pace: Pace
    dice_source: NotRequired[DiceSource]
    """There only where the dice are not the table's own."""
    fairness: Seeds
    """With real dice, both are null."""


class TurnPart(Shape):
    version: int
    """Rises by one with each event."""
    expires_at: int | None
    """When the table goes unless it is used, in milliseconds since 1970. Null if not known yet."""
    players: list[SeatedPlayer]
    """In the order of play."""
    turn: int | None
    """The place in `players` of whoever is to move."""
    can_switch_rules: bool
    clock: Clock
    time_up: NotRequired[bool]
    """There only while the turn has run past its deadline, and a computer plays the rest."""
    computer_moves_at: int | None
    """When a computer is to move, in milliseconds since 1970."""
    host_replaceable_at: NotRequired[int]
    """At a leisurely table: from when a player may `take_over`, if the host stays silent."""


class GamePart(Shape):
    game: AnyKindOf[GameView] | None
    """The game itself, in the form of its `family`."""
    dice: str
    """The dice on the table, sorted, such as `33355`. Empty when there are none."""


class ViewerPart(Shape):
    role: Role
    """`waiting`: you have a seat, and play from the next game on."""
    legal: list[str]
    """The moves that you may make now, `start` among them. Empty when you can only wait."""
    can_undo: NotRequired[bool]
    """There only while you may `undo`."""
    you: You | None
    """Null once you have left."""


class View(TablePart, TurnPart, GamePart, ViewerPart):
    """A table as the caller may see it."""
