"""The moves of 10 000, and their notation."""

from dataclasses import dataclass

from yatzy.errors import not_a
from yatzy.games.dice import Dice


@dataclass(frozen=True, slots=True)
class SetAside:
    """`hold 155` sets those dice aside and rolls the rest; `bank 155` ends the turn with them."""

    dice: Dice
    banks: bool

    def __str__(self) -> str:
        return f"{'bank' if self.banks else 'hold'} {self.dice or 'none'}"


def read_move(text: str) -> SetAside | None:
    """None for a turn's first roll. Raises InvalidInputError."""
    match text.casefold().split(maxsplit=1):
        case ["roll"]:
            return None
        case [("hold" | "bank") as verb, kept]:
            dice = Dice() if kept.strip() == "none" else Dice.read(kept, field="move")
            return SetAside(dice, banks=verb == "bank")
    raise not_a("bad_move", "move", text, "a move", "roll, hold 155 or bank 155")
