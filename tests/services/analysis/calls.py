"""What another team's client would do with the analysis service."""

import grpc
import pytest
from google.rpc import error_details_pb2, status_pb2
from prometheus_client.parser import text_string_to_metric_families

from tests.support.waiting import DIRECT_HTTP
from yatzy.v1 import analysis_pb2 as pb


def position(**fields):
    return pb.Position(**{"open": ["fives", "yatzy"], "upper": 43, "dice": "33355"} | fields)


def refusal(call):
    """The status code, the ErrorInfo and the BadRequest of a call that must fail."""
    with pytest.raises(grpc.RpcError) as raised:
        call()
    status = status_pb2.Status.FromString(
        dict(raised.value.trailing_metadata())["grpc-status-details-bin"]
    )
    info, bad_request = error_details_pb2.ErrorInfo(), error_details_pb2.BadRequest()
    for detail in status.details:
        assert detail.Unpack(info) or detail.Unpack(bad_request)
    return raised.value.code(), info, bad_request


def metric(service, name, **labels):
    with DIRECT_HTTP.open(f"{service.url}/metrics") as response:
        text = response.read().decode()
    return sum(
        sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == name and labels.items() <= sample.labels.items()
    )
