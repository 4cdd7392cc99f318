"""The commands, described for the OpenAPI page. `yatzy.table.command_reader` is what reads them."""

from typing import Literal

from pydantic import ConfigDict, Field

from yatzy.games.interface import JsonObject
from yatzy.table import limits
from yatzy_gateway.schemas.base import Schema
from yatzy_gateway.schemas.tables import Password, Watching


class Identified(Schema):
    id: str = Field(min_length=1, max_length=limits.COMMAND_ID_LENGTH)
    """Made up by you. One of your last eight ids answers 200 and changes nothing."""


class Named(Schema):
    name: str
    """Someone at the table, in any letter case."""


class MoveText(Schema):
    move: str = Field(min_length=1, max_length=limits.MOVE_LENGTH, examples=["hold 335"])
    """One of the view's `legal`."""


class Move(MoveText, Identified):
    model_config = ConfigDict(json_schema_extra={"examples": [{"id": "a1", "move": "start"}]})

    version: int | None = Field(None, ge=0)
    """The version that you chose the move for. If the table has moved on, the answer is 409."""


class Bot(Schema):
    player: str | None = None
    """One of the rule set's `computer_players`. The strongest by default."""


class AdviceLevel(Named):
    level: int = Field(ge=0, le=4)


class MoveCommand(Move):
    """Makes a move."""

    model_config = ConfigDict(json_schema_extra=None)

    command: Literal["move"]


class SetRules(Identified):
    """The host changes the rule set between games, or settings at any time."""

    command: Literal["set_rules"]
    rules: str | None = None
    settings: JsonObject | None = None


class LockRules(Identified):
    """The host fixes the rules and advice levels for a whole game. It cannot be undone."""

    command: Literal["lock_rules"]


class SetAdviceLevel(AdviceLevel, Identified):
    """The host sets a player's level of advice."""

    command: Literal["set_advice_level"]


class AddBot(Bot, Identified):
    """The host seats a computer player."""

    command: Literal["add_bot"]


class AddLocalPlayer(Identified):
    """Seats one more player, whose moves are made with your token."""

    command: Literal["add_local_player"]
    name: str


class Remove(Named, Identified):
    """The host removes anyone. Others may remove a player whom they added."""

    command: Literal["remove"]


class Leave(Identified):
    """Gives up your seats, and ends your token."""

    command: Literal["leave"]


class TakeSeat(Identified):
    """A spectator takes a free seat."""

    command: Literal["take_seat"]


class HandOver(Named, Identified):
    """The host passes the role on."""

    command: Literal["hand_over"]


class SetWatching(Watching, Identified):
    """The host chooses who may watch without a seat. Free seats stay open to anyone."""

    command: Literal["set_watching"]
    names: list[str] = Field([], max_length=limits.PEOPLE)


class SetClock(Identified):
    """The host sets the time for a turn, or 0 for no clock."""

    command: Literal["set_clock"]
    seconds: int = Field(ge=0, le=limits.CLOCK_SECONDS[-1])


class SetPace(Identified):
    """The host sets how fast computers move."""

    command: Literal["set_pace"]
    pace: Literal["normal", "fast"]


class StandIn(Named, Identified):
    """The host lets a computer play for someone who is away."""

    command: Literal["stand_in"]


class Resume(Identified):
    """Takes your seats back from a stand-in."""

    command: Literal["resume"]


class SetPassword(Identified):
    """Sets your password. An empty one removes it."""

    command: Literal["set_password"]
    password: Password


class Contribute(Identified):
    """Adds your own randomness to the next game's dice."""

    command: Literal["contribute"]
    commitment: str
    """The view's `fairness.next.commitment`."""
    value: str = Field(pattern=f"^([0-9a-fA-F]{{2}}){{1,{limits.CONTRIBUTION_BYTES}}}$")


class Abandon(Identified):
    """The host ends a game early."""

    command: Literal["abandon"]


Command = (
    MoveCommand
    | SetRules
    | LockRules
    | SetAdviceLevel
    | AddBot
    | AddLocalPlayer
    | Remove
    | Leave
    | TakeSeat
    | HandOver
    | SetWatching
    | SetClock
    | SetPace
    | StandIn
    | Resume
    | SetPassword
    | Contribute
    | Abandon
)
