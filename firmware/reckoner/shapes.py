"""Checking what is read from a save, and objects that can be saved."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LARGE = 0x3FFFFFFF  # the largest whole number that MicroPython holds without allocating


class Damaged(Exception):
    """A save holds what Reckoner never writes. Any other error in reading one is a fault in the code."""


def check(value: "Any", shape: "Any") -> "Any":
    """The value, if it has this shape. Otherwise raises Damaged.

    A shape is the largest whole number allowed, the characters allowed in a string ("" for any), a list of its items'
    shape ([] for any), or {} for any dictionary.
    """
    if type(value) is not type(shape):
        raise Damaged
    if isinstance(shape, list):
        inner = shape[0] if shape else None
        for item in value if shape else ():
            if not (type(item) is type(inner) is int and 0 <= item <= inner):  # a call would take thrice as long
                check(item, inner)
    elif not 0 <= value <= shape if isinstance(shape, int) else shape and value.strip(shape):
        raise Damaged
    return value


class Saved:
    """An attribute that is zero or empty is left out of the save, so a new one needs no upgrade."""

    SAVED: "dict[str, Any]" = {}  # the shape of each attribute that is saved

    def snapshot(self) -> "dict[str, Any]":
        return {name: value for name in self.SAVED if (value := getattr(self, name))}

    def fill(self, saved: "Any") -> None:
        check(saved, {})
        for name, shape in self.SAVED.items():
            setattr(self, name, check(saved[name], shape) if name in saved else type(shape)())
