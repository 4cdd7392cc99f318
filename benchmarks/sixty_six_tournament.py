"""The computer players of 66 against each other. Prints the tables of docs/sixty-six.md."""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Iterable

from rich.console import Console
from rich.progress import track

from yatzy.advice.sixty_six import strong
from yatzy.advice.sixty_six.tournament import (
    PLAYER_OF_NAME,
    play_out,
    rotated_stakes,
    shuffled_deals,
    summary,
)
from yatzy.games.sixty_six import moves
from yatzy.games.sixty_six.contract import Kind
from yatzy.games.sixty_six.deal import Deal
from yatzy.games.sixty_six.position import Position

SEATS = 4


class TimedStrongPlayer:
    def __init__(self) -> None:
        self.milliseconds: list[float] = []

    def __call__(self, position: Position, seed: int) -> str:
        start = time.thread_time()
        move = strong.choose(position, seed)
        if len(position.legal_moves()) > 1:
            self.milliseconds.append(1000 * (time.thread_time() - start))
        return move


def deals_with_progress(count: int, seed: int, what: str) -> Iterable[tuple[Deal, int]]:
    console = Console(stderr=True)
    deals = shuffled_deals(SEATS, count, seed)
    return track(deals, what, count, console=console, disable=not console.is_terminal)


def print_matches(player: TimedStrongPlayer, count: int, seed: int) -> None:
    print("| Strong against | Stakes a deal | Standard error | Standard errors ahead |")
    print("| --- | --- | --- | --- |")
    for name in ("easy", "random"):
        deals = deals_with_progress(count, seed, f"against {name}")
        figures = summary([rotated_stakes(d, player, PLAYER_OF_NAME[name], s) for d, s in deals])
        mean, error = figures["mean"], figures["standard_error"]
        print(f"| {name} | {mean:+.2f} | {error:.3f} | {mean / error:.0f} |", flush=True)


def outcomes(deal: Deal) -> Iterable[tuple[str, bool, int]]:
    """For the game that stood and each raise: whether its caller did not lose, and their stakes."""
    contract, settlement = deal.auction.contract, deal.settlement
    assert settlement is not None
    if contract is None:
        yield "passed out", False, 0
        return
    game = "kolor, thrown in" if settlement.result == "thrown_in" else contract.kind.value
    raises = [(call.move, call.player) for call in deal.auction.calls if call.move in moves.RAISES]
    for name, player in [(game, contract.declarer), *raises]:
        yield name, player not in settlement.losers, settlement.change(player)


def print_calls(title: str, deals: list[Deal]) -> None:
    results = defaultdict(list)
    for deal in deals:
        for name, made, stakes in outcomes(deal):
            results[name].append((made, stakes))
    print(
        f"\n| {title} | Deals | Share | Made | Caller's stakes |\n| --- | --- | --- | --- | --- |"
    )
    for name in [*Kind, "kolor, thrown in", "passed out", *moves.RAISES]:
        row = f"| {name.replace('_', ' ')} | {len(results[name])} "
        row += f"| {len(results[name]) / len(deals):.1%} "
        if results[name] and name not in ("kolor, thrown in", "passed out"):
            share, mean = (statistics.fmean(column) for column in zip(*results[name], strict=True))
            print(f"{row}| {share:.0%} | {mean:+.1f} |")
        else:
            print(f"{row}| | |")


def print_blind_calls(player: TimedStrongPlayer, count: int, seed: int) -> None:
    deals = deals_with_progress(count, seed, "blind calls")
    played = (play_out(deal.after("blind hearts"), [player] * 3, s) for deal, s in deals)
    figures = summary([deal.settlement.change(0) for deal in played if deal.settlement])
    print(
        f"\nA blind call, forced in {count} deals: {figures['mean']:+.1f} stakes "
        f"(standard error {figures['standard_error']:.1f})."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=66)
    options = parser.parse_args()
    player = TimedStrongPlayer()

    print_matches(player, options.deals, options.seed)
    for name, each in (("strong", player), ("easy", PLAYER_OF_NAME["easy"])):
        deals = deals_with_progress(options.deals, options.seed, f"three {name} players")
        print_calls(f"Three {name} players", [play_out(d, [each] * 3, s) for d, s in deals])
    print_blind_calls(player, options.deals, options.seed)

    times = player.milliseconds
    print(
        f"\n{len(times)} choices of the strong player, in processor time: "
        f"median {statistics.median(times):.1f} ms, "
        f"99th percentile {statistics.quantiles(times, n=100)[-1]:.0f} ms, "
        f"longest {max(times):.0f} ms."
    )


if __name__ == "__main__":
    main()
