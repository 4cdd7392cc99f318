"""A table driven through its pure commands, with a clock that the test turns."""

import itertools
import random

import orjson
import pytest

from yatzy.errors import YatzyError
from yatzy.table import commands
from yatzy.table.change import SystemInputs
from yatzy.table.command_reader import read_command
from yatzy.table.computer_turns import computer_turn
from yatzy.table.log import log_entries
from yatzy.table.recording import record_of
from yatzy.table.tokens import find_member, hash_token
from yatzy.table.view import view
from yatzy.v1.table_pb2 import TableEvent
from yatzy.v1.table_requests_pb2 import HostAway, JoinTable, OpenTable


class Party:
    """People are known by name, and a person's token is their name."""

    def __init__(
        self,
        host="Åse",
        *guests,
        rules="yatzy",
        settings=None,
        seed=1,
        code="ACDEFH",
        shared=None,
        **opening,
    ):
        self.random = random.Random(seed)
        self.now = 1_800_000_000_000
        self.events = []
        self._ids = itertools.count()
        self._tokens = {hash_token(host): host}
        request = OpenTable(
            name=host, rules=rules, settings=orjson.dumps(settings or {}), **opening
        )
        self.store(commands.open_table(code, hash_token(host), request, self.system, shared))
        for guest in guests:
            self.join(guest)

    @property
    def system(self):
        return SystemInputs(self.now, self.random.randbytes)

    @property
    def table(self):
        return self.events[-1].table

    @property
    def log(self):
        return [entry for event in self.events for entry in log_entries(event)]

    def store(self, event):
        if event is not None:
            self.events.append(TableEvent.FromString(event.SerializeToString()))
        return event

    def join(self, name, token=None, password_hash="", watch=False, claim=False):
        self._tokens[hash_token(token or name)] = token or name
        request = JoinTable(name=name, password_hash=password_hash, watch=watch, claim=claim)
        return self.store(
            commands.join(self.table, hash_token(token or name), request, self.system)
        )

    def add_device(self, token, grant):
        self._tokens[hash_token(token)] = token
        return self.store(commands.add_device(self.table, hash_token(token), grant, self.system))

    def token_of(self, member):
        """It is no longer the name after a renaming, or a seat that was given back."""
        found = next(each for each in self.table.members if each.id == member)
        return self._tokens.get(found.token_hashes[-1], found.name)

    def send(self, who, command, /, present=(), **fields):
        message = read_command({"id": f"auto-{next(self._ids)}", "command": command, **fields})
        here = [self.member(name) for name in present]
        return self.store(commands.apply(self.table, hash_token(who), message, self.system, here))

    def move(self, who, move, **fields):
        return self.send(who, "move", move=move, **fields)

    def member(self, who):
        found = find_member(self.table, hash_token(who))
        return found.id if found else 0

    def view(self, who=""):
        return view(self.table, self.member(who))

    def report_host_away(self, *present):
        report = HostAway(host=self.table.host, seconds=120, present=map(self.member, present))
        return self.store(commands.pass_host(self.table, report, self.system))

    def let_computer_move(self):
        """Turns the clock to when a computer is due, and makes a random move for it."""
        self.now = max(self.now, self.table.due_at)
        turn = computer_turn(self.table)
        move = hasty_choice(turn.legal, self.random)
        return self.store(commands.computer_move(self.table, turn, move, self.system))

    def step(self):
        """One move by whoever has the turn."""
        seen = self.view()
        player = seen["players"][seen["turn"]]
        if player["member"] is None or player["stand_in"]:
            return self.let_computer_move()
        who = self.token_of(player["member"])
        return self.move(who, hasty_choice(self.view(who)["legal"], self.random))

    def play_turn(self):
        turn = self.view()["turn"]
        while self.view()["turn"] == turn:
            self.step()

    def play_out(self):
        while self.view()["phase"] == "playing":
            self.step()

    def record(self):
        return record_of(self.events[self.table.record_from - 1 : self.table.record_to])

    def refused(self, code, action, /, *arguments, **fields):
        before = self.table.SerializeToString()
        with pytest.raises(YatzyError) as caught:
            action(*arguments, **fields)
        assert caught.value.code == code
        assert self.table.SerializeToString() == before
        return caught.value


def hasty_choice(legal, chooser):
    """Each kind of move is as likely as another, which brings every game to an end soon."""
    kind = chooser.choice(sorted({move.split()[0] for move in legal}))
    return chooser.choice([move for move in legal if move.split()[0] == kind])


def names(people):
    return [each["name"] for each in people]
