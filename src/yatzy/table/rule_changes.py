"""What the host decides: the rules and their lock, advice levels, live chances, the clock."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field, JsonValue, field_validator

from yatzy.errors import InvalidInputError
from yatzy.games.interface import Game
from yatzy.games.names import folded
from yatzy.games.pads import find_referee
from yatzy.games.settings import Settings
from yatzy.models import WholeNumber
from yatzy.table import limits, lineup, log, playing, queries
from yatzy.table.change import Change
from yatzy.table.command import Command, Name, ShortText, in_any_case
from yatzy.table.refusals import refusal
from yatzy.table.seating import seat_named
from yatzy.v1.table_pb2 import Member


class SetRules(Command):
    """The host changes the rule set between games, or settings at any time."""

    rules: ShortText | None = None
    settings: dict[str, JsonValue] | None = None
    """Those to change, by the names in the catalogue."""

    may_need_solving = True

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        old_game, old_settings = queries.rules_of(change.table)
        game = find_referee(self.rules or old_game.name, real_dice=change.table.real_dice)
        switched = game is not old_game
        base = game.read_settings() if switched else old_settings
        settings = _merged(game, base, self.settings or {})
        changed = [name for name in settings if settings[name] != base[name]]
        if not switched and not changed:
            return
        _require_unlocked(change)
        change.log(
            log.RulesChanged(
                kind="rules_changed",
                name=member.name,
                rules=game.name,
                from_rules=old_game.name if switched else None,
                changes=[
                    {"setting": name, "from": base[name], "to": settings[name]} for name in changed
                ],
            )
        )
        fixed = [each.name for each in game.settings if each.fixed_in_play and each.name in changed]
        needs_new_game = switched or bool(fixed)
        if needs_new_game and not queries.can_switch_rules(change.table):
            if switched:
                raise refusal("rules_fixed_in_play")
            raise refusal("setting_fixed_in_play", setting=fixed[0])
        change.store_rules(game, settings)
        if switched:
            _fit_seats(change, old_game, game)
            if "win" not in game.aims:
                _show_chances(change, shown=False)
        _apply_to_game(change, game, settings, needs_new_game)


class LockRules(Command):
    """The host fixes the rules, advice levels and live chances for a game. It cannot be undone."""

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        if not change.table.locked:
            change.table.locked = True
            change.log(log.Mention(kind="rules_locked", name=member.name))


class SetAdviceLevel(Command):
    """The host sets a player's advice: 0 none, 1 guard, 2 candidates, 3 best choice, 4 perfect."""

    name: Name
    level: WholeNumber = Field(ge=0, le=4, examples=[4])

    may_need_solving = True

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        game, _ = queries.rules_of(change.table)
        levels = [0, *game.advice_levels]
        if self.level not in levels:
            message = f"{game.name} has no level {self.level}; choose from {str(levels)[1:-1]}"
            raise InvalidInputError("unknown_level", message, field="level", choices=levels)
        seat = seat_named(change.table, self.name)
        if seat.bot:
            raise refusal("not_a_person", name=seat.name)
        if seat.advice_level != self.level:
            _require_unlocked(change)
            seat.advice_level = self.level
            for player in change.table.game.players:
                if player.seat == seat.id and player.HasField("advice_level"):
                    player.advice_level = max(player.advice_level, self.level)
            change.log(log.LevelSet(kind="level_set", name=seat.name, level=self.level))


class ShowChances(Command):
    """The host shows or hides everyone's chance of winning, where the game's `aims` has `win`."""

    shown: bool = Field(examples=[True])

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        if self.shown and "win" not in queries.rules_of(change.table)[0].aims:
            raise refusal("no_chances")
        _show_chances(change, shown=self.shown)


class SetClock(Command):
    """The host sets the time for a turn, or 0 for no clock."""

    seconds: WholeNumber = Field(ge=0, le=limits.CLOCK_SECONDS[-1])

    @field_validator("seconds")
    @classmethod
    def _is_long_enough(cls, seconds: int) -> int:
        if seconds and seconds not in limits.CLOCK_SECONDS:
            raise ValueError(f"choose 0 for no clock, or at least {limits.CLOCK_SECONDS[0]}")
        return seconds

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        table = change.table
        if table.clock_seconds != self.seconds:
            change.require_servers_dice()
            table.clock_seconds = self.seconds
            if queries.is_playing(table):
                table.game.turn_started_at = change.now
            change.log(log.ClockSet(kind="clock_set", seconds=self.seconds))


class SetPace(Command):
    """The host or any player sets how fast computers move."""

    pace: Annotated[log.Pace, in_any_case(log.Pace, "pace")]

    def carry_out(self, change: Change, member: Member) -> None:
        if not queries.seats_of(change.table, member.id):
            change.require_host(member)
        if change.table.fast_pace != (is_fast := self.pace == "fast"):
            change.table.fast_pace = is_fast
            change.log(log.PaceSet(kind="pace_set", name=member.name, pace=self.pace))


def _require_unlocked(change: Change) -> None:
    if change.table.locked:
        raise refusal("rules_locked")


def _show_chances(change: Change, *, shown: bool) -> None:
    if change.table.shows_chances != shown:
        _require_unlocked(change)
        change.table.shows_chances = shown
        change.log(log.ChancesSet(kind="chances_set", shown=shown))


def _merged(game: Game, base: Settings, given: Mapping[str, object]) -> Settings:
    named = {folded(name) for name in given}
    read = game.read_settings(given)
    return {name: read[name] if folded(name) in named else value for name, value in base.items()}


def _fit_seats(change: Change, old_game: Game, game: Game) -> None:
    """Carries strengths and advice levels over to a game that may offer others."""
    seats = change.table.seats
    devices = [seat.member for seat in seats if seat.member]
    if game.has_hidden_hands and len(set(devices)) < len(devices):
        raise refusal("hidden_hands", rules=game.name)
    for seat in seats:
        if seat.bot and seat.bot not in game.computer_players:
            seat.bot = _like_strength(seat.bot, old_game, game)
        level = max(each for each in (0, *game.advice_levels) if each <= seat.advice_level)
        if level != seat.advice_level:
            seat.advice_level = level
            change.log(log.LevelSet(kind="level_set", name=seat.name, level=level))


def _like_strength(player: str, old_game: Game, game: Game) -> str:
    """No one meets a champion without having asked for one."""
    if player == old_game.champion:
        return game.computer_players[-1]
    rank = old_game.plain_players.index(player) / (len(old_game.plain_players) - 1 or 1)
    return game.plain_players[round(rank * (len(game.plain_players) - 1))]


def _apply_to_game(change: Change, game: Game, settings: Settings, needs_new_game: bool) -> None:
    table = change.table
    if not queries.is_playing(table):
        if needs_new_game:
            lineup.clear_game(table)
    elif needs_new_game:
        playing.set_up(change)
    else:
        if table.game.rule_changes >= limits.RULE_CHANGES_A_GAME:
            raise refusal("too_many_rules", limit=limits.RULE_CHANGES_A_GAME)
        table.game.rule_changes += 1
        state = game.decode(table.game.state)
        game.check_change(state, settings)
        state = game.change_settings(state, settings)
        table.game.state = game.encode(state)
        change.event.step.settings_changed = True
        playing.follow_turn(change, game, state)
