import pytest

from games.players import make_par


@pytest.fixture
def device(switch_on):
    return switch_on(code=None, rounds=1)


def players(device, keys):
    device.choose("Players")
    device.press(keys)


def play_solo(device):
    device.press("1 1 ok")
    points = make_par(device)
    device.press("ok ok")
    return points


def best(device):
    device.press("5")
    shown = device.text().split("\n")[1].split()[-1]
    device.press("del")
    return shown


def test_a_new_player_is_called_after_their_picture_and_is_chosen_through_a_power_cut(device):
    players(device, "+ 3")
    device.power_cycle()
    assert "Reckoner  Fox" in device.text()
    device.press("2 2 1 menu 5 ok")

    assert "Fox  Bolt" in device.text()
    assert device.app.game.snapshot()["names"] == ["Fox"]


def test_each_player_has_their_own_records_and_so_has_nobody(device):
    scores = [play_solo(device)]
    for picture in "12":
        players(device, f"+ {picture} del")
        assert best(device) == "-"
        scores.append(play_solo(device))
    for number, score in enumerate(scores):
        players(device, str(number))
        assert best(device) == str(score)

    assert [result.names for result in device.results()] == [[], ["Cat"], ["Owl"]]


def test_renaming_keeps_the_records(device):
    players(device, "+ 1 del")
    score = play_solo(device)
    players(device, "* 5 1 2 3 del 3 3 1 1 ok del")

    assert "Reckoner  Mia" in device.text()
    assert best(device) == str(score)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("*", "Choose a player first"),
        ("+ 1 * ok", "Type a letter"),
        ("+ 1 *" + " 8 2" * 8, "That's all"),
        ("+ 2 + 1 * 5 3 8 2 4 3 ok", "Somebody has that name"),
        ("+ 1 " * 8 + "+", "8 players at most"),
    ],
)
def test_a_slip_is_refused(device, keys, reason):
    players(device, keys)

    assert reason in device.text()


def test_a_deleted_players_records_go_and_nobody_inherits_them(device):
    kept = play_solo(device)
    players(device, "+ 1 del")
    play_solo(device)
    play_solo(device)
    players(device, "- ok + 1 del")
    assert best(device) == "-"
    players(device, "0")

    assert best(device) == str(kept)
    assert {row[0] for row in device.app.storage.load("records", dict)["totals"]} == {0}


def test_a_spoilt_player_past_the_eighth_is_damage_and_not_a_crash(device):
    people = [[who, f"P{who}", 0] for who in range(1, 9)]
    device.app.storage.save("players", {"people": [*people, [9]], "count": 9})
    device.power_cycle()
    device.press("wait:1")

    assert "A save was damaged" in device.text()
