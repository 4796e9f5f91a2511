"""Reckoner's firmware. It runs unchanged under MicroPython and CPython."""

import sys

__version__ = "1.0.0"

HOME = __file__[: __file__.rindex("__init__") - 1]  # the package's folder


def learn_names() -> None:
    """MicroPython keeps every name for good. Learnt all at once they lie together, and split no gap in the heap."""
    if sys.platform == "rp2":
        __import__("reckoner.names")  # which the compiler makes


if sys.platform == "rp2":
    # MicroPython searches the disk for a file of the same name each time that one of these is imported.
    _folders = sys.path[:]
    sys.path.clear()
    for _name in ("array", "binascii", "io", "json", "machine", "os", "select", "time"):
        sys.modules[_name] = __import__(_name)
    sys.path.extend(_folders)

    from reckoner import bundle

    bundle.Bundle(HOME)
    __path__ = bundle.FOLDER
