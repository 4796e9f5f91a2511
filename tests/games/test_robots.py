import random

import pytest

from reckoner.engine.jobs import finish
from reckoner.engine.limits import Limits
from reckoner.engine.proof.claims import OPEN
from reckoner.engine.proof.robots import KEEPS_PACE, Robots
from reckoner.ui import catalogue


def play(code, rng, person_s, **options):
    """A simulated person, whose time for a grid varies round `person_s`, plays the kids' game to its end.

    Returns the game, and each false claim that a robot made.
    """
    game = Robots(catalogue.named("proof-robots"), Limits(), None)
    options |= {"call_seconds": 0, "cards": 12, "roots": 0, "top_answer": 30}
    game.start(options, list(range(1 + options.get("robots", 1))), 0, code)
    slips = []
    while not game.over:
        finish(game.wait_until(lambda: False))
        sees_ms = 1000 * person_s * rng.lognormvariate(0, 0.6)
        while game.phase == OPEN and not game.over:
            if game._found and game.open_ms >= sees_ms:
                game.buzz(0, 0)
                game.write(game._found)
                finish(game.enter())
            elif due := game.tick(500):
                finish(due)
                slips += [game.failure] * bool(game.failure and game.phase == OPEN)
        if not game.over:
            game.carry_on()
    return game, slips


@pytest.mark.parametrize(("person_s", "robots"), [(5, 1), (20, 1), (70, 1), (20, 3)])
def test_a_robot_that_keeps_pace_loses_about_half_of_its_games_to_anybody(person_s, robots):
    rng, games = random.Random(person_s), 30
    played = [play(code, rng, person_s, robot_level=KEEPS_PACE, robots=robots)[0] for code in range(games)]
    wins = sum((0 in game.winners()) / len(game.winners()) for game in played)

    assert 0.3 <= wins / games <= 0.7


def test_only_the_easy_robot_slips_and_its_slip_is_false():
    slips = [
        [slip for code in range(4) for slip in play(code, random.Random(1), 999, robot_level=n)[1]] for n in (0, 1)
    ]

    assert len(slips[0]) >= 4 and not slips[1]
    for equation, reason in slips[0]:
        assert not eval(equation.replace("=", "==")) and reason.startswith("Left is")


def test_a_robot_shows_that_it_is_thinking_and_when_it_is_nearly_there(device):
    device.press("2 2 1")
    seen = set()
    while "wins" not in device.text():
        seen.add(device.text().split("\n")[3].split("Deck")[0].strip())
        device.press("wait:0.7")

    assert seen >= {".", "..", "...", "!"}
    assert "Bolt wins" in device.text()
