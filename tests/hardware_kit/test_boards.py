"""The committed KiCad boards: their rules, and where each pad leads. `python -m hardware.generators` remakes them."""

import math
import re
import shutil

import pytest
import shapely

from hardware.generators.device import kicad, parts
from hardware_kit.kit import BOARDS, GROUND_PINS, PIN_OF_GPIO, SUPPLY_PIN, VSYS_PIN, needs_kicad, path_of, saved
from reckoner import keys
from reckoner.board import pins
from reckoner_tools.virtual import face

pytestmark = needs_kicad


def findings(path):
    return [int(count) for count in re.findall(r"\*\* Found (\d+) ", kicad.check(path))]


def pads(name, board="board"):
    (reference,) = (component.reference for component in BOARDS[board].components if component.name == name)
    return [pad for pad in saved(board).pads if pad.reference == reference and pad.number]


def nets(name, board="board"):
    return {pad.number: pad.net for pad in pads(name, board)}


def pico(gpio):
    return nets("Pico")[str(PIN_OF_GPIO[gpio])]


def between(first, second):
    """The values of the two-legged parts that join two nets."""
    board = saved("board")
    joined = {
        reference: {pad.net for pad in board.pads if pad.reference == reference and pad.number}
        for reference in board.footprints
    }
    return sorted(board.footprints[reference][1] for reference, ends in joined.items() if ends == {first, second})


def under(place, value):
    """The nets of the part that is centred under a place on the face."""
    board = saved("board")
    for reference in (reference for reference, (_, its_value) in board.footprints.items() if its_value == value):
        own = [pad for pad in board.pads if pad.reference == reference and pad.number]
        if shapely.MultiPoint([pad.at for pad in own]).centroid.distance(shapely.Point(place)) < 0.05:
            return {pad.number: pad.net for pad in own}
    return {}


@pytest.mark.parametrize("name", BOARDS)
def test_kicad_finds_no_violation_and_nothing_unconnected(name):
    assert path_of(name).with_suffix(".kicad_pro").read_text() == kicad.project()
    assert findings(path_of(name)) == [0, 0, 0]


def test_kicad_would_find_a_missing_track_and_one_too_thin_for_the_board_house(tmp_path):
    shutil.copy(path_of("pod").with_suffix(".kicad_pro"), tmp_path)
    text = re.sub(r"  \(segment .*\(width 0.25\).*\n", "", path_of("pod").read_text("utf-8"), count=1)
    (tmp_path / "pod.kicad_pcb").write_text(text.replace("(width 0.25)", "(width 0.14)"), "utf-8")
    report = kicad.check(tmp_path / "pod.kicad_pcb")

    assert "min width 0.1530 mm" in report and "Found 1 unconnected" in report


@pytest.mark.parametrize("name", BOARDS)
def test_a_saved_board_is_the_design(name):
    design, board = BOARDS[name], saved(name)
    large = [shapely.Point(hole.at).buffer(hole.diameter / 2) for hole in design.shape.holes if hole.diameter > 6.3]
    drilled = {(tuple(pad.at), pad.drill) for pad in board.pads if pad.reference.startswith("H")}

    assert board.thickness == design.shape.thickness
    assert (board.outline ^ (design.shape.outline - shapely.union_all(large))).buffer(-0.02).is_empty
    assert drilled == {(hole.at, round(hole.diameter, 3)) for hole in design.shape.holes if hole.diameter <= 6.3}
    assert sorted(text for text, _ in board.words) == sorted(words.text for words in design.words)
    assert {reference: kind for reference, kind in board.footprints.items() if reference[0] != "H"} == {
        one.reference: [one.part.footprint, one.part.value] for one in design.components
    }
    assert {(pad.reference, pad.number, pad.net) for pad in board.pads if pad.net} == {
        (one.reference, *pad) for one in design.components for pad in one.nets.items()
    }


def test_making_the_pod_afresh_gives_the_committed_board(tmp_path):
    shutil.copytree(path_of("pod").with_name("Reckoner.pretty"), tmp_path / "Reckoner.pretty")
    kicad.make(BOARDS["pod"], tmp_path / "pod.kicad_pcb")

    assert findings(tmp_path / "pod.kicad_pcb") == [0, 0, 0]
    assert sorted(kicad.read(tmp_path / "pod.kicad_pcb").pads) == sorted(saved("pod").pads)


def test_the_picos_holes_suit_a_pico_that_faces_the_back_with_its_socket_at_the_bottom():
    at = {int(pad.number): pad.at for pad in pads("Pico")}

    # From its parts' side with USB at the top, pin 1 is top left. Turned end over end, left stays left.
    for row in range(20):
        assert at[1 + row] == pytest.approx((at[1][0], at[1][1] - 2.54 * row))
        assert at[40 - row] == pytest.approx((at[1][0] + 17.78, at[1][1] - 2.54 * row))


def test_only_the_firmwares_pins_and_the_supplies_are_wired_to_the_pico():
    used = [pins.PANEL_SDA, pins.PANEL_SCL, pins.PANEL_RESET, *pins.KEYPAD, *pins.BUZZERS, *pins.LAMPS, pins.SPEAKER]
    wired = {int(number): net for number, net in nets("Pico").items() if net}
    expected = {PIN_OF_GPIO[gpio]: f"GP{gpio}" for gpio in used} | {SUPPLY_PIN: "3V3", VSYS_PIN: "VSYS"}

    assert wired == expected | {number: "GND" for number in GROUND_PINS if number != 33}


def test_the_key_beside_each_legend_joins_the_row_and_column_that_the_firmware_reads_for_it():
    printed = {text: at for text, at in saved("face").words if 10 < at[0] < 70 and at[1] > 75}
    for row, row_keys in enumerate(keys.ROWS):
        for column, key in enumerate(row_keys):
            assert set(under(face.KEYS[key], parts.KEY.value).values()) == {
                pico(pins.KEYPAD[column]),
                pico(pins.KEYPAD[-1 - row]),
            }
            if key != keys.ROOT:
                at = printed[keys.LABELS.get(key, key)]
                assert min(face.KEYS, key=lambda other: math.dist(face.KEYS[other], at)) == key


@pytest.mark.parametrize("player", range(1, 7))
def test_a_players_socket_buzzer_and_lamp_lead_to_their_own_pins(player):
    buzzer, lamp, socket = pico(pins.BUZZERS[player - 1]), pico(pins.LAMPS[player - 1]), nets(f"socket {player}")
    nearest = min(face.SOCKETS, key=lambda other: math.dist(face.SOCKETS[other], pads(f"socket {player}")[0].at))

    assert nearest == player
    assert (between(buzzer, socket["T"]), between(buzzer, "3V3"), between(lamp, socket["R1"])) == (
        ["1k"],
        ["10k"],
        ["1k"],
    )
    assert "10nF" in between(socket["T"], "GND") and socket["R2"] == socket["S"] == "GND"
    if player <= 2:
        led = under(face.LAMPS[player], parts.LAMP.value)
        assert set(under(face.BUZZERS[player], parts.BUZZER.value).values()) == {socket["T"], "GND"}
        assert led["1"] == "GND" and between(lamp, led["2"]) == ["1k"]  # pad 1 is the cathode


def test_the_speaker_and_both_rows_for_the_screen_lead_to_their_pins():
    rows = [pad.net for pad in sorted(pads("screen"), key=lambda pad: pad.at[::-1])]
    rest = [pico(pins.PANEL_SCL), pico(pins.PANEL_SDA), "RES", "GND", "GND"]

    assert rows == ["GND", "SCREEN_VCC", *rest, "SCREEN_VCC", "GND", *rest]
    assert between(pico(pins.PANEL_RESET), "RES") == ["1k"]
    assert between(pico(pins.SPEAKER), nets("speaker")["1"]) == ["1k"] and nets("speaker")["2"] == "GND"


def test_a_pod_has_its_button_on_the_tip_and_its_lamp_on_the_ring():
    socket = nets("socket", "pod")

    assert nets("buzzer", "pod") == {"1": socket["T"], "2": socket["S"]}
    assert nets("lamp", "pod") == {"1": socket["R2"], "2": socket["R1"]}


def test_the_builder_makes_at_most_50_joints_and_all_through_holes():
    by_hand = [component for component in BOARDS["board"].components if not component.part.lcsc]
    holes = [pad for component in by_hand for pad in pads(component.name)]

    assert all(pad.drill for pad in holes)
    assert len({(pad.reference, pad.number) for pad in holes}) == 49  # with a seven-pin screen
    assert all(component.part.lcsc for component in BOARDS["pod"].components)
