"""A connected device's saves, read and written as the firmware does it."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from reckoner.board.storage import DAMAGED, FOLDER, choose, encode, slot_names
from reckoner_tools.errors import Failure
from reckoner_tools.remote import agent
from reckoner_tools.remote.pico import Pico

T = TypeVar("T")


class Save(Generic[T]):
    """`value` is what `accept` makes of the newest good copy, or None."""

    def __init__(self, pico: Pico, name: str, accept: Callable[[Any], T]) -> None:
        self._pico = pico
        self._name = name
        self._paths = [f"{FOLDER}/{slot}" for slot in slot_names(name)]
        self.value, place, problem = choose([pico.read(path) for path in self._paths], accept)
        if place is None:
            raise Failure(f"a newer Reckoner wrote its '{name}' save. Update Reckoner on this computer.")
        self._slot, self._sequence = place
        self.damaged = problem == DAMAGED

    def replace(self, data: object) -> None:
        """Write the next copy, and check it."""
        path, content = self._paths[self._slot], encode(data, self._sequence)
        self._pico.call(agent.make_folder, FOLDER)
        self._pico.write(path, content)
        if self._pico.read(path) != content:
            raise Failure(f"the '{self._name}' save did not copy correctly. Run the command again.")


class Identity(NamedTuple):
    """The save named "device", which only the computer writes."""

    label: str = ""
    contest: bool = False


def identity_save(pico: Pico) -> Save[Identity]:
    def accept(stored: Any) -> Identity:
        label = stored.get("label")
        plain = "".join(filter(str.isprintable, label)) if isinstance(label, str) else ""
        return Identity(plain, bool(stored.get("contest")))

    return Save(pico, "device", accept)


def read_label(pico: Pico) -> str:
    return (identity_save(pico).value or Identity()).label
