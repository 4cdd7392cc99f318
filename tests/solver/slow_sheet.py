"""The obvious solver, which shares only the referee's rules with the fast one."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np

from yatzy.games.dice import FACES, Dice, all_hands


@cache
def outcomes(held, dice_count):
    """The chance of each hand after a roll of the other dice, by counting every throw."""
    throws = list(product(FACES, repeat=dice_count - len(held)))
    counted = Counter(tuple(sorted((*held, *throw))) for throw in throws)
    return np.array([counted[tuple(hand)] / len(throws) for hand in all_hands(dice_count)])


@cache
def all_holds(dice_count):
    """Every hold's outcomes, and which of those holds each hand allows."""
    holds = [hold for size in range(dice_count) for hold in all_hands(size)]
    allowed = [[hand.includes(hold) for hold in holds] for hand in all_hands(dice_count)]
    return np.array([outcomes(hold, dice_count) for hold in holds]), np.array(allowed)


def best_reroll(hand_values, dice_count):
    """For each hand, what its best hold is worth."""
    chances, allowed = all_holds(dice_count)
    return np.where(allowed, chances @ hand_values, -np.inf).max(axis=1)


class SlowSolver:
    def __init__(self, rules):
        self.rules = rules
        self.sheet_value = cache(self._sheet_value)
        self.hand_values = cache(self._hand_values)

    def move_values(self, position):
        rules, left = self.rules, position.rolls_left
        sheet = position.open, position.upper, position.yatzy_scored
        values = {
            f"score {rules.boxes[box].name}": value
            for box, value in self.entries(*sheet, position.dice, left).items()
        }
        for held in position.dice.holds() if left else ():
            after = outcomes(held, rules.dice_count) @ self.hand_values(*sheet, left - 1)
            values[f"hold {str(held) or 'none'}"] = after
        return values

    def entries(self, open_boxes, upper, scored, dice, rolls_left):
        rules, values = self.rules, {}
        for box in rules.boxes_in(rules.legal_boxes(open_boxes, dice)):
            points = rules.points(box, dice, open_boxes)
            upper_after = upper + points if box < 6 else upper
            values[box] = (
                points
                + rules.extra_points(dice, scored)
                + rules.bonus_at(upper_after)
                - rules.bonus_at(upper)
                + self.sheet_value(
                    open_boxes & ~(1 << box),
                    min(upper_after, rules.bonus_threshold),
                    bool(rules.extra_yatzy and (scored or (box == rules.yatzy_box and points))),
                    rolls_left if rules.saves_rolls else 0,
                )
            )
        return values

    def _sheet_value(self, open_boxes, upper, scored, saved):
        if not open_boxes:
            return 0.0
        first_roll = outcomes(Dice([]), self.rules.dice_count)
        return first_roll @ self.hand_values(open_boxes, upper, scored, 2 + saved)

    def _hand_values(self, open_boxes, upper, scored, rolls_left):
        stopping = np.array(
            [
                max(self.entries(open_boxes, upper, scored, hand, rolls_left).values())
                for hand in all_hands(self.rules.dice_count)
            ]
        )
        if not rolls_left:
            return stopping
        after_a_roll = self.hand_values(open_boxes, upper, scored, rolls_left - 1)
        return np.maximum(stopping, best_reroll(after_a_roll, self.rules.dice_count))
