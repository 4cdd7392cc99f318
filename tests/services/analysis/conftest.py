import contextlib

import grpc
import pytest

from yatzy.v1.analysis_pb2_grpc import AnalysisServiceStub


@pytest.fixture
def channel_to():
    with contextlib.ExitStack() as stack:
        direct = [("grpc.enable_http_proxy", 0)]
        yield lambda service: stack.enter_context(grpc.insecure_channel(service.address, direct))


@pytest.fixture
def stub(analysis_service, channel_to):
    return AnalysisServiceStub(channel_to(analysis_service))
