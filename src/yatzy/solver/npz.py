"""A solved table as NumPy's .npz. docs/solver.md has the layout."""

import errno
import json
import secrets
import zipfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from yatzy.games.sheet.rules import UPPER_MASK
from yatzy.solver.solved_sheet import LayerSolver, SolvedSheet, is_large
from yatzy.solver.work import Progress

EXPORT_FORMAT = 1


def export(table: SolvedSheet, file: Path, progress: Progress | None = None) -> None:
    """Writes a row at a time, as Maxi is larger than the memory. A failure leaves `file` alone."""
    rules = table.rules
    facts = {
        "format": EXPORT_FORMAT,
        "rules": rules.name,
        "settings": json.dumps(dict(rules.settings)),
        "boxes": list(rules.box_bits),
    }
    dtype = np.dtype("<f4" if is_large(rules) else "<f8")
    shape = (rules.all_boxes + 1, rules.bonus_threshold + 1, 2 if rules.extra_yatzy else 1)
    header = {"descr": dtype.str, "fortran_order": False, "shape": shape}
    savings, rows = rules.most_saved(0) + 1, shape[0] // (UPPER_MASK + 1)
    if file.exists() and not file.is_file():
        raise OSError(errno.EEXIST, "It is not a regular file", str(file))
    draft = file.parent / f".{secrets.token_hex(8)}.draft"
    try:
        with zipfile.ZipFile(draft, "x", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, fact in facts.items():
                with archive.open(f"{name}.npy", "w") as member:
                    np.save(member, np.asarray(fact))
            for saved in range(savings):
                name = f"values_{saved}" if saved else "values"
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    np.lib.format.write_array_header_1_0(member, header)
                    for done, row in enumerate(_rows(table, saved, shape[2]), saved * rows):
                        member.write(row.astype(dtype).tobytes())
                        if progress is not None:
                            progress(done / (savings * rows))
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _rows(table: SolvedSheet, saved: int, kinds: int) -> Iterator[NDArray[np.float64]]:
    """For each set of open lower boxes: [open upper boxes, upper sum, yatzy_scored]."""
    rules = table.rules
    layout = LayerSolver(rules, table.open_boxes).layout
    states = np.full((UPPER_MASK + 1, rules.bonus_threshold + 1), -1)
    for boxes in range(UPPER_MASK + 1):
        for upper in rules.possible_upper_sums(boxes):
            states[boxes, min(upper, rules.bonus_threshold)] = layout.state_of(boxes, upper)
    for boxes in range(0, rules.all_boxes + 1, UPPER_MASK + 1):
        row = np.full((*states.shape, kinds), np.nan)
        for scored in (False, True)[: 1 if boxes >> rules.yatzy_box & 1 else kinds]:
            values = table.compiled.row_values(boxes, scored, saved)
            row[..., int(scored)] = np.where(states < 0, np.nan, values[states])
        yield row
