"""What the plain computer players lose a game, by the review's own measure."""

from statistics import fmean, stdev

from yatzy import solver
from yatzy.advice.jobs import Progress
from yatzy.advice.shapes import Anchor, Anchors
from yatzy.solver.solved_sheet import is_large

# The solver gives only the mean loss of its games, so the error comes from the spread of batches.
_BATCHES = 50
_GAMES_A_BATCH = 80
# With six dice a game takes much longer.
_LARGE_GAMES_A_BATCH = 10


def measure_anchors(
    table: solver.SolvedSheet, yardstick: solver.Yardstick, threads: int | None, progress: Progress
) -> Anchors:
    rules = table.rules
    games = _LARGE_GAMES_A_BATCH if is_large(rules) else _GAMES_A_BATCH
    losses: dict[str, list[float]] = {it: [] for it in solver.PLAYERS if it != "optimal"}
    for seed in range(_BATCHES):
        progress(seed / _BATCHES)
        for player, means in losses.items():
            played = solver.simulate(
                rules, player, games, seed, table=yardstick, judge=table, threads=threads
            )
            means.append(played.mean_loss or 0.0)
    measured: list[Anchor] = [
        {"player": player, "loss": fmean(means), "standard_error": stdev(means) / _BATCHES**0.5}
        for player, means in losses.items()
    ]
    # House rules can change who is weakest.
    measured.sort(key=lambda it: -it["loss"])
    measured.append({"player": "optimal", "loss": 0.0, "standard_error": 0.0})
    return {"games": games * _BATCHES, "unit": "points", "players": measured}
