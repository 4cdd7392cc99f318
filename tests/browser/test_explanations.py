"""The sentences that the pages make of an explanation, each against plain enumeration."""

import re

import pytest
from playwright.sync_api import expect

from tests.advice.games import advice
from tests.advice.sheet.plain_play import ENDGAMES, endgame
from tests.browser.bundling import load_module
from yatzy.advice.sheet.reasons import Reasons

_WORDING = """
import { render } from "preact";
import { guardQuestion } from "./src/games/sheet/coach/guard";
export { whyBest } from "./src/games/sheet/coach/perfect-play";
export { whyBetter } from "./src/games/sheet/coach/reasons";
export { gapRows } from "./src/games/sheet/coach/why-better";
export function guardText(...given) {
  const holder = document.createElement("div");
  render(guardQuestion(...given).body, holder);
  return holder.textContent;
}
"""


@pytest.fixture
def words(visitor):
    return load_module(visitor(locale="en-GB").page, _WORDING)


def claims(better, worse, worse_box, bonus):
    """Every sentence that may be said, with the true figures and whether the rest of it holds."""
    turn = better.turn_points - worse.turn_points
    later = better.later_points - worse.later_points
    rest = later + bonus * (better.bonus_chance - worse.bonus_chance)
    chances = [100 * better.bonus_chance, 100 * worse.bonus_chance]
    kept = 1 - better.ends_in[worse_box]
    target, likeliest = better.scores_in.most_common(1)[0]
    return {
        "It scores # more this turn.": ([turn], turn > 0),
        "Later turns score # more.": ([later], later > 0),
        "Later turns and the bonus give # more.": ([rest], rest > 0),
        "The chance of the bonus is #% against #%, worth #.": (
            [*chances, rest - later],
            chances[0] > chances[1],
        ),
        "That makes up for # less this turn.": ([-turn], turn < 0),
        "That makes up for # less later.": ([-later], later < 0),
        "That makes up for # less from later turns and the bonus.": ([-rest], rest < 0),
        "That makes up for a bonus chance of #% against #%.": (chances, chances[0] < chances[1]),
        f"You keep {worse_box} open.": ([], kept == 1),
        f"You most likely keep {worse_box} open (#%).": ([100 * kept], kept > 0.5),
        "You save rolls.": ([], better.rolls_saved > worse.rolls_saved),
        f"The box most likely to get points this turn is {target} (#%).": ([100 * likeliest], True),
    }


def assert_true(text, asked, plain, better, worse):
    """Gives the forms of its sentences."""
    box = worse.split()[1]
    true = claims(plain.after(asked, better), plain.after(asked, worse), box, asked.rules.bonus)
    true = {form.lower().replace("_", " "): claim for form, claim in true.items()}
    forms = set()
    for sentence in re.split(r"(?<=\.) ", text):
        form = re.sub(r"[<>]?\d+(\.\d+)?", "#", sentence).lower()
        figures, holds = true[form]
        assert holds, (better, worse, sentence)
        for (sign, shown), figure in zip(
            re.findall(r"([<>]?)(\d+(?:\.\d+)?)", sentence), figures, strict=True
        ):
            step = 10 ** -len(shown.partition(".")[2])
            # A figure with < or > stands for the whole step, and six dice have rounded tables.
            slack = step / (1 if sign else 2) + 0.02
            assert float(shown) == pytest.approx(figure, abs=slack), (better, worse, sentence)
        forms.add(form)
    return forms


def assert_adds_up(rows, better, worse, bonus):
    gains = {label: float(gain.replace("−", "-")) for label, _, _, gain in rows}
    turn = better.turn_points - worse.turn_points
    for_bonus = bonus * (better.bonus_chance - worse.bonus_chance)
    later = better.later_points - worse.later_points
    true = {"Chance of the bonus": for_bonus, "Later turns": later}
    if "Later turns" not in gains:
        true = {"Later turns and bonus": for_bonus + later}
    true |= {"Points this turn": turn, "In all": turn + for_bonus + later}
    assert gains == pytest.approx(true, abs=0.04)
    assert gains.pop("In all") == pytest.approx(sum(gains.values()))
    shown = [float(points) for points in rows[0][1:3]]
    assert shown == pytest.approx([worse.turn_points, better.turn_points], abs=0.03)
    if abs(later) < 1e-9:
        assert gains.get("Later turns", 0) == 0


def test_why_one_move_beats_another_in_a_sheet_game(words):
    said = set()
    for name, given in ENDGAMES.items():
        asked, table, plain = endgame(name)
        rules, values, reasons = asked.rules, table.move_values(asked), Reasons(asked, table)
        about = {"rules": "yatzy", "bonus": rules.bonus, "savesRolls": rules.saves_rolls}
        pairs = [(a, b) for a in values for b in values if values[a] > values[b] + 0.1]
        calls = [
            [reasons.of(a, table), reasons.of(b, table), values[a] - values[b], about]
            for a, b in pairs
        ]
        texts = words("whyBetter", calls)
        for text, pair in zip(texts, pairs, strict=True):
            said |= assert_true(text, asked, plain, *pair)
        for rows, pair in zip(words("gapRows", calls), pairs, strict=True):
            assert_adds_up(rows, *(plain.after(asked, move) for move in pair), rules.bonus)

        shown = advice(given, 4)
        layout = {"bonus": {"points": rules.bonus}, "saves_rolls": rules.saves_rolls}
        (text,) = words("whyBest", [[shown, "yatzy", layout]])
        pair = shown["best"], shown["why"]["runner_up"]["move"]
        assert re.match("“[^”]+” beats “[^”]+”: ", text)
        said |= assert_true(text.partition("”: ")[2], asked, plain, *pair)
    assert len(said) >= 12, "every kind of sentence has been said"


def test_the_yardsticks_view_of_later_turns_is_told_as_an_estimate(words):
    asked, table, _ = endgame("no rolls left")
    reasons = [Reasons(asked, table).of(f"score {box}", table) for box in ("sixes", "chance")]
    about = {"rules": "yatzy", "bonus": 50, "savesRolls": False, "isEstimate": True}
    assert words("whyBetter", [[*reasons, 7, about]]) == [
        "You keep Chance open. By the yardstick’s estimate, later turns and the bonus give "
        "10 more. That makes up for 3 less this turn."
    ]
    gains = [(row[0], row[-1]) for row in words("gapRows", [[*reasons, 7, about]])[0]]
    assert gains == [
        ("Points this turn", "−3.00"),
        ("Later turns and bonus", "+10.00"),
        ("In all", "+7.00"),
    ]


def test_a_small_gain_is_told_when_the_rest_would_not_make_up_for_the_loss(words):
    better = {"move": "hold 5", "turn_points": 12.7, "bonus_chance": 0.024}
    worse = {"move": "hold 235", "turn_points": 10, "bonus_chance": 0.02}
    assert words("whyBetter", [[better, worse, 0.1, {"rules": "yatzy", "bonus": 50}]]) == [
        "It scores 2.7 more this turn. The chance of the bonus is 2.4% against 2.0%, worth 0.2. "
        "That makes up for 2.8 less later."
    ]


def test_the_guard_keeps_a_further_yatzys_extra_apart_from_the_boxs_points(words):
    view = {"rules": "yatzy", "game": {"extra_preview": 100}}
    offer = {"box": "small_straight", "worst_points": 17, "move_box": "ones", "move_points": 0}
    questions = [offer | {"kind": "reroll", "points": 130}, offer | {"kind": "entry", "points": 30}]
    for text in words("guardText", [[it, view] for it in questions]):
        assert text.lower().startswith(
            "you can enter 30 points in small straight now. any box brings 100 extra points."
        )


def test_the_figures_that_are_told_add_up_to_the_gap(visitor):
    page = visitor(locale="en-GB").go("/analysis?rules=yatzy&dice=22223&rolls_left=1").page

    expect(page.locator("main")).to_contain_text(
        "It scores 7 more this turn. That makes up for 2.0 less from later turns and the bonus."
    )
