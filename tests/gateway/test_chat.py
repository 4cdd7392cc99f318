import uuid

from tests.gateway.clients import accepted, refused
from yatzy.table import limits
from yatzy_gateway.limits import CHAT_LINES_A_MEMBER


def say(member, text, **fields):
    body = {"id": uuid.uuid4().hex, "command": "say", "text": text, **fields}
    return member.request("POST", "/commands", json=body)


def lines(member):
    return [(it["name"], it["text"]) for it in accepted(member.request("GET", "/chat"))["messages"]]


def test_a_line_reaches_all_once_and_makes_no_move_stale(api, connect, strict_gateway):
    host, guest = api.game()
    version, socket = host.view()["version"], guest.through(connect(strict_gateway)).socket()

    for _ in range(2):
        assert accepted(say(host, " <b>Hei</b>\r\n\u202epå deg ", id="1"))["version"] == version
    socket.send(type="command", command="say", id="1", text="👏")

    assert socket.next("done")["version"] == version
    assert lines(guest) == [("Åse", "<b>Hei</b> på deg"), ("Ola", "👏")]
    heard = [each["message"] for each in socket.all_so_far("chat")]
    assert heard == accepted(host.request("GET", "/chat"))["messages"]
    accepted(host.try_move("score chance", version=version))


def test_length_and_history_are_bounded(api):
    host = api.open()
    assert refused(say(host, "x" * (limits.CHAT_LINE_LENGTH + 1))) == (422, "text_too_long")
    assert refused(say(host, " \u200b")) == (422, "empty_text")

    for number in range(limits.CHAT_LINES + 1):
        accepted(say(host, str(number)))
    assert lines(host) == [("Åse", str(it)) for it in range(1, limits.CHAT_LINES + 1)]

    for _ in range(25):
        accepted(say(host, "🎲" * limits.CHAT_LINE_LENGTH))
    assert len("".join(text for _, text in lines(host)).encode()) < limits.CHAT_BYTES


def test_one_who_floods_is_stopped_and_can_still_move(connect, strict_gateway):
    host, guest = connect(strict_gateway).game()

    answers = [say(host, "🎲") for _ in range(2 * CHAT_LINES_A_MEMBER.burst)]

    assert all(each.is_success for each in answers[: CHAT_LINES_A_MEMBER.burst])
    assert refused(next(each for each in answers if not each.is_success)) == (429, "too_fast")
    accepted(say(guest, "Slutt"))
    host.play("score chance")


def test_the_host_turns_it_off_and_a_removed_member_hears_no_more(api):
    host, guest = api.game()
    socket = guest.socket()
    accepted(say(guest, "Hei"))

    host.command("set_chat", on=False)
    assert (refused(say(guest, "Hallo")), lines(guest)) == ((403, "chat_off"), [])
    host.command("set_chat", on=True)
    host.command("remove", name="Ola")
    accepted(say(host, "Endelig"))

    assert socket.close_code() == 4403
    assert [it["message"]["text"] for it in socket.heard if it["type"] == "chat"] == ["Hei"]
    assert lines(host) == [("Ola", "Hei"), ("Åse", "Endelig")]
