"""How a computer player asks the analysis, with and without people waiting."""

import asyncio

import pytest

from tests.table.party import Party
from yatzy.errors import AnalysisUnavailableError
from yatzy.table.computer_turns import ComputerTurn, computer_turn
from yatzy_table import computers
from yatzy_table.computers import Computers

PLAYERS = ("optimal", "yardstick", "naive")


class Coach:
    """The `slow` players answer once they are released."""

    def __init__(self, *slow):
        self.slow, self.released, self.asked = slow, asyncio.Event(), []
        self.positions = {}

    async def choose_move(self, position, player, seed, computers_only=False):
        self.asked.append((player, computers_only))
        self.positions[player] = position
        if player in self.slow:
            await self.released.wait()
        return player


def turn(computers_only=False):
    return ComputerTurn(1, 1, "", list(PLAYERS), {}, PLAYERS, computers_only)


@pytest.fixture(autouse=True)
def no_patience(monkeypatch):
    monkeypatch.setattr(computers, "_PATIENCE_SECONDS", (0, 0))


def test_a_game_is_left_to_computers_once_its_last_person_has_a_stand_in():
    party = Party("Åse", "Bo")
    party.send("Åse", "add_bot")
    party.move("Åse", "start")
    party.send("Åse", "stand_in", name="Åse")
    assert not computer_turn(party.table).computers_only
    party.send("Åse", "stand_in", name="Bo")
    assert computer_turn(party.table).computers_only


@pytest.mark.parametrize("slow", [1, 2])
async def test_people_get_a_weaker_players_move_rather_than_wait(slow):
    chosen = await Computers(Coach(*PLAYERS[:slow])).choose(turn(), "ACDEFH")
    assert chosen == (PLAYERS[slow], False)


async def test_whoever_moves_for_a_slow_champion_gets_the_plain_position():
    party, coach = Party("Åse"), Coach("champion")
    party.send("Åse", "add_bot", player="champion")
    party.move("Åse", "start")
    party.play_turn()
    party.step()
    await Computers(coach).choose(computer_turn(party.table), "ACDEFH")
    assert (coach.positions["champion"]["aim"], coach.positions["optimal"].get("aim")) == (
        "win",
        None,
    )


async def test_games_without_people_wait_at_full_strength_and_leave_room_for_others():
    coach = Coach("optimal")
    players, places = Computers(coach), computers._GAMES_WITHOUT_PEOPLE
    waiting = [asyncio.create_task(players.choose(turn(True), "ACDEFH")) for _ in range(places)]
    assert await asyncio.create_task(players.choose(turn(), "ACDEFH")) == ("yardstick", False)
    with pytest.raises(AnalysisUnavailableError):
        await players.choose(turn(True), "ACDEFH")
    coach.released.set()
    assert set(await asyncio.gather(*waiting)) == {("optimal", True)}
    assert coach.asked.count(("optimal", True)) == places
