"""The circuits in ngspice, against the limits that hardware/design.md lists."""

import itertools
import re
import subprocess

import pytest

from hardware.generators.device import circuit, parts
from hardware.generators.pico import PLAYERS, buzzer_pin, lamp_pin
from hardware_kit.kit import needs_ngspice
from reckoner.board import pins

pytestmark = needs_ngspice

# RP2040 datasheet, at 3.3 V. Its drive strengths are 2, 4, 8 and 12 mA.
LOW_VOLTS_MAX, HIGH_VOLTS_MIN = 0.8, 2.0
DEFAULT_DRIVE_MA, STRONGEST_DRIVE_MA, ALL_PINS_MA = 4, 12, 50
VSYS_VOLTS_MIN, VSYS_VOLTS_MAX = 1.8, 5.5
SPEAKER = f"GP{pins.SPEAKER}"

# Plain models that match the parts' headline figures. The LED drops 1.8 V at 1.5 mA.
MODELS = """
.model npn npn(is=6.7f bf=150)
.model pmos vdmos(pchan vto=-0.9 kp=10 rd=0.03 cgs=600p is=1p)
.model schottky d(is=2u n=1.05 rs=0.12)
.model led d(is=1e-18 n=2 rs=2)
.model junction d(is=1f rs=5)
"""


def element(component, suffix=""):
    name, part = component.reference + suffix, component.part
    net = {pad: "0" if net == "GND" else net + suffix for pad, net in component.nets.items()}
    lines = {
        parts.MOSFET: "M{name} {3} {1} {2} pmos",
        parts.NPN: "Q{name} {3} {1} {2} npn",
        parts.DIODE: "D{name} {2} {1} schottky",
        parts.LAMP: "D{name} {2} {1} led",
        parts.FUSE: "R{name} {1} {2} 0.7",
        parts.PIEZO: "R{name} {1} {2} 0.01",  # at the start of a pulse
    }
    line = (
        f"R{name} {{1}} {{2}} {part.ohms}"
        if part.ohms
        else f"C{name} {{1}} {{2}} {part.farads}"
        if part.farads
        else lines.get(part, "")
    )
    return line.format(None, *(net.get(pad) for pad in "123"), name=name)


def simulate(extra, *commands, pods=False):
    """The device with `extra` lines of netlist. Returns each figure that the commands print."""
    lines = [element(component) for component in circuit.device()]
    lines += [element(component, str(player)) for player in PLAYERS for component in circuit.pod() if pods]
    deck = "\n".join(
        ["device", MODELS, ".option rshunt=1e10", *lines, *extra, ".control", *commands, "quit", ".endc", ".end"]
    )
    output = subprocess.run(["ngspice", "-b"], input=deck, capture_output=True, text=True).stdout
    return {name: float(value) for name, value in re.findall(r"^(\S+)\s+=\s+(-?\d\S*)", output, re.MULTILINE)}


def players(lit=(), shorts=(), pods=True):
    """The volts on each buzzer's pin and the mA from each output, with the supply 3% high."""
    outputs = {lamp_pin(player): player in lit for player in PLAYERS} | {SPEAKER: True}
    extra = ["V3V3 3V3 0 3.4", *(f"V{pin} {pin} 0 {3.4 * high}" for pin, high in outputs.items())]
    extra += [f"Rshort{index} {first} {second} 0.01" for index, (first, second) in enumerate(shorts)]
    found = simulate(extra, "op", "print all", pods=pods)
    return [found[buzzer_pin(player).lower()] for player in PLAYERS], [
        abs(found[f"v{pin.lower()}#branch"]) * 1000 for pin in outputs
    ]


def test_with_everything_on_each_lamp_lights_and_no_pin_passes_its_default_drive():
    _, milliamps = players(lit=PLAYERS)

    assert 1.4 < min(milliamps) < max(milliamps) < DEFAULT_DRIVE_MA


def test_no_half_inserted_plug_overloads_a_pin():
    pairs = list(itertools.combinations(("TIP{}", "RING{}", "0"), 2))
    for count, lit in itertools.product((1, 2), ((), PLAYERS)):
        for touching in itertools.combinations(pairs, count):
            shorts = [(first.format(player), second.format(player)) for player in PLAYERS for first, second in touching]
            _, milliamps = players(lit, shorts)

            assert max(milliamps) < 5.2 < STRONGEST_DRIVE_MA
            assert sum(milliamps) < 28 < ALL_PINS_MA


@pytest.mark.parametrize("player", PLAYERS)
def test_a_button_pulls_its_own_pin_low_and_no_other(player):
    volts, _ = players(PLAYERS, [(f"TIP{player}", "0")])

    assert volts.pop(player - 1) < 0.35 < LOW_VOLTS_MAX
    assert min(volts) > HIGH_VOLTS_MIN


def test_a_lamp_going_out_at_the_end_of_two_metres_of_lead_is_no_press():
    extra = ["V3V3 3V3 0 3.3", f"Vlamp {lamp_pin(3)} 0 pwl(0 3.3 1u 3.3 1.01u 0)", "Clead TIP3 RING3 300p"]
    found = simulate(extra, "tran 0.1u 20u", f"meas tran lowest min v({buzzer_pin(3)})")

    assert 3.15 < found["lowest"] < 3.29


def start_screen(module, celsius):
    """Switch on with a module fitted. The Pico's supply takes about a millisecond to rise."""
    extra = [
        "V3V3 3V3 0 pwl(0 0 1m 3.3)",
        "Vmeter SCREEN_VCC module 0",
        "Cmodule module 0 20u",
        module,
        f".temp {celsius}",
    ]
    measures = ("peak max i(vmeter)", "volts find v(module) at=0.2", "awake when v(module)=3")
    return simulate(extra, "tran 50u 0.2", *(f"meas tran {measure}" for measure in measures))


@pytest.mark.parametrize("celsius", [0, 25, 50])
def test_a_screen_the_wrong_way_round_gets_under_10_ma(celsius):
    assert start_screen("Dmodule module 0 junction", celsius)["peak"] < 0.010
    assert start_screen("Rmodule module 0 0.1", celsius)["peak"] < 0.0101


@pytest.mark.parametrize("celsius", [0, 25, 50])
def test_a_screen_the_right_way_round_soon_gets_the_whole_supply(celsius):
    # It takes 2 mA until its own converter starts at 2 V, and then 200 mA, which is every pixel at its brightest.
    found = start_screen("Bmodule module 0 i=0.001*min(v(module),2)+0.1*(1+tanh(20*(v(module)-2.2)))", celsius)

    assert found["volts"] > 3.25 and found["awake"] < 0.04 and found["peak"] < 0.5


def supply(cells, on, usb=False, watts=0.0):
    """VSYS, and the amps into the cells' positive end."""
    extra = [
        f"Vcells inside 0 {cells}",
        "Rcells inside CELLS 0.75",
        f"Bload VSYS 0 i={watts}*v(VSYS)/max(v(VSYS),1.8)^2+v(VSYS)/300k",
    ]
    extra += ["Rswitch OFF 0 0.1"] * on + ["Vusb VBUS 0 5.25", "Dpico VBUS VSYS schottky"] * usb
    found = simulate(extra, "op", "print all")
    return found["vsys"], found["vcells#branch"]


def test_the_cells_feed_the_pico_from_fresh_to_flat_and_only_while_the_switch_is_on():
    fresh, _ = supply(3 * 1.65, on=True)
    # The brightest setting with a third of the pixels lit, and every lamp, through a converter that is 85% efficient.
    flat, amps = supply(3 * 1.0, on=True, watts=3.3 * (0.021 + 0.075 + 0.012) / 0.85)
    off, leak = supply(3 * 1.65, on=False)

    assert VSYS_VOLTS_MIN < 2.3 < flat < fresh < VSYS_VOLTS_MAX
    assert -amps < 0.2 and off < 0.1 and abs(leak) < 1e-6


@pytest.mark.parametrize(("cells", "on"), list(itertools.product((3.0, 4.5, -4.5), (False, True))))
def test_usb_never_charges_the_cells_even_if_they_are_backwards(cells, on):
    vsys, amps = supply(cells, on, usb=True, watts=0.2)

    assert vsys > 4.5 and amps < 60e-6


def test_cells_that_are_backwards_do_nothing():
    vsys, amps = supply(-4.5, on=True, watts=0.2)

    assert abs(vsys) < 0.01 and abs(amps) < 60e-6
