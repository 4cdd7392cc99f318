"""`python -m yatzy_table` runs one worker."""

from yatzy_runtime.lifecycle import run_part
from yatzy_table.config import WorkerSettings
from yatzy_table.worker import serve


def main() -> None:
    run_part("worker", WorkerSettings, serve)


if __name__ == "__main__":
    main()
