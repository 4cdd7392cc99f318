"""`yatzy solve` and `yatzy prepare`."""

import time

from yatzy_cli.study.options import AsJson, HouseRules, Rules, Threads, read_rules, title


def solve(
    rules: Rules, house_rules: HouseRules = None, threads: Threads = None, as_json: AsJson = False
) -> None:
    """Solve a rule set afresh, and show its optimum and the time taken."""
    from yatzy.advice.arguments import read_threads
    from yatzy_cli.study import output

    game, settings = read_rules(rules, house_rules)
    coach = output.engine().coach(game)
    with output.progress_bar(f"Solving {game.name}") as progress:
        began = time.perf_counter()
        figures = coach.solve(game, settings, read_threads(threads), progress)
        figures["seconds"] = time.perf_counter() - began
    if as_json:
        output.print_json(figures)
    else:
        output.show(title(game, settings), output.figures_table(figures, decimals=9))


def prepare(rules: Rules, house_rules: HouseRules = None) -> None:
    """Build a rule set's table into the cache, so that nobody has to wait for it later."""
    from yatzy_cli.study import output

    game, settings = read_rules(rules, house_rules)
    output.engine().coach(game).prepare(game, settings)
    output.show(f"{title(game, settings)}: ready")
