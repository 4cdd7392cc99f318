"""The commands about a whole rule set."""

import time
from pathlib import Path
from typing import Annotated

import typer

from yatzy.advice.coach import Coach, read_threads
from yatzy.errors import InvalidInputError, quoted
from yatzy.games.settings import Settings
from yatzy_cli.study import output
from yatzy_cli.study.options import AsJson, HouseRules, Rules, Threads, read_rules, title

_PLAYERS = "naive, one-step, yardstick or optimal (the default). In 66, easy or strong."
_DUELLISTS = "Two to six of naive, one-step, yardstick, optimal and champion."
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]


def solve(
    rules: Rules, house_rules: HouseRules = None, threads: Threads = None, as_json: AsJson = False
) -> None:
    coach, settings = _read(rules, house_rules)
    with output.progress_bar(f"Solving {coach.game.name}") as progress:
        began = time.perf_counter()
        figures = coach.solve(settings, read_threads(threads), progress)
        figures["seconds"] = time.perf_counter() - began
    if as_json:
        output.print_json(figures)
    else:
        output.show(title(coach.game, settings), output.figures_table(figures, decimals=9))


def prepare(rules: Rules, house_rules: HouseRules = None) -> None:
    coach, settings = _read(rules, house_rules)
    coach.prepare(settings)
    output.show(f"{title(coach.game, settings)}: ready")


def simulate(
    rules: Rules,
    player: Annotated[str | None, typer.Option(help=_PLAYERS)] = None,
    games: Annotated[str, typer.Option(metavar="N", help="How many to play.")] = "10000",
    seed: Seed = 0,
    house_rules: HouseRules = None,
    threads: Threads = None,
    as_json: AsJson = False,
) -> None:
    coach, settings = _read(rules, house_rules)
    trial = coach.read_trial(player, games, seed, threads)
    with output.progress_bar(f"Playing {trial.games:,} games") as progress:
        played = coach.simulate(settings, trial, progress)
    figures = {"games": trial.games, **played, "bonus_rate": played.get("bonus_rate")}
    if as_json:
        output.print_json(figures)
        return
    output.show(
        f"{title(coach.game, settings)}: {trial.player}, seed {seed}", output.figures_table(figures)
    )
    if "histogram" in played:
        output.show("", output.histogram(played["histogram"]))


def duel(
    rules: Rules,
    players: Annotated[str, typer.Option(metavar="A,B", help=_DUELLISTS)] = "champion,optimal",
    games: Annotated[
        str, typer.Option(metavar="N", help="Rounded up, so that each begins equally many.")
    ] = "1000",
    seed: Seed = 0,
    house_rules: HouseRules = None,
    threads: Threads = None,
    as_json: AsJson = False,
) -> None:
    coach, settings = _read(rules, house_rules)
    asked = coach.read_duel(players, games, seed, threads)
    with output.progress_bar(f"Playing {asked.games:,} games") as progress:
        figures = coach.duel(settings, asked, progress)
    if as_json:
        output.print_json(figures)
        return
    first, *others = asked.players
    output.show(
        f"{title(coach.game, settings)}: {first} against {', '.join(others)}, seed {seed}",
        output.figures_table({**figures, "standard_error": f"{figures['standard_error']:.2%}"}),
        "The win rate has the luck of the dice taken out. The counted one has not.",
    )


def export(
    rules: Rules,
    file: Annotated[Path, typer.Argument(help="Such as yatzy.npz. It is replaced if it exists.")],
    house_rules: HouseRules = None,
) -> None:
    coach, settings = _read(rules, house_rules)
    try:
        with output.progress_bar(f"Writing {coach.game.name}") as progress:
            coach.export(settings, file, progress)
    except OSError as cause:
        message = f"cannot write {quoted(str(file), 200)}: {cause.strerror}"
        raise InvalidInputError("unwritable_file", message, field="file") from None
    output.show(
        f"{title(coach.game, settings)}: {file.stat().st_size / 1e6:,.1f} MB of .npz written"
    )


def distribution(rules: Rules, house_rules: HouseRules = None, as_json: AsJson = False) -> None:
    coach, settings = _read(rules, house_rules)
    figures = coach.distribution(settings)
    if as_json:
        output.print_json(figures)
        return
    percentiles = output.table("Percentile", *figures["percentiles"])
    percentiles.add_row("Score", *map(str, figures["percentiles"].values()))
    output.show(
        f"{title(coach.game, settings)}: optimal play",
        output.figures_table(figures),
        "",
        percentiles,
        "",
        output.histogram(enumerate(figures["chances"])),
    )


def _read(rules: str, house_rules: list[str] | None) -> tuple[Coach, Settings]:
    game, settings = read_rules(rules, house_rules)
    return output.engine().coach(game), settings
