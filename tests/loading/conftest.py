from types import SimpleNamespace

import pytest
from serial.tools import list_ports

from reckoner_tools.image import stock
from reckoner_tools.remote import pico


@pytest.fixture(autouse=True)
def usb(monkeypatch):
    """What is plugged in. No test sees this computer's own ports, or the real download site."""
    listed = []
    monkeypatch.setattr(list_ports, "comports", lambda: listed)
    monkeypatch.setattr(stock, "DOWNLOADS", "nowhere:")
    return listed


@pytest.fixture
def plug(usb, monkeypatch):
    """Plug stand-ins into COM9, COM10 and so on, in place of any earlier ones."""

    def connect(*stand_ins):
        ports = {f"COM{9 + index}": stand_in for index, stand_in in enumerate(stand_ins)}
        usb[:] = [SimpleNamespace(device=port, vid=0x2E8A, pid=5) for port in reversed(ports)]
        usb.append(SimpleNamespace(device="COM1", vid=0x2341, pid=5))
        monkeypatch.setattr(pico, "SerialTransport", lambda port, timeout: ports[port])
        return stand_ins[0] if len(stand_ins) == 1 else stand_ins

    return connect
