"""The sheet games behind the interface that all coaches share."""

from yatzy import solver
from yatzy.advice import shapes
from yatzy.advice.coach import Coach, Optimum, Trial
from yatzy.advice.engine import Engine
from yatzy.advice.jobs import Progress
from yatzy.advice.marks import best_of
from yatzy.advice.sheet import levels
from yatzy.advice.sheet.figures import figures
from yatzy.advice.sheet.review import review
from yatzy.advice.sheet.shapes import SheetQuestion, SheetSimulated
from yatzy.advice.sheet.tables import SheetTables
from yatzy.errors import IllegalMoveError, NotOfferedError
from yatzy.games.interface import Game
from yatzy.games.settings import Settings
from yatzy.games.sheet.moves import read_move
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.sheet.rules import ROLLS_A_TURN
from yatzy.games.sheet.shapes import SheetPosition
from yatzy.record import Record
from yatzy.solver.cache import ENDGAME_BOXES

_PERCENTILES = (1, 5, 25, 50, 75, 95, 99)


class SheetCoach(Coach):
    position_shape = SheetPosition
    measures = ("optimal", "yardstick")

    def __init__(self, engine: Engine, game: Game) -> None:
        super().__init__(engine, game)
        self._tables = SheetTables(engine)

    def weigh(self, position: object) -> shapes.MoveValues:
        read = Position.read(position)
        moves = self._tables.covering(read).move_values(read)
        return {"moves": moves, "unit": "points", "exact": True}

    def advise(self, position: object, level: int, language: str) -> shapes.Advice:
        read = Position.read(position)
        match level:
            case 2:
                return levels.candidates(read, language)
            case 3:
                return levels.best_choice(read)
            case 4:
                return levels.perfect_play(read, self._tables.covering(read))
        return {}

    def guard(self, position: object, level: int, move: str) -> SheetQuestion | None:
        read = Position.read(position)
        if (move := str(read_move(read.rules, move))) not in read.legal_moves():
            raise IllegalMoveError("illegal_move", f"{move} is not a legal move in this position")
        return self.guard_all(position, level).get(move)

    def guard_all(self, position: object, level: int) -> dict[str, SheetQuestion]:
        read = Position.read(position)
        asked = {move: it for move in read.legal_moves() if (it := levels.question(read, move))}
        spared = self._recommended(read, level) if asked else []
        return {move: question for move, question in asked.items() if move not in spared}

    def choose_move(self, position: object, player: str, seed: int) -> str:
        read = Position.read(position)
        if player == "yardstick":
            return solver.choose_move(read, player, self._tables.yardstick(read.rules))
        table = self._tables.covering(read) if player == "optimal" else None
        return solver.choose_move(read, player, table)

    def review(self, record: Record, measure: str) -> shapes.Review:
        return review(record, measure, self._tables)

    def sheet_value(self, sheet: object) -> float:
        read = Position.read(sheet, is_rolled=False)
        table, saved = self._tables.covering(read), read.rolls_left - ROLLS_A_TURN
        return table.sheet_value(read.open, read.upper, read.yatzy_scored, saved)

    def explain(self, settings: Settings) -> shapes.Figures:
        return figures(sheet_rules(self.game.name, settings), self._tables)

    def prepare(self, settings: Settings) -> None:
        self._tables.solved(sheet_rules(self.game.name, settings))

    def solve(self, settings: Settings, threads: int | None, progress: Progress) -> Optimum:
        table = solver.solve(
            sheet_rules(self.game.name, settings), threads=threads, progress=progress
        )
        return {"expected_score": table.expected_score}

    def optimum(self, settings: Settings) -> Optimum:
        table = self._tables.solved(sheet_rules(self.game.name, settings))
        return {"expected_score": table.expected_score}

    def simulate(self, settings: Settings, trial: Trial, progress: Progress) -> SheetSimulated:
        rules = sheet_rules(self.game.name, settings)
        player, games, seed, threads = trial
        table = self._tables.solved(rules) if player == "optimal" else None
        played = solver.simulate(
            rules, player, games, seed, table=table, threads=threads, progress=progress
        )
        return {
            "mean": played.mean,
            "sd": played.sd,
            "unit": "points",
            "bonus_rate": played.bonus_rate,
            "yatzy_rate": played.yatzy_rate,
            "histogram": [
                (score, round(share * games))
                for score, share in enumerate(played.chances.tolist())
                if share
            ],
        }

    def distribution(self, settings: Settings) -> shapes.ScoreDistribution:
        rules = sheet_rules(self.game.name, settings)
        if solver.SolutionCache.is_large(rules):
            message = f"the exact distribution is for five dice; simulate {rules.name} instead"
            raise NotOfferedError("not_offered", message, rules=rules.name)
        exact = self._tables.distribution(rules)
        return {
            "mean": exact.mean,
            "sd": exact.sd,
            "bonus_chance": exact.bonus_rate,
            "yatzy_chance": exact.yatzy_rate,
            "percentiles": {str(percent): exact.percentile(percent) for percent in _PERCENTILES},
            "chances": exact.chances.tolist(),
        }

    def _recommended(self, position: Position, level: int) -> list[str]:
        if level == 3:
            return [solver.box_plans(position)[0].move]
        # Without its table, level 4 has recommended nothing.
        is_endgame = position.open.bit_count() <= ENDGAME_BOXES
        if level == 4 and (is_endgame or self._tables.is_within_reach(position.rules)):
            return best_of(self._tables.covering(position).move_values(position))
        return []
