import random
import re

import pytest

from games.players import GRID, claim, find, play_proof
from reckoner.engine.jobs import finish
from reckoner.engine.limits import Limits
from reckoner.engine.proof import solver
from reckoner.engine.proof.deck import playable
from reckoner.engine.proof.game import Proof
from reckoner.engine.proof.rules import Rules
from reckoner.ui import catalogue, tunes

JOIN = "2 1 buzz1 buzz2 buzz5 ok"


@pytest.fixture
def table(device):
    """Players 1, 2 and 5 are looking at GRID."""
    device.press(JOIN)
    return device


def with_grid(device, grid, deck):
    """Wind the game on to where these cards are left, as if the first player had won the rest."""
    game = device.app.game
    game.won = playable(0)
    for card in grid + deck:
        game.won.remove(card)
    game.grid, game.deck, game.scores[0] = grid, deck, len(game.won)
    device.press("menu")
    device.power_cycle()
    device.press("ok")


def test_a_whole_game_for_six(device):
    buzzers = [f"buzz{player}" for player in range(1, 7)]
    device.press(f"2 1 {' '.join(buzzers)} ok")
    won = play_proof(device, buzzers)

    assert device.app.game.scores == list(won.values())
    assert sum(won.values()) + len(device.app.game.grid) == 100
    assert device.lit_lamps() == [int(name[-1]) for name, cards in won.items() if cards == max(won.values())]


def test_one_player_cannot_start_and_a_player_can_leave(device):
    device.press("2 1 buzz3 buzz4 4 ok")

    assert "2 or more" in device.text()
    assert device.lit_lamps() == [3]


def test_a_buzz_lights_that_lamp_sounds_that_tone_and_locks_the_others_out(table):
    table.press("buzz5 buzz1")

    assert table.lit_lamps() == [5]
    assert table.tones[-1] == tunes.buzz(4)[0][0]
    assert "Player 5" in table.text()


def test_a_player_who_has_not_joined_cannot_buzz(table):
    table.press("buzz3")

    assert table.lit_lamps() == []
    assert "Buzz!" in table.text()


def test_a_true_claim_wins_its_cards_and_only_they_are_replaced(table):
    assert table.grid() == GRID
    table.press("buzz2")
    claim(table, "11+17=28")
    assert "Player 2 wins 3 cards" in table.text()
    table.press("wait:5.1")

    assert [place for place in range(9) if table.grid()[place] != GRID[place]] == [0, 2, 5]
    assert "Deck 88" in table.text()


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("2 8 ok 1 1 + 1 7 ok 2 9 ok", "Left is 28, right is 29"),
        ("2 7 ok 1 1 + 1 7 ok 2 8 ok", "It makes 28, you called 27"),
        ("wait:5.1", "Out of time"),
        ("2 8 ok wait:30.1", "Out of time"),
    ],
)
def test_a_failed_claim_says_why_and_reopens_the_others_at_once(table, keys, reason):
    table.press("buzz2 " + keys)
    assert reason in table.text()
    table.press("buzz2")
    assert table.lit_lamps() == []
    table.press("buzz1")
    assert table.lit_lamps() == [1]


def test_the_player_who_failed_waits_ten_seconds_or_for_another_claim(table):
    table.press("buzz2 wait:5.1 wait:9 buzz2")
    assert table.lit_lamps() == []
    table.press("wait:1 buzz2")
    assert table.lit_lamps() == [2]
    table.press("wait:5.1 buzz1 wait:5.1 buzz2")
    assert table.lit_lamps() == [2]


def test_a_press_during_a_lockout_is_dropped(table):
    table.press("buzz2 buzz1 wait:5.1")

    assert table.lit_lamps() == []


def test_a_slip_can_be_mended_while_the_clock_runs(table):
    table.press("buzz2 3 ok 3 ok 3 ok")
    assert "Use at least 3 cards" in table.text()
    table.press("clear 3 ok 3 * ( 2 9 - 2 8 ok")
    assert "wins 4 cards" in table.text()


@pytest.mark.parametrize(("call", "equation"), [("-6", "11-17=3-(7+5-3)"), ("r3", "r3=r3*(29-28)")])
def test_a_call_may_be_negative_or_irrational(table, call, equation):
    table.press("buzz1")
    table.type(f"{call}={equation}=")

    assert "Player 1 wins" in table.text()


def test_a_call_that_is_a_card_need_not_be_typed_again(table):
    table.press("buzz1 2 8 ok 1 1 + 1 7 ok")
    assert "[OK] =28" in table.text()
    table.press("ok")

    assert "11+17=28" in table.text()


def test_a_call_keyed_in_time_needs_no_ok(table):
    table.press("buzz1 2 8 wait:5")

    assert "Called" in table.text()


def test_a_call_that_can_be_read_when_time_ends_stands_and_late_keys_do_not_start_the_proof(table):
    table.press("buzz1 wait:3 2 wait:1.5 8 wait:0.5 + wait:1 1 ok")

    assert "Called\n28  17  3  28\n_" in table.text()


@pytest.mark.parametrize(("start", "seconds"), [(JOIN + " buzz1 2 8 ok", 31), ("2 3", 181)])
def test_an_equation_typed_in_time_needs_no_ok(device, start, seconds):
    device.press(f"{start} 1 1 + 1 7 ok 2 8 wait:{seconds}")

    assert device.app.game.scores[0] == 3


def test_three_more_cards_then_the_grid_shrinks_back(table):
    table.press("+ ok")
    assert table.grid()[:9] == GRID
    assert len(table.grid()) == 12
    table.press("buzz1")
    claim(table, "11+17=28")
    table.press("ok")
    assert len(table.grid()) == 9
    assert "Deck 88" in table.text()


def test_players_stuck_on_twelve_can_redeal(table):
    table.press("+ ok + ok ok")

    assert len(table.grid()) == 9
    assert table.grid() != GRID
    assert "Deck 91" in table.text()


def test_with_no_equation_the_device_deals_more_itself(table):
    with_grid(table, [99, 23, 31], [1, 2, 3, 4])
    table.press("wait:2")

    assert table.grid() == [99, 23, 31, 1, 2, 3]


def test_81_9_and_3_is_not_the_end(table):
    with_grid(table, [81, 9, 3], [])
    table.press("wait:30 buzz2")
    claim(table, "rr81*3=9")
    table.press("ok wait:0.1")

    assert "Player 1 wins!" in table.text()


def test_the_last_call_still_takes_an_equation_that_the_solver_cannot_see(table):
    with_grid(table, [3, 3, 48], [])
    table.until("Last call", 2)
    table.press("buzz5")
    table.type("rr48=rr3+rr3=rr48=")

    assert "Player 5 wins 3 cards" in table.text()


def test_the_game_ends_after_the_last_call(table):
    with_grid(table, [99, 23, 31], [])
    table.press("wait:19")
    assert "Last call" in table.text()
    table.press("wait:2")
    assert "Player 1 wins!" in table.text()


def test_hints_come_in_three_steps_that_each_leave_something_to_do(table):
    table.press("/ 1")
    cards = re.search(r"Use ([\d, ]+)", table.text())[1].split(", ")
    table.press("/ buzz1")
    sign = re.search(r"Use the (.) sign", table.text())[1]
    table.press("/ 1")
    equation = table.text().split("\n")[3]

    assert sign in equation and equation.endswith("=?")
    assert len(set(cards) - set(re.findall(r"\d+", equation))) == 1
    table.press("menu 5 ok")
    assert "Hints: P1 3" in table.text()


def test_after_a_claim_one_key_shows_the_longest_equation(table):
    table.press("buzz1")
    claim(table, "11+17=28")
    table.press("root")
    table.until("9 cards")

    assert sorted(map(int, re.findall(r"\d+", table.text())[1:])) == sorted(GRID)


def test_the_kids_game_to_its_end_with_no_call(device):
    device.press("2 5 1 5 5 5 del 1 buzz1 buzz2 ok")
    assert len(device.grid()) == 12
    device.press("buzz1 root")
    assert "No √" in device.text()
    device.press("wait:102")
    won = play_proof(device, ["buzz2"], Rules(roots=False, max_answer=30, zero_sweeps=False), call=False)

    assert won["buzz2"] + len(device.app.game.grid) == len(playable(30))


@pytest.mark.parametrize(
    ("setting", "equation", "reason"),
    [({"fewest_cards": 4}, "11+17=28", "Use at least 4 cards"), ({"zero_sweeps": 0}, "(3-3)*5=11+17-28", "no × or ÷")],
)
def test_house_rules_refuse_an_equation(switch_on, setting, equation, reason):
    device = switch_on(**setting)
    device.press(JOIN + " buzz1")
    claim(device, equation)

    assert reason in device.text()


def test_a_failed_claim_can_cost_a_card(switch_on):
    device = switch_on(penalty=1)
    device.press(JOIN + " buzz1")
    claim(device, "11+17=28")
    device.press("ok buzz1 wait:5.1 buzz2 wait:5.1 wait:11")

    assert device.app.game.scores == [2, 0, 0]
    assert "Deck 89" in device.text()


def test_taking_turns(switch_on):
    device = switch_on(turns=1)
    device.press(JOIN + " buzz1 buzz2")
    assert "P5 to play" in device.text()
    device.press("wait:30 buzz5 buzz1")
    assert device.lit_lamps() == [1]
    claim(device, "11+17=28")
    device.press("ok")
    assert "P2 to play" in device.text()


def test_one_player_can_have_extra_time(switch_on):
    device = switch_on(extra_time=5)
    device.press(JOIN + " buzz5")
    assert "0:10" in device.text()
    device.press("1 ok")
    assert "1:00" in device.text()
    device.press("wait:61 buzz1")
    assert "0:05" in device.text()


def test_hard_robots_play_a_game_to_its_end_and_show_their_proofs(switch_on):
    device = switch_on(top_answer=30)
    device.press("2 2 2 2 3 3 1")
    proofs = 0
    while "[OK] menu" not in device.text():
        device.press("wait:3")
        if found := re.match(r"\w+ wins (\d) cards\n(.*=.*)", device.text()):
            assert len(re.findall(r"\d+", found[2])) == int(found[1])
            proofs += 1
            device.press("ok")
        elif "stop" in device.text() and device.app.game.open_ms > 60_000:
            device.press("+ ok")

    assert proofs > 8
    assert device.app.game.scores[0] == 0


def test_against_a_robot_the_keys_are_enough(device):
    device.press("2 2 ok")
    claim(device, "11+17=28")
    assert "You win 3 cards" in device.text()
    device.press("ok ok")
    claim(device, find(device))
    assert "You win" in device.text()


def test_an_ok_just_after_the_next_grid_appears_is_no_buzz(device):
    device.press("2 2 ok 2 8 ok 1 1 + 1 7 ok ok wait:5.1 ok")

    assert "[OK] buzz" in device.text()


def test_against_a_robot_an_equation_may_start_with_a_root(switch_on):
    device = switch_on(call_seconds=0)
    device.press("2 2 1")
    device.type("r(28-3)=5=")
    assert "You win 3 cards" in device.text()
    device.press("menu 5 ok ok 5 5")
    assert "Wins  0" in device.text()  # the game was left while ahead


def test_solo_against_the_clock(switch_on):
    device = switch_on(solo_minutes=1)
    device.press("2 3")
    claim(device, "11+17=29", call=False)
    assert "Left is 28, right is 29" in device.text()
    for _ in range(4):
        claim(device, find(device), call=False)
        device.press("ok")
    won = re.search(r"Won (\d+)", device.text())[1]
    device.until("Game over", 60)

    assert device.big_numbers() == [won]
    assert int(won) >= 12


@pytest.mark.parametrize("cards", [3, 5])
def test_six_puzzles_to_their_end(switch_on, cards):
    device = switch_on(puzzle_cards=cards)
    device.press("2 4 + ok")
    assert len(re.findall(r"\d+", device.text().split("\n")[1])) == cards
    for _ in range(5):
        device.press("ok")
        claim(device, find(device, Rules(min_cards=cards)), call=False)
        assert "Solved!" in device.text()
    device.press("ok")

    assert device.big_numbers() == ["5", "6"]


def test_the_solver_in_the_menu(device):
    device.press("4 2")
    device.type("23=7=31=2=9==")
    assert "7+2=9" in device.text() or "2+7=9" in device.text()
    device.press("root")
    device.until("cards")
    assert "5 cards" in device.text()


def test_by_default_a_zero_sweep_is_a_slip_that_can_be_mended(switch_on):
    device = switch_on(4711)
    device.press("2 2 4 1 0 ok")
    device.type("0*(3+7+2+15+20+30+22+4+1)=5-5=")
    assert "Our rule: no × or ÷ with 0" in device.text()
    device.press("clear")
    device.type("5-5=0=")

    assert "You win 3 cards" in device.text()


@pytest.mark.parametrize("keys", ["5+2=5+2==", "5+2=7=", "07=5+2==", "5+2=3+4=="])
def test_a_sum_may_be_called_and_need_not_be_typed_again(switch_on, keys):
    device = switch_on(4711)
    device.press("2 2 4 1")
    device.type(keys)

    assert "You win 3 cards" in device.text()


@pytest.mark.parametrize("keys", ["28=28=", "28=11+7=", "10=3+7=", "-6=11-17="])
def test_a_right_side_that_cannot_work_is_not_offered(table, keys):
    table.press("buzz1")
    table.type(keys)

    assert "[OK] done" in table.text()


@pytest.mark.parametrize("start", [JOIN + " buzz1 2 8 ok", "2 3"])
def test_a_false_equation_stays_beside_the_reason(device, start):
    device.press(start + " 1 1 + 1 7 ok 2 9 ok wait:8")

    assert "11+17=29\n[Left is 28, right is 29]" in device.text()
    assert device.grid() == GRID


def test_a_late_buzz_does_not_dismiss_a_robots_proof(device):
    device.press("2 2 1")
    device.until("Bolt wins")
    device.press("ok")
    assert "Bolt wins" in device.text()
    device.press("wait:1.3 ok")
    assert "[OK] buzz" in device.text()


def play_in_turns(code, players, rng):
    """Equal players, who find an equation on most turns. Returns the scores, and how many turns each had."""
    game = Proof(catalogue.named("proof-table"), Limits(), None)
    game.start({"turns": 1, "call_seconds": 0, "top_answer": 30, "roots": 0}, list(range(players)), 0, code)
    turns = [0] * players
    while not game.over:
        equation = finish(solver.shortest(game.grid, game.rules))
        if not equation:
            finish(game.wait_until(lambda: None))
            finish(game.tick(1))
            game.carry_on()
            continue
        turns[game.player] += 1
        if rng.random() < 0.9:
            game.buzz(game.player, 0)
            game.write(equation)
            finish(game.enter())
            game.carry_on()
        else:
            finish(game.tick(30_000))
        assert game.consistent()
    return game.winners(), turns


@pytest.mark.parametrize("players", [2, 6])
def test_with_turns_everybody_has_as_many_and_no_seat_wins_more(players):
    rng, games = random.Random(players), 240
    wins = [0] * players
    for code in rng.sample(range(1_000_000), games):
        winners, turns = play_in_turns(code, players, rng)
        assert len(set(turns)) == 1
        for winner in winners:
            wins[winner] += 1 / len(winners)

    assert max(abs(share / games - 1 / players) for share in wins) < 0.08
