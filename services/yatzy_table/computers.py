"""Computer players' line to the analysis service."""

import contextlib
import logging
import random

from yatzy.advice.errors import AnalysisUnavailableError
from yatzy.errors import YatzyError
from yatzy.table.computer_turns import ComputerTurn, needs_best_play
from yatzy.table.house_rules import rules_of
from yatzy.v1.table_pb2 import Table
from yatzy_runtime.coach_client import CoachClient
from yatzy_table.tasks import BoundedTasks

log = logging.getLogger(__name__)


class Computers:
    def __init__(self, coach: CoachClient) -> None:
        self._coach = coach
        self._preparing = BoundedTasks(32)

    async def choose(self, turn: ComputerTurn, code: str) -> tuple[str, bool]:
        """The move, and whether the wanted player chose it.

        An outage raises AnalysisUnavailableError, to be waited out. A player that cannot play for
        long, as while its table is being built, gives way to a weaker one.
        """
        if turn.position is None or len(turn.legal) == 1:
            return turn.legal[0], True
        for player in turn.players:
            try:
                # The seed owes nothing to the dice's secret.
                move = await self._coach.choose_move(turn.position, player, random.getrandbits(63))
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
        return turn.legal[-1], False

    def prepare(self, table: Table) -> None:
        """Has the analysis start on the table's rules, ahead of the first question."""
        if needs_best_play(table) and not self._preparing.is_full():
            self._preparing.start(self._prepare(table))

    async def _prepare(self, table: Table) -> None:
        game, settings = rules_of(table)
        with contextlib.suppress(YatzyError):
            await self._coach.prepare(game.name, settings)
