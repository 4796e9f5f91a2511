"""The 128 x 64 OLED panel. Page addressing drives the SSD1306, the SH1106 and the SSD1309 alike."""

from reckoner.board import pins
from reckoner.viper import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PAGES = const(8)
_ALL_PAGES = const(255)
_ADDRESSES = (0x3C, 0x3D)
_SH1106 = const(1)
_GAP = const(22)  # unchanged columns that take as long to send as starting a new message does

# Clock, 64 rows, no offset, start line 0, row wiring, show the memory, not inverted.
_COMMON = b"\x00\xd5\x80\xa8\x3f\xd3\x00\x40\xda\x12\xa4\xa6"
# For each type: page addressing where there is a choice, pre-charge and deselect level.
_BY_TYPE = (b"\x20\x02\xd9\xf1\xdb\x30", b"\xd9\x22\xdb\x35", b"\x20\x02\xd9\x22\xdb\x34")
# An SH1106 may be told of its supply only while it is dark, and then stops and starts it with the picture.
_DARK_LIT = ((b"\xae\x8d\x10", b"\x8d\x14\xaf"), (b"\xae\xad\x8b", b"\xaf"), (b"\xae", b"\xaf"))
_NO_COMMAND = b"\x00\xe3"
_UPRIGHT_FLIPPED = (b"\xa1\xc8", b"\xa0\xc0")
# Off, dimmed, and then the five steps of the contrast setting.
_CONTRAST = b"\x00\x01\x10\x30\x70\xb0\xff"
OFF = const(0)
DIM = const(1)


@micropython.viper
def _take_changes(pixels: object, shown: object, start: int, column: int) -> int:
    # Copy the next run of changes from `column` of the page at `start`, and return it as first << 8 | end, or 0 for
    # none. Both buffers hold 1,024 bytes and `start` is at most 896, so no index passes 1,023.
    new = ptr8(pixels)
    old = ptr8(shown)
    at = start + column
    stop = start + 128
    while at < stop and new[at] == old[at]:
        at += 1
    first = at
    end = at
    while at < stop and at - end < _GAP:
        if new[at] != old[at]:
            old[at] = new[at]
            end = at + 1
        at += 1
    return (first - start) << 8 | end - start if end > first else 0


class Panel:
    """Nothing here raises when the panel is away: `present` turns false, and `refresh` finds it again."""

    def __init__(self, machine: "Any") -> None:
        self._machine = machine
        self._bus: Any = None
        self.present = False
        self._address = 0  # until a panel acknowledges one
        self._shown = bytearray(1024)
        self._view = memoryview(self._shown)
        self._header = bytearray(b"\x80\xb0\x80\x00\x80\x10\x40")
        self._stale = _ALL_PAGES  # pages to send whole, because what the panel holds there is unknown
        self._next_refreshed = 0
        self._lit = False
        self._type = self._flipped = 0
        self._brightness = OFF

    def configure(self, panel_type: int, flipped: int, brightness: int) -> None:
        """`brightness` is OFF, DIM, or DIM plus the contrast setting."""
        if panel_type != self._type or flipped != self._flipped:
            self._stale = _ALL_PAGES
        self._type, self._flipped, self._brightness = panel_type, flipped, brightness
        if self.present:
            self._set_up()

    def refresh(self) -> None:
        """Look for a missing panel, or mend one that lost power for a moment: set it up and mark one page stale."""
        known = self.present, self._address
        if not all(known):
            self.present = self._connect()
        if known == (True, self._address):
            self._stale |= 1 << self._next_refreshed
            self._next_refreshed = (self._next_refreshed + 1) % PAGES
        else:
            # It stays dark until it has a whole frame, since its memory starts as noise.
            self._lit = False
            self._stale = _ALL_PAGES
        if self.present:
            self._set_up()

    def send(self, pixels: bytearray, page: int) -> bool:
        """Send the columns of one page that have changed, and say whether there were any."""
        start = page << 7
        if self._stale >> page & 1:
            self._stale ^= 1 << page
            self._shown[start : start + 128] = pixels[start : start + 128]
            run = 128
        elif self._view[start : start + 128] == memoryview(pixels)[start : start + 128]:
            return False
        else:
            run = _take_changes(pixels, self._shown, start, 0)
        if not (run and self.present):
            return False
        header = self._header
        header[1] = 0xB0 | page
        while run and self.present:
            first, end = run >> 8, run & 255
            column = first + 2 if self._type == _SH1106 else first
            header[3] = column & 15
            header[5] = 0x10 | column >> 4
            self._write(header, self._view[start + first : start + end])
            run = _take_changes(pixels, self._shown, start, end)
        if not (self._lit or self._stale):
            self._lit = True
            self._set_up()
        return True

    def _connect(self) -> bool:
        """Start the bus afresh, and say whether a panel is on it."""
        machine = self._machine
        Pin = machine.Pin
        reset = Pin(pins.PANEL_RESET, Pin.OUT, value=self.present)
        sda = Pin(pins.PANEL_SDA, Pin.IN, Pin.PULL_UP)
        scl = Pin(pins.PANEL_SCL, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        # A panel that was cut off in mid-byte holds SDA low until it has been clocked to the end of it.
        for _ in range(9):
            if not sda.value():
                scl.value(0)
                scl.value(1)
        reset.value(1)
        # The timeout covers a whole page, and keeps a jammed bus from holding up the keys.
        self._bus = machine.I2C(pins.PANEL_I2C, sda=sda, scl=scl, freq=400_000, timeout=20_000)
        for address in _ADDRESSES:
            try:
                self._bus.writevto(address, (_NO_COMMAND,))
                self._address = address
                return True
            except OSError:
                pass
        if self._address:
            return False
        # Many 2.42 inch modules cannot acknowledge, and show only by their pull-ups, which outdo the Pico's pull-down.
        # The pin is emptied first, because a Pico 2's pull-down cannot do that.
        Pin(pins.PANEL_SCL, Pin.OUT, value=0)
        pulled_up = Pin(pins.PANEL_SCL, Pin.IN, Pin.PULL_DOWN).value() and sda.value()
        Pin(pins.PANEL_SCL, Pin.IN, Pin.PULL_UP)
        self._bus = machine.SoftI2C(sda=sda, scl=scl, freq=400_000, timeout=255)
        return bool(pulled_up)

    def _set_up(self) -> None:
        self._write(
            _COMMON,
            _BY_TYPE[self._type],
            _UPRIGHT_FLIPPED[self._flipped],
            bytes((0x81, _CONTRAST[self._brightness])),
            _DARK_LIT[self._type][self._lit and self._brightness != OFF],
        )

    def _write(self, *parts: "bytes | bytearray | memoryview") -> None:
        bus = self._bus
        try:
            if self._address:
                # The count of acknowledged bytes falls short when the panel leaves in mid-message.
                self.present = bus.writevto(self._address, parts) == sum(map(len, parts))
                return
            # Every write stops at a byte that is not acknowledged, so each byte needs its own.
            write = bus.write
            one = bytearray((_ADDRESSES[0] << 1,))
            bus.start()
            write(one)
            for part in parts:
                for one[0] in part:
                    write(one)
            bus.stop()
        except OSError:
            self.present = False
