"""Where the firmware's source and tables, and the files that ship beside them, are on this computer."""

from pathlib import Path

import reckoner

PACKAGE = Path(reckoner.__file__).parent
TABLES = PACKAGE / "data"

# A wheel carries main.py inside this package, so that it does not claim the name `main` in the user's environment.
_PACKAGED_MAIN = Path(__file__).with_name("firmware_main.py")
MAIN = _PACKAGED_MAIN if _PACKAGED_MAIN.exists() else PACKAGE.parent / "main.py"

# Holds LICENSE and hardware/, which pyproject.toml also puts in a wheel.
_PACKAGED_FILES = Path(__file__).with_name("shipped")
SHIPPED = _PACKAGED_FILES if _PACKAGED_FILES.is_dir() else Path(__file__).parents[2]
