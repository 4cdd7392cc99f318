"""An AnalyzeStream that does no work: the ceiling in `benchmarks.analysis_service`."""

import sys

import grpc
import uvloop

from yatzy.v1 import analysis_pb2 as pb
from yatzy_analysis.calls import Context
from yatzy_analysis.inbox import Inbox

# As long as the average position's.
ANSWER = pb.AnalyzeStreamResponse(
    analysis=pb.Analysis(moves=["hold 1234"] * 20, values=[0.5] * 20, unit="points", exact=True)
).SerializeToString()


async def answer(_: object, context: Context) -> None:
    with Inbox(context) as inbox:
        while requests := await inbox.take():
            for _ in requests:
                await context.write(ANSWER)


async def serve(address: str) -> None:
    handler: grpc.RpcMethodHandler[pb.AnalyzeStreamRequest, bytes]
    handler = grpc.stream_stream_rpc_method_handler(answer, pb.AnalyzeStreamRequest.FromString)
    methods = {"AnalyzeStream": handler}
    service = grpc.method_handlers_generic_handler("yatzy.v1.AnalysisService", methods)
    server = grpc.aio.server(handlers=[service])
    server.add_insecure_port(address)
    await server.start()
    await server.wait_for_termination()


if __name__ == "__main__":
    uvloop.run(serve(sys.argv[1]))
