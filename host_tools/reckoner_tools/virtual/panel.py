"""An OLED module as its I2C bytes see it, after the SSD1306, SH1106 and SSD1309 datasheets."""

SSD1306, SH1106, SSD1309 = range(3)

_HORIZONTAL, _VERTICAL, _PAGE = range(3)
_SHARED = {0x81: 1, 0xA8: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_SOLOMON = {0x20: 1, 0x21: 2, 0x22: 2, 0xA3: 2}
# How many bytes follow each command. A chip takes the bytes after a command that it lacks as further commands.
_ARGUMENTS = (
    dict(list(_SHARED.items()) + list(_SOLOMON.items()) + [(0x8D, 1), (0xAD, 1)]),
    dict(list(_SHARED.items()) + [(0xAD, 1)]),
    dict(list(_SHARED.items()) + list(_SOLOMON.items()) + [(0xFD, 1)]),
)
_MIRRORED = bytes(sum((byte >> bit & 1) << 7 - bit for bit in range(8)) for byte in range(256))


class Panel:
    def __init__(self, chip: int = SSD1306, address: int = 0x3C, silent: bool = False, reset_pin: bool = False) -> None:
        """A silent module never acknowledges. One with a reset pin does nothing until that has been pulsed."""
        self.chip = chip
        self.address = address
        self.silent = silent
        self.connected = True
        self.clocks_owed = 0  # it holds SDA low until it has had this many
        self.misuses: list[str] = []  # of its datasheet
        self._reset_pin = reset_pin
        self.data_bytes = 0  # pixel bytes received so far
        self._width = 132 if chip == SH1106 else 128
        self.reset()

    def reset(self) -> None:
        """Lose power and regain it: dark, with noise in the memory."""
        self.contrast = 0x7F
        self._awake = not self._reset_pin
        self._in_reset = False
        self._memory = bytearray(index * 73 % 251 for index in range(self._width * 8))
        self._on = self._inverted = self._all_on = self._columns_remapped = self._rows_remapped = False
        self._supplied = self.chip != SSD1306
        self._mode = _PAGE
        self._column = self._page = self._start_line = self._offset = 0
        self._rows = 64
        self._column_range = (0, 127)
        self._page_range = (0, 7)
        self._command: list[int] = []

    @property
    def lit(self) -> bool:
        return self.connected and self._on and self._supplied

    def drive_reset(self, high: bool) -> None:
        if self._reset_pin and not high:
            self.reset()
            self._in_reset = True
        elif self._in_reset:
            self._awake, self._in_reset = True, False

    def hears(self, address: int) -> bool:
        return self.connected and self._awake and not self.clocks_owed and address == self.address

    def answers(self, address: int) -> bool:
        return self.hears(address) and not self.silent

    def receive(self, message: bytes) -> None:
        """Take the bytes between its address and a stop."""
        index = 0
        while index < len(message):
            control = message[index]
            end = index + 2 if control & 0x80 else len(message)
            if control & 0x40:
                self._store(message[index + 1 : end])
            else:
                for byte in message[index + 1 : end]:
                    self._command.append(byte)
                    if len(self._command) > _ARGUMENTS[self.chip].get(self._command[0], 0):
                        self._obey(*self._command)
                        self._command = []
            index = end

    def pixels(self) -> bytes:
        """What the glass shows, as eight pages of 128 columns with the top pixel in bit 0."""
        if not self.lit:
            return bytes(1024)
        if self._all_on:
            return b"\xff" * 1024
        # Modules are built so that the picture is upright with both directions remapped.
        margin = (self._width - 128) // 2
        shown = bytearray()
        for page in range(8):
            start = page * self._width + margin
            shown.extend(bytes(reversed(self._memory[start : start + 128])))
        if self._inverted:
            shown = bytearray(byte ^ 255 for byte in shown)
        scroll = (self._start_line + self._offset) % 64
        if scroll or self._rows < 64:
            for x in range(128):
                column = sum(shown[page * 128 + x] << page * 8 for page in range(8))
                column = (column >> scroll | column << 64 - scroll) & (1 << self._rows) - 1
                for page in range(8):
                    shown[page * 128 + x] = column >> page * 8 & 255
        if self._rows_remapped:
            return bytes(shown)
        return bytes(_MIRRORED[shown[(7 - page) * 128 + x]] for page in range(8) for x in range(128))

    def _obey(self, command: int, first: int = 0, second: int = 0) -> None:
        if command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = self._column & 0x0F | (command & 15) << 4
        elif 0xB0 <= command <= 0xB7:
            self._page = command & 7
        elif 0x40 <= command <= 0x7F:
            self._start_line = command & 63
        elif command == 0x81:
            self.contrast = first
        elif command in (0xA0, 0xA1):
            self._columns_remapped = command == 0xA1
        elif command in (0xA4, 0xA5):
            self._all_on = command == 0xA5
        elif command in (0xA6, 0xA7):
            self._inverted = command == 0xA7
        elif command in (0xAE, 0xAF):
            self._on = command == 0xAF
        elif command in (0xC0, 0xC8):
            self._rows_remapped = command == 0xC8
        elif command == 0xA8:
            self._rows = (first & 63) + 1
        elif command == 0xD3:
            self._offset = first & 63
        elif self.chip == SH1106:
            if command == 0xAD:
                self._supplied = bool(first & 1)
                if self._on:
                    self.misuses.append("a supply command while lit")
        elif command == 0x8D and self.chip == SSD1306:
            self._supplied = bool(first & 4)
        elif command == 0x20:
            self._mode = first & 3
        elif command == 0x21:
            self._column_range = (first & 127, second & 127)
            self._column = first & 127
        elif command == 0x22:
            self._page_range = (first & 7, second & 7)
            self._page = first & 7

    def _store(self, data: bytes) -> None:
        self.data_bytes += len(data)
        width = self._width
        if self._mode == _PAGE and self._column + len(data) <= width:
            self._put(data)
            self._column += len(data)
            return
        for byte in data:
            if self._mode == _PAGE and self.chip != SH1106:
                self._column %= width
            if self._column < width:
                self._put(bytes((byte,)))
            if self._mode == _PAGE:
                self._column += 1
            elif self._mode == _HORIZONTAL:
                if self._next_column():
                    self._next_page()
            elif self._next_page():
                self._next_column()

    def _put(self, data: bytes) -> None:
        # The column remap acts as bytes are written, so it does not turn what is already there.
        start = self._page * self._width
        if self._columns_remapped:
            end = start + self._width - self._column
            self._memory[end - len(data) : end] = bytes(reversed(data))
        else:
            self._memory[start + self._column : start + self._column + len(data)] = data

    def _next_column(self) -> bool:
        wrapped = self._column >= self._column_range[1]
        self._column = self._column_range[0] if wrapped else self._column + 1
        return wrapped

    def _next_page(self) -> bool:
        wrapped = self._page >= self._page_range[1]
        self._page = self._page_range[0] if wrapped else self._page + 1
        return wrapped
