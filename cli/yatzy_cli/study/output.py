"""JSON for programs; tables, histograms and progress bars for people."""

import math
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

import orjson
from rich import box
from rich.bar import Bar
from rich.console import Console, RenderableType
from rich.progress import Progress as ProgressBar
from rich.table import Column, Table

from yatzy.advice.engine import Engine
from yatzy.advice.jobs import Progress

_HISTOGRAM_ROWS = 24
# Left off at each end, so that a few freak games do not squeeze the rest into a few rows.
_HISTOGRAM_TAIL = 0.0005


def print_json(value: object) -> None:
    sys.stdout.buffer.write(orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE))
    sys.stdout.buffer.flush()


def show(*parts: RenderableType) -> None:
    # Without markup, a player's name prints as typed.
    console = Console(markup=False, emoji=False, highlight=False)
    for part in parts:
        console.print(part)


def table(first: str, *numbers: str) -> Table:
    """A column of names, then columns of numbers."""
    columns = (Column(heading, justify="right") for heading in numbers)
    return Table(first, *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def figures_table(figures: Mapping[str, object], decimals: int = 2) -> Table:
    grid = Table.grid(Column(), Column(justify="right"), padding=(0, 3))
    for name, value in figures.items():
        if not isinstance(value, int | float | str):
            continue
        if isinstance(value, str):
            text = value
        elif name.endswith(("_rate", "_chance")):
            text = f"{value:.2%}"
        else:
            places = 3 if name == "seconds" else decimals
            text = f"{value:,}" if isinstance(value, int) else f"{value:.{places}f}"
        label = "Standard deviation" if name == "sd" else name.replace("_", " ").capitalize()
        grid.add_row(label, text)
    return grid


def histogram(weights: Iterable[tuple[int, float]]) -> Table:
    """Of scores in rising order, each with its count or its chance."""
    scores = [(score, weight) for score, weight in weights if weight]
    whole = sum(weight for _, weight in scores)
    low, high = _past_tail(scores, whole), _past_tail(reversed(scores), whole)
    width = _round_step((high - low + 1) / _HISTOGRAM_ROWS)
    rows = dict.fromkeys(range(low // width, high // width + 1), 0.0)
    for score, weight in scores:
        if score // width in rows:
            rows[score // width] += weight / whole
    grid = Table.grid(Column(justify="right"), Column(justify="right"), Column(), padding=(0, 1))
    for row, share in rows.items():
        label = f"{row * width}–{row * width + width - 1}" if width > 1 else str(row)
        grid.add_row(label, f"{share:.1%}", Bar(max(rows.values()), 0, share, width=50))
    return grid


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """On standard error, if that is a terminal. It appears with the first progress."""
    console, is_hidden = Console(stderr=True), not sys.stderr.isatty()
    bar = ProgressBar(console=console, disable=is_hidden, transient=True, redirect_stdout=False)
    task = bar.add_task(label, total=1)

    def report(share: float) -> None:
        bar.start()
        bar.update(task, completed=share)

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()


def engine() -> Engine:
    """One that shows a progress bar while it solves."""
    return Engine(observer=lambda rules: progress_bar(f"Solving {rules}"))


def _past_tail(scores: Iterable[tuple[int, float]], whole: float) -> int:
    passed = 0.0
    tail = whole * _HISTOGRAM_TAIL
    return next(score for score, weight in scores if (passed := passed + weight) > tail)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 … that is large enough."""
    power = 10 ** max(0, math.floor(math.log10(least)))
    return int(next(step * power for step in (1, 2, 5, 10) if step * power >= least))
