"""The solvers beside the last release's, on one thread. Prints docs/solver.md's table.

Run it as `python -m benchmarks.against_release`. The release is built once, in build/releases/.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from tests.upgrade.releases import CHECKOUT, RELEASES, unpack

VERSION, COMMIT = list(RELEASES.items())[-1]
STEPS = Path(__file__).with_name("solver_steps.py")
# A title, and how many runs. The fastest counts.
SOLVES = {
    "yatzy": ("`yatzy`", 15),
    "ten-thousand": ("`ten-thousand`, two players", 3),
    "maxi-no-saving": ("`maxi-no-saving`", 1),
    "maxi": ("`maxi`", 1),
}
TOLERANCE = 1e-8


def build_release() -> Path:
    """With its own flags: the upgrade tests' build of it may be less optimised."""
    folder = CHECKOUT / "build/releases" / COMMIT
    source, site = folder / "source", folder / "site"
    if not site.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        unpack(COMMIT, source)
        install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--target", str(site)]
        no_pages = "--config-settings=cmake.define.YATZY_PAGES=OFF"
        subprocess.run([sys.executable, "-m", "pip", *install, no_pages, source], check=True)
    return site


def start(name: str, site: Path | None) -> subprocess.Popen[str]:
    command, environment = [sys.executable, "-P"], dict(os.environ)
    if site is not None:
        # -S: the editable install would else lead `import yatzy` to the checkout.
        command.append("-S")
        environment["PYTHONPATH"] = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*command, STEPS, name], env=environment, stdin=pipe, stdout=pipe, text=True
    )


def step(side: subprocess.Popen[str]) -> dict:
    print(file=side.stdin, flush=True)
    return json.loads(side.stdout.readline())


def timed_run(released: subprocess.Popen[str], today: subprocess.Popen[str]) -> tuple[float, float]:
    """Step by step in turns, so that a slow spell falls on both alike."""
    before = now = 0.0
    while True:
        old, new = step(released), step(today)
        assert old["digest"] == new["digest"], "the tables differ"
        assert abs(old["value"] - new["value"]) < TOLERANCE, "the values differ"
        before, now = before + old["seconds"], now + new["seconds"]
        if new["is_last"]:
            return before, now


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SOLVES, default=list(SOLVES))
    names, site = parser.parse_args().only, build_release()
    print(f"| Solve | Release {VERSION} | Now | Times as fast |\n| --- | --- | --- | --- |")
    for name in names:
        title, runs = SOLVES[name]
        with start(name, site) as released, start(name, None) as today:
            times = [timed_run(released, today) for _ in range(runs)]
        before, now = map(min, zip(*times, strict=True))
        print(f"| {title} | {before:.3g} s | {now:.3g} s | {before / now:.2f} |", flush=True)


if __name__ == "__main__":
    main()
