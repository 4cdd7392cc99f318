import pytest

from tests.table.party import Party, names

SIX = ("Åse", "Bo", "Cato", "Dina", "Even", "Frida")


def three_seats(*people):
    return Party(*people, rules="sixty-six", settings={"seats": 3, "deals": 1})


def sitting_out(party):
    return party.view().get("sitting_out", [])


@pytest.mark.parametrize("people", [4, 5, 6])
@pytest.mark.parametrize("ending", ["finished", "abandoned", "another game between"])
def test_people_take_turns_to_sit_out_just_as_the_view_says(people, ending):
    party, played = three_seats(*SIX[:people]), []
    for _ in range(people):
        told = sitting_out(party)
        party.move("Åse", "start")
        played += names(party.view()["players"])
        assert names(party.view()["waiting"]) == told
        promised = sitting_out(party)
        assert not set(told) & set(promised)
        if ending == "abandoned":
            party.send("Åse", "abandon")
        else:
            party.play_out()
        if ending == "another game between":
            party.send("Åse", "set_rules", rules="yatzy")
            assert (names(party.view()["players"]), sitting_out(party)) == (list(SIX[:people]), [])
            party.send("Åse", "set_rules", rules="sixty-six", settings={"seats": 3, "deals": 1})
        assert sitting_out(party) == promised
    assert sorted(played) == sorted(SIX[:people] * 3)


def test_a_latecomer_takes_a_computers_place_before_a_persons():
    party = three_seats("Åse", "Bo")
    party.send("Åse", "add_bot")
    party.move("Åse", "start")
    party.join("Cato")
    assert sitting_out(party) == ["Robo 1"]
    for _ in range(2):
        party.play_out()
        party.move("Åse", "start")
        assert names(party.view()["players"]) == ["Åse", "Bo", "Cato"]
