"""The play of the cards as everyone sees it: duties, tricks, points and the end of a deal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from yatzy.errors import IllegalMoveError
from yatzy.games.sixty_six import rulings
from yatzy.games.sixty_six.cards import DECK, HAND_SIZE, PLAYERS, Card, Hand, Suit
from yatzy.games.sixty_six.contract import Contract, Kind

_OF_SUIT = {suit: frozenset(card for card in DECK if card.suit is suit) for suit in Suit}
_HIGHER_IN_SUIT = {
    kind: {
        card: frozenset(Card.of(card.suit, rank) for rank in order[order.index(card.rank) + 1 :])
        for card in DECK
    }
    for kind, order in rulings.RANK_ORDER.items()
}
# The plainest first.
_DUTIES = {
    "must_follow_suit": "you must follow suit",
    "must_beat": "you must beat the best card so far when you can",
    "must_trump": "with no card of the suit led, you must play a trump",
    "must_overtrump": "you must overtrump when you can",
}


class Play(NamedTuple):
    player: int
    card: Card
    # 20 or 40 when this lead announced a marriage.
    marriage: int = 0


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int

    @property
    def points(self) -> int:
        return sum(play.card.points for play in self.plays)


@dataclass(frozen=True, slots=True)
class Tricks:
    contract: Contract
    leader: int
    table: tuple[Play, ...] = ()
    done: tuple[Trick, ...] = ()
    # By player.
    taken: tuple[int, ...] = (0,) * PLAYERS
    card_points: tuple[int, ...] = (0,) * PLAYERS
    marriage_points: tuple[int, ...] = (0,) * PLAYERS

    @staticmethod
    def opening(contract: Contract) -> "Tricks":
        return Tricks(contract, contract.declarer)

    @property
    def turn(self) -> int:
        return (self.leader + len(self.table)) % PLAYERS

    def plays(self) -> Iterator[Play]:
        for trick in self.done:
            yield from trick.plays
        yield from self.table

    def played_by(self, player: int) -> Hand:
        return frozenset(play.card for play in self.plays() if play.player == player)

    def beating(self, card: Card) -> Hand:
        """The cards that would take a trick from this one."""
        trump = self.contract.trump
        higher = _HIGHER_IN_SUIT[self.contract.kind][card]
        return higher if trump is None or card.suit is trump else higher | _OF_SUIT[trump]

    def best_of(self, plays: Iterable[Play]) -> Play:
        best, *later = plays
        for play in later:
            if play.card in self.beating(best.card):
                best = play
        return best

    def duties(self) -> list[tuple[str, Hand]]:
        """Each duty with the cards that meet it. The first that a hand can meet binds it."""
        if not self.table:
            return []
        winning = self.beating(self.best_of(self.table).card)
        suits = [("must_beat", "must_follow_suit", self.table[0].card.suit)]
        if rulings.MUST_TRUMP and self.contract.trump is not None:
            suits.append(("must_overtrump", "must_trump", self.contract.trump))
        duties = []
        for beat, follow, suit in suits:
            if rulings.MUST_BEAT:
                duties.append((beat, _OF_SUIT[suit] & winning))
            duties.append((follow, _OF_SUIT[suit]))
        return duties

    def playable(self, hand: Hand) -> Hand:
        return next((hand & cards for _, cards in self.duties() if hand & cards), hand)

    def after_playing(self, hand: Hand, card: Card) -> "Tricks":
        """Raises IllegalMoveError with the plainest duty that the card breaks."""
        if card not in hand:
            raise IllegalMoveError("card_not_held", f"{card} is not in the hand", card=str(card))
        playable = self.playable(hand)
        if card in playable:
            return self.after(card, self.is_marriage(hand, card))
        broken = {duty for duty, cards in self.duties() if playable <= cards and card not in cards}
        duty = next(duty for duty in _DUTIES if duty in broken)
        raise IllegalMoveError(duty, f"{card} cannot be played: {_DUTIES[duty]}", card=str(card))

    @property
    def allows_marriage(self) -> bool:
        return not self.table and self.contract.kind in rulings.RACES

    def is_marriage(self, hand: Hand, card: Card) -> bool:
        return self.allows_marriage and card.spouse in hand

    def marriage_value(self, card: Card) -> int:
        return rulings.TRUMP_MARRIAGE if card.suit is self.contract.trump else rulings.MARRIAGE

    def after(self, card: Card, is_marriage: bool) -> "Tricks":
        play = Play(self.turn, card, self.marriage_value(card) if is_marriage else 0)
        table = (*self.table, play)
        marriages = _added(self.marriage_points, play.player, play.marriage)
        if len(table) < PLAYERS:
            return replace(self, table=table, marriage_points=marriages)
        trick = Trick(table, self.best_of(table).player)
        taken = _added(self.taken, trick.winner, 1)
        points = _added(self.card_points, trick.winner, trick.points)
        done = (*self.done, trick)
        return Tricks(self.contract, trick.winner, (), done, taken, points, marriages)

    def side_tricks(self, player: int) -> int:
        return sum(self.taken[each] for each in self.contract.side(player))

    def side_points(self, player: int) -> int:
        if not self.side_tricks(player):
            return 0
        side = self.contract.side(player)
        return sum(self.card_points[each] + self.marriage_points[each] for each in side)

    def losers(self) -> tuple[int, ...] | None:
        """None while the deal is undecided."""
        contract = self.contract
        declarer, defence = (contract.declarer,), contract.opponents
        played_out = len(self.done) == HAND_SIZE
        if contract.kind in rulings.RACES:
            if self.side_points(contract.declarer) >= rulings.TARGET:
                return defence
            if self.side_points(defence[0]) >= rulings.TARGET:
                return declarer
            by_last_trick = defence if self.leader == contract.declarer else declarer
            return by_last_trick if played_out else None
        if contract.kind is Kind.WARSZAWA:
            most = max(self.card_points)
            tied = (player for player, points in enumerate(self.card_points) if points == most)
            return tuple(tied) if played_out else None
        must_not_win = contract.declarer if contract.kind is Kind.MIZERKA else defence[0]
        if self.side_tricks(must_not_win):
            return declarer
        return defence if played_out else None


def _added(counts: tuple[int, ...], player: int, more: int) -> tuple[int, ...]:
    return (*counts[:player], counts[player] + more, *counts[player + 1 :])
