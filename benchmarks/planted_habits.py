"""What the pages find in computer players with a planted habit, in points a game.

Prints a table of docs/getting-better.md. Run it as `python -m benchmarks.planted_habits`.
"""

from playwright.sync_api import sync_playwright

from tests.browser.bundling import load_module
from tests.browser.planted_habits import PLANTED, WEAK_SPOTS, weak_spots
from tests.support.chromium import launch_chromium
from yatzy.advice.engine import Engine

GAMES = 50
BASES = ("optimal", "yardstick", "noisy")


def main() -> None:
    engine = Engine()
    print("| Planted | On `optimal` | On `yardstick` | On a noisy player |\n" + "| --- " * 4 + "|")
    with sync_playwright() as playwright:
        call = load_module(launch_chromium(playwright).new_page(), WEAK_SPOTS)
        for habit in PLANTED:
            cells = []
            for base in BASES:
                spots, _ = weak_spots(call, engine, base, habit, GAMES)
                costs = {spot["habit"]: spot["cost"] for spot in spots}
                planted = costs.pop(habit, 0)
                cells.append(f"{planted:.1f} against {max(costs.values(), default=0):.1f}")
            print(f"| `{habit}` |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
