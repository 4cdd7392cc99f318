"""Practice positions, held to the solver's own values and the computer players' own moves."""

import random
from collections import Counter
from functools import cache

import pytest

from tests.advice.games import COACH, ENGINE, play, reviewed
from yatzy.advice.jobs import ignore_progress
from yatzy.advice.shapes import GRADES
from yatzy.advice.sheet import drawing
from yatzy.errors import InvalidInputError, NotOfferedError

SEEDS = {"easy": 9, "medium": 12, "hard": 3}
SHEET = {"scores": {"ones": 3, "yatzy": 50}, "dice": "33355", "rolls_left": 1}


def draw(grade, seed, rules="yatzy", progress=ignore_progress, **settings):
    coach, chosen = ENGINE.coach_under(rules, settings)
    return coach.draw(chosen, grade, seed, progress)


@cache
def drawn_at(grade):
    return [draw(grade, seed) for seed in range(SEEDS[grade])]


def check(drawn):
    puzzle, obvious = drawn["puzzle"], drawn["obvious"]
    position, column = puzzle["position"], puzzle["column"]
    coach, _ = ENGINE.coach_under(puzzle["rules"], {})
    values = coach.move_values(position)
    best, second, *rest = values
    chosen = [coach.choose_move(position, it, 0) for it in ("naive", "one-step", "yardstick")]

    assert puzzle["moves"] == values
    assert values[best] - values[second] >= 2
    assert obvious in chosen[:2]
    most_alike = max(map(puzzle["dice"].count, puzzle["dice"]))
    keeps_alike = obvious in [f"hold {face * most_alike}" for face in puzzle["dice"]]
    assert obvious in [second, *rest[:1]] or (keeps_alike and best.startswith("hold"))
    assert values[best] - values[obvious] < 12
    if best.startswith("hold") and obvious.startswith("hold"):
        turn_points = [puzzle["reasons"][move]["turn_points"] for move in (obvious, best)]
        assert turn_points[0] > 0.3 * turn_points[1]
    assert drawn["grade"] == GRADES[2 - chosen.count(best)]
    # The sheet as it is shown, which is all that a link holds, gives the same puzzle.
    shown = {key: position[key] for key in ("rules", "settings", "dice", "rolls_left")}
    assert coach.pose(shown | {"scores": column["scores"], "extra": column["extra"]}) == puzzle


@pytest.mark.parametrize("grade", GRADES)
def test_a_position_has_one_clearly_best_move_that_the_obvious_play_misses(grade):
    for drawn in drawn_at(grade):
        assert drawn["grade"] == grade
        check(drawn)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["yatzy", "yahtzee", "yahtzee-hasbro", "kniffel"])
@pytest.mark.parametrize("grade", GRADES)
def test_so_it_is_for_many_seeds_in_every_game_with_five_dice(rules, grade):
    for seed in range(100, 150):
        check(draw(grade, seed, rules))


def test_a_seed_gives_its_own_position_again():
    assert draw("easy", 3) == drawn_at("easy")[3] != drawn_at("easy")[4]


def test_the_positions_are_early_and_late_and_of_many_kinds():
    drawn = [each for grade in GRADES for each in drawn_at(grade)]
    pairs = [(next(iter(it["puzzle"]["moves"])), it["obvious"]) for it in drawn]
    verbs = Counter((best.split()[0], obvious.split()[0]) for best, obvious in pairs)
    thirds = Counter(len(it["puzzle"]["column"]["scores"]) // 5 for it in drawn)

    assert min(verbs[it] for it in [("hold", "hold"), ("hold", "score"), ("score", "score")]) >= 3
    assert min(thirds[third] for third in range(3)) >= 3
    assert max(Counter(pairs).values()) <= len(drawn) / 5
    assert sum(obvious == "score chance" for _, obvious in pairs) <= len(drawn) / 2


def test_the_best_hold_may_be_two_pairs_a_draw_to_a_straight_or_one_die():
    best = (next(iter(it["puzzle"]["moves"])).split() for it in drawn_at("medium"))
    alike = {tuple(Counter(dice).values()) for verb, dice in best if verb == "hold"}

    assert alike >= {(2, 2), (1, 1, 1, 1), (1,)}


def test_keeping_both_pairs_is_one_lesson_whichever_move_it_beats_and_however_common():
    pairs = [("hold 5566", "hold 66"), ("hold 2244", "score two_pairs")] * 15
    rare = [("hold 2345", "hold 44"), ("hold 5", "hold 33")]
    pool = [drawing.Find(None, None, "medium", *moves) for moves in pairs + rare]
    whim = random.Random(0)
    picked = Counter(drawing.pick(pool, whim).lesson for _ in range(900))

    thirds = dict.fromkeys(["hold 2+2", "hold 1+1+1+1", "hold 1"], 300)
    assert picked == pytest.approx(thirds, abs=50)


def test_rules_without_hard_positions_give_an_easier_one_after_bounded_work(monkeypatch):
    monkeypatch.setattr(drawing, "MOST_GAMES", 10)
    games = []
    drawn = draw("hard", 0, progress=games.append, order="forced")

    assert (drawn["grade"], len(games)) == ("easy", 10)
    check(drawn)


@pytest.mark.parametrize("rules", ["maxi", "ten-thousand", "sixty-six"])
def test_other_games_have_no_supply(rules):
    with pytest.raises(NotOfferedError):
        draw("easy", 0, rules)


def test_a_posed_position_has_the_values_and_reasons_of_its_review():
    choices = reviewed(play(["naive"], 2))["players"][0]["choices"]
    marked = [choice for choice in choices if choice["mark"]]
    assert marked
    for choice in marked:
        puzzle = COACH.pose({key: choice[key] for key in ("scores", "dice", "rolls_left")})
        assert puzzle["moves"] == choice["moves"]
        assert puzzle["reasons"][choice["move"]] == choice["why"]["played"]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"rolls_left": 3}, "rolls_left"),
        ({"rolls_left": None}, "rolls_left"),
        ({"dice": None}, "dice"),
        ({"dice": "3335"}, "dice"),
        ({"extra": 100}, "extra"),
        ({"scores": {"ones": 33}}, "ones"),
    ],
)
def test_a_sheet_that_cannot_be_is_refused_and_not_mended(change, field):
    with pytest.raises(InvalidInputError) as refusal:
        COACH.pose(SHEET | change)
    assert refusal.value.details["field"] == field
