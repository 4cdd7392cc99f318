"""10 000 behind the interface that the analysis has for every game."""

from typing import Any

from yatzy.advice.coach import Coach
from yatzy.advice.solves import Progress
from yatzy.advice.ten_thousand import levels
from yatzy.advice.ten_thousand.aims import best_turn_at, solved_race
from yatzy.advice.ten_thousand.figures import turn_figures
from yatzy.advice.ten_thousand.marks import MARKS_BY_UNIT
from yatzy.advice.ten_thousand.players import PLAYERS
from yatzy.advice.ten_thousand.review import MEASURES, review
from yatzy.advice.ten_thousand.simulation import simulate
from yatzy.games.interface import Game, JsonObject
from yatzy.games.settings import Settings
from yatzy.games.ten_thousand.moves import read_move
from yatzy.games.ten_thousand.position import Position
from yatzy.games.ten_thousand.rules import ten_thousand_rules
from yatzy.record.model import Record

_LEVELS = {2: levels.candidates, 3: levels.best_choice, 4: levels.perfect_play}


class TenThousandCoach(Coach):
    measures = MEASURES
    # A turn is solved when it is first asked about, and new scoring rules take some milliseconds.
    thinks_long = True

    def move_values(self, position: JsonObject) -> dict[str, float]:
        read = Position.read(position)
        return {str(move): value for move, value in best_turn_at(read).of_moves(read).items()}

    def advise(self, position: JsonObject, level: int, language: str) -> JsonObject:
        read = Position.read(position)
        return _LEVELS[level](read) if level in _LEVELS else {}

    def guard(self, position: JsonObject, level: int, move: str) -> JsonObject | None:
        made = read_move(move)
        return None if made is None else levels.guard(Position.read(position), level, made)

    def guard_all(self, position: JsonObject, level: int) -> dict[str, JsonObject]:
        questions = levels.guard_all(Position.read(position), level)
        return {str(move): question for move, question in questions.items()}

    def choose_move(self, position: JsonObject, player: str, seed: int) -> str:
        return str(PLAYERS[player](Position.read(position)))

    def review(self, record: Record, measure: str) -> JsonObject:
        return review(record, measure)

    def explain(self, game: Game[Any], settings: Settings) -> JsonObject:
        rules = ten_thousand_rules(settings)
        return turn_figures(rules) | {
            "expected_turns_alone": -solved_race(rules).turn(0).start,
            "marks": MARKS_BY_UNIT,
            "guarded_mark": levels.GUARDED_MARK,
        }

    def prepare(self, game: Game[Any], settings: Settings) -> None:
        # The game for two takes seconds, so it waits until two players want it.
        solved_race(ten_thousand_rules(settings))

    def solve(
        self, game: Game[Any], settings: Settings, threads: int | None, progress: Progress
    ) -> JsonObject:
        figures = turn_figures(ten_thousand_rules(settings))
        return {name: value for name, value in figures.items() if isinstance(value, float)}

    def simulate(
        self,
        game: Game[Any],
        settings: Settings,
        player: str,
        games: int,
        seed: int,
        threads: int | None,
        progress: Progress,
    ) -> JsonObject:
        return simulate(ten_thousand_rules(settings), player, games, seed, progress)
