"""The review of games, from the file's bytes to JSON. Prints docs/advice.md's table."""

import argparse
import statistics
import time
from collections.abc import Callable

import orjson

from yatzy.advice.engine import Engine
from yatzy.games import find_game
from yatzy.games.chance import SeededChance
from yatzy.record import Recorder, read_record, replay

ENGINE = Engine()


def recorded_game(player: str, seats: int, seed: int) -> bytes:
    game = find_game("yatzy")
    recorder = Recorder(game, [f"Player {seat}" for seat in range(seats)], SeededChance(seed))
    while (seat := game.seat_to_move(recorder.state)) is not None:
        position = game.position(recorder.state, seat)
        move = "roll" if position is None else ENGINE.coach(game).choose_move(position, player, 0)
        recorder.move(seat, move)
    return orjson.dumps(recorder.record().to_json())


def milliseconds(work: Callable[[bytes], object], records: list[bytes]) -> list[float]:
    work(records[0])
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
    print("| Players | Review, median | Review, slowest | Reading and replaying alone |")
    print("| --- | --- | --- | --- |")
    for seats, player in ((1, "one-step"), (2, "optimal"), (2, "one-step"), (6, "one-step")):
        records = [recorded_game(player, seats, seed) for seed in range(games)]
        reviews = milliseconds(lambda record: orjson.dumps(ENGINE.review(record)), records)
        replays = milliseconds(lambda record: replay(read_record(record)), records)
        figures = statistics.median(reviews), max(reviews), statistics.median(replays)
        print(f"| {seats} `{player}` |", " | ".join(f"{ms:.0f} ms" for ms in figures), "|")


if __name__ == "__main__":
    main()
