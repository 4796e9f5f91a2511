"""The parts that go on the circuit boards: KiCad's symbol and footprint, the assembler's number, and the body."""

from dataclasses import dataclass
from typing import NamedTuple

from reckoner_tools.virtual import face

BLACK, METAL, GOLD = "#26262a", "#c4c8ce", "#d8b455"


class Block(NamedTuple):
    """A box or upright cylinder, in the footprint's own axes. Heights are from the side that the part is on."""

    size: tuple[float, float]
    top: float
    colour: str = BLACK
    at: tuple[float, float] = (0, 0)
    bottom: float = 0
    round: bool = False


@dataclass(frozen=True)
class Part:
    value: str
    prefix: str
    symbol: str
    footprint: str
    body: tuple[Block, ...]
    makers_number: str = ""
    lcsc: str = ""  # the assembler's stock number. The builder fits a part that has none.
    cents: float = 0
    extended: bool = False  # the assembler charges once an order to load it
    joints: int = 2
    legs: float = 0  # how far its legs reach from the side that it is on
    ohms: float = 0
    farads: float = 0


def _resistor(value: str, ohms: float, code: str, lcsc: str) -> Part:
    body = (Block((1.6, 0.8), 0.5),)
    return Part(
        value, "R", "Device:R", "Resistor_SMD:R_0603_1608Metric", body, f"0603WAF{code}T5E", lcsc, 0.5, ohms=ohms
    )


def _capacitor(value: str, farads: float, number: str, lcsc: str) -> Part:
    body = (Block((1.6, 0.8), 0.9, "#b99367"),)
    return Part(value, "C", "Device:C", "Capacitor_SMD:C_0603_1608Metric", body, number, lcsc, 1, farads=farads)


def _transistor(symbol: str, number: str, lcsc: str, cents: float) -> Part:
    return Part(
        number, "Q", symbol, "Package_TO_SOT_SMD:SOT-23", (Block((1.3, 2.9), 1.2),), number, lcsc, cents, joints=3
    )


R330 = _resistor("330", 330, "3300", "C23138")
R1K = _resistor("1k", 1e3, "1001", "C21190")
R4K7 = _resistor("4.7k", 4.7e3, "4701", "C23162")
R10K = _resistor("10k", 10e3, "1002", "C25804")
R100K = _resistor("100k", 100e3, "1003", "C25803")
C10N = _capacitor("10nF", 10e-9, "0603B103K500NT", "C57112")
C1U = _capacitor("1uF", 1e-6, "CL10A105KB8NNNC", "C15849")
MOSFET = _transistor("Device:Q_PMOS_GSD", "AO3401A", "C15127", 6)
NPN = _transistor("Device:Q_NPN_BEC", "MMBT3904", "C20526", 1.5)
DIODE = Part(
    "B5819W", "D", "Device:D_Schottky", "Diode_SMD:D_SOD-123", (Block((2.8, 1.8), 1.2),), "B5819W SL", "C8598", 2.6
)
FUSE = Part(
    "0.5A PTC",
    "F",
    "Device:Polyfuse",
    "Fuse:Fuse_1206_3216Metric",
    (Block((3.2, 1.6), 0.8, "#4d5a45"),),
    "1206L050YR",
    "C163512",
    8,
    extended=True,
)
KEY = Part(
    "6x6x9.5",
    "SW",
    "Switch:SW_Push",
    "Button_Switch_SMD:SW_Push_1P1T_NO_6x6mm_H9.5mm",
    (Block((6, 6), 3.2), Block((6, 6), 3.6, METAL, bottom=3.2), Block((3.2, 3.2), 9.5, bottom=3.6, round=True)),
    "KH-6X6X9.5H-SMT",
    "C3038675",
    4,
    extended=True,
    joints=4,
)
BUZZER = Part(
    "B3F-4055",
    "SW",
    "Switch:SW_Push",
    "Reckoner:Omron_B3F-4055",
    (Block((12, 12), 3.1), Block((12, 12), 3.6, METAL, bottom=3.1), Block((3.8, 3.8), 7.3, "#e8c84a", bottom=3.6)),
    "B3F-4055",
    "C84931",
    12,
    extended=True,
    joints=4,
    legs=3.5,
)
LAMP = Part(
    "Red LED 5mm",
    "D",
    "Device:LED",
    "LED_THT:LED_D5.0mm",
    (
        Block((5.8, 5.8), 1, face.LAMP_COLOUR, (1.27, 0), round=True),
        Block((5, 5), 8.6, face.LAMP_COLOUR, (1.27, 0), 1, round=True),
    ),
    "XL-502SURC",
    "C2895484",
    3,
    extended=True,
    legs=3.6,
)
PIEZO = Part(
    "Piezo",
    "BZ",
    "Device:Buzzer",
    "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm",
    (Block((12.2, 12.2), 6.5, at=(2.5, 0), round=True),),
    "PS1240P02BT",
    "C76871",
    25,
    extended=True,
    legs=3.6,
)
SOCKET = Part(
    "Socket 3.5mm",
    "J",
    "Connector:AudioJack4",
    "Connector_Audio:Jack_3.5mm_PJ320D_Horizontal",
    (Block((11.8, 5.8), 5, at=(-0.325, 0)),),
    "PJ-320D",
    "C431535",
    5,
    extended=True,
    joints=4,
)
SOCKET_FRONT, SOCKET_NOSE, SOCKET_AXIS = 6.225, (5.0, 2.0), 2.5  # from its origin; diameter and length; height
SWITCH = Part(
    "Slide switch",
    "SW",
    "Switch:SW_SPDT",
    "Button_Switch_THT:SW_CuK_OS102011MA1QN1_SPDT_Angled",
    (Block((8.6, 4.4), 4.7, METAL, (2, 0)), Block((2, 4), 3.3, at=(1, 4.2), bottom=1.3)),
    "OS102011MA1QN1",
    "C226259",
    40,
    extended=True,
    joints=5,
    legs=3.6,
)

PICO = Part(
    "Pico H",
    "U",
    "Connector_Generic:Conn_02x20_Counter_Clockwise",
    "Reckoner:Pico",
    (
        Block((2.5, 50.8), 2.54, at=(-8.89, 0)),
        Block((2.5, 50.8), 2.54, at=(8.89, 0)),
        Block((21, 51), 3.54, "#0d4f28", bottom=2.54),
        Block((8, 5.6), 6.2, METAL, (0, -24), 3.54),
        Block((7, 7), 4.5, bottom=3.54),
        Block((3.2, 4.2), 6.1, "#f0f0f0", (-3.3, -13.4), 3.54),
        Block((5, 3), 7.9, "#e6dcc0", (0, 21), 3.54),
    ),
    joints=40,
    legs=6,
)
HOLDER = Part(
    "3 x AAA",
    "BT",
    "Device:Battery",
    "Battery:BatteryHolder_Keystone_2479_3xAAA",
    (
        Block((52.7, 37.5), 2, at=(23.725, 11.75)),
        *(Block((3.8, 37.5), 13, at=(x, 11.75), bottom=2) for x in (-0.725, 48.175)),
        *(Block((45.1, 1.2), 9, at=(23.725, y), bottom=2) for y in (-6.4, 29.9)),
    ),
    legs=5,
)
PANEL = Part("Screen", "J", "Connector_Generic:Conn_01x07", "Reckoner:Screen", (), joints=4)
