"""Change the cards that a viewer cannot see, and all that they are sent stays the same."""

import itertools
import random
from dataclasses import replace

import pytest

from tests.advice.games import ENGINE
from tests.games.sixty_six.deals import after_all, cautious_choice
from tests.table.party import Party
from yatzy.errors import IllegalMoveError, YatzyError
from yatzy.games import find_game
from yatzy.games.chance import SeededChance
from yatzy.games.sixty_six.deal import Deal
from yatzy.games.sixty_six.moves import MOVES
from yatzy.table import commands
from yatzy.table.command_reader import read_command
from yatzy.table.log import log_entries
from yatzy.table.tokens import hash_token
from yatzy.table.view import view
from yatzy.v1.table_pb2 import Table

GAME = find_game("sixty-six")
PEOPLE = ("Åse", "Ola", "Kari", "Jan", "Liv", "Per", "Eva")


def twin(match, viewer, choose):
    """The same public history with other hidden cards. A viewer of None sees no hand."""
    deal, seating = match.deal, match.seating(match.number)[:3]
    seen = {play.card for play in deal.tricks.plays()} if deal.tricks else set()
    if viewer in seating:
        seen |= set(deal.dealt_to(seating.index(viewer)))
    hidden = [place for place, card in enumerate(deal.deck) if card not in seen]
    for swaps in (12, 6, 3, 2, 1, 1, 1) if len(hidden) > 1 else ():
        deck = list(deal.deck)
        for one, other in (choose.sample(hidden, 2) for _ in range(swaps)):
            deck[one], deck[other] = deck[other], deck[one]
        try:
            changed = after_all(Deal(deal.seats, tuple(deck)), deal.moves)
        except IllegalMoveError:
            continue
        # Marriages are public.
        if changed.tricks == deal.tricks:
            return replace(match, deal=changed)
    return match


def states(seats, seed):
    choose, chance = random.Random(seed), SeededChance(seed)
    state = GAME.set_up(GAME.read_settings({"seats": seats, "deals": 3}), seats, 0, chance).state
    while (seat := GAME.seat_to_move(state)) is not None:
        yield state
        move = cautious_choice(GAME.legal_moves(state, seat), choose)
        state = GAME.apply(state, seat, move, chance).state


def without_open_deals(entries):
    """Only the entry that settles a deal may show its cards."""
    return [entry | {"open": None} if entry["kind"] == "settled" else entry for entry in entries]


def outcome(state, seat, move):
    """What the mover learns by trying. A move that ends the deal may show everything."""
    try:
        step = GAME.apply(state, seat, move, SeededChance(0))
    except YatzyError as error:
        return error.code, error.message, error.details
    return without_open_deals(step.happenings), step.ends_turn


def all_that_is_sent(state, viewer):
    if viewer is None:
        return GAME.view(state, None), GAME.seat_to_move(state), GAME.totals(state)
    tries = MOVES if viewer == GAME.seat_to_move(state) else MOVES[::9]
    return (
        GAME.view(state, viewer),
        GAME.legal_moves(state, viewer),
        GAME.position(state, viewer),
        [outcome(state, viewer, move) for move in tries],
    )


@pytest.mark.parametrize("seats", [3, 4])
def test_views_moves_positions_errors_and_log_entries_do_not_depend_on_hidden_cards(seats):
    choose, compared, changed = random.Random(seats), 0, 0
    for state in itertools.chain(*(states(seats, seed) for seed in range(3))):
        for viewer in (None, *range(seats)):
            other = twin(state, viewer, choose)
            assert all_that_is_sent(other, viewer) == all_that_is_sent(state, viewer)
            compared, changed = compared + 1, changed + (other != state)
    assert changed > 0.9 * compared > 500


def test_a_twin_would_betray_a_view_that_shows_another_hand():
    state = next(state for state in states(4, 1) if state.deal.tricks)
    assert GAME.view(twin(state, None, random.Random(1)), 0) != GAME.view(state, 0)


def test_advice_and_computer_moves_do_not_depend_on_hidden_cards():
    coach, choose = ENGINE.coach(GAME), random.Random(1)

    def answers(state, seat):
        position = GAME.position(state, seat)
        moves = [coach.choose_move(position, player, 7) for player in GAME.computer_players]
        return coach.advise(position, 4, "en"), moves

    for state in itertools.islice(states(4, 5), 0, None, 5):
        seat = GAME.seat_to_move(state)
        assert answers(twin(state, seat, choose), seat) == answers(state, seat)


def with_state(table, state):
    other = Table.FromString(table.SerializeToString())
    other.game.state = GAME.encode(state)
    return other


@pytest.mark.parametrize("seats", [3, 4])
def test_a_table_sends_players_dealer_and_spectators_nothing_of_hidden_cards(seats):
    party = Party(*PEOPLE, rules="sixty-six", settings={"seats": seats, "deals": 4}, seed=seats)
    party.move("Åse", "start")
    assert {party.view(who)["role"] for who in PEOPLE} == {"player", "waiting", "spectator"}
    while party.view()["phase"] == "playing":
        table, state = party.table, GAME.decode(party.table.game.state)
        for who in PEOPLE:
            seen = party.view(who)
            other = twin(state, next(iter(seen["you"]["seats"]), None), party.random)
            assert view(with_state(table, other), party.member(who)) == seen
            # The record and the secret hold every shuffle.
            assert not seen["has_record"]
            assert seen["fairness"]["current"]["secret"] is None

        turn = party.view()["turn"]
        mover = party.view()["players"][turn]["name"]
        move = cautious_choice(party.view(mover)["legal"], party.random)
        command = read_command({"id": "twin", "command": "move", "move": move})
        other = with_state(table, twin(state, turn, party.random))
        logged = log_entries(commands.apply(other, hash_token(mover), command, party.system))
        told = log_entries(party.move(mover, move))
        assert without_open_deals(told) == without_open_deals(logged)


def test_all_cards_are_shown_to_everyone_once_the_deal_is_over():
    state = next(state for state in states(4, 2) if state.last_deal)
    shown = GAME.view(state, None)["last_deal"]["dealt"]
    assert shown == [[str(card) for card in state.last_deal.dealt_to(p)] for p in range(3)]
    assert len({card for hand in shown for card in hand}) == 24


@pytest.mark.parametrize("seats", [3, 4])
def test_the_log_shows_each_finished_deal_once_and_nothing_of_the_next(seats):
    party = Party(*PEOPLE[:seats], rules="sixty-six", settings={"seats": seats, "deals": 6})
    party.move("Åse", "start")
    shown = {}
    while party.view()["phase"] == "playing":
        assert party.step().ByteSize() < 4096
        if last := party.view()["game"]["last_deal"]:
            del last["tricks"], last["last_trick"]
            shown[last["number"]] = last
        assert [entry["open"] for entry in party.log if "open" in entry] == list(shown.values())
    assert len(shown) == 6
