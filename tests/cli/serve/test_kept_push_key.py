import shutil
from pathlib import Path

import pytest

from tests.browser.seats import Seat
from yatzy.errors import YatzyError
from yatzy_cli.serve.kept_push_key import kept_push_key
from yatzy_runtime.push_key import public_half, read_push_key

SAMPLE = Path(__file__).parents[2] / "data/push-key-1.json"


def test_serve_signs_with_a_key_that_it_keeps_to_itself(serve):
    kept = public_half(read_push_key(kept_push_key(serve.data)))

    assert Seat.open(serve.url, "Åse").get("/push")["key"] == kept
    assert (serve.data / "push-key.json").stat().st_mode & 0o777 == 0o600


def test_each_folder_gets_a_key_of_its_own(tmp_path):
    assert kept_push_key(tmp_path / "one") != kept_push_key(tmp_path / "other")


def test_a_key_stored_in_format_1_is_read(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "push-key.json")

    assert public_half(read_push_key(kept_push_key(tmp_path))).startswith(
        "BFFcPW6545a5BNP-yn9U_c0M"
    )


@pytest.mark.parametrize(
    ("text", "cure"),
    [("", "delete"), ('{"format":1,"private_key":"AA"}', "delete"), ('{"format":2}', "upgrade")],
)
def test_a_key_that_cannot_be_read_is_not_replaced(tmp_path, text, cure):
    (tmp_path / "push-key.json").write_text(text)

    with pytest.raises(YatzyError, match=cure):
        kept_push_key(tmp_path)
    assert (tmp_path / "push-key.json").read_text() == text


def test_a_folder_that_cannot_be_made_leaves_push_off(tmp_path, capsys):
    (tmp_path / "file").touch()

    assert kept_push_key(tmp_path / "file/data") == ""
    assert "no notifications" in capsys.readouterr().err
