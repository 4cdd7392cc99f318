"""What the pages find in computer players with a planted habit, in points a game.

Prints a table of docs/getting-better.md. Run it as `python -m benchmarks.planted_habits`.
"""

from statistics import fmean

from playwright.sync_api import sync_playwright

from tests.browser.bundling import load_module
from tests.browser.planted_habits import PLANTED, WEAK_SPOTS, weak_spots
from tests.support.chromium import launch_chromium
from yatzy.advice.engine import Engine

# As many as the page looks at.
GAMES = 20
RUNS = 5
BASES = ("optimal", "yardstick", "noisy")


def cell(call, engine: Engine, base: str, habit: str) -> str:
    runs = []
    for run in range(RUNS):
        spots, _ = weak_spots(call, engine, base, habit, GAMES, first_seed=run * GAMES)
        costs = {spot["habit"]: spot["cost"] for spot in spots}
        runs.append((costs.pop(habit, 0), max(costs.values(), default=0)))
    planted, other = map(fmean, zip(*runs, strict=True))
    return f"{planted:.1f} against {other:.1f}, top in {sum(one > two for one, two in runs)}"


def main() -> None:
    engine = Engine()
    print("| Planted | On `optimal` | On `yardstick` | On a noisy player |\n" + "| --- " * 4 + "|")
    with sync_playwright() as playwright:
        call = load_module(launch_chromium(playwright).new_page(), WEAK_SPOTS)
        for habit in PLANTED:
            cells = [cell(call, engine, base, habit) for base in BASES]
            print(f"| `{habit}` |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
