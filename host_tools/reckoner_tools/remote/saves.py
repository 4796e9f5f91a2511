"""A connected device's saves, read and written as the firmware does it."""

from functools import cache

from reckoner.board.storage import FOLDER
from reckoner_tools.classroom.saves import Saves
from reckoner_tools.errors import Failure
from reckoner_tools.remote import agent
from reckoner_tools.remote.pico import Pico


class PicoSaves(Saves):
    def __init__(self, pico: Pico) -> None:
        self._read_once = cache(lambda file_name: pico.read(f"{FOLDER}/{file_name}"))
        super().__init__(self._read_once)
        self._pico = pico

    def write(self, file_name: str, content: bytes, how: str = "wb") -> bool:
        self._pico.call(agent.make_folder, FOLDER)
        self._pico.write(f"{FOLDER}/{file_name}", content)
        self._read_once.cache_clear()
        if self.read(file_name) != content:
            raise Failure(f"{FOLDER}/{file_name} did not copy correctly. Run the command again.")
        return True


def read_label(pico: Pico) -> str:
    return PicoSaves(pico).identity().label
