"""Stand-ins for MicroPython's `machine` and `time`, wired to a virtual board and running on a virtual clock."""

from reckoner.board import pins
from reckoner_tools.virtual.board import BYTE_US, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

TICKS_PERIOD = 1 << 30
_OVERSLEEP_US = 23_000
_IO_ERROR = 5
_RISE_US = 20  # for the weakest pull-up, on a long keypad lead
_PANEL_PINS = (pins.PANEL_SDA, pins.PANEL_SCL, pins.PANEL_RESET)
_SOFT_BYTE_US = 34  # as on the emulated RP2040


class Time:
    """The clock, which moves only when told to, and the part of `time` that reads it."""

    def __init__(self, now_us: int, after_events: "Callable[[], None]") -> None:
        self.now_us = now_us
        self.wake_us = now_us  # sleep_ms stops here at the latest
        self._events: list[tuple[int, Callable[[], None]]] = []
        self._after_events = after_events

    def at(self, when_us: int, event: "Callable[[], None]") -> None:
        index = len(self._events)
        while index and self._events[index - 1][0] > when_us:
            index -= 1
        self._events.insert(index, (when_us, event))

    def advance(self, duration_us: int) -> None:
        end_us = self.now_us + duration_us
        events = self._events
        while events and events[0][0] <= end_us:
            self.now_us = max(self.now_us, events[0][0])
            while events and events[0][0] <= self.now_us:
                events.pop(0)[1]()
            self._after_events()
        self.now_us = end_us

    def sleep_ms(self, duration_ms: int) -> None:
        """Ends when the board changes, and otherwise oversleeps, which makes waiting cheap."""
        until_us = min(self.wake_us, self._events[0][0]) if self._events else self.wake_us
        self.advance(max(1, min(duration_ms * 1000 + _OVERSLEEP_US, until_us - self.now_us)))

    def sleep_us(self, duration_us: int) -> None:
        self.advance(duration_us)

    def ticks_us(self) -> int:
        return self.now_us % TICKS_PERIOD

    def ticks_ms(self) -> int:
        return self.now_us // 1000 % TICKS_PERIOD

    def ticks_add(self, ticks: int, delta: int) -> int:
        return (ticks + delta) % TICKS_PERIOD

    def ticks_diff(self, later: int, earlier: int) -> int:
        return (later - earlier + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2


class Machine:
    """The part of `machine` that the drivers use. `wireless` makes it a Pico W."""

    def __init__(self, board: Board, now_us: int = 0, wireless: bool = False) -> None:
        self.board = board
        self.wireless = wireless
        self.time = Time(now_us, self.interrupt)
        self.napped_us = 0
        self.mem32 = self
        self.Pin = _Pins(self)
        self.high = 0  # pins that are driven or pulled up
        self.handlers: dict[int, tuple[Callable[[_Pin], None], _Pin, int]] = {}
        self.seen_levels = 0
        self.rising = self.risen_us = 0  # key columns that a row has let go, and when their pull-ups will have won

    def __getitem__(self, address: int) -> int:
        if address != 0xD0000004:
            raise ValueError("no register is modelled at 0x%08X" % address)
        usb = self.board.battery_millivolts is None and not self.wireless
        rising = self.rising if self.time.now_us < self.risen_us else 0
        return self.high & ~(self.board.grounded() | rising) | usb << pins.USB_POWER

    def levels(self) -> int:
        return self[0xD0000004]

    def interrupt(self) -> None:
        """Run the handlers of pins that have moved, lowest pin first as the chip does."""
        levels = self.levels()
        moved, self.seen_levels = levels ^ self.seen_levels, levels
        for number in sorted(self.handlers):
            handler, pin, trigger = self.handlers[number]
            if moved >> number & 1 and trigger & (_Pins.IRQ_RISING if levels >> number & 1 else _Pins.IRQ_FALLING):
                handler(pin)

    def lightsleep(self, duration_ms: int) -> None:
        self.napped_us += duration_ms * 1000
        self.time.advance(duration_ms * 1000)

    def I2C(self, bus: int, sda: "_Pin", scl: "_Pin", freq: int, timeout: int) -> "_I2C":
        if sda.number % 4 != bus * 2 or scl.number % 4 != bus * 2 + 1:
            raise ValueError("bad SDA or SCL pin")
        return _I2C(self, BYTE_US * 400_000 / freq)

    def SoftI2C(self, sda: "_Pin", scl: "_Pin", freq: int, timeout: int) -> "_SoftI2C":
        return _SoftI2C(self)

    def PWM(self, pin: "_Pin", freq: int, duty_u16: int) -> "_PWM":
        return _PWM(self.board, freq, duty_u16)

    def Timer(self) -> "_Timer":
        return _Timer()

    def ADC(self, pin: "_Pin") -> "_ADC":
        return _ADC(self)


class _PinNames:
    WL_GPIO2: int


class _Pins:
    """Stands for the class `machine.Pin`."""

    IN, OUT, OPEN_DRAIN = range(3)
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.board = _PinNames()
        if machine.wireless:
            self.board.WL_GPIO2 = 2

    def __call__(self, number: int, mode: int = 0, pull: int = 0, value: int = 0) -> "_Pin":
        pin = (_PanelPin if number in _PANEL_PINS else _Pin)(self._machine, number, mode, pull)
        pin.value(value)
        return pin


class _Pin:
    def __init__(self, machine: Machine, number: int, mode: int, pull: int) -> None:
        self._machine = machine
        self.number = number
        self._mode = mode
        self._pull = pull

    def value(self, level: "int | None" = None) -> "int | None":
        machine = self._machine
        if level is None:
            return machine.levels() >> self.number & 1
        floating = self._mode == _Pins.IN or (self._mode == _Pins.OPEN_DRAIN and level)
        board = machine.board
        was_low = board.grounded() if board.keys_down else 0
        board.drive(self.number, None if floating else bool(level))
        if released := was_low and was_low & ~board.grounded():
            machine.rising, machine.risen_us = released, machine.time.now_us + _RISE_US
        bit = 1 << self.number
        machine.high = (
            machine.high | bit if (self._pull == _Pins.PULL_UP if floating else level) else machine.high & ~bit
        )
        return None

    def irq(self, handler: "Callable[[_Pin], None] | None", trigger: int = 12, hard: bool = False) -> None:
        self._machine.handlers.pop(self.number, None)
        if handler:
            self._machine.handlers[self.number] = handler, self, trigger
            self._machine.seen_levels = self._machine.levels()


class _PanelPin(_Pin):
    def value(self, level: "int | None" = None) -> "int | None":
        panel = self._machine.board.panel
        if level is None and panel.connected:
            # The module's own pull-ups outdo the Pico's pulls.
            return int(not (self.number == pins.PANEL_SDA and panel.clocks_owed))
        if self.number == pins.PANEL_RESET:
            panel.drive_reset(bool(level))
        elif self.number == pins.PANEL_SCL and self._mode != _Pins.IN and level == 0 and panel.clocks_owed:
            panel.clocks_owed -= 1
        return super().value(level)


class _SoftI2C:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def start(self) -> None:
        self._message = bytearray()

    def write(self, data: bytearray) -> int:
        """Like the real one, it stops after a byte that is not acknowledged."""
        acknowledged = self._machine.board.panel.answers((self._message or data)[0] >> 1)
        self._message.extend(data if acknowledged else data[:1])
        return len(data) * acknowledged

    def stop(self) -> None:
        panel = self._machine.board.panel
        self._machine.time.advance(len(self._message) * _SOFT_BYTE_US)
        if panel.hears(self._message[0] >> 1):
            panel.receive(bytes(self._message[1:]))


class _I2C:
    def __init__(self, machine: Machine, byte_us: float) -> None:
        self._machine = machine
        self._byte_us = byte_us

    def writevto(self, address: int, parts: "Iterable[Any]") -> int:
        panel, time = self._machine.board.panel, self._machine.time
        time.advance(int(self._byte_us))
        if not panel.answers(address):
            raise OSError(_IO_ERROR)
        message = b"".join([bytes(part) for part in parts])
        time.advance(int(len(message) * self._byte_us))
        if not panel.answers(address):
            return len(message) // 2
        panel.receive(message)
        return len(message)


class _PWM:
    def __init__(self, board: Board, hertz: int, duty: int) -> None:
        self._board = board
        self._hertz = hertz
        self.duty_u16(duty)

    def freq(self, hertz: int) -> None:
        if hertz < 8:
            raise ValueError("freq too small")
        self._hertz = hertz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty = duty
        self._board.sound(self._hertz, duty / 65536)


class _Timer:
    """It runs only during a save, and here that takes no time."""

    def init(self, period: int, callback: "Callable[[Any], object]") -> None:
        pass

    def deinit(self) -> None:
        pass


class _ADC:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def read_u16(self) -> int:
        machine = self._machine
        if machine.wireless and not machine.high >> pins.BATTERY_ENABLE & 1:
            return 0
        return machine.board.battery_reading
