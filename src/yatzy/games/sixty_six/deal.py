"""One deal: the hidden cards, beside the auction and the tricks that everyone sees."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from yatzy.errors import IllegalMoveError
from yatzy.games.fields import Fields
from yatzy.games.sixty_six.auction import Auction, Stage
from yatzy.games.sixty_six.cards import DECK, PACKET, PLAYERS, Card, Hand, read_hands
from yatzy.games.sixty_six.moves import CARD_MOVES, MOVE_OF_CARD
from yatzy.games.sixty_six.position import Position, read_seats, replayed
from yatzy.games.sixty_six.settlement import Settlement, settle
from yatzy.games.sixty_six.tricks import Tricks


@dataclass(frozen=True, slots=True)
class Deal:
    seats: int
    # In the order of dealing: four to each player from the dealer's left, and again.
    deck: tuple[Card, ...]
    auction: Auction = field(default_factory=Auction)
    tricks: Tricks | None = None
    settlement: Settlement | None = None

    @staticmethod
    def shuffled(seats: int, order: Iterable[int]) -> "Deal":
        return Deal(seats, tuple(DECK[number] for number in order))

    @staticmethod
    def of_hands(seats: int, hands: Sequence[Sequence[Card]]) -> "Deal":
        """The deal that gives each player these cards, the first four of them first."""
        packets = (hand[start : start + PACKET] for start in (0, PACKET) for hand in hands)
        return Deal(seats, tuple(card for packet in packets for card in packet))

    @staticmethod
    def read(given: Fields) -> "Deal":
        """From `hands`, three of eight cards as they were dealt, and the `moves` so far."""
        dealt = Deal.of_hands(read_seats(given), read_hands(given.required("hands")))
        return replayed(dealt, given, "moves")

    @property
    def turn(self) -> int | None:
        if self.settlement:
            return None
        return self.tricks.turn if self.tricks else self.auction.turn

    @property
    def moves(self) -> list[str]:
        plays = self.tricks.plays() if self.tricks else ()
        calls = [call.move for call in self.auction.calls]
        return calls + [MOVE_OF_CARD[play.card] for play in plays]

    def dealt_to(self, player: int) -> tuple[Card, ...]:
        """The cards that the player has been given so far, played or not."""
        first, second = player * PACKET, (PLAYERS + player) * PACKET
        cards = self.deck[first : first + PACKET] + self.deck[second : second + PACKET]
        return cards[: self.auction.cards_dealt]

    def hand(self, player: int) -> Hand:
        dealt = frozenset(self.dealt_to(player))
        return dealt - self.tricks.played_by(player) if self.tricks else dealt

    def position(self) -> Position:
        """What the player on turn knows."""
        player = self.turn
        assert player is not None
        return Position(self.seats, player, self.hand(player), self.auction, self.tricks)

    def after(self, move: str) -> "Deal":
        if self.settlement:
            raise IllegalMoveError("deal_over", "the deal is over")
        auction, tricks = self.auction, self.tricks
        if tricks and move in CARD_MOVES:
            tricks = tricks.after_playing(self.hand(tricks.turn), CARD_MOVES[move])
        else:
            auction = auction.after(move)
            if auction.stage is Stage.PLAY and auction.contract:
                tricks = Tricks.opening(auction.contract)
        return Deal(self.seats, self.deck, auction, tricks, settle(auction, tricks, self.seats))
