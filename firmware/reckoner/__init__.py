"""Reckoner's firmware. It runs unchanged under MicroPython and CPython."""

import sys

__version__ = "1.0.0"

HOME = __file__[: __file__.rindex("__init__") - 1]  # the package's folder

if sys.platform == "rp2":
    from reckoner import bundle

    bundle.Bundle(HOME)
    __path__ = bundle.FOLDER
