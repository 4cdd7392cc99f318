"""Running locust against a fresh stack, and reading what it found."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from loadtests.report import Plot, Result
from loadtests.stack import running_stack

_LONGEST_GAME_MOVES = 400


def locust(tables: int = 120, pace: float = 0.25) -> Result:
    """One game at each table, half of them full and busy, beside half as many gRPC clients."""
    result = Result(f"Locust: {tables:,} tables, with a move every {pace:g} s at each")
    with running_stack() as stack, tempfile.TemporaryDirectory() as folder:
        figures_file = Path(folder, "figures.json")
        options = {
            "locustfile": Path(__file__).with_name("locustfile.py"),
            "host": stack.gateway_url,
            "analysis": stack.analysis_address,
            "users": tables + max(1, tables // 2),
            "spawn-rate": 20,
            "pace": pace,
            "run-time": round(_LONGEST_GAME_MOVES * pace + tables / 10 + 240),
            "figures": figures_file,
            "loglevel": "WARNING",
        }
        command = [sys.executable, "-m", "locust", "--headless", "--only-summary"]
        command += [f"--{name}={value}" for name, value in options.items()]
        ran = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        if ran.returncode:
            result.faults.append(f"locust failed:\n{ran.stdout[-3000:]}")
            return result
        figures = json.loads(figures_file.read_text())
    game = figures.pop("game")
    result.games_checked = game["count"] - game["failed"]
    for name, entry in figures.items():
        times = {f"p{n} ms": entry["percentiles"][n] for n in (50, 99)}
        result.rows.append({"What": name, "Count": entry["count"], **times})
    lines = {name: list(enumerate(entry["percentiles"]))[1:] for name, entry in figures.items()}
    result.plots.append(Plot("Percentile", "ms", lines))
    return result
