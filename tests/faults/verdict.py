"""What is kept of a run, as JSON, and the report on any number of runs."""

import os
import statistics
from collections import Counter
from dataclasses import asdict

from tests.faults.checker import is_computer_move
from tests.faults.faults import FAULTS
from yatzy_table.streams import SHARDS

_MOST_PROBLEMS = 50


def verdict_of(outcome, seed, seconds):
    ledgers = outcome.ledgers
    events = [event for each in outcome.stored.values() for event in each]
    by_clock = sum(event.step.by == "clock" for event in events)

    def moves(wanted):
        return sum(len(it) for each in ledgers if wanted(each) for it in each.acknowledged.values())

    counts = {
        "games": sum(event.table.record_to == event.table.version for event in events),
        "acknowledged moves": moves(lambda _: True),
        "on score pads": moves(lambda it: it.kind == "pad"),
        "at tables with a bot over HTTP": moves(lambda it: it.kind == "http"),
        "in added streams": moves(lambda it: it.shard >= SHARDS),
        "moves by computer players": sum(map(is_computer_move, events)) - by_clock,
        "by the clock": by_clock,
        "day's games": len(outcome.days_games),
        "views": sum(len(each.views) for each in ledgers),
        "undos": sum(event.step.undone for event in events),
        "lines of chat": sum(len(each.said) for each in ledgers),
        "transfers": sum(len(each.claims) for each in ledgers),
        "pushes": sum(len(it) for each in ledgers for it in each.notified.values()),
        "shared games": sum(len(each.links) for each in ledgers),
    }
    strikes = list(map(asdict, outcome.strikes))
    return failure(seed, seconds) | {
        "strikes": strikes,
        "counts": counts,
        "problems": outcome.problems,
    }


def failure(seed, seconds, *problems):
    """The verdict on a run that never came to the checker."""
    figures = {"seed": seed, "seconds": seconds, "load": os.getloadavg()[1]}
    return figures | {"strikes": [], "counts": {}, "problems": list(problems)}


def report(verdicts):
    strikes = [strike for verdict in verdicts for strike in verdict["strikes"]]
    counts = Counter()
    for verdict in verdicts:
        counts.update(verdict["counts"])
    problems = [f"seed {each['seed']}: {it}" for each in verdicts for it in each["problems"]]
    lines = [
        "| Fault | Times | Median stall (s) | Longest stall (s) | Median election (s) "
        "| Median stall beyond it (s) | Mean time taken (s) |",
        "| --- |" + " --: |" * 6,
    ]
    for name in FAULTS:
        if own := [strike for strike in strikes if strike["name"] == name]:
            lines.append(_row(name, own))
    minutes = sum(verdict["seconds"] for verdict in verdicts) / 60
    load = statistics.mean(verdict["load"] for verdict in verdicts)
    told = ", ".join(f"{count:,} {name}" for name, count in counts.items())
    lines.append(
        f"\n{len(strikes)} faults in {len(verdicts)} runs of {minutes:.1f} minutes in all, "
        f"load average {load:.1f} on {os.cpu_count()} cores: {told}."
    )
    return "\n".join([*lines, *problems[:_MOST_PROBLEMS], f"{len(problems)} problems"])


def _row(name, strikes):
    def median(values):
        return f"{statistics.median(values):.1f}" if values else ""

    stalls = [it["stall"] for it in strikes]
    elected = [it for it in strikes if it["election"] is not None]
    cells = [
        name,
        str(len(strikes)),
        median(stalls),
        f"{max(stalls):.1f}",
        median([it["election"] for it in elected]),
        median([it["stall"] - it["election"] for it in elected]),
        f"{statistics.mean(it['seconds'] for it in strikes):.1f}",
    ]
    return f"| {' | '.join(cells)} |"
