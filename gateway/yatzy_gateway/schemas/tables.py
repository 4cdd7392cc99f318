"""What the routes of a table read and give, beside commands, views and the coaches' shapes."""

import secrets
from importlib import import_module
from typing import Annotated

from pydantic import ConfigDict, Field, JsonValue

from yatzy.advice.shapes import Question
from yatzy.games import GAMES
from yatzy.models import Model
from yatzy.shapes import AnyKindOf, Remarks
from yatzy.table.command import CommandId, Password
from yatzy.table.limits import MOVE_LENGTH, NAME_LENGTH
from yatzy.table.rule_changes import SetAdviceLevel
from yatzy.table.seat_commands import AddBot
from yatzy.table.view_shapes import View

# So that AnyKindOf finds them. They need neither NumPy nor the solver.
for family in dict.fromkeys(game.family for game in GAMES.values()):
    import_module(f"yatzy.advice.{family.replace('-', '_')}.shapes")

Language = Annotated[
    str, Field(max_length=35, description="Such as `nb`. It orders the candidates of level 2.")
]


class GuardAnswer(Remarks):
    question: AnyKindOf[Question] | None
    """What the move would give up. Null if the guard has no objection, or cannot be reached."""


class Joining(Model):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Ola"}]})

    name: str = Field(
        description=f"Up to {NAME_LENGTH} characters, and not taken at the table in any case."
    )
    password: Password | None = None
    """With a new name, it lets you back in later. With your old name, it gets your seat back."""
    watch: bool | None = None
    """Joins as a spectator, even if a seat is free."""


class Opening(Model):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Åse", "rules": "yatzy"}]})

    name: str = Field(description=f"Your name, of up to {NAME_LENGTH} characters.")
    rules: str = Field(max_length=100)
    """A name from `GET /api/v1/rules`."""
    settings: dict[str, JsonValue] | None = None
    """House rules, by the names in the catalogue. The rest keep their defaults."""
    password: Password | None = None
    """Lets you back in from another device: join with the same name and password."""


class Admitted(Remarks):
    token: str
    """Your key to this table. It is not stored, so keep it."""


class NewTable(Admitted):
    code: str
    """What others join by. Any letter case will do."""


OptionalId = Annotated[CommandId, Field(default_factory=lambda: secrets.token_hex(8), examples=[])]


class Bot(AddBot):
    id: OptionalId


class AdviceLevel(SetAdviceLevel):
    id: OptionalId


class PlannedMove(Model):
    move: str = Field(min_length=1, max_length=MOVE_LENGTH, examples=["hold 335"])
    """One of the view's `legal`."""


class ViewAfterCommand(View, Remarks):
    pass
