"""Asks the analysis service for the best move after each of a game's 252 first rolls, in one call.

python examples/grpc_packed_client.py localhost:50051
"""

import sys
from itertools import combinations_with_replacement

import grpc

from yatzy.v1 import analysis_pb2, analysis_pb2_grpc


def best_openings(address: str) -> None:
    rolls = [int("".join(faces)) for faces in combinations_with_replacement("123456", 5)]
    with grpc.insecure_channel(address) as channel:
        service = analysis_pb2_grpc.AnalysisServiceStub(channel)
        rule_sets = service.ListRuleSets(analysis_pb2.ListRuleSetsRequest(), timeout=10).rule_sets
        boxes = next(each.boxes for each in rule_sets if each.name == "yatzy")
        request = analysis_pb2.AnalyzePackedRequest(
            rules="yatzy",
            open=[2 ** len(boxes) - 1] * len(rolls),
            upper=[0] * len(rolls),
            dice=rolls,
            rolls_left=[2] * len(rolls),
            most_moves=1,
        )
        answer = service.AnalyzePacked(request, timeout=60)
    for dice, move, value in zip(rolls, answer.moves, answer.values, strict=True):
        print(f"{dice}: {answer.move_names[move]}, {value:.2f}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        best_openings(sys.argv[1])
    except grpc.RpcError as error:
        sys.exit(f"{error.code().name}: {error.details()}")
