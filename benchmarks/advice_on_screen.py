"""From a tap on the roll button until the dice, and the advice, are drawn in Chromium.

Prints a table of docs/advice.md. Run it as `python -m benchmarks.advice_on_screen`.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.seats import Seat
from tests.browser.visitor import PHONE, Visitor
from tests.support.chromium import launch_chromium
from tests.support.processes import Serve

GAMES = 4
_ROLL = """async () => {
  const drawn = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  };
  const began = performance.now();
  document.querySelector(".roll").click();
  return Promise.all([drawn(".sheet .enter"), drawn(".advice-best, .candidates")]);
}"""


def roll_times(browser: Browser, url: str, level: int) -> list[list[float]]:
    seat = Seat.open(url, "Åse")
    seat.command("set_advice_level", name="Åse", level=level)
    player, times = Visitor(browser.new_context(**PHONE), url).sit(seat), []
    for _ in range(GAMES):
        view = seat.move("start")
        while view["phase"] == "playing":
            player.page.locator(".sheet .enter").first.wait_for(state="detached")
            player.page.locator(".roll[aria-disabled=false]").wait_for()
            times.append(player.page.evaluate(_ROLL))
            view = seat.move(f"score {next(iter(player.previews()))}")
    player.context.close()
    # The first may wait for the rules to be solved.
    return times[1:]


def main() -> None:
    print("| Level | Dice, median | Advice, median | Advice, slowest |\n| --- | --- | --- | --- |")
    with (
        tempfile.TemporaryDirectory() as data,
        Serve(Path(data), rate_limits="off") as product,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for level in (2, 3, 4):
            dice, advice = zip(*roll_times(browser, product.url, level), strict=True)
            figures = statistics.median(dice), statistics.median(advice), max(advice)
            print(f"| {level} |", " | ".join(f"{ms:.0f} ms" for ms in figures), "|")


if __name__ == "__main__":
    main()
