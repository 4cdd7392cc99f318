"""How a YatzyError crosses gRPC: as a google.rpc.Status, which any language's client reads."""

import grpc
import orjson
from google.rpc import error_details_pb2, status_pb2

from yatzy.errors import (
    AnalysisUnavailableError,
    IllegalMoveError,
    InvalidInputError,
    NotOfferedError,
    YatzyError,
)

_STATUS_KEY = "grpc-status-details-bin"
_DOMAIN = "yatzy"
# Clients refuse trailers of over 8 KiB, and the message is sent three times.
_MESSAGE_LIMIT = 600
_KINDS: dict[type[YatzyError], grpc.StatusCode] = {
    InvalidInputError: grpc.StatusCode.INVALID_ARGUMENT,
    IllegalMoveError: grpc.StatusCode.FAILED_PRECONDITION,
    NotOfferedError: grpc.StatusCode.UNIMPLEMENTED,
    AnalysisUnavailableError: grpc.StatusCode.UNAVAILABLE,
}


def to_status(error: YatzyError) -> tuple[grpc.StatusCode, str, tuple[tuple[str, bytes], ...]]:
    """The code, message and trailing metadata with which to abort a call."""
    code = next(
        (code for kind, code in _KINDS.items() if isinstance(error, kind)),
        grpc.StatusCode.INVALID_ARGUMENT,
    )
    if error.code == "analysis_busy":
        code = grpc.StatusCode.RESOURCE_EXHAUSTED
    message = error.message[:_MESSAGE_LIMIT]
    status = status_pb2.Status(code=code.value[0], message=message)
    details = {name: orjson.dumps(value).decode() for name, value in error.details.items()}
    status.details.add().Pack(
        error_details_pb2.ErrorInfo(reason=error.code.upper(), domain=_DOMAIN, metadata=details)
    )
    if isinstance(error, InvalidInputError):
        bad_request = error_details_pb2.BadRequest()
        bad_request.field_violations.add(field=error.field, description=message)
        status.details.add().Pack(bad_request)
    return code, message, ((_STATUS_KEY, status.SerializeToString()),)


def from_status(failure: grpc.aio.AioRpcError) -> YatzyError:
    """The error that the server raised; AnalysisUnavailableError if it never answered."""
    packed = (failure.trailing_metadata() or {}).get(_STATUS_KEY)
    info = error_details_pb2.ErrorInfo()
    status = status_pb2.Status.FromString(packed if isinstance(packed, bytes) else b"")
    if not any(detail.Unpack(info) for detail in status.details):
        message = f"the analysis did not answer ({failure.code().name})"
        return AnalysisUnavailableError("analysis_unavailable", message)
    details = {name: orjson.loads(value) for name, value in info.metadata.items()}
    kind = next(
        (kind for kind, code in _KINDS.items() if code == failure.code()), AnalysisUnavailableError
    )
    if kind is InvalidInputError:
        details.setdefault("field", "request")
    return kind(info.reason.lower(), status.message, **details)
