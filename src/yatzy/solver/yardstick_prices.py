"""The yardstick: each turn played exactly, with a fixed price on every box left open."""

from functools import lru_cache

from yatzy._solver import sheet as core
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.encoding import RULES_REMEMBERED
from yatzy.solver.evaluator import Evaluator
from yatzy.solver.light_models import light_models
from yatzy.solver.work import chosen_threads

_SEED = 1
# Each round plays at the prices that the one before gave. Only the last needs to be precise.
_GAMES_BY_ROUND = (250, 500, 1000, 1000, 4000)
# A dearer box is played for less and then yields less, so full steps would swing for ever.
_STEP = 0.65
# A game with saved rolls takes ten times as long to play.
_FEWER_GAMES_WITH_SAVING = 5
_ROLL_PRICES_TRIED = (2.0, 3.0, 4.0, 5.0, 6.0, 8.0)
_GAMES_A_ROLL_PRICE = 150


class Yardstick(Evaluator):
    """A sheet is worth the prices of its open boxes and saved rolls, plus the bonus term."""

    def __init__(self, rules: SheetRules, prices: list[float], roll_price: float = 0.0) -> None:
        compiled = core.Yardstick(light_models(rules), prices, roll_price)
        super().__init__(rules, compiled, rules.all_boxes)
        self.prices = {box.name: price for box, price in zip(rules.boxes, prices, strict=True)}
        self.roll_price = roll_price


@lru_cache(maxsize=RULES_REMEMBERED)
def yardstick(rules: SheetRules) -> Yardstick:
    """Each box is priced at what it yields on average in the yardstick's own seeded play.

    A saved roll gets the price, of a few that are tried, at which the yardstick scores best.
    """
    prices = light_models(rules).opening_expectations()
    roll_price = _best_roll_price(rules, prices) if rules.saves_rolls else 0.0
    for games in _GAMES_BY_ROUND:
        games //= _FEWER_GAMES_WITH_SAVING if rules.saves_rolls else 1
        _, yields = _self_play(Yardstick(rules, prices, roll_price), games)
        prices = [old + _STEP * (new - old) for old, new in zip(prices, yields, strict=True)]
    return Yardstick(rules, prices, roll_price)


def _best_roll_price(rules: SheetRules, prices: list[float]) -> float:
    def mean_score(roll_price: float) -> float:
        return _self_play(Yardstick(rules, prices, roll_price), _GAMES_A_ROLL_PRICE)[0]

    return max(_ROLL_PRICES_TRIED, key=mean_score)


def _self_play(player: Yardstick, games: int) -> tuple[float, list[float]]:
    """The mean score, and the mean in each box."""
    scores, tally, _, _ = core.Strategy.whole_turn(player.compiled).simulate(
        player.open_boxes, games, _SEED, chosen_threads(None), None, (), None
    )
    return float(scores.mean()), [points / games for points in tally.points]
