"""Play for a target or for the win by brute force. It shares only the referee's rules."""

from functools import cache

import numpy as np

from tests.solver.slow_sheet import all_holds, outcomes
from yatzy.games.dice import Dice, all_hands
from yatzy.games.sheet.so_far import SheetSoFar


class SlowContest:
    """Sheets come in the order of play, and so do the chances. Each player plays for their own."""

    def __init__(self, rules, target=None):
        self.rules, self.target = rules, target
        self.chances = cache(self._chances)
        self.hand_values = cache(self._hand_values)
        self.entries = cache(self._entries)

    def move_values(self, sheets, position):
        rules, dice, left = self.rules, position.dice, position.rolls_left
        values = {
            f"score {rules.boxes[box].name}": self.after(
                sheets, self.enter(sheets[0], box, dice), left
            )
            for box in rules.boxes_in(rules.legal_boxes(position.open, dice))
        }
        for held in dice.holds() if left else ():
            after = outcomes(held, rules.dice_count) @ self.hand_values(sheets, left - 1)
            values[f"hold {str(held) or 'none'}"] = after
        return {move: chances[0] for move, chances in values.items()}

    def enter(self, sheet, box, dice):
        rules = self.rules
        points = rules.points(box, dice, sheet.open)
        upper = sheet.upper + points * (box < 6)
        gain = points + rules.extra_points(dice, sheet.yatzy_scored)
        return SheetSoFar(
            sheet.open & ~(1 << box),
            min(upper, rules.bonus_threshold),
            bool(rules.extra_yatzy and (sheet.yatzy_scored or (box == rules.yatzy_box and points))),
            sheet.total + gain + rules.bonus_at(upper) - rules.bonus_at(sheet.upper),
        )

    def after(self, sheets, entered, rolls_left):
        if self.rules.saves_rolls and entered.open:
            entered = entered._replace(saved_rolls=rolls_left)
        following = (*sheets[1:], entered)
        # Of a finished player it matters only whether they lead, and with what.
        best = max((each.total for each in following if not each.open), default=0)
        following = tuple(
            each if each.open else SheetSoFar(0, 0, False, best if each.total == best else -1)
            for each in following
        )
        return np.roll(self.chances(following), 1)

    def _chances(self, sheets):
        if sheets[0].open:
            first_roll = outcomes(Dice([]), self.rules.dice_count)
            return first_roll @ self.hand_values(sheets, 2 + sheets[0].saved_rolls)
        totals = np.array([each.total for each in sheets])
        if self.target is not None:
            return 1.0 * (totals >= self.target)
        return (totals == totals.max()) / sum(totals == totals.max())

    def _entries(self, sheet):
        """The sheets that entries can leave, and which of them each hand allows."""
        rules = self.rules
        by_hand = [
            {
                self.enter(sheet, box, it)
                for box in rules.boxes_in(rules.legal_boxes(sheet.open, it))
            }
            for it in all_hands(rules.dice_count)
        ]
        entered = sorted(set().union(*by_hand))
        return entered, np.array([[each in allowed for each in entered] for allowed in by_hand])

    def _hand_values(self, sheets, rolls_left):
        """By hand and player."""
        entered, allowed = self.entries(sheets[0])
        options = np.array([self.after(sheets, each, rolls_left) for each in entered])
        if rolls_left:
            rolled, may_hold = all_holds(self.rules.dice_count)
            options = np.vstack([options, rolled @ self.hand_values(sheets, rolls_left - 1)])
            allowed = np.hstack([allowed, may_hold])
        return options[np.where(allowed, options[:, 0], -1).argmax(axis=1)]
