"""Asks the analysis service for the best move, with stubs generated from proto/.

python examples/grpc_client.py localhost:50051 33355
"""

import sys

import grpc

from yatzy.v1 import analysis_pb2, analysis_pb2_grpc


def best_moves(address: str, dice: str) -> None:
    position = analysis_pb2.Position(
        rules="yatzy", open=["fives", "full_house", "yatzy"], upper=43, dice=dice, rolls_left=1
    )
    with grpc.insecure_channel(address) as channel:
        service = analysis_pb2_grpc.AnalysisServiceStub(channel)
        try:
            # The first call about a rule set waits while it is solved.
            answer = service.Analyze(analysis_pb2.AnalyzeRequest(position=position), timeout=60)
        except grpc.RpcError as error:
            sys.exit(f"{error.code().name}: {error.details()}")
    for move, value in zip(answer.analysis.moves[:3], answer.analysis.values, strict=False):
        print(f"{move}: {value:.2f}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    best_moves(*sys.argv[1:])
