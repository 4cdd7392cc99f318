"""The easy computer player: rules of thumb, and no look ahead."""

from yatzy.advice.sixty_six.hand_strength import PAR, strength
from yatzy.advice.sixty_six.open_hands import mask_of
from yatzy.games.sixty_six import moves, rulings
from yatzy.games.sixty_six.auction import Stage
from yatzy.games.sixty_six.cards import DECK, Card, Hand
from yatzy.games.sixty_six.contract import Kind
from yatzy.games.sixty_six.position import Position
from yatzy.games.sixty_six.tricks import Tricks

_SUIT_ON_FOUR = 4.2
_WARSZAWA_ON_FOUR = -0.8
# How far from par a hand must be.
_OVERCALL = 0.5
_THROW_IN = -1.5
_KONTRA = -0.5


def choose(position: Position) -> str:
    if position.tricks:
        return moves.MOVE_OF_CARD[cards_by_preference(position.tricks, position.hand)[0]]
    hand, legal = mask_of(position.hand), position.legal_moves()
    contract = position.auction.contract

    match position.auction.stage:
        case Stage.BLIND:
            # It stands in for people too, and must not give up their blind calls for good.
            return moves.PASS
        case Stage.FOUR_CARDS:
            return _call_on_four(hand, legal)
        case Stage.EIGHT_CARDS:
            games = [(call, kind) for call, kind in moves.GAME_CALLS.items() if call in legal]
            good = [call for call, kind in games if strength(hand, kind) >= PAR[kind] + _OVERCALL]
            return good[-1] if good else moves.PASS

    assert contract is not None
    above_par = strength(hand, contract.kind, contract.trump) - PAR[contract.kind]
    if position.auction.stage is Stage.THROW_IN:
        return moves.THROW_IN if above_par < _THROW_IN else moves.PLAY_ON
    doubles = contract.kind is Kind.KOLOR and not contract.raises and above_par >= _KONTRA
    return moves.RAISES[0] if doubles else moves.PASS


def _call_on_four(hand: int, legal: list[str]) -> str:
    suits = {call: float(strength(hand, Kind.KOLOR, s)) for call, s in moves.KOLOR_CALLS.items()}
    best = max(suits, key=suits.__getitem__)
    if suits[best] >= _SUIT_ON_FOUR:
        return best
    low = strength(hand, Kind.WARSZAWA) >= _WARSZAWA_ON_FOUR
    return moves.WARSZAWA if low and moves.WARSZAWA in legal else moves.PASS


def cards_by_preference(tricks: Tricks, hand: Hand) -> list[Card]:
    """The playable cards, the most natural first."""
    wants_tricks = tricks.contract.kind not in (Kind.MIZERKA, Kind.WARSZAWA)
    unseen = frozenset(DECK) - hand - {play.card for play in tricks.plays()}
    order = rulings.RANK_ORDER[tricks.contract.kind]

    def appeal(card: Card) -> tuple[int, int]:
        height = order.index(card.rank)
        if not wants_tricks:
            return (0, -height) if _takes_lead(tricks, card) else (1, height)
        if tricks.table:
            return _appeal_in_following(tricks, card, height)
        if not any(other.suit is card.suit for other in tricks.beating(card) & unseen):
            return 3, height + len(order) * (card.suit is tricks.contract.trump)
        if tricks.is_marriage(hand, card):
            return 2, tricks.marriage_value(card) - height
        return int(card.suit is not tricks.contract.trump), -height

    return sorted(sorted(tricks.playable(hand)), key=appeal, reverse=True)


def _takes_lead(tricks: Tricks, card: Card) -> bool:
    return not tricks.table or card in tricks.beating(tricks.best_of(tricks.table).card)


def _appeal_in_following(tricks: Tricks, card: Card, height: int) -> tuple[int, int]:
    if _takes_lead(tricks, card):
        return 1, height
    partner_leads = tricks.best_of(tricks.table).player in tricks.contract.side(tricks.turn)
    return 0, height if partner_leads and tricks.contract.kind in rulings.RACES else -height
