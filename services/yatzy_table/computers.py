"""Computer players' line to the analysis service."""

import asyncio
import contextlib
import logging
import random

from yatzy.errors import AnalysisUnavailableError, YatzyError, busy
from yatzy.games.interface import GamePosition
from yatzy.table.computer_turns import ComputerTurn, needs_best_play
from yatzy.table.queries import rules_of
from yatzy.v1.table_pb2 import Table
from yatzy_runtime.capacity import Capacity
from yatzy_runtime.coach_client import CoachClient
from yatzy_table.tasks import BoundedTasks

log = logging.getLogger(__name__)

# How long people wait for the wanted player, and then for each weaker one but the last.
_PATIENCE_SECONDS = (1.4, 0.2)
# The others wait outside, and leave the worker's timers to games with people.
_GAMES_WITHOUT_PEOPLE = 32


class Computers:
    def __init__(self, coach: CoachClient) -> None:
        self._coach = coach
        self._preparing = BoundedTasks(32)
        self._without_people = Capacity(_GAMES_WITHOUT_PEOPLE, busy)

    async def choose(self, turn: ComputerTurn, code: str) -> tuple[str, bool]:
        """The move, and whether the wanted player chose it.

        An outage raises AnalysisUnavailableError, to be waited out. A player that is slow or
        cannot play, as while its table is being solved, gives way to a weaker one.
        """
        if turn.position is None or len(turn.legal) == 1:
            return turn.legal[0], True
        position = turn.position
        for player in turn.players:
            try:
                move = await self._ask(turn, position, player)
            except TimeoutError:
                cause = "not_ready"
            except YatzyError as error:
                if isinstance(error, AnalysisUnavailableError) and error.code != "not_ready":
                    raise
                cause = error.code
            else:
                if move in turn.legal:
                    return move, player == turn.players[0]
                cause = "illegal_move"
            level = logging.DEBUG if cause == "not_ready" else logging.WARNING
            log.log(level, "computer gave way", extra={"table": code, "bot": player, "code": cause})
            position = turn.plain_position or position
        return turn.legal[-1], False

    async def _ask(self, turn: ComputerTurn, position: GamePosition, player: str) -> str:
        # The seed owes nothing to the dice's secret.
        seed = random.getrandbits(63)
        if turn.computers_only:
            with self._without_people:
                return await self._coach.choose_move(position, player, seed, computers_only=True)
        patience = _PATIENCE_SECONDS[player != turn.players[0]]
        # A solve that has begun goes on, and the next move asks for it again.
        async with asyncio.timeout(None if player == turn.players[-1] else patience):
            return await self._coach.choose_move(position, player, seed)

    def prepare(self, table: Table) -> None:
        """Has the analysis start on the table's rules, ahead of the first question."""
        if needs_best_play(table) and not self._preparing.is_full():
            self._preparing.start(self._prepare(table))

    async def _prepare(self, table: Table) -> None:
        game, settings = rules_of(table)
        with contextlib.suppress(YatzyError):
            await self._coach.prepare(game.name, settings)
