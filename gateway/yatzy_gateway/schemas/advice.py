"""What the routes for advice read and give, beside the coaches' own shapes."""

from importlib import import_module
from typing import Annotated

from pydantic import Field

from yatzy.advice.shapes import Question
from yatzy.games import GAMES
from yatzy.shapes import AnyKindOf, Remarks

# So that AnyKindOf finds them. They need neither NumPy nor the solver.
for family in dict.fromkeys(game.family for game in GAMES.values()):
    import_module(f"yatzy.advice.{family.replace('-', '_')}.shapes")

Language = Annotated[
    str, Field(max_length=35, description="Such as `nb`. It orders the candidates of level 2.")
]


class GuardAnswer(Remarks):
    question: AnyKindOf[Question] | None
    """What the move would give up. Null if the guard has no objection, or cannot be reached."""
