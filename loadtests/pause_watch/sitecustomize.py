"""On a part's PYTHONPATH, whichever release it is: writes down how long its collections take."""

import gc
import os
import time
from pathlib import Path

_began = 0.0


def _note(phase: str, _: object) -> None:
    global _began
    if phase == "start":
        _began = time.thread_time()
    elif (seconds := time.thread_time() - _began) > 0.001:
        with Path(os.environ["PAUSES_FILE"]).open("a") as file:
            file.write(f"{seconds}\n")


gc.callbacks.append(_note)
