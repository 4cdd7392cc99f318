"""Plays a record through its game's own rules, and checks its dice against its secret."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from yatzy.errors import YatzyError, quoted
from yatzy.games.interface import Game, Happening
from yatzy.games.pads import find_referee
from yatzy.games.settings import Settings
from yatzy.record.fair_dice import (
    SCHEME_BY_ROUND,
    Draw,
    FairChance,
    commitment_to,
    draw_first,
    draw_number,
    game_key,
)
from yatzy.record.model import Fairness, Move, Record, RecordError, RuleChange

_ChangeSettings = Callable[[Any, Settings], Any]


@dataclass(frozen=True, slots=True)
class Replayed:
    """One step of a record, with the game's state on either side of it."""

    # A move is in the game's own spelling.
    step: Move | RuleChange
    before: Any
    after: Any
    # Those in force after the step.
    settings: Settings
    happenings: tuple[Happening, ...] = ()


@dataclass(frozen=True, slots=True)
class Replay:
    game: Game
    start: Any
    steps: tuple[Replayed, ...]
    end: Any


def replay(record: Record) -> Replay:
    """With the dice as recorded. Raises RecordError unless it is one whole, legal game."""
    game = find_referee(record.rules, real_dice=record.dice == "real")
    try:
        return _replay(game, record, game.change_settings)
    except RecordError:
        # A record does not say which release refereed it.
        if any(isinstance(step, RuleChange) for step in record.steps):
            with contextlib.suppress(RecordError):
                return _replay(game, record, game.change_settings_as_formerly)
        raise


def _replay(game: Game, record: Record, change_settings: _ChangeSettings) -> Replay:
    start = state = _set_up(game, record)
    settings = record.settings
    steps = []
    for index, step in enumerate(record.steps):
        try:
            replayed = _take_step(game, state, settings, step, change_settings)
        except YatzyError as error:
            raise _step_error("record_illegal_move", record, index, error.message) from None
        steps.append(replayed)
        state, settings = replayed.after, replayed.settings
    _check_result(game, state, record)
    return Replay(game, start, tuple(steps), state)


def verify(record: Record) -> Replay:
    """As `replay`, and every roll and shuffle must follow from the committed secret."""
    fairness = record.fairness
    if record.dice == "real":
        message = "the game was played with real dice, which nothing can check"
        raise RecordError("record_real_dice", message, field="dice")
    if record.awaits_secret:
        message = f"the dice are those of {record.day}, whose secret is out once that day is over"
        raise RecordError("record_waiting", message, field="fairness.secret", day=record.day)
    if fairness is None or not fairness.secret:
        message = "the record holds no secret to check its dice against"
        raise RecordError("record_no_secret", message, field="fairness")
    if commitment_to(fairness.secret) != fairness.commitment:
        message = "the secret is not the one that was committed to before the game"
        raise RecordError("record_wrong_secret", message, field="fairness.secret")
    key = key_of(record, fairness)
    if record.first_drawn and (drawn := draw_first(key, len(record.players))) != record.first:
        message = f"seat {record.first} began, but the secret draws seat {drawn}"
        raise RecordError("record_wrong_first", message, field="first")
    chance = FairChance(key)
    if cause := _mismatch(record.set_up, chance):
        raise RecordError("record_wrong_dice", f"at the set-up, {cause}", field="set_up")
    rounds = 0
    for index, step in enumerate(record.steps):
        if not isinstance(step, Move):
            continue
        if cause := _mismatch(step.chance, chance):
            raise _step_error("record_wrong_dice", record, index, cause)
        if fairness.scheme == SCHEME_BY_ROUND and not step.chance:
            rounds += 1
            chance = FairChance(key, draw_number(rounds, 0))
    return replay(record)


def key_of(record: Record, fairness: Fairness) -> bytes:
    """Shared dice take no contributions, so their secret is the key."""
    if record.has_shared_dice:
        return fairness.secret
    return game_key(fairness.secret, (each.value for each in fairness.contributions))


@dataclass(frozen=True, slots=True)
class Checked:
    # Where it is a legal game, with its moves in the game's own spelling.
    record: Record
    # What `verify` raises.
    fault: RecordError | None = None
    # What `replay` raises: a fault in the moves or the result, whatever the dice.
    replay_fault: RecordError | None = None


def check(record: Record) -> Checked:
    """For callers who want findings and no exception."""
    faults: list[RecordError] = []
    for examine in (verify, replay):
        try:
            record = replace(record, steps=tuple(each.step for each in examine(record).steps))
            break
        except RecordError as fault:
            faults.append(fault)
    return Checked(record, *faults)


def _mismatch(draws: tuple[Draw, ...], chance: FairChance) -> str | None:
    for kind, values in draws:
        expected = (chance.roll if kind == "roll" else chance.shuffle)(len(values))
        if expected != values:
            return f"the record's {kind} is {list(values)}, but the secret gives {list(expected)}"
    return None


class _RecordedChance:
    """Hands a step the draws that were recorded for it, which must be just those it asks for."""

    def __init__(self, draws: tuple[Draw, ...]) -> None:
        self._left = list(reversed(draws))

    def roll(self, count: int) -> tuple[int, ...]:
        return self._take("roll", count)

    def shuffle(self, count: int) -> tuple[int, ...]:
        return self._take("shuffle", count)

    def check_used_up(self) -> None:
        if self._left:
            raise _broken(f"the record has a {self._left[-1].kind} that is not called for")

    def _take(self, kind: str, count: int) -> tuple[int, ...]:
        if not self._left or self._left[-1].kind != kind or len(self._left[-1].values) != count:
            raise _broken(f"the record lacks the {kind} of {count} that is called for")
        return self._left.pop().values


def _broken(cause: str) -> RecordError:
    return RecordError("record_damaged", cause, field="record")


def _set_up(game: Game, record: Record) -> Any:
    if len(record.players) not in game.player_counts(record.settings):
        raise _broken(f"{game.name} cannot be played by {len(record.players)} under these settings")
    chance = _RecordedChance(record.set_up)
    state = game.set_up(record.settings, len(record.players), record.first, chance).state
    chance.check_used_up()
    return state


def _take_step(
    game: Game, state: Any, settings: Settings, step: Move | RuleChange, change: _ChangeSettings
) -> Replayed:
    if game.seat_to_move(state) is None:
        raise _broken("the game is already over")
    if isinstance(step, RuleChange):
        for setting in game.settings:
            if setting.fixed_in_play and step.settings[setting.name] != settings[setting.name]:
                raise _broken(f"{setting.name} cannot change during a game")
        return Replayed(step, state, change(state, step.settings), step.settings)
    move = game.read_move(step.move)
    chance = _RecordedChance(step.chance)
    taken = game.apply(state, step.seat, move, chance)
    chance.check_used_up()
    if move != step.move:
        step = Move(step.seat, move, step.chance, step.by)
    return Replayed(step, state, taken.state, settings, taken.happenings)


def _check_result(game: Game, state: Any, record: Record) -> None:
    places = game.places(state)
    if places is None:
        raise RecordError(
            "record_cut_short",
            f"the record is cut short: the game is not over after its {len(record.steps)} steps",
            field="steps",
        )
    for player, total, place in zip(record.players, game.totals(state), places, strict=True):
        if (player.total, player.place) != (total, place):
            raise RecordError(
                "record_wrong_result",
                f"the record gives {quoted(player.name)} {player.total} points and place "
                f"{player.place}, but its moves give {total} and place {place}",
                field="players",
                name=player.name,
            )


def _step_error(code: str, record: Record, index: int, cause: str) -> RecordError:
    step = record.steps[index]
    if isinstance(step, Move):
        move, what = step.move, f"{quoted(step.move)} by {quoted(record.players[step.seat].name)}"
    else:
        move, what = "", "a rule change"
    message = f"step {index + 1}, {what}: {cause}"
    return RecordError(code, message, field=f"steps[{index}]", step=index + 1, move=move)
