"""A deal with all cards face up: what each card was worth with best play from there on."""

from collections.abc import Iterator

import numpy as np

from yatzy.advice.shapes import Unit
from yatzy.advice.sixty_six import open_hands
from yatzy.advice.sixty_six.shapes import JudgedCard
from yatzy.advice.sixty_six.stakes import stakes_of
from yatzy.games.sixty_six.cards import PLAYERS
from yatzy.games.sixty_six.contract import Kind
from yatzy.games.sixty_six.deal import Deal
from yatzy.games.sixty_six.moves import CARD_MOVES, MOVE_OF_CARD


def unit(deal: Deal) -> Unit:
    contract = deal.auction.contract
    return "card_points" if contract and contract.kind is Kind.WARSZAWA else "stakes"


def exact_values(deal: Deal) -> dict[str, int]:
    """For the player on turn, best first, in `unit`: stakes won, or card points taken, negated."""
    tricks = deal.tricks
    if tricks is None or deal.turn is None:
        return {}
    solved = open_hands.solve(tricks, [deal.hand(player) for player in range(PLAYERS)])
    values = np.array(list(solved.values()))
    if tricks.contract.kind is not Kind.WARSZAWA:
        values = stakes_of(values, tricks.contract, tricks.turn, deal.seats)
    return {MOVE_OF_CARD[card]: int(value) for card, value in zip(solved, values, strict=True)}


def judged_cards(deal: Deal) -> Iterator[JudgedCard]:
    """Each card that was played, beside what else could have been."""
    before = Deal(deal.seats, deal.deck)
    for move in deal.moves:
        if move in CARD_MOVES and before.turn is not None:
            values = exact_values(before)
            best = next(iter(values))
            loss = values[best] - values[move]
            yield {
                "player": before.turn,
                "move": move,
                "best": best if loss else move,
                "loss": loss,
                "cards": {str(CARD_MOVES[each]): value for each, value in values.items()},
            }
        before = before.after(move)
