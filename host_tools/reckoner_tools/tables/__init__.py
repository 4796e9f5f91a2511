"""Build the Dandelion solver's tables."""

from importlib.util import find_spec

from reckoner_tools.errors import Failure


def require_numpy() -> None:
    """Call this before importing `reach` or `build`."""
    if not find_spec("numpy"):
        raise Failure("searching every hand needs numpy: pip install 'pico-reckoner[tables]'")
