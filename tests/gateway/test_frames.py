"""The frames that the gateway writes past uvicorn."""

import pytest
from websockets.frames import Frame, Opcode

from yatzy_gateway.relay.outbox import text_frame


@pytest.mark.parametrize("size", [0, 1, 125, 126, 2**16 - 1, 2**16])
def test_a_remembered_head_fits_another_text_of_that_length(size):
    for text in (b"a" * size, b"b" * size):
        assert text_frame(text) == Frame(Opcode.TEXT, text).serialize(mask=False)
