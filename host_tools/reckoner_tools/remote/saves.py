"""A connected device's saves, read and written as the firmware does it."""

from reckoner.board.storage import FOLDER
from reckoner_tools.classroom.saves import Saves
from reckoner_tools.errors import Failure
from reckoner_tools.remote import agent
from reckoner_tools.remote.pico import Pico


class PicoSaves(Saves):
    def __init__(self, pico: Pico) -> None:
        super().__init__(self._read_once)
        self.files_read: dict[str, bytes] = {}
        self._pico = pico
        self._present = set(pico.call(agent.files_in, FOLDER))

    def _read_once(self, file_name: str) -> bytes | None:
        if file_name in self._present and file_name not in self.files_read:
            self.files_read[file_name] = self._pico.read(f"{FOLDER}/{file_name}")
        return self.files_read.get(file_name)

    def write(self, file_name: str, content: bytes, how: str = "wb") -> bool:
        if how == "ab":
            content = (self.read(file_name) or b"") + content
        self._pico.call(agent.make_folder, FOLDER)
        self._pico.write(f"{FOLDER}/{file_name}", content)
        self._present.add(file_name)
        self.files_read.pop(file_name, None)
        if self.read(file_name) != content:
            raise Failure(f"{FOLDER}/{file_name} did not copy correctly. Run the command again.")
        return True

    def _set_aside(self, newer: str, older: str, size: int) -> None:
        if len(content := self.read(newer) or b"") > size:
            self.write(older, content)
            self.write(newer, b"")


def read_label(pico: Pico) -> str:
    return PicoSaves(pico).identity().label
