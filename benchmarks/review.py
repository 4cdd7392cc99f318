"""The review of six-player games, from the file's bytes to JSON. Prints docs/advice.md's table."""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial

import orjson

from yatzy.advice import coach_for
from yatzy.advice.reviewing import review_file
from yatzy.advice.solves import when_ready
from yatzy.games import find_game
from yatzy.games.chance import SeededChance
from yatzy.record import Recorder, read_record, replay

SEATS = 6


def recorded_game(player: str, seed: int) -> bytes:
    game = find_game("yatzy")
    recorder = Recorder(game, [f"Player {seat}" for seat in range(SEATS)], SeededChance(seed))
    while (seat := game.seat_to_move(recorder.state)) is not None:
        position = game.position(recorder.state, seat)
        choose = partial(coach_for(game).choose_move, position, player, 0)
        recorder.move(seat, "roll" if position is None else when_ready(choose))
    return orjson.dumps(recorder.record().to_json())


def milliseconds(work: Callable[[bytes], object], records: list[bytes]) -> list[float]:
    when_ready(partial(work, records[0]))
    times = []
    for record in records:
        began = time.thread_time()
        work(record)
        times.append(1000 * (time.thread_time() - began))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    games = parser.parse_args().games
    print("| Six players | Review, median | Review, slowest | Reading and replaying alone |")
    print("| --- | --- | --- | --- |")
    for player in ("optimal", "one-step", "naive"):
        records = [recorded_game(player, seed) for seed in range(games)]
        reviews = milliseconds(lambda record: orjson.dumps(review_file(record)), records)
        replays = milliseconds(lambda record: replay(read_record(record)), records)
        figures = statistics.median(reviews), max(reviews), statistics.median(replays)
        print(f"| `{player}` |", " | ".join(f"{ms:.1f} ms" for ms in figures), "|")


if __name__ == "__main__":
    main()
