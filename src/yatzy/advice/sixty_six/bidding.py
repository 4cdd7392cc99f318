"""What each call is worth to the strong player, in stakes.

Open hands are kinder to some games than real play is, and others answer a call with calls of
their own. The constants here make up for that; they were tuned on played deals.
"""

from dataclasses import replace

import numpy as np

from yatzy.advice.sixty_six import open_hands
from yatzy.advice.sixty_six.open_hands import Deals
from yatzy.advice.sixty_six.sampling import sample_deals
from yatzy.advice.sixty_six.stakes import Stakes, stakes_of_points, stakes_of_values
from yatzy.games.sixty_six import moves
from yatzy.games.sixty_six.auction import Stage
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.position import Position
from yatzy.games.sixty_six.settlement import settle_throw_in
from yatzy.games.sixty_six.tricks import Tricks

_DEALS = 80
# Deals are solved in batches of this many, until a call is clearly above or below its rival.
_BATCH = 16
_CLEAR_BY = 1.5
_NODES_A_BATCH = 60_000

# What a pass is worth while the others may still call.
_PASS_BEFORE_EIGHT = -0.5
# The share of lost suit games that the declarer sees coming, and throws in.
_FORESEEN = 0.6
# A game that is made with open hands with chance p is made at the table with p to this power.
_ODDS_POWER = {Kind.MIZERKA: 0.7}
# Taken off a game's value for the kontra that comes when it fails.
_KONTRA_RISK = {
    Kind.KOLOR: 0.3,
    Kind.NO_TRUMPS: 0.5,
    Kind.MIZERKA: 1.0,
    Kind.DURCH: 1.0,
    Kind.WARSZAWA: 0.5,
}
# Taken off a raise, for each unit of K, since the other side may know better and raise again.
_RAISE_RISK = 0.4


def call_values(position: Position, random: np.random.Generator) -> dict[str, float]:
    """In the order of the legal moves, so that a pass wins a tie."""
    judge = _Judge(position, sample_deals(position, _DEALS, random))
    standing = position.auction.contract
    match position.auction.stage:
        case Stage.BLIND | Stage.FOUR_CARDS:
            return judge.before_eight_cards()
        case Stage.EIGHT_CARDS:
            return judge.on_eight_cards()
        case Stage.THROW_IN if standing:
            return judge.throwing_in(standing)
    assert standing is not None
    return judge.doubling(standing)


class _Judge:
    def __init__(self, position: Position, deals: Deals) -> None:
        self._position = position
        self._player = position.player
        self._deals = deals

    def before_eight_cards(self) -> dict[str, float]:
        values = {}
        for move in self._position.legal_moves():
            contract = self._position.auction.after(move).contract
            if contract is None or contract.declarer != self._player:
                values[move] = _PASS_BEFORE_EIGHT
            else:
                values[move] = self._declared(contract, max(values.values()), undecided=True)
        return values

    def on_eight_cards(self) -> dict[str, float]:
        standing = self._position.auction.contract
        if standing is None:
            passing = 0.0
        elif standing.declarer == self._player and standing.kind is Kind.KOLOR:
            passing = max(self.throwing_in(standing).values())
        else:
            passing = self._value(standing, None, undecided=True)
        values = {moves.PASS: passing}
        for move in self._position.legal_moves()[1:]:
            contract = Contract(moves.GAME_CALLS[move], self._player)
            values[move] = self._declared(contract, max(values.values()))
        return values

    def throwing_in(self, contract: Contract) -> dict[str, float]:
        price = float(settle_throw_in(contract).change(self._player))
        return {moves.PLAY_ON: self._declared(contract, price), moves.THROW_IN: price}

    def doubling(self, contract: Contract) -> dict[str, float]:
        raised = replace(contract, raises=contract.raises + 1)
        values = self._solved(contract, 0.0)
        risk = _RAISE_RISK * raised.multiplier
        return {
            moves.PASS: self._mean(contract, values),
            moves.RAISES[contract.raises]: self._mean(raised, values) - risk,
        }

    def _declared(self, contract: Contract, rival: float, undecided: bool = False) -> float:
        risk = _KONTRA_RISK[contract.kind]
        return self._value(contract, rival + risk, undecided) - risk

    def _value(self, contract: Contract, rival: float | None, undecided: bool) -> float:
        """`undecided` where the declarer of a suit has yet to play on or throw in."""
        return self._mean(contract, self._solved(contract, rival, undecided), undecided)

    def _solved(
        self, contract: Contract, rival: float | None, undecided: bool = False
    ) -> open_hands.Values:
        """The results of as many deals as it takes to tell the game's value from `rival`."""
        tricks = Tricks.opening(contract)
        if contract.kind is Kind.WARSZAWA:
            return open_hands.playout_points(tricks, self._deals)
        values = np.empty(0, dtype=np.int32)
        for start in range(0, len(self._deals), _BATCH):
            batch = self._deals[start : start + _BATCH]
            values = np.append(
                values, open_hands.deal_values(tricks, batch, self._player, _NODES_A_BATCH)
            )
            error = (self._stakes(contract, values, undecided).std() + 1) / np.sqrt(len(values))
            if (
                rival is None
                or abs(self._mean(contract, values, undecided) - rival) > _CLEAR_BY * error
            ):
                break
        return values

    def _stakes(self, contract: Contract, values: open_hands.Values, undecided: bool) -> Stakes:
        to_stakes = stakes_of_points if contract.kind is Kind.WARSZAWA else stakes_of_values
        stakes = to_stakes(values, contract, self._player, self._position.seats)
        if not undecided or contract.kind is not Kind.KOLOR:
            return stakes
        thrown_in = settle_throw_in(contract).change(self._player)
        lost = (values < 0) == (contract.declarer == self._player)
        return np.where(lost, _FORESEEN * thrown_in + (1 - _FORESEEN) * stakes, stakes)

    def _mean(
        self, contract: Contract, values: open_hands.Values, undecided: bool = False
    ) -> float:
        if contract.kind not in _ODDS_POWER:
            return float(self._stakes(contract, values, undecided).mean())
        made = 1 if contract.declarer == self._player else -1
        chance = float(np.mean(values == made)) ** _ODDS_POWER[contract.kind]
        if_made, if_lost = self._stakes(contract, np.array([made, -made]), undecided).tolist()
        return float(chance * if_made + (1 - chance) * if_lost)
