import hashlib
import hmac
import itertools
from collections import Counter

from yatzy.record.fair_dice import FairChance, commitment_to, game_key

SECRET = bytes(range(32))
KEY = game_key(SECRET, [bytes.fromhex("01020304"), b"\xff"])


def test_the_documented_example_never_changes():
    chance = FairChance(KEY)
    assert commitment_to(SECRET).hex().startswith("630dcd2966c43366")
    assert KEY.hex() == "241d38ea8fe54a3e62002e13e5646e90253fa7980e3395cd446022d6bd76021e"
    assert (chance.roll(5), chance.roll(2)) == ((5, 6, 3, 5, 4), (4, 3))
    assert chance.shuffle(24)[:8] == (12, 7, 15, 2, 0, 5, 9, 17)


def test_bytes_that_would_favour_low_faces_are_skipped():
    skipped = 0
    for number in range(50):
        stream = b"".join(
            hmac.new(KEY, number.to_bytes(4) + block.to_bytes(4), hashlib.sha256).digest()
            for block in range(3)
        )
        expected = [byte % 6 + 1 for byte in stream if byte < 252][:60]
        assert list(FairChance(KEY, number).roll(60)) == expected
        skipped += sum(byte >= 252 for byte in stream[:60])
    assert skipped > 10


def test_every_order_of_a_shuffle_is_as_likely():
    chance = FairChance(KEY)
    counts = Counter(chance.shuffle(4) for _ in range(12_000))
    chi_square = sum((counts[order] - 500) ** 2 / 500 for order in itertools.permutations(range(4)))
    assert chi_square < 49.7  # 23 degrees of freedom, p = 0.001


def test_contributions_cannot_be_split_another_way_for_the_same_key():
    assert game_key(SECRET, [b"ab", b"c"]) != game_key(SECRET, [b"a", b"bc"])
