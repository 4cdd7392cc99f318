"""The four computer players on seeded games. Prints the table of docs/advice.md."""

import argparse

from yatzy import solver
from yatzy.advice.marks import MARKS, TIE
from yatzy.games.sheet.rule_sets import sheet_rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="?", default="yatzy")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rules = sheet_rules(arguments.rules)
    table = solver.SolutionCache().get(rules)
    mildest = [min(MARKS.values()) - TIE]

    print("| Player | Mean | Standard deviation | Bonus | Loss | Marks | Marks by the yardstick |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for player in solver.PLAYERS:
        exact, rough = (
            solver.simulate(
                rules,
                player,
                arguments.games,
                arguments.seed,
                table=table,
                judge=judge,
                marks=mildest,
            )
            for judge in (table, solver.yardstick(rules))
        )
        print(
            f"| `{player}` | {exact.mean:.2f} | {exact.sd:.1f} | {exact.bonus_rate:.1%} "
            f"| {exact.mean_loss:.2f} | {exact.mark_rates[0]:.2f} | {rough.mark_rates[0]:.2f} |"
        )


if __name__ == "__main__":
    main()
