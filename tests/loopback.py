"""An emulated Pico's USB serial port, served on a loopback socket for mpremote or pyserial."""

import select
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Self

from reckoner_tools.emulator.chip import Chip

_STEP_US = 1000


class Loopback:
    """Inside `with`, a thread runs the chip, no faster than real time, and one client at a time may open `url`.

    Anything else that touches the chip, or the rig that it is in, must do so inside `paused()`.
    """

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._client: socket.socket | None = None
        self._to_chip = bytearray()
        self._to_client = bytearray()
        self._turnstile = threading.Lock()  # a bare lock would go straight back to the thread that released it
        self._lock = threading.Lock()
        self._stopping = False

    def __enter__(self) -> Self:
        self._chip.usb.on_serial_data = self._on_output
        self._thread = ThreadPoolExecutor(1)
        self._serving = self._thread.submit(self._serve)
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping = True
        self._thread.shutdown()
        self._listener.close()
        self._chip.usb.on_serial_data = self._chip.serial_output.extend
        self._serving.result()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Lend the chip to the caller. What it prints meanwhile reaches the client afterwards."""
        with self._turnstile:
            self._lock.acquire()
        try:
            yield
        finally:
            self._lock.release()

    def unplug(self) -> None:
        """Cut the client off, losing whatever is on its way. The chip keeps its power, and a client may return."""
        with self.paused():
            self._hang_up()
            self._to_chip.clear()

    def _on_output(self, data: bytes | bytearray) -> None:
        self._chip.serial_output.extend(data)
        if self._client:
            self._to_client += data

    def _serve(self) -> None:
        try:
            while not self._stopping:
                due_s = time.monotonic() + _STEP_US / 1e6
                with self.paused():
                    self._exchange()
                    self._chip.run(_STEP_US)
                time.sleep(max(0, due_s - time.monotonic()))
        finally:
            self.unplug()

    def _exchange(self) -> None:
        usb = self._chip.usb
        if self._client:
            try:
                with suppress(BlockingIOError):
                    del self._to_client[: self._client.send(self._to_client)]
                with suppress(BlockingIOError):
                    received = self._client.recv(4096)
                    self._to_chip += received
                    if not received:
                        self._hang_up()
            except OSError:
                self._hang_up()
        elif usb.dtr and select.select([self._listener], [], [], 0)[0]:
            self._to_client.clear()
            self._client, _ = self._listener.accept()
            self._client.setblocking(False)
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while self._to_chip and not usb.tx_fifo.full:
            usb.send_serial_byte(self._to_chip.pop(0))

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
        self._client = None
