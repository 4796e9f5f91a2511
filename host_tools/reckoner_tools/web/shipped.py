"""Files from outside the Python packages, which pyproject.toml also puts in a wheel."""

from pathlib import Path

_TOOLS = Path(__file__).parents[1]


def shipped(name: str) -> Path:
    """`name` is its path in a clone."""
    in_wheel = _TOOLS / "shipped"
    return (in_wheel if in_wheel.is_dir() else _TOOLS.parents[1]) / name
