"""Between the columns of AnalyzePacked and the solver's arrays."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from yatzy.advice.sheet.rows import COLUMNS, Rows
from yatzy.errors import InvalidInputError, NotOfferedError
from yatzy.games import find_game
from yatzy.games.sheet.rule_sets import RULE_SETS, sheet_rules
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.encoding import move_names
from yatzy.solver.evaluator import MoveArrays
from yatzy.v1 import analysis_pb2 as pb

# Maxi has up to 83 moves of 10 bytes in a position, and clients take 4 MiB unless told otherwise.
LARGEST_PACKED_BATCH = 5_000
_LENGTH_DELIMITED = 2


def read_rules(request: pb.AnalyzePackedRequest) -> SheetRules:
    name = find_game(request.rules or "yatzy").name
    if name not in RULE_SETS:
        message = f"{name} has no packed positions; choose a sheet game, or call AnalyzeBatch"
        raise NotOfferedError("not_offered", message, rules=name)
    return sheet_rules(name, request.settings)


def read_rows(request: pb.AnalyzePackedRequest) -> Rows:
    if (count := len(request.open)) > LARGEST_PACKED_BATCH:
        message = (
            f"a packed batch holds at most {LARGEST_PACKED_BATCH:,} positions; this has {count:,}"
        )
        raise InvalidInputError("too_large", message, field="open")
    rows = np.zeros((count, len(COLUMNS)), np.int64)
    for place, name in enumerate(COLUMNS):
        column = getattr(request, name)
        if len(column) == count:
            rows[:, place] = column
        elif column or name != "yatzy_scored":
            message = f"open has {count:,} entries, so {name} needs as many, not {len(column):,}"
            raise InvalidInputError("uneven_columns", message, field=name)
    return rows


def response(
    rules: SheetRules, slices: Iterable[MoveArrays], most_moves: int
) -> pb.AnalyzePackedResponse:
    answer = pb.AnalyzePackedResponse(move_names=move_names(rules), unit="points")
    wanted = slice(most_moves or None)
    for ranked in slices:
        moves, values = ranked.moves[:, wanted], ranked.values[:, wanted]
        is_move = moves >= 0
        # Protobuf reads a list twice as fast as an array.
        answer.move_counts.extend(is_move.sum(axis=1).tolist())
        answer.moves.extend(moves[is_move].tolist())
        answer.MergeFromString(_encoded_values(values[is_move]))
    return answer


def _encoded_values(values: NDArray[np.float64]) -> bytes:
    """Packed doubles are an array's own bytes, and merging those makes no Python floats."""
    encoded = bytearray([pb.AnalyzePackedResponse.VALUES_FIELD_NUMBER << 3 | _LENGTH_DELIMITED])
    length = values.nbytes
    while length > 0x7F:
        encoded.append(length & 0x7F | 0x80)
        length >>= 7
    encoded.append(length)
    return bytes(encoded) + values.astype("<f8", copy=False).tobytes()
