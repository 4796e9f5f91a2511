"""Both ends of the mirror link, joined by a model of MicroPython's USB serial port."""

import random

import pytest

from commands.running import run
from reckoner.link import FIRST_TOKEN, HELLO, Link
from reckoner.loop import SLEEP_MS
from reckoner_tools.errors import Failure
from reckoner_tools.simulator import mirror
from reckoner_tools.simulator.frame import Score
from reckoner_tools.simulator.mirror import SILENT, UNPLUGGED, Mirror
from reckoner_tools.virtual.rig import Rig
from simulator.scripts import DANDELION, PROOF

QUEUE_BYTES = 256


class Usb:
    """The device's `select`, standard input and standard output."""

    POLLIN, POLLOUT = 1, 4

    def __init__(self):
        self.to_device = bytearray()
        self.to_host = bytearray()
        self.sent = bytearray()

    def poll(self):
        return Poller(self)

    def read(self, count):
        return bytes(self.to_device.pop(0) for _ in range(count))

    def write(self, data):
        assert len(self.to_host) + len(data) <= QUEUE_BYTES, "the firmware would have waited for the host"
        self.to_host += data
        self.sent += data


class Poller:
    def __init__(self, usb):
        self.usb = usb

    def register(self, stream, event):
        self.event = event

    def ipoll(self, timeout_ms):
        assert timeout_ms == 0
        ready = self.usb.to_device if self.event == Usb.POLLIN else len(self.usb.to_host) < QUEUE_BYTES
        return [self] if ready else []


class Table:
    """A device, and a mirror whose serial port this is. The device runs while the mirror waits for it."""

    def __init__(self, folder, monkeypatch):
        self.usb = Usb()
        self.rig = Rig(folder, code=42)
        self.plugged = True
        self.written = bytearray()
        self.attach()
        monkeypatch.setattr(mirror, "open_port", self.open)
        self.mirror = Mirror("COM3", clock_s=lambda: self.rig.now_us / 1e6)

    def attach(self):
        self.rig.device.link = Link(self.usb, self.usb, self.usb)

    def open(self, name, timeout_s):
        if not self.plugged:
            raise Failure("there is no such port")
        return self

    @property
    def in_waiting(self):
        return len(self.usb.to_host)

    def read(self, count):
        if not self.plugged:
            raise OSError("device disconnected")
        if not self.usb.to_host:
            self.rig.run(1000)
        data = bytes(self.usb.to_host[:count])
        del self.usb.to_host[:count]
        return data

    def write(self, data):
        self.usb.to_device += data
        self.written += data

    def close(self):
        pass

    def watch(self, seconds):
        end_us = self.rig.now_us + seconds * 1e6
        while self.rig.now_us < end_us:
            frame = self.mirror.advance()
            self.rig.wait(self.mirror.rest_s)
        return frame


@pytest.fixture
def table(tmp_path, monkeypatch):
    return Table(tmp_path, monkeypatch)


def test_the_mirror_follows_the_screen_lamps_and_scores(table):
    assert table.watch(0.2)[:3] == (table.rig.pixels(), (), ())

    table.rig.press(f"{PROOF} buzz5")
    table.rig.app.game.scores[1] = 7
    frame = table.watch(0.2)

    assert frame.pixels == table.rig.pixels()
    assert frame.lamps == (5,)
    assert frame.scores == (Score(1, "Player 1", 0), Score(2, "Player 2", 7), Score(5, "Player 5", 0))
    assert frame.notice == ""
    assert all(byte == HELLO or byte >= FIRST_TOKEN for byte in table.written)


def test_the_longest_scores_fit_in_the_queue(table):
    table.rig.press(DANDELION)
    game = table.rig.app.game
    game.seats, game.scores = list(range(8)), [999] * 8

    assert table.watch(0.2).scores[7] == Score(8, "Player 8", 999)


def test_the_device_sends_nothing_unasked_and_one_packet_to_a_host_that_has_stopped_reading(table):
    table.rig.press(f"{DANDELION} wait:3")
    assert not table.usb.sent

    table.watch(0.2)
    table.rig.press("( ( del wait:30")

    assert sum(byte >= FIRST_TOKEN for byte in table.usb.to_host) == 1
    assert not table.rig.device.link.hurry
    assert table.watch(0.3).pixels == table.rig.pixels()


def test_a_host_that_keeps_asking_and_never_reads_cannot_make_the_device_wait(table):
    table.usb.to_device += bytes([HELLO]) * 600

    table.rig.press(f"{DANDELION} wait:20")

    assert not table.usb.to_device
    assert table.watch(0.3).pixels == table.rig.pixels()


def test_it_says_when_the_lead_is_out_and_carries_on_when_it_is_back(table):
    table.watch(0.2)
    table.plugged = False
    assert table.watch(2).notice == UNPLUGGED

    table.rig.press(DANDELION)
    table.rig.power_cycle()
    table.attach()
    table.plugged = True
    frame = table.watch(1)

    assert (frame.pixels, frame.notice) == (table.rig.pixels(), "")


def test_it_says_when_the_firmware_does_not_answer_but_a_sleeping_device_does(table):
    table.rig.wait(SLEEP_MS / 1000 + 1)
    assert table.watch(6).notice == ""

    table.rig.device.link = None
    assert table.watch(6).notice == SILENT

    table.attach()
    assert table.watch(3).notice == ""


def test_printed_text_and_lost_bytes_never_give_a_garbled_picture(table):
    rng = random.Random(1)
    table.watch(0.1)
    for _ in range(3000):
        if table.usb.to_host and rng.random() < 0.1:
            table.usb.to_host[:0] = "√ oops\r\n".encode()
            del table.usb.to_host[rng.randrange(len(table.usb.to_host) - 1)]
        table.usb.to_device += bytes([HELLO]) * (rng.random() < 0.01)
        assert table.mirror.advance().pixels == table.rig.pixels()
        if not table.usb.to_host:
            table.rig.run(1000)


def test_a_port_that_does_not_exist_is_reported_at_once(capsys, tmp_path):
    status, _, err = run(capsys, "mirror", "--port", tmp_path / "ttyACM9")

    assert status == 1
    assert "ttyACM9" in err
