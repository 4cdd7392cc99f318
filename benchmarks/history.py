"""The history in Chromium, on disk, with 50 games and with 5,000.

Prints a table of docs/history.md. Run it as `python -m benchmarks.history`.
"""

import argparse
import statistics
import subprocess
import tempfile
from pathlib import Path

import orjson
from playwright.sync_api import Page, sync_playwright

from tests.browser.planted_habits import played_game
from tests.support.chromium import find_chromium
from tests.support.processes import Serve
from yatzy.advice.engine import Engine

REVIEWS = 50
REPEATS = 5
_SOURCE = """
export { loadCatalogue } from "./src/games/catalogue";
export { bestToBeat } from "./src/history/bests";
export { catchUp } from "./src/history/catching-up";
export { exportHistory } from "./src/history/file";
export { withSummary } from "./src/history/game";
export { dueMistakes } from "./src/history/practice";
export { findGame } from "./src/history/store";
export { importFile } from "./src/history/transfer";
"""
# As the database's version 1 has them, checked and reviewed. The games share the reviews.
_FILL = """async (json) => {
  const [records, reviews] = JSON.parse(json);
  const stores = ["summaries", "details"];
  const opening = indexedDB.open("yatzy-history", 1);
  opening.onupgradeneeded = () => {
    for (const name of stores) opening.result.createObjectStore(name, { keyPath: "id" });
  };
  await new Promise((done) => (opening.onsuccess = done));
  const passed = (name) => ({ name, outcome: "passed" });
  const browser = ["commitment", "secret", "contribution", "draws", "seen"].map(passed);
  const check = { version: 1, verdict: "passed", browser, server: [passed("replay")] };
  const facts = { family: "sheet", seats: [0], check, seen: true, own_review: true };
  for (const [at, given] of records.entries()) {
    const game = { ...facts, record: given, review: reviews[at % reviews.length] };
    const { record, review, ...summary } = await exported.withSummary(game);
    const writing = opening.result.transaction(stores, "readwrite");
    writing.objectStore("summaries").put(summary);
    writing.objectStore("details").put({ id: summary.id, record, review, witness: null });
    await new Promise((done) => (writing.oncomplete = done));
  }
  opening.result.close();
}"""
_DRAWN = """async (selector) => {
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  return performance.now();
}"""


def bundle() -> str:
    command = ["../scripts/with-node.sh", "node_modules/.bin/esbuild", "--bundle"]
    command += ["--global-name=exported", "--loader:.css=empty"]
    command += ['--define:import.meta.url=""', "--define:IS_WATCHED=false"]
    web = Path(__file__).parents[1] / "web"
    return subprocess.check_output(command, cwd=web, input=_SOURCE, text=True)


def measure(page: Page, url: str, games: str, folder: Path) -> dict[str, str]:
    script = bundle()

    def begin() -> None:
        page.goto(url + "/robots.txt")
        page.add_script_tag(content=script)
        page.evaluate("exported.loadCatalogue().then((it) => { window.catalogue = it; })")

    def timed(work: str, repeats: int = 1) -> str:
        clocked = f"const began = performance.now(); await {work}; return performance.now() - began"
        return median([page.evaluate(f"async () => {{ {clocked} }}") for _ in range(repeats)])

    def drawn(path: str, selector: str) -> float:
        page.goto(url + path, wait_until="commit")
        return float(page.evaluate(_DRAWN, selector))

    def median(times: list[float]) -> str:
        return f"{statistics.median(times):,.0f} ms"

    begin()
    page.evaluate(_FILL, games)
    rows = {"The upgrade from version 1": timed("exported.findGame('')")}
    rows["The first `dueMistakes`, which derives the lessons"] = timed("exported.dueMistakes()")
    rows["`dueMistakes`"] = timed("exported.dueMistakes()", REPEATS)
    best = "exported.bestToBeat({rules: 'yatzy', settings: {}}, '', catalogue)"
    rows["The best score, at a game's start"] = timed(best, REPEATS)
    with page.expect_download(timeout=0) as download:
        rows["Export"] = timed("exported.exportHistory()")
    download.value.save_as(file := folder / "export.json")
    rows["The exported file"] = f"{file.stat().st_size / 2**20:.1f} MB"
    for path, selector in (("/history", ".kept-games"), ("/progress", ".weak-spots")):
        rows[f"Loading `{path}`"] = median([drawn(path, selector) for _ in range(REPEATS)])

    begin()
    page.evaluate("new Promise((it) => (indexedDB.deleteDatabase('yatzy-history').onsuccess = it))")
    page.evaluate("document.body.innerHTML = '<input type=file>'")
    page.locator("input").set_input_files(file)
    rows["Import"] = timed("exported.importFile(document.querySelector('input').files[0], () => 0)")
    rows["Then, until the grade is back"] = timed("exported.catchUp(new AbortController().signal)")
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[50, 5000])
    sizes = parser.parse_args().games
    engine, columns = Engine(), []
    records = [played_game(engine, "one-step", None, seed) for seed in range(max(sizes))]
    reviews = [engine.review(record) for record in records[:REVIEWS]]
    for size in sizes:
        with (
            tempfile.TemporaryDirectory() as folder,
            Serve(Path(folder) / "server") as product,
            sync_playwright() as playwright,
            playwright.chromium.launch_persistent_context(
                Path(folder) / "profile", executable_path=find_chromium(), bypass_csp=True
            ) as context,
        ):
            games = orjson.dumps([records[:size], reviews]).decode()
            columns.append(measure(context.new_page(), product.url, games, Path(folder)))
    print("| |", " | ".join(f"{size:,} games" for size in sizes), "|")
    print("| --- " * (len(sizes) + 1) + "|")
    for name in columns[0]:
        print(f"| {name} |", " | ".join(column[name] for column in columns), "|")


if __name__ == "__main__":
    main()
