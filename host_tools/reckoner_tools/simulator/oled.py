"""A second panel: an SSD1306 on the I2C pins of a Raspberry Pi computer, driven by Adafruit's library."""

import argparse
import io
import threading
import time
from contextlib import redirect_stdout, suppress
from typing import Any, Self

from reckoner_tools.errors import Failure
from reckoner_tools.simulator.frame import Frame
from reckoner_tools.virtual.picture import HEIGHT, WIDTH

_ADDRESSES = (0x3C, 0x3D)
_RETRY_S = 0.5
_BUS_ERRORS = (OSError, RuntimeError)

NO_EXTRA = "--oled needs the oled extra: pip install 'pico-reckoner[oled]'"
NO_BUS = (
    "--oled found no I2C bus. It needs a Raspberry Pi computer with I2C switched on "
    "(sudo raspi-config, Interface Options), and a user in the i2c group."
)
NO_PANEL = "--oled found no panel at 0x3C or 0x3D. Check its power, and that SDA is on pin 3 and SCL on pin 5."


def add_oled_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--oled", action="store_true", help="also show the screen on a Raspberry Pi's SSD1306 panel")


def open_bus() -> Any:
    # Blinka has no one way of saying that it does not know a computer, or that the bus is off.
    try:
        import busio

        import board

        return busio.I2C(board.SCL, board.SDA)
    except (ImportError, AttributeError) as error:
        raise Failure(NO_BUS) from error
    except (ValueError, *_BUS_ERRORS) as error:
        raise Failure(f"{NO_BUS}\nThe library said: {error}") from error


class Oled:
    """The library takes far longer over a frame than a player would wait, so a thread draws the newest one."""

    def __enter__(self) -> Self:
        self._wanted = bytes(WIDTH * HEIGHT // 8)
        self._changed = threading.Event()
        self._closing = False
        try:
            with redirect_stdout(io.StringIO()):  # Blinka prints a warning for each import on a desktop computer
                self._connect()
        except ImportError as error:
            raise Failure(NO_EXTRA) from error
        except _BUS_ERRORS as error:
            raise Failure(f"--oled could not start the panel: {error}") from error
        self._thread = threading.Thread(target=self._keep_drawing, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        import displayio

        self._closing = True
        self._changed.set()
        self._thread.join()
        with suppress(*_BUS_ERRORS):
            if self._display:
                self._display.sleep()
        displayio.release_displays()

    def show(self, frame: Frame) -> None:
        self._wanted = frame.pixels
        self._changed.set()

    def _connect(self) -> None:
        import displayio
        from adafruit_displayio_ssd1306 import SSD1306
        from i2cdisplaybus import I2CDisplayBus

        self._display = None
        displayio.release_displays()
        bus = open_bus()
        bus.try_lock()
        answering = [address for address in bus.scan() if address in _ADDRESSES]
        bus.unlock()
        if not answering:
            raise Failure(NO_PANEL)
        wires = I2CDisplayBus(bus, device_address=answering[0])
        display = SSD1306(wires, width=WIDTH, height=HEIGHT, auto_refresh=False)
        self._bitmap, palette = displayio.Bitmap(WIDTH, HEIGHT, 2), displayio.Palette(2)
        palette[0], palette[1] = 0x000000, 0xFFFFFF
        display.root_group = displayio.Group()
        display.root_group.append(displayio.TileGrid(self._bitmap, pixel_shader=palette))
        display.refresh()
        self._display = display
        self._drawn = bytes(len(self._wanted))

    def _keep_drawing(self) -> None:
        while self._changed.wait() and not self._closing:
            self._changed.clear()
            try:
                self._draw(self._wanted)
            except (Failure, *_BUS_ERRORS):
                # A loose wire must not end the game.
                self._display = None
                time.sleep(_RETRY_S)
                self._changed.set()

    def _draw(self, pixels: bytes) -> None:
        if not self._display:
            self._connect()
        assert self._display
        for index, (byte, drawn) in enumerate(zip(pixels, self._drawn, strict=True)):
            if byte != drawn:
                page, x = divmod(index, WIDTH)
                for bit in range(8):
                    self._bitmap[x, page * 8 + bit] = byte >> bit & 1
        self._drawn = pixels
        self._display.refresh()
