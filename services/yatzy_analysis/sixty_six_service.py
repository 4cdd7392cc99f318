"""The open-hand solver of 66, for other programs."""

from yatzy.advice.sixty_six import open_hands
from yatzy.errors import IllegalMoveError
from yatzy.games.sixty_six.cards import PLAYERS, Hand, Suit, read_cards, read_hands
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.position import impossible
from yatzy.games.sixty_six.tricks import Tricks
from yatzy.v1 import sixty_six_pb2 as pb
from yatzy.v1.sixty_six_pb2_grpc import SixtySixServiceServicer
from yatzy_analysis.calls import Context, EngineService, peer, rpc

_KINDS = {pb.SixtySixGame.Value(f"SIXTY_SIX_GAME_{kind.name}"): kind for kind in Kind}
_SUITS = {pb.SixtySixSuit.Value(f"SIXTY_SIX_SUIT_{suit.name}"): suit for suit in Suit}
_UNITS = {Kind.KOLOR: "grade", Kind.NO_TRUMPS: "grade", Kind.WARSZAWA: "card_points"}


class SixtySixService(EngineService, SixtySixServiceServicer):
    @rpc
    async def SolveOpenHands(
        self, request: pb.SolveOpenHandsRequest, context: Context
    ) -> pb.SolveOpenHandsResponse:
        tricks, hands = _read_deal(request)
        values = await self._run(lambda _: open_hands.solve(tricks, hands), peer(context))
        cards = [pb.SixtySixCardValue(card=str(card), value=each) for card, each in values.items()]
        return pb.SolveOpenHandsResponse(
            player=tricks.turn, cards=cards, unit=_UNITS.get(tricks.contract.kind, "win")
        )


def _read_contract(request: pb.SolveOpenHandsRequest) -> Contract:
    if request.game not in _KINDS:
        raise impossible("game", f"choose a game from {', '.join(Kind)}")
    kind = _KINDS[request.game]
    if request.trump not in (_SUITS if kind is Kind.KOLOR else [pb.SIXTY_SIX_SUIT_UNSPECIFIED]):
        raise impossible("trump", "kolor needs a trump suit, and the other games have none")
    if request.declarer >= PLAYERS:
        raise impossible("declarer", "the declarer is player 0, 1 or 2")
    return Contract(kind, request.declarer, _SUITS.get(request.trump))


def _read_deal(request: pb.SolveOpenHandsRequest) -> tuple[Tricks, list[Hand]]:
    tricks = Tricks.opening(_read_contract(request))
    hands = [frozenset(cards) for cards in read_hands([list(h.cards) for h in request.hands])]
    for card in read_cards(list(request.played), "played"):
        player = tricks.turn
        try:
            tricks = tricks.after_playing(hands[player], card)
        except IllegalMoveError as error:
            raise impossible("played", f"player {player}: {error.message}") from error
        if tricks.losers():
            raise impossible("played", f"the deal is decided by {card}")
        hands[player] -= {card}
    return tricks, hands
