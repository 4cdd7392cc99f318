import pytest
from hypothesis import given
from hypothesis import strategies as st

from yatzy.errors import InvalidInputError, YatzyError
from yatzy.table import codes
from yatzy.table.command import COMMANDS
from yatzy.table.command_reader import read_command
from yatzy.table.names import clean_name
from yatzy.table.refusals import from_message, refusal, to_message


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b>Åse</b> 🎲", "<b>Åse</b> 🎲"),
        ("  Per \t\n Ivar ", "Per Ivar"),
        ("A\u030ase", "Åse"),
        ("\u202eesÅ\x00\ud800", "esÅ"),
        ("👨\u200d👩\u200d👧", "👨\u200d👩\u200d👧"),
        ("x" * 24, "x" * 24),
    ],
)
def test_a_name_shows_as_typed_less_what_is_invisible(typed, shown):
    assert clean_name(typed) == shown


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((blank, "empty_name") for blank in ("", " \n", "\u200d", "\u3164", "\u0301")),
        *(("x" * length, "name_too_long") for length in (25, 10**6)),
    ],
    ids=range(7),
)
def test_a_blank_or_long_name_is_refused(typed, code):
    with pytest.raises(InvalidInputError) as caught:
        clean_name(typed)
    assert caught.value.code == code


@pytest.mark.parametrize("typed", ["ACD349", "acd349", " acd-349\n", "ACD 349", "ＡＣＤ３４９"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert codes.read_code(typed) == "ACD349"


@pytest.mark.parametrize("typed", ["", "ACD34", "ACD3499", "ACD34*", "ACD34>", "OOO000"])
def test_anything_else_is_no_table_and_never_reaches_a_subject(typed):
    with pytest.raises(YatzyError, match="no table"):
        codes.read_code(typed)


def test_codes_use_the_whole_alphabet_and_no_look_alikes():
    made = {codes.code_for(b"token", attempt) for attempt in range(200)}
    assert len(made) == 200
    assert set("".join(made)) == set(codes.ALPHABET)
    assert not set(codes.ALPHABET) & set("0O1IL2Z5S8BGUV")


FIELDS = sorted({field for command in COMMANDS.values() for field in command.model_fields})
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


@given(st.sampled_from(list(COMMANDS)), st.dictionaries(st.sampled_from(FIELDS), VALUES))
def test_any_json_is_a_command_or_an_error_that_names_its_field(command, fields):
    try:
        assert read_command({"id": "1", "command": command} | fields).kind == command
    except InvalidInputError as error:
        assert error.field in FIELDS


@pytest.mark.parametrize(
    ("given", "code", "words"),
    [
        ({"command": "set_pace"}, "unknown_pace", "choose from normal, fast"),
        ({"command": "set_watching"}, "unknown_who", "choose from anyone"),
        ({"command": "move"}, "bad_command", "move: this is missing"),
        ({"command": "set_clock", "seconds": None}, "bad_command", "seconds: this is missing"),
    ],
)
def test_what_is_missing_is_named(given, code, words):
    with pytest.raises(InvalidInputError, match=words) as caught:
        read_command({"id": "1", **given})
    assert caught.value.code == code


def test_a_refusal_crosses_the_wire_whole():
    sent = refusal("name_taken", name="{Åse}")
    assert vars(from_message(to_message(sent))) == vars(sent)
