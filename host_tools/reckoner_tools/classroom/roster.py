"""A teacher's class list, and who sits at which device."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from anyascii import anyascii

from reckoner_tools.errors import UsageError
from reckoner_tools.wording import natural_order

MOST_SEATS = 8
_SHORT_NAME = 8  # as long as "Player 1", for which every screen has room


class Pupil(NamedTuple):
    name: str
    device: str = ""  # as the list has it
    seat: int = 0  # from 1, or 0 for the next that is free


class Roster:
    def __init__(self, pupils: Sequence[Pupil]) -> None:
        self.pupils = pupils
        self._by_device: dict[str, list[Pupil]] = {}
        for pupil in pupils:
            self._by_device.setdefault(device_key(pupil.device), []).append(pupil)

    @property
    def has_devices(self) -> bool:
        return "" not in self._by_device

    def at(self, device: str) -> list[str]:
        """The name in each seat of a device, or "" for an empty one. "Table 4" may be listed as just 4."""
        keys = dict.fromkeys(map(device_key, [device, *re.findall(r"\d+$", device)]))
        listed = [pupil for key in keys for pupil in self._by_device.get(key, [])]
        seats = {pupil.seat: pupil.name for pupil in listed if pupil.seat}
        for pupil in listed:
            if not pupil.seat:
                seats[next(seat for seat in range(1, len(seats) + 2) if seat not in seats)] = pupil.name
        return [seats.get(seat + 1, "") for seat in range(max(seats, default=0))]

    def meant_by(self, typed: str) -> str:
        """The whole name of the only pupil who has every word of a typed one, or its initial. Otherwise empty."""
        words = _words(typed)
        listed = {pupil.name: _words(pupil.name) for pupil in self.pupils}
        found = [name for name, own in listed.items() if words == own]
        found = found or [name for name, own in listed.items() if words & own and words <= own | {w[0] for w in own}]
        return found[0] if len(found) == 1 else ""

    def dealt(self, places: Mapping[str, int]) -> "Roster":
        """The pupils in the order of the list, at devices in the order of their labels, each with so many places."""
        devices = [device for device in sorted(places, key=natural_order) for _ in range(places[device])]
        return Roster([Pupil(pupil.name, device) for pupil, device in zip(self.pupils, devices, strict=True)])

    def seating(self, labels: Mapping[str, str], most: int) -> dict[str, list[str]]:
        """The names in the seats of the device on each port, given its label. Raises UsageError."""
        if self.has_devices:
            seating = {port: self.at(label) if label else [] for port, label in labels.items()}
            if labels and not any(seating.values()):
                found = ", ".join(label or "no label" for label in labels.values())
                raise UsageError(f"the class list's devices are not these ({found}). Label them with --label.")
        else:
            places = {port: f"{label} ({port})" for port, label in labels.items()}
            shared = self._shared_out(list(places.values())) if places else self
            seating = {port: shared.at(place) for port, place in places.items()}
        advice = "" if self.has_devices else " Plug in more, or give the class list a Device column."
        for port, names in seating.items():
            if len(names) > most:
                device = labels[port] or port
                raise UsageError(f"{device} would have {len(names)} pupils, and {most} is the most.{advice}")
        return seating

    def _shared_out(self, devices: Sequence[str]) -> "Roster":
        each, more = divmod(len(self.pupils), len(devices))
        ordered = sorted(devices, key=natural_order)
        return self.dealt({device: each + (place < more) for place, device in enumerate(ordered)})


def short_names(names: Sequence[str]) -> list[str]:
    """A different name for each of one device's pupils, in the letters that its screen has."""
    words = [
        re.findall("[A-Za-z0-9-]+", anyascii(" ".join(reversed(name.split(",")))).replace("'", "")) for name in names
    ]
    firsts = [(parts or ["Pupil" * bool(name)])[0][:_SHORT_NAME] for name, parts in zip(names, words, strict=True)]
    shorts = [
        f"{first[: _SHORT_NAME - 2]} {parts[-1][0]}" if firsts.count(first) > 1 and parts[1:] else first
        for first, parts in zip(firsts, words, strict=True)
    ]
    return [
        name and (f"{first[: _SHORT_NAME - 2]} {seat}" if shorts.count(short) > 1 else short)
        for seat, (name, first, short) in enumerate(zip(names, firsts, shorts, strict=True), 1)
    ]


def _words(name: str) -> set[str]:
    return set(re.findall("[a-z0-9]+", anyascii(name).lower().replace("'", "")))


def device_key(device: str) -> str:
    """The same for Table 4, table-04 and TABLE4."""
    return re.sub(r"[\W_]|(?<!\d)0+(?=\d)", "", unicodedata.normalize("NFKC", device).casefold())
