"""Seeded sheet games for the tests of advice."""

import random

from tests.solver.positions import references
from yatzy.advice.engine import Engine
from yatzy.advice.sheet.tables import SheetTables
from yatzy.games import find_game
from yatzy.games.chance import SeededChance
from yatzy.record import Recorder, replay

ENGINE = Engine()
TABLES = SheetTables(ENGINE)
COACH = ENGINE.coach(find_game("yatzy"))
SHEET_POSITIONS = references("sheet-positions")


def position(dice, rolls_left, open=None, upper=0, rules="yatzy", **settings):
    return {
        "rules": rules,
        "settings": settings,
        "open": open,
        "upper": upper,
        "dice": dice,
        "rolls_left": rolls_left,
    }


def advice(given, level, language="en"):
    return COACH.advise(given, level, language)


def reviewed(record, measure=None):
    return ENGINE.review(record.to_json(), measure)


def play(players, seed, rules="yatzy", settings=None, changes=None, stand_in=lambda seat, n: False):
    """A record. `players` may include "random"; `changes` maps a move's number to new settings."""
    game, whim = find_game(rules), random.Random(seed)
    names = [f"{player} {seat}" for seat, player in enumerate(players)]
    recorder = Recorder(game, names, SeededChance(seed), settings)
    number = 0
    while (seat := game.seat_to_move(recorder.state)) is not None:
        if number in (changes or {}):
            recorder.change_settings(changes[number])
        aim = "win" if players[seat] == "champion" else "points"
        given = game.aimed_position(recorder.state, seat, aim)
        if given is None or players[seat] == "random":
            move = whim.choice(game.legal_moves(recorder.state, seat))
        else:
            move = COACH.choose_move(given, players[seat], 0)
        recorder.move(seat, move, "stand_in" if stand_in(seat, number) else None)
        number += 1
    return recorder.record()


def positions_of_random_games(rules, settings, games):
    for seed in range(games):
        for each in replay(play(["random"], seed, rules, settings)).steps:
            if (given := each.before.position()) is not None:
                yield given.to_json()
