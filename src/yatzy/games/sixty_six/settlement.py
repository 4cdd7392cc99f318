"""Who pays what after a deal. Every stake goes from one person to another, so it sums to zero."""

from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from yatzy.games.sixty_six import rulings
from yatzy.games.sixty_six.auction import Auction, Stage
from yatzy.games.sixty_six.cards import PLAYERS
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.tricks import Tricks

# The place after the three players, at a table of four.
DEALER = PLAYERS


class Payment(NamedTuple):
    payer: int
    payee: int
    # Named for the page: stake, blind, grade, doubling.
    factors: dict[str, int]

    @property
    def stakes(self) -> int:
        return prod(self.factors.values())


@dataclass(frozen=True, slots=True)
class Settlement:
    # made, lost, warszawa, thrown_in or passed_out
    result: str
    payments: tuple[Payment, ...] = ()
    losers: tuple[int, ...] = ()
    grade: str | None = None

    def change(self, place: int) -> int:
        """What a player, or DEALER, gains."""
        return sum(
            payment.stakes * ((payment.payee == place) - (payment.payer == place))
            for payment in self.payments
        )


def settle(auction: Auction, tricks: Tricks | None, seats: int) -> Settlement | None:
    """None while the deal goes on."""
    if auction.stage is Stage.PASSED_OUT:
        return Settlement("passed_out")
    if auction.stage is Stage.THROWN_IN and auction.contract:
        return settle_throw_in(auction.contract)
    losers = tricks and tricks.losers()
    if not tricks or not losers:
        return None
    contract = tricks.contract
    if contract.kind is Kind.WARSZAWA:
        return settle_warszawa(contract, losers, seats)
    grade = None
    if contract.kind in rulings.RACES:
        grade = grade_of(tricks.side_points(losers[0]), tricks.side_tricks(losers[0]))
    return settle_game(contract, contract.declarer not in losers, grade, seats)


def grade_of(losing_points: int, losing_tricks: int) -> str:
    if not losing_tricks:
        return "bez_sztycha"
    return "woda" if losing_points >= rulings.WODA_POINTS else "sztych"


def settle_throw_in(contract: Contract) -> Settlement:
    factors = {"stake": rulings.THROW_IN} | _blind(contract)
    payments = tuple(Payment(contract.declarer, each, factors) for each in contract.opponents)
    return Settlement("thrown_in", payments, (contract.declarer,))


def settle_game(contract: Contract, made: bool, grade: str | None, seats: int) -> Settlement:
    """Any game of the declarer against the other two. Only a race has a grade."""
    with_dealer = {"stake": rulings.STAKES[contract.kind]} | _blind(contract)
    graded = {"grade": rulings.GRADES[grade]} if grade else {}
    factors = dict.fromkeys(contract.opponents, with_dealer | graded | _doubling(contract))
    if seats > PLAYERS:
        factors[DEALER] = with_dealer
    if made:
        paid = tuple(Payment(other, contract.declarer, factors[other]) for other in factors)
        return Settlement("made", paid, contract.opponents, grade)
    paid = tuple(Payment(contract.declarer, other, factors[other]) for other in factors)
    return Settlement("lost", paid, (contract.declarer,), grade)


def settle_warszawa(contract: Contract, losers: tuple[int, ...], seats: int) -> Settlement:
    stake = {"stake": rulings.STAKES[Kind.WARSZAWA]}
    payments = tuple(
        Payment(loser, other, stake if other == DEALER else stake | _doubling(contract))
        for loser in losers
        for other in range(seats)
        if other not in losers
    )
    return Settlement("warszawa", payments, losers)


def _blind(contract: Contract) -> dict[str, int]:
    return {"blind": rulings.BLIND_FACTOR} if contract.blind else {}


def _doubling(contract: Contract) -> dict[str, int]:
    return {"doubling": contract.multiplier} if contract.raises else {}
