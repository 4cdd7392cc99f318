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
        answer.move_counts.extend(is_move.sum(axis=1).tolist())
        # With `extend`, each would become a Python number first: a third of the call's time.
        _merge(answer, answer.MOVES_FIELD_NUMBER, _as_varints(moves[is_move]))
        _merge(answer, answer.VALUES_FIELD_NUMBER, values[is_move].astype("<f8").tobytes())
    return answer


def _as_varints(moves: NDArray[np.int16]) -> bytes:
    """Two bytes for each, which hold any move. Protobuf shortens them when it sends them."""
    return (moves & 0x7F | 0x80 | moves >> 7 << 8).astype("<u2").tobytes()


def _merge(answer: pb.AnalyzePackedResponse, field_number: int, entries: bytes) -> None:
    """Appends to a packed field, from its entries as they are on the wire."""
    head, length = bytearray([field_number << 3 | _LENGTH_DELIMITED]), len(entries)
    while length > 0x7F:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    answer.MergeFromString(bytes([*head, length]) + entries)
