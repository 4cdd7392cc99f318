"""What a move leads to, found by following every roll. Only the choices come from the player."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from tests.advice.games import TABLES, position
from tests.solver.slow_sheet import outcomes
from yatzy.games.dice import Dice, all_hands
from yatzy.games.sheet.position import Position

ENDGAMES = {
    "most points is not most often": position("22223", 1, ["twos", "yatzy"], 57),
    "the hold may use the box too": position("14566", 2, ["sixes", "chance"], 45),
    "mostly struck out": position("12355", 2, ["ones", "large_straight"], 62),
    "no rolls left": position("66612", 0, ["sixes", "chance"], 45),
    "upper first": position("11446", 2, ["fours", "two_pairs"], 51, order="upper_first"),
    "a further yatzy": position("33335", 2, ["threes", "chance"], 54, "kniffel")
    | {"yatzy_scored": True},
    "a joker": position("44444", 1, ["small_straight", "chance"], 63, "yahtzee-hasbro")
    | {"yatzy_scored": True},
    "saved rolls": position("666612", 1, ["sixes", "chance"], 60, "maxi"),
}


@dataclass(frozen=True)
class Prospect:
    # By box.
    ends_in: Counter
    scores_in: Counter
    turn_points: float
    rolls_saved: float
    # Without the bonus.
    later_points: float
    bonus_chance: float


@cache
def endgame(name):
    """The position, its table, and plain play by that table."""
    asked = Position.read(ENDGAMES[name])
    table = TABLES.covering(asked)
    return asked, table, PlainPlay(table)


class PlainPlay:
    def __init__(self, player):
        self._best = cache(lambda asked: next(iter(player.move_values(asked))))
        self._rest = cache(self._rest_of_game)
        self.after = cache(self._after)

    def entries(self, asked, move):
        """The chance of each way in which the turn ends: its last position, and the box."""
        ended, moves = Counter(), Counter({(asked, move): 1.0})
        while moves:
            rolled = Counter()
            for (before, made), chance in moves.items():
                kind, name = made.split()
                if kind == "score":
                    ended[before, name] += chance
                else:
                    held = Dice() if name == "none" else Dice.read(name)
                    rolled[before.rolls_left - 1, held] += chance
            hands, count = Counter(), asked.rules.dice_count
            for (left, held), chance in rolled.items():
                shares = outcomes(held, count)
                for hand in shares.nonzero()[0]:
                    hands[left, all_hands(count)[hand]] += chance * shares[hand]
            moves = Counter()
            for (left, dice), chance in hands.items():
                now = replace(asked, dice=dice, rolls_left=left)
                moves[now, self._best(now)] = chance
        return ended

    def _after(self, asked, move):
        rules, ends_in, scores_in = asked.rules, Counter(), Counter()
        turn = saved = later = bonus = 0.0
        for (last, name), chance in self.entries(asked, move).items():
            box = rules.find_box(name)
            points = rules.points(box, last.dice, last.open)
            ends_in[name] += chance
            scores_in[name] += chance * (points > 0)
            turn += chance * (points + rules.extra_points(last.dice, last.yatzy_scored))
            left = last.rolls_left if rules.saves_rolls else 0
            rest = self._rest(
                rules,
                last.open & ~(1 << box),
                last.upper + points * (box < 6),
                last.yatzy_scored or (name == "yatzy" and points > 0),
                left,
            )
            saved, later, bonus = (
                so_far + chance * more
                for so_far, more in zip((saved, later, bonus), (left, *rest), strict=True)
            )
        return Prospect(ends_in, scores_in, turn, saved, later, bonus)

    def _rest_of_game(self, rules, open_boxes, upper, yatzy_scored, saved):
        if not open_boxes:
            return 0.0, float(upper >= rules.bonus_threshold)
        # A turn's first roll is a roll of all the dice, whatever lay there.
        lying = all_hands(rules.dice_count)[0]
        start = Position(rules, open_boxes, upper, lying, 3 + saved, yatzy_scored)
        prospect = self._after(start, "hold none")
        return prospect.turn_points + prospect.later_points, prospect.bonus_chance
