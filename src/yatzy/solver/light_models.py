"""What can be said exactly about a position without a solved table."""

from dataclasses import dataclass
from functools import lru_cache

from yatzy._solver import sheet as core
from yatzy.games.dice import Dice, all_hands
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.encoding import (
    RULES_REMEMBERED,
    all_holds,
    core_rules,
    dice_number,
    move_names,
    position_row,
)


@dataclass(frozen=True, slots=True)
class BoxPlan:
    """The rest of the turn, played for one box alone."""

    box: int
    # The best hold, or the entry when no reroll can improve on it.
    move: str
    # All the dice, for an entry.
    held: Dice
    expectation: float
    # The expectation, plus the bonus term that the entry leaves, or the bonus if it earns that.
    with_bonus: float


@dataclass(frozen=True, slots=True)
class Entry:
    dice: Dice
    box: int
    # With what a further Yatzy pays, but without the bonus.
    points: int


@lru_cache(maxsize=RULES_REMEMBERED)
def light_models(rules: SheetRules) -> core.LightModels:
    return core.LightModels(core_rules(rules))


def box_plans(position: Position) -> list[BoxPlan]:
    """For each box that the turn can end in, by `with_bonus`. Ties go to the box worth least."""
    rules = position.rules
    names, holds, boxes = move_names(rules), all_holds(rules.dice_count), len(rules.boxes)
    return [
        BoxPlan(box, names[move], position.dice if move < boxes else holds[move - boxes], *values)
        for box, move, *values in light_models(rules).plans(position_row(position))
    ]


def opening_expectations(rules: SheetRules) -> dict[str, float]:
    """What each box gives on average when a turn of three rolls is played for it alone."""
    expectations = light_models(rules).opening_expectations()
    return {box.name: value for box, value in zip(rules.boxes, expectations, strict=True)}


def bonus_term(rules: SheetRules, open_boxes: int, upper: int) -> float:
    """The bonus, times its chance if each open upper box gets one turn. 0 once it is earned."""
    return light_models(rules).bonus_term(open_boxes, upper)


def best_entry(position: Position) -> Entry:
    """The legal entry with the most points now."""
    return worst_case(position, position.dice)


def worst_case(position: Position, held: Dice) -> Entry:
    """The best legal entry after the worst that one reroll of the other dice can give."""
    models = light_models(position.rules)
    hand, box, points = models.worst_case(position_row(position), dice_number(held))
    return Entry(all_hands(position.rules.dice_count)[hand], box, points)


def chance_of_making(position: Position, held: Dice, box: int) -> float:
    """When the remaining rolls are played for just that. With all the dice held, 0 or 1.

    A lower box is made by any points. An upper one takes three of its face, or four of six dice.
    """
    models = light_models(position.rules)
    return models.chance_of_making(position_row(position), dice_number(held), box)
