"""What each call is worth to the strong player, in stakes.

Open hands are kinder to some games than real play is, and others answer a call with calls of
their own. The constants here make up for that; they were tuned on played deals.
"""

from dataclasses import replace

import numpy as np

from yatzy.advice.sixty_six import open_hands
from yatzy.advice.sixty_six.open_hands import Deals
from yatzy.advice.sixty_six.sampling import sample_deals
from yatzy.advice.sixty_six.stakes import Stakes, stakes_of
from yatzy.games.sixty_six import moves, rulings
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

# The share of lost suit games that the declarer sees coming, and throws in.
_FORESEEN = 0.6
# Taken off a call before eight cards: it is overcalled when that suits the others, and it gives up
# the chance of a pass, which is worth about nothing.
_EARLY_CALL_RISK = {Kind.KOLOR: 1.0, Kind.WARSZAWA: 1.1}
# Taken off a game's value for the kontra that comes when it fails.
_KONTRA_RISK = 0.4
# Taken off a raise, for each unit of K, since the other side may know better and raise again.
_RAISE_RISK = dict.fromkeys(Kind, 0.4) | {Kind.MIZERKA: 1.5, Kind.DURCH: 1.5, Kind.WARSZAWA: 0.65}
# A defence that sees only its own cards lets more through: a game's odds are this much higher.
_TABLE_ODDS = {Kind.MIZERKA: 1.8}
# A call or raise says more of a hand than the sampler's rules of thumb can see. Each one by the
# other side multiplies the odds that they win by this.
_CALLERS_ODDS = {Kind.KOLOR: 1.4, Kind.NO_TRUMPS: 1.3, Kind.MIZERKA: 5.0, Kind.DURCH: 4.0}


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
        values: dict[str, float] = {}
        for move in self._position.legal_moves():
            contract = self._position.auction.after(move).contract
            if contract is None or contract.declarer != self._player:
                values[move] = 0.0
            else:
                risk = _EARLY_CALL_RISK[contract.kind]
                values[move] = self._value(contract, max(values.values()) + risk) - risk
        return values

    def on_eight_cards(self) -> dict[str, float]:
        standing = self._position.auction.contract
        if standing is None:
            passing = 0.0
        elif standing.declarer == self._player and standing.kind is Kind.KOLOR:
            passing = max(self.throwing_in(standing).values())
        else:
            passing = self._value(standing, None)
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
        risk = _RAISE_RISK[contract.kind] * raised.multiplier
        return {
            moves.PASS: self._mean(contract, values),
            moves.RAISES[contract.raises]: self._mean(raised, values) - risk,
        }

    def _declared(self, contract: Contract, rival: float) -> float:
        return self._value(contract, rival + _KONTRA_RISK) - _KONTRA_RISK

    def _value(self, contract: Contract, rival: float | None) -> float:
        return self._mean(contract, self._solved(contract, rival))

    def _solved(self, contract: Contract, rival: float | None) -> open_hands.Values:
        """The results of as many deals as it takes to tell the game's value from `rival`."""
        tricks = Tricks.opening(contract)
        if contract.kind is Kind.WARSZAWA:
            return open_hands.playout_points(tricks, self._deals)
        if contract.kind not in rulings.RACES:
            return open_hands.deal_values(tricks, self._deals, self._player, _NODES_A_BATCH)
        values = np.empty(0, dtype=np.int32)
        for start in range(0, len(self._deals), _BATCH):
            batch = self._deals[start : start + _BATCH]
            values = np.append(
                values, open_hands.deal_values(tricks, batch, self._player, _NODES_A_BATCH)
            )
            error = (self._stakes(contract, values).std() + 1) / np.sqrt(len(values))
            if rival is None or abs(self._mean(contract, values) - rival) > _CLEAR_BY * error:
                break
        return values

    def _stakes(self, contract: Contract, values: open_hands.Values) -> Stakes:
        stakes = stakes_of(values, contract, self._player, self._position.seats)
        stage, declares = self._position.auction.stage, contract.declarer == self._player
        # The declarer of a suit has yet to play on or throw in. Once this player has eight cards,
        # their own choice is weighed in `throwing_in`.
        is_early = stage in (Stage.BLIND, Stage.FOUR_CARDS)
        is_undecided = is_early or (stage is Stage.EIGHT_CARDS and not declares)
        if not is_undecided or contract.kind is not Kind.KOLOR:
            return stakes
        thrown_in = settle_throw_in(contract).change(self._player)
        lost = (values < 0) == declares
        return np.where(lost, _FORESEEN * thrown_in + (1 - _FORESEEN) * stakes, stakes)

    def _mean(self, contract: Contract, values: open_hands.Values) -> float:
        stakes = self._stakes(contract, values)
        if contract.kind is Kind.WARSZAWA:
            return float(stakes.mean())
        return float(np.average(stakes, weights=np.where(values > 0, self._odds(contract), 1.0)))

    def _odds(self, contract: Contract) -> float:
        """How much more a sampled deal counts when this player's side wins it."""
        at_table = _TABLE_ODDS.get(contract.kind, 1.0)
        declares = contract.declarer == self._player
        their_calls = sum(
            call.move in moves.RAISES and (call.player == contract.declarer) != declares
            for call in self._position.auction.calls
        )
        their_calls += not declares and not contract.blind
        odds = at_table if declares else 1 / at_table
        return odds / _CALLERS_ODDS[contract.kind] ** their_calls
