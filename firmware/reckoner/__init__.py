"""Reckoner's firmware. It runs unchanged under MicroPython and CPython."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.bundle import Bundle

__version__ = "2.0.0"

HOME = __file__[: __file__.rindex("__init__") - 1]  # the package's folder
BUNDLE: "Bundle | None" = None  # the compiled modules, on a Pico

if sys.platform == "rp2":
    # MicroPython has mounted its disk with this module, and nothing else needs it.
    sys.modules.pop("rp2", None)
    __import__("__main__").__dict__.pop("rp2", None)
    # MicroPython searches the disk for a file of the same name each time that one of these is imported.
    _folders = sys.path[:]
    sys.path.clear()
    for _name in ("array", "binascii", "io", "json", "machine", "os", "select", "struct", "time"):
        sys.modules[_name] = __import__(_name)
    sys.path.extend(_folders)

    from reckoner import bundle

    BUNDLE = bundle.Bundle(HOME)
    __path__ = bundle.FOLDER
