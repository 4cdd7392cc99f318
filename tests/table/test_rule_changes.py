from tests.table.party import Party, names
from yatzy.games import find_game
from yatzy.record import RuleChange, verify
from yatzy.table.view import TableViews


def test_a_change_during_play_is_logged_with_what_changed_and_is_in_the_record():
    party = Party("Åse", "Bo", settings={"bonus": 35})
    party.move("Åse", "start")
    party.play_turn()
    party.refused("host_only", party.send, "Bo", "set_rules", settings={"order": "forced"})
    party.send("Åse", "set_rules", settings={"Order": "Forced", "bonus-threshold": "42"})
    assert party.log[-1]["changes"] == [
        {"setting": "order", "from": "free", "to": "forced"},
        {"setting": "bonus_threshold", "from": 63, "to": 42},
    ]
    assert party.view()["settings"]["bonus"] == 35
    party.move("Bo", "roll")
    assert [move for move in party.view("Bo")["legal"] if "score" in move] == ["score ones"]
    party.play_out()
    record = party.record()
    (change,) = [step for step in record.steps if isinstance(step, RuleChange)]
    assert (record.settings["order"], change.settings["order"]) == ("free", "forced")
    verify(record)


def test_bad_rules_are_refused_and_unchanged_ones_make_no_event():
    party = Party("Åse")
    party.refused("unknown_rules", party.send, "Åse", "set_rules", rules="chess")
    party.refused("unknown_setting", party.send, "Åse", "set_rules", settings={"luck": 1})
    party.refused("bad_setting", party.send, "Åse", "set_rules", settings={"order": 7})
    assert party.send("Åse", "set_rules", rules="YATZY", settings={"order": "free"}) is None


def test_the_lock_holds_for_one_whole_game_and_covers_advice_levels():
    party = Party("Åse", "Bo")
    party.send("Åse", "lock_rules")
    party.refused("rules_locked", party.send, "Åse", "set_rules", rules="maxi")
    party.move("Åse", "start")
    party.send("Åse", "hand_over", name="Bo")
    party.refused("rules_locked", party.send, "Bo", "set_rules", settings={"bonus": 100})
    party.refused("rules_locked", party.send, "Bo", "set_advice_level", name="Bo", level=4)
    party.play_out()
    assert party.send("Bo", "set_rules", settings={"bonus": 100})


def test_alone_the_sheet_can_be_switched_until_the_first_roll():
    party = Party("Åse")
    party.move("Åse", "start")
    party.send("Åse", "set_rules", rules="maxi")
    assert (party.view()["phase"], party.view()["game"]["dice_count"]) == ("playing", 6)
    party.move("Åse", "roll")
    assert not party.view()["can_switch_rules"]
    party.refused("rules_fixed_in_play", party.send, "Åse", "set_rules", rules="yatzy")
    party.play_out()
    assert verify(party.record()).game.name == "maxi"


def test_with_others_neither_the_sheet_nor_a_fixed_setting_changes_in_play():
    party = Party("Åse", "Bo", rules="ten-thousand")
    party.move("Åse", "start")
    party.refused("rules_fixed_in_play", party.send, "Åse", "set_rules", rules="yatzy")
    party.refused("setting_fixed_in_play", party.send, "Åse", "set_rules", settings={"dice": 5})


def test_switching_the_rule_set_after_a_game_returns_to_the_waiting_room():
    party = Party("Åse", settings={"order": "forced"})
    party.move("Åse", "start")
    party.play_out()
    party.send("Åse", "set_rules", rules="kniffel")
    seen = party.view()
    assert (seen["phase"], seen["settings"]["order"], seen["has_record"]) == (
        "waiting",
        "free",
        True,
    )


def test_advice_levels_are_public_and_a_position_goes_only_to_the_player_on_turn():
    party = Party("Åse", "Bo")
    party.refused("host_only", party.send, "Bo", "set_advice_level", name="Bo", level=4)
    party.send("Åse", "set_advice_level", name="Bo", level=4)
    assert [each["advice_level"] for each in party.view()["players"]] == [0, 4]
    assert (party.log[-1]["kind"], party.log[-1]["level"]) == ("level_set", 4)
    party.move("Åse", "start")
    party.move("Åse", "roll")
    views, ase, bo = TableViews(party.table), party.member("Åse"), party.member("Bo")
    assert (views.advice_level(ase), views.advice_level(bo), views.advice_level(0)) == (0, 4, 0)
    assert views.position(ase)["dice"] == party.view()["dice"]
    assert views.position(bo) is None


def test_a_switch_to_a_game_with_hidden_hands_fits_the_seats_to_it():
    party = Party("Åse", "Bo")
    party.send("Åse", "add_bot", player="naive")
    party.send("Åse", "add_bot", player="optimal")
    party.send("Åse", "set_advice_level", name="Bo", level=2)
    party.send("Bo", "add_local_player", name="Cato")
    party.refused("hidden_hands", party.send, "Åse", "set_rules", rules="sixty-six")
    party.send("Bo", "remove", name="Cato")
    party.send("Åse", "set_rules", rules="sixty-six")
    seats = [(each["bot"], each["advice_level"]) for each in party.view()["players"]]
    assert seats == [(None, 0), (None, 0), ("easy", 0), ("strong", 0)]
    party.refused("hidden_hands", party.send, "Bo", "add_local_player", name="Cato")
    party.refused("unknown_level", party.send, "Åse", "set_advice_level", name="Bo", level=2)


def test_a_game_takes_the_number_of_players_that_its_rules_allow_and_people_go_first():
    party = Party("Åse", rules="sixty-six", settings={"seats": 3})
    party.send("Åse", "add_bot")
    assert party.view("Åse")["legal"] == []
    party.refused("too_few_players", party.move, "Åse", "start")
    party.send("Åse", "add_bot")
    party.join("Bo")
    party.move("Åse", "start")
    assert names(party.view()["players"]) == ["Åse", "Robo 1", "Bo"]
    assert names(party.view()["waiting"]) == ["Robo 2"]


def test_each_viewer_of_a_game_with_hidden_hands_gets_their_own_seats_view():
    party = Party("Åse", "Bo", "Cato", "Dina", rules="sixty-six", settings={"seats": 3})
    party.move("Åse", "start")
    for _ in range(4):
        party.step()
    game = find_game("sixty-six")
    state = game.decode(party.table.game.state)
    views = [party.view(who)["game"] for who in ("Åse", "Bo", "Cato", "Dina", "")]
    assert views == [game.view(state, seat) for seat in (0, 1, 2, None, None)]
    assert views[0] != views[1] != views[3]
