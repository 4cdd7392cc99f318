"""A game at a table, from its start to its end."""

from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from yatzy.games.interface import Game, Happening, Step
from yatzy.games.pad import MOST_CORRECTIONS, is_correction
from yatzy.models import AS_WHOLE_NUMBER, Hex
from yatzy.record.fair_dice import FairChance, commitment_to, draw_first, draw_number, game_key
from yatzy.table import allowances, limits, lineup, log, queries, tonight
from yatzy.table.change import Change
from yatzy.table.command import Command
from yatzy.table.refusals import refusal
from yatzy.v1.table_pb2 import DiceSeed, Member, Seat, Table

Version = Annotated[int, Field(ge=0, lt=2**63), AS_WHOLE_NUMBER]


class MakeMove(Command):
    """Makes a move. The host begins a game with `start`."""

    move: str = Field(min_length=1, max_length=limits.MOVE_LENGTH, examples=["start"])
    """One of the view's `legal`."""
    version: Version | None = None
    """The version that you chose the move for. If the table has moved on, the answer is 409."""

    kind = "move"
    is_needed_for_play = True
    suits_shared_dice = True

    def carry_out(self, change: Change, member: Member) -> None:
        table = change.table
        game, _ = queries.rules_of(table)
        is_start = self.move.strip().casefold() == "start"
        spelled = "start" if is_start else game.read_move(self.move)
        seats = queries.seats_of(table, member.id)
        if not is_start and not seats:
            raise refusal("not_seated")
        if self.version not in (None, table.version):
            raise refusal("stale_version", version=table.version)
        if is_start:
            _start(change, member)
            return
        if not queries.is_playing(table):
            raise refusal("no_game")
        player = queries.acting_player(table, seats)
        if player is None:
            raise refusal("not_in_this_game")
        for seat in seats:
            if seat.stand_in and seat.id == table.game.players[player].seat:
                end_stand_in(change, seat)
        make_move(change, player, spelled, writer=member.name if table.real_dice else "")


def make_move(change: Change, player: int, spelled: str, by: str = "", writer: str = "") -> None:
    table = change.table
    game, _ = queries.rules_of(table)
    running = table.game
    if table.real_dice and is_correction(spelled):
        if running.corrections >= MOST_CORRECTIONS:
            raise refusal("too_many_corrections", limit=MOST_CORRECTIONS)
        running.corrections += 1
    state = game.decode(running.state)
    chance = _chance(table, game.next_roll(state) if running.by_round else None)
    step = game.apply(state, player, spelled, chance)
    recorded = change.event.step
    recorded.move, recorded.player, recorded.by = spelled, player, by
    running.moves += 1
    allowances.count_move(table)
    # With real dice nothing is drawn, but play goes on when an entry is left standing.
    if chance.draws or running.HasField("last_entry"):
        running.undos = 0
    running.ClearField("last_entry")
    # The end of a game reveals the secret, and with it the rolls that an undo would bring.
    if not by and game.is_entry(spelled) and game.seat_to_move(step.state) is not None:
        _note_entry(change, player)
    _advance(change, game, step, chance, writer)


def _note_entry(change: Change, player: int) -> None:
    running, wait = change.table.game, change.durations.undo
    if not running.players[player].bot and running.undos < limits.UNDOS_A_ROLL:
        entry = running.last_entry
        entry.steps = running.moves + running.rule_changes
        entry.version = change.table.version + 1
        entry.player, entry.state = player, running.state
        entry.turn_milliseconds = change.now - running.turn_started_at
        entry.protected_until = change.now + (wait // 2 if change.table.fast_pace else wait)


def set_up(change: Change) -> None:
    """Also sets a game up anew under other rules, as long as its seed is unused."""
    table = change.table
    game, settings = queries.rules_of(table)
    if not queries.has_enough_players(table):
        raise refusal("too_few_players", min=game.player_counts(settings)[0])
    seats = lineup.next_lineup(table)
    running = table.game
    del running.players[:]
    for seat in seats:
        running.players.add(
            seat=seat.id, name=seat.name, bot=seat.bot, advice_level=seat.advice_level
        )
    running.first, running.first_drawn = lineup.first_of(table, seats), table.draws_first
    if table.draws_first:
        running.first = draw_first(_key_of(running.seed.SerializeToString()), len(seats))
    running.started_version = table.version + 1
    running.rule_changes = 0
    running.turn_started_at = change.now
    change.event.step.set_up = True
    started = log.GameStarted(
        kind="game_started",
        game_number=table.games_started,
        rules=game.name,
        settings=dict(settings),
        players=[seat.name for seat in seats],
        name=seats[running.first].name,
        commitment="" if table.real_dice else commitment_to(queries.secret_of(table)).hex(),
    )
    if (source := queries.dice_source(table)) != "server":
        started["dice"] = source
    if running.first_drawn:
        started["first_drawn"] = True
    change.log(started)
    chance = _chance(table)
    step = game.set_up(settings, len(seats), running.first, chance)
    is_wanted = table.HasField("shared_dice") or (change.knows_rounds and not table.real_dice)
    running.by_round = is_wanted and game.next_roll(step.state) is not None
    _advance(change, game, step, chance)


class Abandon(Command):
    """The host ends a game early."""

    suits_shared_dice = True

    def carry_out(self, change: Change, member: Member) -> None:
        change.require_host(member)
        if not queries.is_playing(change.table):
            raise refusal("no_game")
        end_early(change, "host")


def end_early(change: Change, reason: log.WhyAbandoned) -> None:
    secret = queries.revealed_secret(change.table, change.now).hex()
    change.log(log.GameAbandoned(kind="game_abandoned", reason=reason, secret=secret))
    lineup.clear_game(change.table)
    _prepare_next_game(change)


class Contribute(Command):
    """Adds your own randomness to the next game's dice."""

    commitment: Hex = Field(min_length=1, max_length=32)
    """The view's `fairness.next.commitment`."""
    value: Hex = Field(min_length=1, max_length=limits.CONTRIBUTION_BYTES)

    is_needed_for_play = True

    def carry_out(self, change: Change, member: Member) -> None:
        table = change.table
        if not queries.seats_of(table, member.id):
            raise refusal("not_seated")
        change.require_servers_dice()
        seed = table.next_seed
        if queries.is_playing(table) or self.commitment != commitment_to(seed.secret):
            raise refusal("stale_commitment")
        if all(each.member != member.id for each in seed.contributions):
            seed.contributions.add(member=member.id, name=member.name, value=self.value)


def end_stand_in(change: Change, seat: Seat) -> None:
    if not seat.stand_in:
        return
    seat.stand_in = False
    change.log(log.Mention(kind="resumed", name=seat.name))
    game = change.table.game
    if queries.is_playing(change.table) and game.players[game.turn].seat == seat.id:
        game.turn_started_at = change.now


def _start(change: Change, member: Member) -> None:
    table = change.table
    change.require_host(member)
    if queries.is_playing(table):
        raise refusal("game_in_progress")
    if queries.is_spent(table):
        raise refusal("one_game_only")
    if table.shared_dice.day and change.now >= table.shared_dice.ends_at:
        raise refusal("day_is_over")
    lineup.clear_game(table)
    table.game.seed.CopyFrom(table.next_seed)
    table.ClearField("next_seed")
    table.games_started += 1
    set_up(change)


def _chance(table: Table, place: tuple[int, int] | None = None) -> FairChance:
    key = table.shared_dice.secret or _key_of(table.game.seed.SerializeToString())
    return FairChance(key, draw_number(*place) if place else table.game.draws)


@lru_cache(maxsize=4096)
def _key_of(stored_seed: bytes) -> bytes:
    seed = DiceSeed.FromString(stored_seed)
    return game_key(seed.secret, [each.value for each in seed.contributions])


def _advance(change: Change, game: Game, step: Step, chance: FairChance, writer: str = "") -> None:
    running, recorded = change.table.game, change.event.step
    running.state = game.encode(step.state)
    running.draws += len(chance.draws)
    running.moved_at = change.now
    for draw in chance.draws:
        recorded.draws.add(values=bytes(draw.values), shuffle=draw.kind == "shuffle")
    for happening in step.happenings:
        entry: Happening = {**happening, "name": running.players[happening["seat"]].name}
        if recorded.by and happening["seat"] == recorded.player:
            entry["by"] = recorded.by
        if writer not in ("", entry["name"]):
            entry["writer"] = writer
        change.log(entry)
    follow_turn(change, game, step.state, step.ends_turn)


def follow_turn(change: Change, game: Game, state: Any, ends_turn: bool = False) -> None:
    running = change.table.game
    turn = game.seat_to_move(state)
    if turn is None:
        _finish(change, game, state)
        return
    if ends_turn or turn != running.turn:
        running.turn_started_at = change.now
        running.turns += running.HasField("turn")
    running.turn = turn


def _finish(change: Change, game: Game, state: Any) -> None:
    table = change.table
    players = table.game.players
    table.game.ClearField("turn")
    table.record_from, table.record_to = table.game.started_version, table.version + 1
    places = game.places(state) or ()
    results = [
        log.Result(name=player.name, total=total, place=place)
        for player, total, place in zip(players, game.totals(state), places, strict=True)
    ]
    change.log(log.GameFinished(kind="game_finished", results=results))
    # The winner begins; after a shared win, the first turn moves on one seat.
    first = places.index(1) if places.count(1) == 1 else (table.game.first + 1) % len(players)
    table.next_first_seat = players[first].seat
    if len(players) > 1:
        winners = (result["name"] for result in results if result["place"] == 1)
        tonight.count_game(table.tonight, winners, change.now)
    _prepare_next_game(change)


def _prepare_next_game(change: Change) -> None:
    change.table.locked = queries.is_spent(change.table)
    del change.table.renamings[:]
    change.renew_seed()
