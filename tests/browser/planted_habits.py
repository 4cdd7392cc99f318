"""Computer players with one bad habit each. They know nothing of how the pages name a loss."""

import math
import random
from collections import Counter

import orjson

from yatzy.games import find_game
from yatzy.record import Recorder
from yatzy.record.fair_dice import FairChance, commitment_to, game_key

_FACES = ["ones", "twos", "threes", "fours", "fives", "sixes"]
_STRAIGHTS = {"small_straight": "12345", "large_straight": "23456"}
# The noisy player makes a move e times less often for each of these points that it loses.
_NOISE = 0.75
_NEW_YEAR_2026_MS = 1_767_225_600_000
_DAY_MS = 86_400_000
WEAK_SPOTS = """
import { slipsIn } from "./src/history/slips";
import { weakSpots } from "./src/history/weak-spots";
export const spotsIn = (json) => weakSpots(JSON.parse(json).map((it) => slipsIn(it, 0)));
"""


class Turn:
    """A position, and what the player would do there without the habit."""

    def __init__(self, coach, base, position, previews, seed):
        self._coach, self._base, self._seed = coach, base, seed
        self.position, self.previews = position, previews
        self.dice, self.may_roll = position["dice"], position["rolls_left"] > 0
        self.move = self.choice()

    def choice(self, **changes):
        position = self.position | changes
        if self._base != "noisy":
            return self._coach.choose_move(position, self._base, 0)
        values = self._coach.move_values(position)
        weights = [math.exp((value - max(values.values())) / _NOISE) for value in values.values()]
        return random.Random(self._seed).choices(list(values), weights)[0]


def takes_chance_whenever_it_pays_most(turn):
    pays_most = turn.previews.get("chance") == max(turn.previews.values())
    return turn.move.startswith("score") and pays_most and "score chance"


def plays_as_if_there_were_no_bonus(turn):
    return turn.choice(settings=turn.position["settings"] | {"bonus": 0})


def draws_to_any_three_of_a_straight(turn):
    wanted = (faces for box, faces in _STRAIGHTS.items() if box in turn.previews)
    held = max((sorted(set(faces) & set(turn.dice)) for faces in wanted), key=len, default=[])
    return turn.may_roll and 3 <= len(held) < 5 and f"hold {''.join(held)}"


def never_takes_the_last_roll(turn):
    return turn.position["rolls_left"] == 1 and turn.choice(rolls_left=0)


def goes_for_yatzy_with_any_three_alike(turn):
    face, count = Counter(turn.dice).most_common(1)[0]
    is_on = turn.may_roll and "yatzy" in turn.previews and 3 <= count < 5
    return is_on and f"hold {face * count}"


def keeps_the_lowest_pair(turn):
    pairs = [face for face in "123" if 2 <= turn.dice.count(face) < 5]
    is_hold = turn.move.startswith("hold") and len(turn.move) <= len("hold 66")
    return is_hold and pairs and f"hold {pairs[0] * turn.dice.count(pairs[0])}"


def always_keeps_the_sixes(turn):
    sixes = turn.dice.count("6")
    return turn.move.startswith("hold") and 0 < sixes < 5 and f"hold {'6' * sixes}"


def strikes_from_the_top(turn):
    """Rather than take a few points somewhere, or strike the cheapest box."""
    is_poor = turn.move.startswith("score") and turn.previews[turn.move[6:]] <= 2
    empty = [box for box, points in turn.previews.items() if not points and box not in _FACES]
    return is_poor and empty and f"score {empty[0]}"


PLANTED = {
    "chance_early": takes_chance_whenever_it_pays_most,
    "giving_up_bonus": plays_as_if_there_were_no_bonus,
    "chasing_straights": draws_to_any_three_of_a_straight,
    "stopping_early": never_takes_the_last_roll,
    "chasing_yatzy": goes_for_yatzy_with_any_three_alike,
    "low_dice": keeps_the_lowest_pair,
    "clinging_to_sixes": always_keeps_the_sixes,
    "wrong_strike": strikes_from_the_top,
}


def played_game(engine, base, habit, seed):
    """The record of a game of Yatzy alone and without advice, on the day that `seed` numbers.
    `base` is a computer player's name, or "noisy"."""
    game, secret = find_game("yatzy"), seed.to_bytes(32)
    recorder = Recorder(game, ["Åse"], FairChance(game_key(secret, [])))
    whims = random.Random(seed)
    while game.seat_to_move(recorder.state) is not None:
        if (position := game.position(recorder.state, 0)) is None:
            recorder.move(0, "roll")
            continue
        previews = game.view(recorder.state, 0)["previews"]
        turn = Turn(engine.coach(game), base, position, previews, whims.random())
        recorder.move(0, (habit and PLANTED[habit](turn)) or turn.move)
    proof = {"commitment": commitment_to(secret).hex(), "secret": secret.hex()}
    return recorder.record().to_json() | {
        "finished_at": _NEW_YEAR_2026_MS + seed * _DAY_MS,
        "fairness": {"scheme": "hmac-sha256-1", **proof, "contributions": []},
        "advice": [0],
    }


def weak_spots(call, engine, base, habit, games, first_seed=0):
    """As the pages find them. `call` is `load_module`'s, of WEAK_SPOTS."""
    seeds = range(first_seed, first_seed + games)
    reviews = [engine.review(played_game(engine, base, habit, seed)) for seed in seeds]
    [spots] = call("spotsIn", [[orjson.dumps(reviews).decode()]])
    return spots, reviews
