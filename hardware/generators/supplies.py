"""What to buy. Prices are estimates in US cents for a pack, without tax or postage: none was confirmed."""

from dataclasses import dataclass

_SEEN = "Number seen in other people's parts lists."
_RECALLED = "Unconfirmed."
_ANY = "AliExpress, eBay or Amazon"


@dataclass(frozen=True)
class Item:
    name: str
    pack: int
    cents: int
    supplier: str
    number: str  # the supplier's, or for a part with no one maker the words to search for
    take_care: str
    checked: str = _RECALLED
    value: str = ""  # what the drawings print beside it


def _generic(name: str, pack: int, cents: int, words: str, take_care: str, checked: str = _RECALLED) -> Item:
    return Item(name, pack, cents, _ANY, f"Search: {words}", take_care, checked)


PICO = Item(
    "Raspberry Pi Pico H",
    1,
    500,
    "Any Raspberry Pi reseller",
    "SC0917 (Adafruit 5525)",
    "A Pico WH, or a Pico 2 with headers, also does. A plain Pico has no pins. Purple and USB-C copies do not fit.",
)
USB_LEAD = Item(
    "Micro-USB lead", 1, 295, "Adafruit", "592", "Any that carries data. A charging lead cannot load the firmware."
)

LARGE_SCREEN = _generic(
    "Screen, 2.42 inch OLED",
    1,
    700,
    "2.42 OLED SSD1309 I2C 4 pin (AliExpress item 1005007345209025, option I2C)",
    "The 70 x 48 mm board marked 2.42OLED-IIC, with four pins at the top. Not the seven-pin SPI board. "
    "The cheap choices fit too: four-pin 1.3 inch (about $3) or 0.96 inch (about $2).",
    "Number and sizes from one buyer's notes on the seller's drawing.",
)
HOLDER = Item(
    "Cell holder, 3 x AAA, with legs",
    1,
    150,
    "DigiKey",
    "36-2479-ND (Keystone 2479)",
    "Not one with wires or a lid. At most 13 mm high.",
    "Maker's number and sizes from KiCad's library.",
)
CELL = _generic(
    "AAA cell",
    48,
    1400,
    "AAA alkaline LR03",
    "Alkaline, or NiMH charged elsewhere. NEVER 10440 lithium cells: they look the same, and three give over 11 V.",
)
KEY_CAP = _generic(
    "Key cap, 6 mm round",
    100,
    150,
    "A56 cap for 6x6 tactile switch",
    "With a 3.2 mm bore and no flange. The pictures use 10 white, 7 yellow, 2 grey and 1 green.",
)
BUZZER_CAP = Item(
    "Buzzer cap, 12 mm square",
    1,
    25,
    "Mouser",
    "653-B32-1380",
    "Any Omron B32-13x0 is the same in another colour.",
    _SEEN,
)
SPACER = _generic(
    "Spacer, M2.5 x 7 mm", 50, 200, "M2.5 7mm brass standoff female female", "At most 4.7 mm across its flats."
)
POST = _generic(
    "Post, M2.5 x 7 mm, with a 6 mm stud",
    50,
    200,
    "M2.5 7+6 brass standoff male female",
    "The 7 mm does not count the stud.",
)
_THIN = "The head must be thin: 5 mm across and 0.6 mm high."
SHORT_SCREW = _generic("Screw, M2.5 x 3 mm, wafer head", 100, 150, "M2.5x3 CM ultra thin head screw", _THIN)
LONG_SCREW = _generic("Screw, M2.5 x 10 mm, wafer head", 100, 200, "M2.5x10 CM ultra thin head screw", _THIN)
LOCKNUT = _generic(
    "Locknut, M2.5", 100, 200, "M2.5 DIN 985 nylon lock nut", "A plain nut works loose, and the screw then falls out."
)
COVER = _generic(
    "Clear sheet, 0.5 mm, in pieces of 68 x 43 mm",
    16,
    200,
    "0.5mm clear polycarbonate sheet A4",
    "One A4 sheet makes 16 and cuts with scissors. PET also does. Not acrylic, which cracks.",
)
TAPE = _generic(
    "Thin double-sided tape, in 25 cm", 100, 150, "3mm double sided phone screen tape", "About 0.1 mm thick."
)
FOAM_TAPE = _generic("Foam tape, 2 mm thick, in 3 cm", 100, 150, "2mm EVA single sided foam tape 10mm", "Not thicker.")
STRAP = _generic("Wrist strap", 20, 300, "camera wrist strap thin loop", "A wrist strap, never a neck lanyard.")
LEAD = _generic(
    "Stereo lead, 3.5 mm, 1 to 2 m",
    10,
    600,
    "3.5mm male to male stereo aux cable",
    "Each plug has two plastic bands and a body at most 9 mm across. With a mono lead the lamp stays dark.",
)
POD_FOAM = _generic(
    "Sticky foam, 3 mm, in pieces of 32 x 42 mm",
    42,
    200,
    "3mm self adhesive EVA foam sheet A4",
    "One A4 sheet makes 42.",
)

SMALL_SCREEN = _generic(
    "Screen, 0.96 inch OLED",
    1,
    200,
    "0.96 OLED SSD1306 I2C 4 pin 128x64",
    "Not the seven-pin SPI module, 128 x 32 or yellow-and-blue. GND and VCC swap places between makers.",
)
KEYPAD = _generic(
    "Membrane keypad, 4 x 5 keys",
    1,
    150,
    "4x5 matrix membrane keypad 20 key",
    "Its top row reads F1 F2 # * and it has nine wires. Not the commoner 4 x 4 keypad.",
    "Wire order agrees with one published measurement. Size unconfirmed.",
)
TACTILE_BUTTON = Item(
    "Tactile button, 12 mm", 5, 60, "LCSC", "C84931 (Omron B3F-4055)", "Snip off its two plastic pegs.", _SEEN
)
LED = Item(
    "LED, 5 mm, red",
    20,
    65,
    "LCSC",
    "C2895484 (XL-502SURC)",
    "Any bright red or yellow one. Blue, white and bright green need about 3 V and stay dim.",
    _SEEN,
)
RESISTOR_1K = Item(
    "Resistor, 1 kΩ",
    25,
    75,
    "Adafruit",
    "4294",
    "Brown, black, red. 100 Ω (brown, black, brown) can overload a pin.",
    value="1 kΩ",
)
PIEZO = Item(
    "Piezo speaker, 12 mm",
    5,
    125,
    "LCSC",
    "C76871 (TDK PS1240P02BT)",
    "An active buzzer (sealed back, sticker on top) plays only one note. A magnetic one is almost silent here.",
    _SEEN,
)
BREADBOARD = _generic(
    "Breadboard, 830 holes", 1, 200, "MB-102 breadboard (or Adafruit 239)", "A half-size board is too short."
)
JUMPER = _generic("Jumper wire, pin to pin, 20 cm", 40, 120, "Dupont male to male 20cm", "10 cm is too short.")
SOCKET_JUMPER = _generic(
    "Jumper wire, pin to socket, 20 cm", 40, 120, "Dupont male to female 20cm", "Not socket to socket."
)
POWER = Item(
    "USB power supply, 5 V",
    1,
    800,
    "Any Raspberry Pi reseller",
    "Raspberry Pi 12.5 W micro-USB supply (or Adafruit 1995)",
    "Any phone charger with a micro-USB lead does. Many power banks switch off under so small a load.",
)
HUB = _generic(
    "USB hub, 7 ports, with its own supply",
    1,
    2500,
    "7 port powered USB hub (or Adafruit 961)",
    "For loading seven at once and collecting their results. An unpowered hub cannot feed seven.",
)
