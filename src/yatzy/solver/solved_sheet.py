"""A sheet game solved: the value of every sheet and move under optimal play."""

from collections.abc import Iterator
from itertools import accumulate

import numpy as np

from yatzy._solver import sheet as core
from yatzy.errors import InvalidInputError
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.encoding import core_rules
from yatzy.solver.evaluator import Evaluator
from yatzy.solver.scores import Distribution, rates
from yatzy.solver.solution_file import SectionFile, keep_distribution, read_distribution
from yatzy.solver.work import Progress, chosen_build, chosen_threads, part_of

# An optimal value rises with the bonus at exactly the chance of earning it. So a second table,
# solved with the bonus this much higher, gives that chance after any move, to about 1e-6.
BONUS_NUDGE = 2.0**-20

Layers = list[memoryview]


def is_large(rules: SheetRules) -> bool:
    """Six dice: the table takes many seconds, and is stored rounded and packed."""
    return rules.dice_count > 5


class LayerSolver:
    """A table is solved in layers, each from the one before."""

    def __init__(self, rules: SheetRules, open_boxes: int, bonus_nudge: float = 0.0) -> None:
        if not 0 <= open_boxes <= rules.all_boxes:
            raise InvalidInputError("bad_boxes", "the sheet has no such boxes", field="open_boxes")
        self.layout = core.Layout(core_rules(rules, bonus_nudge), open_boxes)
        sizes = self.layout.layer_sizes()
        self.layer_count = len(sizes)
        # The share of the work that is done after so many layers.
        self.shares = [done / sum(sizes) for done in accumulate(sizes, initial=0)]

    def extend(
        self, layers: Layers, threads: int | None, build: str | None, progress: Progress | None
    ) -> Iterator[memoryview]:
        """Yields each layer that `layers` lacks. Add it there before asking for the next."""
        threads, build = chosen_threads(threads), chosen_build(build)
        for number in range(len(layers), self.layer_count):
            if progress is not None:
                progress(self.shares[number])
            report = part_of(progress, self.shares[number], self.shares[number + 1])
            yield core.Solution(self.layout, layers).solve_next_layer(build, threads, report).data
        if progress is not None:
            progress(1.0)

    def solve(self, threads: int | None, build: str | None, progress: Progress | None) -> Layers:
        layers: Layers = []
        for layer in self.extend(layers, threads, build, progress):
            layers.append(layer)
        return layers


class SolvedSheet(Evaluator):
    """Safe to share between threads. Get one from `solve` or a `SolutionCache`."""

    compiled: core.Solution

    def __init__(
        self,
        rules: SheetRules,
        open_boxes: int,
        layers: Layers,
        nudged_layers: Layers | None = None,
        distribution_file: SectionFile | None = None,
    ) -> None:
        layout = LayerSolver(rules, open_boxes).layout
        super().__init__(rules, core.Solution(layout, layers), open_boxes)
        self.nbytes = sum(layer.nbytes for layer in layers + (nudged_layers or []))
        self._nudged = None if nudged_layers is None else self._nudged_table(nudged_layers)
        self._distribution_file = distribution_file
        self._distribution: Distribution | None = None

    def bonus_chances(self, position: Position) -> dict[str, float] | None:
        """After each legal move, the chance that optimal play ends with the bonus.

        None with six dice, whose rounded values cannot give it.
        """
        row = self._row(position)
        if is_large(self.rules):
            return None
        if position.upper >= self.rules.bonus_threshold:
            return dict.fromkeys(position.legal_moves(), 1.0)
        if self._nudged is None:
            self._nudged = self._nudged_table(None)
        plain = self.compiled.moves(row, ranked=False)
        nudged = self._nudged.moves(row, ranked=False)
        return {
            self._move_names[move]: round((higher - value) / BONUS_NUDGE, 6) + 0.0
            for (move, value), (_, higher) in zip(plain, nudged, strict=True)
        }

    def known_distribution(self) -> Distribution | None:
        """What `distribution` gives, if that takes no work."""
        if self._distribution is None and self._distribution_file is not None:
            self._distribution = read_distribution(self._distribution_file) or self._distribution
        return self._distribution

    def distribution(
        self, progress: Progress | None = None, threads: int | None = None
    ) -> Distribution:
        """Of the final score under optimal play, exactly. Takes seconds the first time."""
        if is_large(self.rules):
            message = f"the exact distribution is for five dice; simulate {self.rules.name} instead"
            raise InvalidInputError("no_distribution", message, field="rules")
        if known := self.known_distribution():
            return known
        further, tally = self.compiled.distribution(
            chosen_build(None), chosen_threads(threads), progress
        )
        chances = np.concatenate([np.zeros(self.rules.bonus_at(0)), further])
        chances.flags.writeable = False
        found = self._distribution = Distribution(chances, *rates(self.rules, tally, games=1))
        if self._distribution_file is not None:
            keep_distribution(self._distribution_file, found)
        return found

    def _nudged_table(self, layers: Layers | None) -> core.Solution:
        solver = LayerSolver(self.rules, self.open_boxes, BONUS_NUDGE)
        return core.Solution(solver.layout, layers or solver.solve(None, None, None))


def solve(
    rules: SheetRules,
    *,
    open_boxes: int | None = None,
    threads: int | None = None,
    build: str | None = None,
    progress: Progress | None = None,
) -> SolvedSheet:
    """Solves afresh, in memory. With `open_boxes`, only the sheets on which no other is open."""
    open_boxes = rules.all_boxes if open_boxes is None else open_boxes
    layers = LayerSolver(rules, open_boxes).solve(threads, build, progress)
    return SolvedSheet(rules, open_boxes, layers)
