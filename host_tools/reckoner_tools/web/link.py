"""A link to the page, with a lesson, or a game code and options: `reckoner.html#code=123456&cubes=4&time=off`."""

from reckoner_tools.arguments.code_words import read_code
from reckoner_tools.arguments.setting_words import read_settings
from reckoner_tools.classroom.lesson import Lesson, read_lesson
from reckoner_tools.errors import UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

LONGEST = 2000
_TRACKERS = ("utm_", "fbclid", "gclid", "authuser")  # added by sites that pass a link on
_PLAIN = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_="


class Link:
    def __init__(self, code: "int | None" = None, settings: "dict[str, int] | None" = None) -> None:
        self.code = code
        self.settings = settings or {}
        self.lesson: Lesson | None = None
        self.ends_lesson = False


def build_link(page: str, code: "int | None" = None, options: "Iterable[str]" = ()) -> str:
    """`page` is the page's address, and each option is NAME=VALUE, as for --set. Raises UsageError for a bad one."""
    pairs = ([] if code is None else ["code=%06d" % code]) + list(options)
    # After a #, so that it is never sent to a server, and works for a file on disk.
    link = page + "#" + "&".join(_quote(pair) for pair in pairs) if pairs else page
    read_link(link)
    return link


def read_link(address: str) -> Link:
    """What follows a # or a ? in an address. Raises UsageError."""
    if len(address) > LONGEST:
        raise UsageError("it is longer than %d characters" % LONGEST)
    page, _, fragment = address.partition("#")
    codes, lessons, options = set(), set(), []
    for part in (page.partition("?")[2] + "&" + fragment).split("&"):
        pair = _unquote(part).strip()
        name, _, value = pair.partition("=")
        if name.strip().lower() == "code":
            codes.add(read_code(value))
        elif name.strip().lower() == "lesson":
            lessons.add(value.strip().lower())
        elif pair and not any(name.startswith(tracker) for tracker in _TRACKERS):
            options.append(pair)
    if len(codes) > 1:
        raise UsageError("it has two different game codes")
    if len(lessons) > 1:
        raise UsageError("it has two different lessons")
    if lessons and "off" not in lessons:
        if not codes:
            raise UsageError("its lesson has no game code")
        link = Link()
        link.lesson = read_lesson(lessons.pop(), options, codes.pop())
    else:
        link = Link(codes.pop() if codes else None, read_settings(options))
        link.ends_lesson = bool(lessons or options or link.code is not None)
    return link


# MicroPython has no urllib.


def _quote(text: str) -> str:
    return "".join(chr(byte) if byte in _PLAIN else "%%%02X" % byte for byte in text.encode())


def _unquote(text: str) -> str:
    # A form writes + for a space, but some options take the sign itself.
    if not text.endswith("+") and "=+" not in text:
        text = text.replace("+", " ")
    first, *escaped = text.split("%")
    try:
        return (first.encode() + b"".join(bytes.fromhex(part[:2]) + part[2:].encode() for part in escaped)).decode()
    except ValueError:
        raise UsageError("a % in it does not stand for a character")
