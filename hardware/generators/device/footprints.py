"""The three footprints that KiCad's library lacks."""

from collections.abc import Iterator

from reckoner_tools.virtual.face import Point

_PITCH = 2.54


def library() -> Iterator[tuple[str, str]]:
    # The Pico's datasheet: 51 x 21 mm, with two rows of 20 pins 17.78 mm apart. USB is at the top.
    pico = [_pad(row + 1, (-8.89, _PITCH * (row - 9.5))) for row in range(20)]
    pico += [_pad(40 - row, (8.89, _PITCH * (row - 9.5))) for row in range(20)]
    yield _footprint("Pico", pico, (-10.5, -25.5), (10.5, 25.5))

    # The lower row is for a module that has VCC before GND.
    rows = ((1, 2, 3, 4, 5, 6, 7), (2, 1, 3, 4, 5, 6, 7))
    screen = [_pad(pad, (_PITCH * (x - 1.5), _PITCH * y)) for y, row in enumerate(rows) for x, pad in enumerate(row)]
    yield _footprint("Screen", screen, (-5.1, -1.3), (12.7, 3.85))

    # The legs are those of KiCad's SW_PUSH-12mm, and the two pegs are where its 12 mm PTS125 has them.
    buzzer = [_pad(number, (x, y), 2.2, 1.3) for number, y in ((1, -2.5), (2, 2.5)) for x in (-6.25, 6.25)]
    buzzer += [
        f'(pad "" np_thru_hole circle (at 0 {y}) (size 1.9 1.9) (drill 1.9) (layers *.Mask))' for y in (-4.5, 4.5)
    ]
    yield _footprint("Omron_B3F-4055", buzzer, (-7.6, -6.25), (7.6, 6.25))


def _pad(number: int, at: Point, size: float = 1.7, drill: float = 1.02) -> str:
    place = f"(at {at[0]:.3f} {at[1]:.3f}) (size {size} {size}) (drill {drill})"
    return f'(pad "{number}" thru_hole circle {place} (layers *.Cu *.Mask))'


def _footprint(name: str, pads: list[str], corner: Point, opposite: Point) -> tuple[str, str]:
    font = "(effects (font (size 1 1) (thickness 0.15)))"
    box = "(start {} {}) (end {} {})".format(*corner, *opposite)
    lines = [
        f'(footprint "{name}" (version 20211014) (generator reckoner) (layer "F.Cu") (attr through_hole)',
        f'(fp_text reference "REF**" (at 0 0) (layer "F.Fab") {font})',
        f'(fp_text value "{name}" (at 0 2) (layer "F.Fab") {font})',
        *(f'(fp_rect {box} (layer "{layer}") (width 0.05) (fill none))' for layer in ("F.CrtYd", "F.Fab")),
        *pads,
    ]
    return f"{name}.kicad_mod", "\n  ".join(lines) + "\n)\n"


def table(library: str) -> str:
    """What tells KiCad where they are."""
    entry = f'(name "{library}")(type "KiCad")(uri "${{KIPRJMOD}}/{library}.pretty")(options "")(descr "")'
    return f"(fp_lib_table\n  (lib {entry})\n)\n"
