"""Each figure in an explanation, against plain enumeration under the usual scoring."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

import pytest

from tests.advice.games import ENGINE
from yatzy.games import find_game

GAME = find_game("ten-thousand")
COACH = ENGINE.coach(GAME)
# So far up that always banking there changes no figure that we compare.
ALWAYS_BANK = 30_000


def points_of(dice):
    """None unless every die scores."""
    counts, readings = Counter(dice), []
    if all(count >= 3 or face in (1, 5) for face, count in counts.items()):
        readings.append(
            sum(
                (1000 if face == 1 else 100 * face) * 2 ** (count - 3)
                if count >= 3
                else count * (100 if face == 1 else 50)
                for face, count in counts.items()
            )
        )
    readings += [1500] * (list(counts.values()) == [2, 2, 2]) + [2000] * (len(counts) == 6)
    return max(readings, default=None)


def offers(roll):
    """By the dice set aside: their points, and how many are rolled next."""
    parts = {part for size in range(len(roll)) for part in combinations(roll, size + 1)}
    return {
        part: (points_of(part), len(roll) - len(part) or 6) for part in parts if points_of(part)
    }


@cache
def rolls(count):
    chances = Counter()
    for roll in combinations_with_replacement(range(1, 7), count):
        orders = factorial(count) / prod(map(factorial, Counter(roll).values()))
        most = {left: points for points, left in sorted(offers(roll).values())}
        chances[frozenset(most.items())] += orders / 6**count
    return chances


class PlainTurn:
    def __init__(self, least=0, worth=lambda points: points, always_bank=ALWAYS_BANK):
        self.least, self.worth, self.always_bank = least, worth, always_bank
        self.roll = cache(self._roll)
        for points in range(always_bank, -1, -1000):
            self.roll(points, 6)

    def _roll(self, points, count):
        """The value of rolling, and the chance that the turn then ends in a bust."""
        value = bust = 0
        for offered, chance in rolls(count).items():
            best = max((self.choose(points + more, left) for left, more in offered), default=(0, 1))
            value, bust = value + chance * best[0], bust + chance * best[1]
        return value, bust

    def choose(self, points, count):
        banked = (self.worth(points), 0)
        if points >= self.always_bank:
            return banked
        rolled = self.roll(points, count)
        return banked if points >= self.least and banked[0] >= rolled[0] else rolled


@cache
def for_points(least=0):
    return PlainTurn(least)


def position(dice, turn_points=0, totals=(), seat=0):
    fields = {"dice": dice, "turn_points": turn_points, "totals": list(totals), "seat": seat}
    return {"rules": GAME.name, **fields}


def offered(asked):
    found = offers(tuple(sorted(map(int, asked["dice"]))))
    return {"".join(map(str, part)): offer for part, offer in found.items()}


def assert_facts(facts, asked):
    points, left = offered(asked)[facts["dice"]]
    assert (facts["turn_points"], facts["dice_left"]) == (asked["turn_points"] + points, left)
    assert facts["bust_chance"] == pytest.approx(rolls(left)[frozenset()])


@pytest.mark.parametrize(
    "asked",
    [position("133356"), position("223344"), position("1523", 200), position("15", 2400)],
    ids=lambda asked: asked["dice"],
)
def test_the_facts_and_values_at_every_level(asked):
    for candidate in COACH.advise(asked, 2, "en")["candidates"]:
        assert_facts(candidate, asked)
    choices = COACH.advise(asked, 3, "en")["choices"]
    assert {choice["dice"] for choice in choices} == set(offered(asked))
    for choice in choices:
        assert_facts(choice, asked)
        rolled, _ = for_points().roll(choice["turn_points"], choice["dice_left"])
        assert (choice["roll"], choice["bank"]) == pytest.approx((rolled, choice["turn_points"]))
    perfect = COACH.advise(asked, 4, "en")
    for reason in perfect["why"].values():
        assert_facts(reason, asked)
    questions = [found for move in perfect["moves"] if (found := COACH.guard(asked, 1, move))]
    for question in questions:
        assert_facts(question, asked)
        assert question["most_points"] == max(choice["turn_points"] for choice in choices)
        assert perfect["moves"][question["move"]] <= perfect["moves"][perfect["best"]] - 240


@pytest.mark.parametrize(
    ("totals", "aim"),
    [
        ((2000, 3000, 4000), "points"),
        ((2000, 3000, 9700), "points"),
        ((10_200, 0, 9700), "overtake"),
    ],
)
def test_among_three_each_value_is_what_the_advice_says_it_is(totals, aim):
    asked = position("133356", totals=totals, seat=2)
    shown = COACH.advise(asked, 4, "en")
    assert shown["aim"] == aim
    if aim == "overtake":
        turn = PlainTurn(worth=lambda points: (points > 500) + (points == 500) / 2, always_bank=550)
    elif enough := shown.get("enough"):
        assert totals[2] + enough == 10_000
        turn = PlainTurn(worth=lambda points: min(points, enough), always_bank=enough)
    else:
        turn = for_points()
    for move, value in shown["moves"].items():
        points, left = offered(asked)[move.split()[1]]
        plain = turn.worth(points) if move.startswith("bank") else turn.roll(points, left)[0]
        assert value == pytest.approx(plain), move


def test_the_figures_of_the_tips():
    shown = COACH.explain(GAME.read_settings())
    turn, opening = for_points().roll(0, 6), for_points(1000).roll(0, 6)
    assert (shown["expected_turn_score"], shown["bust_rate"]) == pytest.approx(turn)
    assert (shown["expected_opening_turn_score"], shown["opening_bust_rate"]) == pytest.approx(
        opening
    )
    for count, least in enumerate(shown["bank_from"], 1):
        banks = [p for p in range(50, 20_000, 50) if p >= for_points().roll(p, count)[0]]
        assert banks == list(range(least, 20_000, 50))
    bust_chances = GAME.describe(GAME.read_settings())["bust_chances"]
    assert bust_chances == pytest.approx([rolls(count)[frozenset()] for count in range(1, 7)])
