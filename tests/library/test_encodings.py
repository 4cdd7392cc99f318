"""Files as editors save them, however few letters tell the encodings apart."""

import io
import json
import os

import pytest

from yatzy import InvalidInputError, saved_json
from yatzy.advice.position_file import read_positions

ENCODINGS = [*saved_json.UNICODE, "cp1252"]
NAMES = ["Ola", "Å", "ø", "Åse", "Bjørn", "Ærlig", "øØeæsl", "æÅÅÅÆ", "Zoë", "“Ola” – Müller"]


def line(name):
    return json.dumps({"name": name}, ensure_ascii=False) + "\r\n"


def names_in(content):
    return [each["name"] for _, each in read_positions(io.BufferedReader(io.BytesIO(content)))]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_short_texts_keep_their_letters(encoding):
    for name in NAMES:
        assert saved_json.decode(line(name).encode(encoding)) == line(name)
        assert names_in(f"# {name}\n{line(name)}".encode(encoding)) == [name]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_first_letter_beyond_ascii_may_come_late(encoding):
    text = line("x" * 300_000) + line("Åse")
    assert saved_json.decode(text.encode(encoding)) == text
    assert names_in(text.encode(encoding))[1] == "Åse"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_pipe_gives_each_position_before_the_next_is_sent(encoding):
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as source, os.fdopen(writing, "w", encoding=encoding) as pipe:
        positions = read_positions(source)
        for name in NAMES:
            print(line(name), end="", file=pipe, flush=True)
            assert next(positions)[1] == {"name": name}


def test_files_of_two_encodings_may_be_joined():
    assert names_in(line("Åse").encode("cp1252") + line("Bjørn").encode()) == ["Åse", "Bjørn"]


def test_utf_16_that_ends_inside_a_letter_is_named_as_damaged():
    with pytest.raises(InvalidInputError, match="UTF-16 text is damaged: truncated"):
        names_in(line("Åse").encode("utf-16")[:-1])
