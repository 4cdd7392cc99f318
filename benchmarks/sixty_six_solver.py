"""The open-hand solver of 66 on full deals. Prints the table of docs/sixty-six.md."""

import argparse
import random
import statistics
import time

from yatzy.advice.sixty_six import open_hands
from yatzy.games.sixty_six.cards import DECK, PLAYERS, Hand, Suit
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.tricks import Tricks


def timed(kind: Kind, hands: list[Hand]) -> tuple[float, float]:
    """Milliseconds for the deal's value, and for the value of each of the eight leads."""
    # Like a real declarer, this one names a longest suit.
    longest = max(Suit, key=lambda suit: sum(card.suit is suit for card in hands[0]))
    tricks = Tricks.opening(Contract(kind, 0, longest if kind is Kind.KOLOR else None))
    start = time.thread_time()
    open_hands.deal_values(tricks, open_hands.one_deal(hands), 0)
    between = time.thread_time()
    open_hands.solve(tricks, hands)
    return 1000 * (between - start), 1000 * (time.thread_time() - between)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    count = parser.parse_args().deals
    shuffler = random.Random(66)
    decks = (shuffler.sample(DECK, len(DECK)) for _ in range(count))
    deals = [[frozenset(deck[player::PLAYERS]) for player in range(PLAYERS)] for deck in decks]

    print("| Game | Median | 99th percentile | Longest | All eight leads, median |")
    print("| --- | --- | --- | --- | --- |")
    for kind in Kind:
        values, leads = zip(*(timed(kind, hands) for hands in deals), strict=True)
        slow = statistics.quantiles(values, n=100, method="inclusive")[-1]
        figures = statistics.median(values), slow, max(values), statistics.median(leads)
        print(f"| {kind.replace('_', ' ')} |", " | ".join(f"{ms:.2f} ms" for ms in figures), "|")


if __name__ == "__main__":
    main()
