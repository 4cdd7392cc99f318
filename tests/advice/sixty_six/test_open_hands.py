import itertools
import random
from bisect import bisect
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest

from tests.advice.sixty_six.minimax import minimax, minimax_by_card
from tests.games.sixty_six.deals import contract_of, deal_of, random_deals, tricks_of
from yatzy._solver import sixty_six as compiled
from yatzy.advice.sixty_six import open_hands
from yatzy.games.sixty_six import rulings
from yatzy.games.sixty_six.cards import DECK
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.tricks import Tricks

pytestmark = pytest.mark.sanitized


def hands_of(deal):
    return [deal.hand(player) for player in range(3)]


def endings(kind, count, most_cards):
    """Undecided endings, from any point of a trick. Cards are played without a thought for the
    aim, and tricks that would have ended a mizerka or a durch are given to the other side."""
    choose = random.Random(f"{kind} {most_cards}")
    while count:
        cards = choose.sample(DECK, len(DECK))
        hands = [frozenset(cards[start::3]) for start in range(3)]
        tricks = Tricks.opening(contract_of(kind, declarer=choose.randrange(3)))
        for _ in range(len(DECK) - most_cards + choose.randrange(3)):
            card = choose.choice(sorted(tricks.playable(hands[tricks.turn])))
            tricks = tricks.after_playing(hands[tricks.turn], card)
            hands = [hand - {card} for hand in hands]
        if kind in (Kind.MIZERKA, Kind.DURCH):
            tricks = Tricks(tricks.contract, tricks.leader, tricks.table, tricks.done)
        if tricks.losers() is None:
            count -= 1
            yield tricks, hands


@pytest.mark.parametrize(
    ("kind", "count", "most_cards"),
    [(kind, *size) for kind in Kind for size in [(20, 3), (60, 9), (25, 12)]]
    + [(Kind.KOLOR, 3, 15), (Kind.DURCH, 3, 15)],
)
def test_every_card_has_the_value_that_plain_minimax_gives(kind, count, most_cards):
    for tricks, hands in endings(kind, count, most_cards):
        assert open_hands.solve(tricks, hands) == minimax_by_card(tricks, hands, tricks.turn)


@pytest.mark.parametrize("kind", Kind)
def test_a_deal_has_the_value_that_plain_minimax_gives_for_each_player(kind):
    for tricks, hands in endings(kind, 15, 9):
        for player in range(3):
            found = open_hands.deal_values(tricks, open_hands.one_deal(hands), player)
            assert found.tolist() == [minimax(tricks, hands, player)]


@pytest.mark.parametrize("duty", ["MUST_BEAT", "MUST_TRUMP"])
def test_the_solver_follows_a_changed_ruling(monkeypatch, duty):
    monkeypatch.setattr(rulings, duty, False)
    monkeypatch.setattr(open_hands, "_rules", open_hands._rules.__wrapped__)
    for tricks, hands in endings(Kind.KOLOR, 30, 9):
        assert open_hands.solve(tricks, hands) == minimax_by_card(tricks, hands, tricks.turn)


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.WARSZAWA])
def test_in_a_full_deal_each_card_is_worth_the_position_that_it_leads_to(kind):
    for seed in range(25):
        deals = list(random_deals(seed, kind))
        for before, after in itertools.pairwise(deals[:-1]):
            *_, play = after.tricks.plays()
            then = max(open_hands.solve(after.tricks, hands_of(after)).values())
            same_side = after.turn in after.tricks.contract.side(play.player)
            now = open_hands.solve(before.tricks, hands_of(before))[play.card]
            assert now == (then if same_side else -then)


def test_a_hand_of_top_cards_makes_every_game_but_mizerka():
    hands = ("AH 10H KH QH JH 9H AS 10S", "AC 10C KC QC JC 9C KS QS", "AD 10D KD QD JD 9D JS 9S")
    deals = [deal_of(kind, *hands) for kind in Kind]
    best = [max(open_hands.solve(deal.tricks, hands_of(deal)).values()) for deal in deals]
    assert best == [3, 3, -1, 1, -120]


def full_deals(count):
    return np.concatenate(
        [open_hands.one_deal(hands_of(next(random_deals(s, Kind.KOLOR)))) for s in range(count)]
    )


def test_a_limit_on_nodes_ends_a_batch_early_and_changes_no_value():
    deals, tricks = full_deals(50), tricks_of(Kind.KOLOR)
    every = open_hands.deal_values(tricks, deals, 0).tolist()
    some = open_hands.deal_values(tricks, deals, 0, most_nodes=5000).tolist()
    assert 0 < len(some) < len(every)
    assert some == every[: len(some)]


def test_threads_do_not_disturb_each_other():
    deals, tricks = full_deals(60), tricks_of(Kind.KOLOR)
    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(lambda p: open_hands.deal_values(tricks, deals, p), [0, 1, 2, 0]))
    assert [each.tolist() for each in found] == [(s * found[0]).tolist() for s in (1, -1, -1, 1)]


def test_a_playout_shares_out_all_the_points():
    points = open_hands.playout_points(tricks_of(Kind.WARSZAWA), full_deals(30))
    assert set(points.sum(axis=0).flat) == {120}


STANDING = {"declarer": 0, "leader": 0, "table": [-1, -1], "tricks": [0] * 3, "points": [0] * 3}


@pytest.mark.parametrize(
    "change",
    [
        {"deals": [[1, 1, 2]]},
        {"deals": [[1, 2, 12]]},
        {"deals": [[1, 2, 1 << 24]]},
        {"deals": [[0x1FF, 0x3FE00, 0x7FC0000]]},
        {"deals": [1, 2, 4]},
        {"deals": [[1, 2]]},
        {"subject": 3},
        {"subject": -1},
        {"cards": [1]},
        {"cards": [40]},
        {"cards": [-1]},
        {"leader": 3},
        {"declarer": -1},
        {"table": [-1, 5]},
        {"table": [24, -1]},
        {"table": [1, -1]},
        {"points": [0, 1 << 20, 0]},
    ],
)
def test_the_extension_refuses_what_is_no_deal(change):
    given = STANDING | {"deals": [[1, 2, 4]], "subject": 0, "cards": [0]} | change
    standing = compiled.standing(**{name: given.pop(name) for name in STANDING})
    with pytest.raises(ValueError):
        compiled.values(open_hands._rules(Kind.DURCH, None), standing, **given, exact=True)


@pytest.mark.parametrize("kind", [compiled.Rules, compiled.Standing])
def test_the_extensions_objects_cannot_be_made_empty(kind):
    with pytest.raises(TypeError):
        kind.__new__(kind)


def test_a_search_takes_the_same_steps_whatever_came_before():
    """The strong player's budget is counted in steps, so its moves depend on this."""
    shuffler = random.Random(1)
    decks = [shuffler.sample(DECK, len(DECK)) for _ in range(2)]
    hands = [[frozenset(deck[player::3]) for player in range(3)] for deck in decks]
    deals = np.concatenate(list(map(open_hands.one_deal, hands)))
    tricks = Tricks.opening(Contract(Kind.WARSZAWA, 0))

    def steps_of_the_first_deal():
        solved = partial(open_hands.deal_values, tricks, deals, 0)
        return bisect(range(1, 2**20), 1, key=lambda budget: len(solved(budget)))

    assert 1000 < steps_of_the_first_deal() == steps_of_the_first_deal()
