"""Results as Markdown tables and plots."""

import os
import platform
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

Row = dict[str, str | float]


@dataclass(frozen=True)
class Plot:
    x_label: str
    y_label: str
    # Each line's points, by its name.
    lines: Mapping[str, Sequence[tuple[float, float]]]


@dataclass
class Result:
    title: str
    rows: list[Row] = field(default_factory=list)
    plots: list[Plot] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    plays_games_out: bool = True
    games_checked: int = 0
    faults: list[str] = field(default_factory=list)

    def plot(self, x_column: str, y_label: str, *columns: str) -> None:
        lines = {
            column: [(float(row[x_column]), float(row[column])) for row in self.rows]
            for column in columns
        }
        self.plots.append(Plot(x_column, y_label, lines))

    def to_markdown(self) -> str:
        columns = list(dict.fromkeys(column for row in self.rows for column in row))
        cells = [[_cell(row.get(column, "")) for column in columns] for row in self.rows]
        table = [f"| {' | '.join(each)} |" for each in (columns, ["---"] * len(columns), *cells)]
        checked = f"Games checked: {self.games_checked:,}. " if self.plays_games_out else ""
        verdict = f"{checked}Faults: {'; '.join(self.faults) or 'none'}."
        return "\n\n".join([f"## {self.title}", "\n".join(table), *self.notes, verdict]) + "\n"


def milliseconds(seconds: Sequence[float], percentile: float) -> float:
    ranked = sorted(seconds) or [float("nan")]
    return 1000 * ranked[min(len(ranked) - 1, int(len(ranked) * percentile / 100))]


def _cell(value: str | float) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int) or abs(value) >= 100:
        return f"{value:,.0f}"
    return f"{value:.1f}" if abs(value) >= 3 else f"{value:.2f}"


def describe_machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = cpuinfo.exists() and re.search(r"model name\s*: (.*)", cpuinfo.read_text())
    processor = model[1] if model else platform.machine()
    return (
        f"{processor}, {os.cpu_count()} cores shared with the load generator; "
        f"Python {platform.python_version()}; load average at the start {os.getloadavg()[0]:.1f}."
    )


def write_report(folder: Path, name: str, origin: str, result: Result) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    parts = [result.to_markdown(), f"{origin}\n"]
    for number, plot in enumerate(result.plots, 1):
        _draw(plot, result.title, folder / f"{name}-{number}.svg")
        parts.append(f"![{plot.y_label} by {plot.x_label}]({name}-{number}.svg)\n")
    report = folder / f"{name}.md"
    report.write_text("\n".join(parts), encoding="utf-8")
    return report


def _draw(plot: Plot, title: str, path: Path) -> None:
    # Imported late: it is large, and the load generator's memory counts against the machine's.
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    for label, points in plot.lines.items():
        axes.plot([x for x, _ in points], [y for _, y in points], marker=".", label=label)
    axes.set(title=title, xlabel=plot.x_label, ylabel=plot.y_label, ylim=(0, None))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path)
