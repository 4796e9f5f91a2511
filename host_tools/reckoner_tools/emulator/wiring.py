"""The wires between an emulated Pico and the virtual board."""

from functools import partial

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.i2c import R_TX_EMPTY

from reckoner.board import pins
from reckoner_tools.emulator.chip import Chip
from reckoner_tools.virtual.board import BYTE_US, Board

_LEVELS = {GPIOPinState.LOW: False, GPIOPinState.HIGH: True}
_BATTERY_CHANNEL = pins.BATTERY - 26


class Wiring:
    """The chip drives the board by itself. Call `update` after changing the board."""

    def __init__(self, chip: Chip, board: Board) -> None:
        self._mcu = chip.mcu
        self._board = board
        self._grounded = 0
        self.bus = _Bus(chip, board)
        for pin in (*pins.KEYPAD, *pins.LAMPS):
            self._mcu.gpio[pin].add_listener(partial(self._on_pin, pin))
        self._pwm = self._mcu.pwm.channels[pins.SPEAKER >> 1 & 7]
        # The speaker is heard through the registers, so the wave's edges need not be emulated.
        for edge in (self._pwm.alarm_a, self._pwm.alarm_b, self._pwm.alarm_bottom):
            edge.enable = False
        self._write_pwm = self._pwm.write_register
        self._pwm.write_register = self._on_pwm  # type: ignore[method-assign]
        self.update()

    def update(self) -> None:
        self._update_switches()
        self._mcu.gpio[pins.USB_POWER].set_input_value(self._board.battery_millivolts is None)
        self._mcu.adc.channel_values[_BATTERY_CHANNEL] = self._board.battery_reading >> 4

    def _update_switches(self) -> None:
        grounded = self._board.grounded()
        moved, self._grounded = grounded ^ self._grounded, grounded
        for pin in (*pins.KEYPAD, *pins.BUZZERS):
            if moved >> pin & 1:
                if grounded >> pin & 1:
                    self._mcu.gpio[pin].set_input_value(False)
                else:
                    self._mcu.gpio[pin].release_input()

    def _on_pin(self, pin: int, state: GPIOPinState, _before: GPIOPinState) -> None:
        self._board.drive(pin, _LEVELS.get(state))
        self._update_switches()

    def _on_pwm(self, offset: int, value: int) -> None:
        self._write_pwm(offset, value)
        pwm = self._pwm
        high_counts = pwm.cc >> 16 * (pins.SPEAKER & 1) & 0xFFFF if pwm.timer.enable else 0
        self._board.sound(round(self._mcu.clk_sys / pwm.timer.prescaler / (pwm.top + 1)), high_counts / (pwm.top + 1))


class _Bus:
    """The panel's I2C bus, on which each byte takes its real time."""

    def __init__(self, chip: Chip, board: Board) -> None:
        self.polled_us = 0.0  # time that the processor has spent waiting for bytes to leave
        self._board = board
        self._core = chip.mcu.core
        self._i2c = chip.mcu.i2c[pins.PANEL_I2C]
        self._i2c.on_connect = self._on_connect
        self._i2c.on_write_byte = self._on_byte
        self._i2c.on_stop = self._on_stop
        self._address_sent = chip.mcu.clock.create_alarm(self._after_address)
        self._byte_sent = chip.mcu.clock.create_alarm(self._after_byte)
        self._address = 0
        self._message = bytearray()

    @property
    def sending(self) -> bool:
        return bool(self._message)

    def _on_connect(self, address: int, _mode: int) -> None:
        self._address = address
        self._address_sent.schedule(BYTE_US * 1000)

    def _after_address(self) -> None:
        self._i2c.complete_connect(self._board.panel.answers(self._address))

    def _on_byte(self, byte: int) -> None:
        self._message.append(byte)
        self._byte_sent.schedule(BYTE_US * 1000)
        # MicroPython only polls until the byte has left, which is slow to emulate. An interrupt still cuts in at once.
        if not self._core.ipsr and not self._core.interrupts_updated:
            self._core.waiting = True
            self.polled_us += BYTE_US

    def _after_byte(self) -> None:
        self._core.waiting = False
        self._i2c.complete_write(self._board.panel.answers(self._address))

    def _on_stop(self) -> None:
        if self._board.panel.answers(self._address):
            self._board.panel.receive(bytes(self._message))
        self._message.clear()
        # The real controller flags its flushed queue as empty after a refusal, and the SDK waits for that.
        self._i2c.int_raw |= R_TX_EMPTY
        self._i2c.complete_stop()
