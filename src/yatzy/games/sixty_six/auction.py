"""The calls before the play. All of it is public: an auction knows no card."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from yatzy.errors import IllegalMoveError
from yatzy.games.sixty_six import moves, rulings
from yatzy.games.sixty_six.cards import HAND_SIZE, PACKET, PLAYERS
from yatzy.games.sixty_six.contract import Contract, Kind


class Stage(StrEnum):
    BLIND = "blind"
    FOUR_CARDS = "four_cards"
    EIGHT_CARDS = "eight_cards"
    THROW_IN = "throw_in"
    DOUBLING = "doubling"
    # The three ways in which an auction ends.
    PLAY = "play"
    THROWN_IN = "thrown_in"
    PASSED_OUT = "passed_out"


class Call(NamedTuple):
    player: int
    stage: Stage
    move: str


@dataclass(frozen=True, slots=True)
class Auction:
    stage: Stage = Stage.BLIND
    # Those who have yet to speak in this round, the next one first.
    waiting: tuple[int, ...] = tuple(range(PLAYERS))
    contract: Contract | None = None
    calls: tuple[Call, ...] = ()

    @property
    def turn(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def cards_dealt(self) -> int:
        """To each player."""
        return {Stage.BLIND: 0, Stage.FOUR_CARDS: PACKET}.get(self.stage, HAND_SIZE)

    def legal_calls(self) -> list[str]:
        contract = self.contract
        match self.stage:
            case Stage.BLIND:
                return [moves.PASS, moves.NEVER_BLIND, *moves.BLIND_CALLS]
            case Stage.FOUR_CARDS:
                return [moves.PASS, *([] if contract else [moves.WARSZAWA]), *moves.KOLOR_CALLS]
            case Stage.EIGHT_CARDS:
                return [moves.PASS, *_calls_above(contract)]
            case Stage.THROW_IN:
                return [moves.PLAY_ON, moves.THROW_IN]
            case Stage.DOUBLING if contract:
                return [moves.PASS, moves.RAISES[contract.raises]]
        return []

    def after(self, move: str) -> "Auction":
        if move not in self.legal_calls():
            code, rule = self._rule_against(move)
            raise IllegalMoveError(code, f"{move} is not allowed: {rule}", move=move)
        player = self.waiting[0]
        calls = (*self.calls, Call(player, self.stage, move))
        heard = replace(self, waiting=self.waiting[1:], calls=calls)
        match self.stage:
            case Stage.BLIND:
                return heard._after_blind(player, move)
            case Stage.FOUR_CARDS:
                return heard._after_four_cards(player, move)
            case Stage.EIGHT_CARDS:
                return heard._after_eight_cards(player, move)
            case Stage.THROW_IN if move == moves.THROW_IN:
                return heard._ending(Stage.THROWN_IN)
            case Stage.THROW_IN:
                return heard._doubling(None)
        return heard._after_doubling(player, move)

    def _opening(self, stage: Stage, contract: Contract | None) -> "Auction":
        return Auction(stage, tuple(range(PLAYERS)), contract, self.calls)

    def _ending(self, stage: Stage) -> "Auction":
        return Auction(stage, (), self.contract, self.calls)

    def _after_blind(self, player: int, move: str) -> "Auction":
        if move in moves.BLIND_CALLS:
            contract = Contract(Kind.KOLOR, player, moves.BLIND_CALLS[move], blind=True)
            return self._opening(Stage.EIGHT_CARDS, contract)
        return self if self.waiting else self._opening(Stage.FOUR_CARDS, None)

    def _after_four_cards(self, player: int, move: str) -> "Auction":
        if move in moves.KOLOR_CALLS:
            contract = Contract(Kind.KOLOR, player, moves.KOLOR_CALLS[move])
            return self._opening(Stage.EIGHT_CARDS, contract)
        standing = Contract(Kind.WARSZAWA, player) if move == moves.WARSZAWA else self.contract
        if self.waiting:
            return replace(self, contract=standing)
        return self._opening(Stage.EIGHT_CARDS, standing)

    def _after_eight_cards(self, player: int, move: str) -> "Auction":
        # A new contract is not blind, so the doubling of a beaten blind call lapses.
        standing = self.contract if move == moves.PASS else Contract(moves.GAME_CALLS[move], player)
        auction = replace(self, contract=standing)
        # Nobody is asked who could only pass.
        return auction if self.waiting and _calls_above(standing) else auction._after_bidding()

    def _after_bidding(self) -> "Auction":
        if self.contract is None:
            return self._ending(Stage.PASSED_OUT)
        if self.contract.kind is Kind.KOLOR:
            return replace(self, stage=Stage.THROW_IN, waiting=(self.contract.declarer,))
        return self._doubling(None)

    def _after_doubling(self, player: int, move: str) -> "Auction":
        if move == moves.PASS:
            return self if self.waiting else self._ending(Stage.PLAY)
        assert self.contract is not None
        raised = replace(self.contract, raises=self.contract.raises + 1)
        return replace(self, contract=raised)._doubling(player)

    def _doubling(self, last_raiser: int | None) -> "Auction":
        """Asks those who may make the next raise."""
        contract = self.contract
        assert contract is not None
        if contract.raises == len(moves.RAISES):
            return self._ending(Stage.PLAY)
        if contract.kind is Kind.WARSZAWA:
            voices = tuple(player for player in contract.opponents if player != last_raiser)
        else:
            voices = (contract.declarer,) if contract.raises % 2 else contract.opponents
        return replace(self, stage=Stage.DOUBLING, waiting=voices)

    def _rule_against(self, move: str) -> tuple[str, str]:
        if move in moves.CARD_MOVES:
            return "auction_not_over", "no card is played until the auction is over"
        if not self.waiting:
            return "auction_over", "the auction is over"
        if move in moves.BLIND_CALLS or move == moves.NEVER_BLIND:
            return "blind_before_cards", "a blind call comes before any card is seen"
        if move == moves.WARSZAWA and self.stage is Stage.FOUR_CARDS:
            return "warszawa_stands", "warszawa has been called already"
        if move in moves.KOLOR_CALLS or move == moves.WARSZAWA:
            return "called_on_four", "a suit or warszawa is called on the first four cards"
        if move in moves.GAME_CALLS and self.stage is Stage.EIGHT_CARDS:
            return "call_too_low", "a call must be higher than the one that stands"
        if move in moves.GAME_CALLS:
            return "called_on_eight", "that game is called in the one round on eight cards"
        if move in moves.RAISES and self.stage is Stage.DOUBLING:
            return "raise_out_of_order", f"raises come in the order {', '.join(moves.RAISES)}"
        if move in moves.RAISES:
            return "raise_too_early", "doubling begins when the game is settled"
        if move == moves.PASS:
            return "play_on_or_throw_in", "the declarer must play on or throw in"
        return "only_suit_throws_in", "only a player whose suit stands plays on or throws in"


def _calls_above(contract: Contract | None) -> list[str]:
    ladder = rulings.HIGHER_CALLS
    beaten = ladder.index(contract.kind) + 1 if contract and contract.kind in ladder else 0
    return [move for move, kind in moves.GAME_CALLS.items() if kind in ladder[beaten:]]
