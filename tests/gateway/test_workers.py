"""The choice of a worker for a table."""

from collections import Counter

from yatzy.table.codes import code_for
from yatzy.table.subjects import REQUESTS, worker_subject
from yatzy_gateway.workers import Workers

CODES = [code_for(b"", attempt) for attempt in range(4000)]
NUMBERS = [b"%d" % 7**power for power in (14, 15, 16, 17)]


def knowing(numbers):
    workers = Workers()
    for number in numbers:
        workers.hear(number)
    return workers


def test_tables_are_shared_evenly_and_only_those_of_a_worker_that_goes_move():
    workers, gone = knowing(NUMBERS), worker_subject(int(NUMBERS[0]))
    before = {code: workers.subject_for(code) for code in CODES}
    assert all(900 < count < 1100 for count in Counter(before.values()).values())
    workers.pass_over(gone)
    moved = {code for code in CODES if workers.subject_for(code) != before[code]}
    assert moved == {code for code in CODES if before[code] == gone}


def test_gateways_choose_alike_in_whatever_order_they_heard_of_the_workers():
    one, other = knowing(NUMBERS), knowing(NUMBERS[::-1])
    assert [*map(one.subject_for, CODES)] == [*map(other.subject_for, CODES)]


def test_workers_that_announce_nothing_get_the_requests_too():
    assert Workers().subject_for(CODES[0]) == REQUESTS
