"""`yatzy simulate` and `yatzy distribution`."""

from typing import Annotated

import typer

from yatzy_cli.study.options import AsJson, HouseRules, Rules, Threads, read_rules, title


def simulate(
    rules: Rules,
    player: Annotated[
        str | None, typer.Option(help="naive, one-step, yardstick or optimal (the default).")
    ] = None,
    games: Annotated[str, typer.Option(metavar="N", help="How many to play.")] = "10000",
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    house_rules: HouseRules = None,
    threads: Threads = None,
    as_json: AsJson = False,
) -> None:
    """Let a computer player play many games alone, and show how it scores."""
    from yatzy.advice import arguments
    from yatzy_cli.study import output

    game, settings = read_rules(rules, house_rules)
    trial = arguments.read_trial(game, player, games, seed, threads)
    coach = output.engine().coach(game)
    with output.progress_bar(f"Playing {trial.games:,} games") as progress:
        played = coach.simulate(game, settings, trial, progress)
    figures = {"games": trial.games, **played, "bonus_rate": played.get("bonus_rate")}
    if as_json:
        output.print_json(figures)
        return
    output.show(
        f"{title(game, settings)}: {trial.player}, seed {seed}", output.figures_table(figures)
    )
    if "histogram" in played:
        output.show("", output.histogram(played["histogram"]))


def distribution(rules: Rules, house_rules: HouseRules = None, as_json: AsJson = False) -> None:
    """Show the exact distribution of the final score under optimal play."""
    from yatzy_cli.study import output

    game, settings = read_rules(rules, house_rules)
    figures = output.engine().coach(game).distribution(game, settings)
    if as_json:
        output.print_json(figures)
        return
    percentiles = output.table("Percentile", *figures["percentiles"])
    percentiles.add_row("Score", *map(str, figures["percentiles"].values()))
    output.show(
        f"{title(game, settings)}: optimal play",
        output.figures_table(figures),
        "",
        percentiles,
        "",
        output.histogram(enumerate(figures["chances"])),
    )
