import json
import random

import pytest

from tests.advice.games import COACH, play, reviewed
from yatzy.advice.marks import mark_for
from yatzy.advice.sheet.review import MOST_RULE_SETS
from yatzy.advice.sheet.tables import SheetTables
from yatzy.errors import InvalidInputError

PAR = 248.439989378
# Few, and mostly of the small American sheet, as each needs its table.
CHANGES = {
    "yatzy": [{"order": "forced"}, {"order": "free"}],
    "yahtzee": [{"order": "upper_first"}, {"order": "free"}],
    "yahtzee-hasbro": [
        {"bonus_threshold": 0, "joker": "free"},
        {"bonus_threshold": 63, "joker": "forced"},
    ],
    "kniffel": [{"bonus_threshold": 20, "bonus": 80}, {"bonus_threshold": 63, "bonus": 35}],
}


def accounts(player):
    return [player, *player["other_measures"].values()]


def assert_adds_up(review):
    for player in review["players"]:
        for account in accounts(player):
            outcome = account["par"] + account["luck"] - account["loss"]
            assert outcome == pytest.approx(player["total"], abs=1e-9)
        assert player["loss"] == pytest.approx(sum(each["loss"] for each in player["choices"]))


@pytest.mark.parametrize("seeds", [range(2), pytest.param([2], marks=pytest.mark.slow)])
@pytest.mark.parametrize("rules", CHANGES)
def test_optimal_play_loses_exactly_nothing_even_as_the_rules_change(rules, seeds):
    for seed in seeds:
        changes = dict(zip((20 + seed, 50 + seed), CHANGES[rules], strict=True)) if seed else None
        review = reviewed(play(["optimal"] * 2, seed, rules, changes=changes))
        assert review["best_played"] == [0, 1]
        for player in review["players"]:
            assert (player["loss"], sum(player["marks"].values())) == (0, 0)
            for choice in player["choices"]:
                assert (choice["best"], choice["loss"], choice["mark"]) == (choice["move"], 0, None)
                assert "why" not in choice


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 8), marks=pytest.mark.slow)])
@pytest.mark.parametrize("rules", CHANGES)
def test_total_is_par_plus_luck_less_loss_on_random_games_with_rule_changes(rules, seeds):
    for seed in seeds:
        whim = random.Random(seed)
        players = whim.choices(["random", "naive", "one-step"], k=whim.randint(1, 4))
        moves = sorted(whim.sample(range(26 * len(players)), 4))
        review = reviewed(
            play(players, seed, rules, changes=dict(zip(moves, CHANGES[rules] * 2, strict=True)))
        )
        assert len(review["rule_changes"]) == 4
        assert_adds_up(review)


def test_the_columns_stand_as_at_each_choice_and_follow_a_change_of_the_bonus():
    changes = dict(zip((60, 90), CHANGES["kniffel"], strict=True))
    review = reviewed(play(["one-step"] * 2, 1, "kniffel", changes=changes))
    assert len(review["rule_changes"]) == 2
    for player in review["players"]:
        columns = player["columns"]
        assert (columns[0]["scores"], columns[-1]["total"]) == ({}, player["total"])
        for choice in choices(review):
            column = [it for it in columns if it["from_index"] <= choice["index"]][-1]
            position = choice["position"]
            lacking = position["settings"]["bonus_threshold"] - column["upper"]
            assert column["to_bonus"] == max(lacking, 0)
            if choice in player["choices"]:
                assert (column["scores"], column["total"]) == (choice["scores"], position["total"])


@pytest.mark.parametrize("rules", ["maxi", "maxi-no-saving"])
def test_maxi_adds_up_by_the_yardstick_without_its_large_table(rules):
    record = play(["random", "one-step"], 1, rules, {"bonus": 99, "order": "forced"})
    review = reviewed(record, "yardstick")
    assert (review["other_measures"], review["players"][0]["percentile"]) == ({}, None)
    assert_adds_up(review)
    for choice in choices(review):
        is_solved = choice["round"] > 10
        assert (choice["optimal_moves"] is not None) == is_solved
        is_mistake = is_solved and choice["move"] not in choice["optimal_moves"]
        is_mistake = is_mistake and not choice.get("is_for_the_win")
        assert ("win" in choice) == is_solved
        assert choice["mark"] == (mark_for(choice["loss"]) if is_mistake else None)
    assert any(choice["mark"] for choice in choices(review))


def test_a_bonus_that_changes_after_a_sheet_is_full_moves_its_par_by_just_that():
    plain = play(["optimal"] * 2, 0, "kniffel", {"bonus_threshold": 20, "bonus": 80})
    last = {len(plain.steps) - 1: {"bonus_threshold": 63, "bonus": 35}}
    changed = play(["optimal"] * 2, 0, "kniffel", plain.settings, last)
    before, after = (reviewed(record)["players"][0] for record in (plain, changed))
    assert after["total"] < before["total"]
    assert after["par"] - before["par"] == pytest.approx(after["total"] - before["total"])
    assert after["luck"] == pytest.approx(before["luck"])
    assert after["percentile"] == before["percentile"]


@pytest.fixture(scope="module")
def record():
    return play(["naive", "yardstick", "random"], 5)


@pytest.fixture(scope="module")
def review(record):
    return reviewed(record)


def choices(review):
    return [choice for player in review["players"] for choice in player["choices"]]


def test_a_choice_is_judged_by_its_position_alone_whatever_was_rolled_next(review):
    for choice in choices(review):
        values = COACH.move_values(choice["position"])
        assert choice["loss"] == pytest.approx(max(values.values()) - values[choice["move"]])
        assert choice["value"] == pytest.approx(
            choice["position"]["total"] + values[choice["move"]]
        )
        assert values[choice["best"]] == max(values.values())
        assert choice.get("moves") == (values if choice["mark"] else None)


def test_luck_is_the_step_from_one_choice_to_the_next_and_the_curve_runs_from_par_to_total(review):
    for player in review["players"]:
        expected = [PAR, *(choice["value"] for choice in player["choices"])]
        for before, choice in zip(expected, player["choices"], strict=False):
            assert choice["luck"] == pytest.approx(choice["best_value"] - before, abs=1e-8)
        rounds, scores = zip(*player["curve"], strict=True)
        assert scores == pytest.approx(expected)
        assert (rounds[0], rounds[-1], scores[-1]) == (0, 15, player["total"])
        assert list(rounds) == sorted(set(rounds))


@pytest.mark.parametrize(
    ("loss", "mark"),
    [
        (2.999, None),
        (3, "inaccuracy"),
        (5.999, "inaccuracy"),
        (6, "blunder"),
        (11.999, "blunder"),
        (12, "turning_point"),
    ],
)
def test_marks_begin_at_3_6_and_12(loss, mark):
    assert mark_for(loss) == mark


def test_each_loss_has_its_mark_and_the_reasons_of_both_moves(review):
    assert {choice["mark"] for choice in choices(review)} == {None, *review["marks"]}
    for choice in choices(review):
        assert choice["mark"] == (None if "is_for_the_win" in choice else mark_for(choice["loss"]))
        assert ("why" in choice) == (choice["loss"] > 0)
        for side, key in (("played", "move"), ("best", "best")) if choice["loss"] else ():
            reason, (kind, name) = choice["why"][side], choice[key].split()
            assert reason["move"] == choice[key]
            assert 0 <= reason["bonus_chance"] <= 1
            assert reason["points_now"] == (choice["previews"][name] if kind == "score" else None)
            assert (reason["box_worth"] is None) == (kind == "hold")


def test_each_choice_shows_the_sheet_as_it_was(review):
    assert sorted(choice["index"] for choice in choices(review)) == list(
        range(len(choices(review)))
    )
    for player in review["players"]:
        sheet = {}
        for choice in player["choices"]:
            assert (choice["scores"], choice["round"]) == (sheet, len(sheet) + 1)
            kind, name = choice["move"].split()
            if kind == "score":
                sheet[name] = choice["previews"][name]
        assert player["scores"] == sheet


def test_the_summary_names_who_played_best_and_who_was_luckiest(review):
    luck = [player["luck"] for player in review["players"]]
    assert (review["best_played"], review["luckiest"]) == ([1], [luck.index(max(luck))])


def test_the_percentile_agrees_with_the_published_ones():
    published = {179: 0.05, 225: 0.25, 249: 0.5, 276: 0.75, 309: 0.95}
    for seed in range(3):
        for player in reviewed(play(["optimal"] * 4, seed))["players"]:
            least = max((p for s, p in published.items() if s < player["total"]), default=0)
            most = min((p for s, p in published.items() if s >= player["total"]), default=1)
            assert least - 0.015 <= player["percentile"] <= most + 0.015


def test_the_yardstick_loses_nothing_by_its_own_measure_which_either_review_holds(record, review):
    other = reviewed(record, "Yardstick")
    assert other["measure"] == "yardstick"
    assert other["players"][1]["loss"] == 0 < review["players"][1]["loss"]
    for ours, theirs in zip(review["players"], other["players"], strict=True):
        assert ours["other_measures"]["yardstick"].items() <= theirs.items()
        assert theirs["other_measures"]["optimal"].items() <= ours.items()


def test_a_stand_ins_moves_add_up_but_earn_the_player_neither_marks_nor_honour():
    review = reviewed(play(["one-step", "naive"], 2, stand_in=lambda seat, _: seat == 0))
    away, present = review["players"]
    assert away["stand_in_loss"] == away["loss"] > 0 == present["stand_in_loss"]
    assert (sum(away["marks"].values()), review["best_played"]) == (0, [1])
    assert away["loss"] < present["loss"]
    assert_adds_up(review)


def test_too_many_different_rules_are_refused_before_any_is_solved(monkeypatch):
    monkeypatch.setattr(SheetTables, "solved", pytest.fail)
    changes = {move: {"bonus": move} for move in range(1, MOST_RULE_SETS + 1)}
    with pytest.raises(InvalidInputError, match="9 different rules; a review covers 8"):
        reviewed(play(["random"], 0, changes=changes))


def test_an_unknown_measure_is_refused_with_the_choices(record):
    with pytest.raises(InvalidInputError, match="choose from optimal, yardstick"):
        reviewed(record, "vibes")


def test_a_review_is_plain_json_with_a_format(review):
    assert json.loads(json.dumps(review, allow_nan=False))["format"] == 1
