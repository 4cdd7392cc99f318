"""66 behind the interface that every game offers."""

from collections.abc import Iterator
from dataclasses import replace

from yatzy.errors import IllegalMoveError, InvalidInputError
from yatzy.games.interface import Chance, Game, Happening, Step, require_turn
from yatzy.games.settings import Settings
from yatzy.games.sixty_six import moves, shapes, views
from yatzy.games.sixty_six.auction import Stage
from yatzy.games.sixty_six.cards import DECK
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.deal import Deal
from yatzy.games.sixty_six.rulings import NAME, SETTINGS
from yatzy.games.sixty_six.settlement import Settlement
from yatzy.games.sixty_six.state import Match, decode, encode


class SixtySixGame(Game[Match]):
    name = NAME
    family = NAME
    settings = SETTINGS
    computer_players = ("easy", "strong")
    advice_levels = (3, 4)
    has_hidden_hands = True
    describe = staticmethod(views.describe)
    read_move = staticmethod(moves.read_move)
    view = staticmethod(views.view)
    encode = staticmethod(encode)
    decode = staticmethod(decode)

    def player_counts(self, settings: Settings) -> range:
        seats = int(settings["seats"])
        return range(seats, seats + 1)

    def set_up(self, settings: Settings, players: int, first: int, chance: Chance) -> Step[Match]:
        seats = int(settings["seats"])
        if players != seats:
            message = f"this game needs {seats} players"
            raise InvalidInputError("bad_player_count", message, field="players")
        match = Match(seats, int(settings["deals"]), (first - 1) % seats, deal=None)
        return Step(_dealt(match, chance), (_dealing(match),), ends_turn=True)

    def change_settings(self, state: Match, settings: Settings) -> Match:
        """With fewer deals than have been played, the game ends after the one in play."""
        return replace(state, deals=int(settings["deals"]))

    def check_change(self, state: Match, settings: Settings) -> None:
        if int(settings["deals"]) < state.number:
            message = f"deal {state.number} has begun, so the game cannot have fewer deals"
            raise IllegalMoveError("deals_played", message, deal=state.number)

    def seat_to_move(self, state: Match) -> int | None:
        player = state.deal.turn if state.deal else None
        return None if player is None else state.seating(state.number)[player]

    def apply(self, state: Match, seat: int, move: str, chance: Chance) -> Step[Match]:
        move = moves.read_move(move)
        require_turn(self.seat_to_move(state), seat)
        assert state.deal is not None
        deal = state.deal.after(move)
        happenings = list(_happenings(state, seat, move, deal))
        if move == moves.NEVER_BLIND:
            state = replace(state, never_blind=state.never_blind | {seat})
        if deal.settlement is None:
            return Step(_past_never_blind(state, deal), tuple(happenings), ends_turn=True)
        state = state.settled(deal)
        if len(state.rows) < state.deals:
            state = _dealt(state, chance)
            happenings.append(_dealing(state))
        return Step(state, tuple(happenings), ends_turn=True)


def _dealt(match: Match, chance: Chance) -> Match:
    return _past_never_blind(match, Deal.shuffled(match.seats, chance.shuffle(len(DECK))))


def _past_never_blind(match: Match, deal: Deal) -> Match:
    """Puts the deal in play, with a pass for each on turn who has said "never blind"."""
    seating = match.seating(match.number)
    while (
        deal.auction.stage is Stage.BLIND and seating[deal.auction.waiting[0]] in match.never_blind
    ):
        deal = deal.after(moves.PASS)
    return replace(match, deal=deal)


def _dealing(match: Match) -> shapes.Dealt:
    return {"kind": "dealt", "seat": match.dealer(match.number), "deal": match.number}


def _happenings(match: Match, seat: int, move: str, deal: Deal) -> Iterator[Happening]:
    seating, tricks = match.seating(match.number), deal.tricks
    if tricks and move in moves.CARD_MOVES:
        *_, play = tricks.plays()
        yield shapes.Played(kind="played", seat=seat, card=str(play.card), marriage=play.marriage)
        if not tricks.table:
            trick = tricks.done[-1]
            yield shapes.TookTrick(
                kind="took_trick", seat=seating[trick.winner], points=trick.points
            )
    else:
        yield shapes.Called(kind="called", seat=seat, call=move)
    if deal.settlement:
        # The state keeps only the last deal, so the log is where an earlier one is found.
        first, *others = _settled(match, deal.auction.contract, deal.settlement)
        first["open"] = views.logged_deal(match, deal)
        yield from (first, *others)


def _settled(
    match: Match, contract: Contract | None, settlement: Settlement
) -> Iterator[shapes.Settled]:
    """One happening for the declarer, in warszawa for each loser, and else for the dealer."""
    seating = match.seating(match.number)
    players = [seating.index(match.dealer(match.number))]
    if contract is not None:
        players = [*settlement.losers] if contract.kind is Kind.WARSZAWA else [contract.declarer]
    for player in players:
        yield {
            "kind": "settled",
            "deal": match.number,
            "result": settlement.result,
            "seat": seating[player],
            "game": contract.kind.value if contract else None,
            "stakes": settlement.change(player),
        }
