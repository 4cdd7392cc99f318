"""Ways to play a game in a test."""

import random

from yatzy.games.chance import SeededChance


class LoadedDice:
    """Rolls the given faces, in order."""

    def __init__(self, faces=""):
        self.faces = [int(face) for face in faces if not face.isspace()]

    def roll(self, count):
        assert count <= len(self.faces), "the test gave too few dice"
        rolled, self.faces = self.faces[:count], self.faces[count:]
        return tuple(rolled)

    def shuffle(self, count):
        raise AssertionError("a dice game does not shuffle")


class Match:
    """A game whose dice the test decides."""

    def __init__(self, game, players=1, first=0, **settings):
        self.game = game
        self.state = game.set_up(game.read_settings(settings), players, first, LoadedDice()).state
        self.happenings = ()

    def play(self, move, faces="", seat=None):
        dice = LoadedDice(faces)
        step = self.game.apply(self.state, self.turn if seat is None else seat, move, dice)
        assert not dice.faces, "the test gave too many dice"
        self.state, self.happenings = step.state, step.happenings
        return self

    def change(self, **settings):
        self.state = self.game.change_settings(self.state, self.game.read_settings(settings))
        return self

    @property
    def turn(self):
        return self.game.seat_to_move(self.state)

    @property
    def legal(self):
        return self.game.legal_moves(self.state, self.turn)

    @property
    def view(self):
        return self.game.view(self.state, None)

    @property
    def totals(self):
        return self.game.totals(self.state)


def random_settings(game, choose):
    return {setting.name: choose.choice(setting.values) for setting in game.settings}


def random_states(game, settings, players, seed):
    """Every state of a game of random moves."""
    choose, chance = random.Random(seed), SeededChance(seed)
    state = game.set_up(settings, players, choose.randrange(players), chance).state
    yield state
    while (seat := game.seat_to_move(state)) is not None:
        state = game.apply(state, seat, choose.choice(game.legal_moves(state, seat)), chance).state
        yield state
