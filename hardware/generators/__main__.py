"""Write every generated file in hardware/ afresh. The device's need KiCad 6 and gerbv."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from hardware.generators import shopping
from hardware.generators.breadboard import checklist, layout, overlay, picture
from hardware.generators.breadboard import schematic as breadboard_schematic
from hardware.generators.device import footprints, gerbers, kicad, order, pictures, schematic
from hardware.generators.device.boards import Board, boards

FOLDER = Path(__file__).parent.parent

Files = Iterator[tuple[str, bytes]]


def plain_files() -> Files:
    """Those that need nothing but Python."""
    yield "order/shopping.csv", shopping.to_csv()
    yield "wiring.md", checklist.to_markdown().encode()
    yield "key-overlay.pdf", overlay.to_pdf()
    breadboard = layout.breadboard()
    yield "pictures/breadboard.svg", picture.breadboard(breadboard).encode()
    for number in range(1, len(breadboard.steps) + 1):
        yield f"pictures/breadboard-step-{number}.svg", picture.breadboard(breadboard, number).encode()
    yield "pictures/schematic-breadboard.svg", breadboard_schematic.breadboard().to_svg()
    for name, text in footprints.library():
        yield f"kicad/{kicad.OWN_LIBRARY}.pretty/{name}", text.encode()
    yield "kicad/fp-lib-table", footprints.table(kicad.OWN_LIBRARY).encode()


def files_from(board: Board, path: Path) -> Files:
    """Those that follow from a board's design and its KiCad file."""
    yield f"order/{board.name}.zip", gerbers.to_zip(kicad.plot(path))
    if board.components:
        yield f"kicad/{board.name}.kicad_sch", schematic.to_kicad(board.components).encode()
        yield f"pictures/schematic-{board.name}.svg", schematic.to_svg(board.components).encode()
        saved = kicad.read(path)
        choices = {"board": True, "board-two-player": False} if board.name == "board" else {board.name: True}
        for name, sockets in choices.items():
            placed = order.placed(board.components, sockets)
            yield f"order/{name}-parts.csv", order.parts_list(placed)
            yield f"order/{name}-placement.csv", order.placements(placed, saved)


def main() -> None:
    argparse.ArgumentParser(prog="python -m hardware.generators", description=__doc__).parse_args()
    # Everything is made before anything is replaced, so that a bad size or pin leaves the old set whole.
    with tempfile.TemporaryDirectory() as project:
        folder, designs = Path(project, FOLDER.name), boards()
        _write(folder, plain_files())
        paths = {name: folder / "kicad" / f"{name}.kicad_pcb" for name in designs}
        for name, board in designs.items():
            kicad.make(board, paths[name])
            _write(folder, files_from(board, paths[name]))
        saved = {name: kicad.read(path) for name, path in paths.items()}
        _write(folder, pictures.pictures(designs, saved, folder / "order"))
        made = [path for path in Path(project).rglob("*") if path.is_file() and path.suffix != ".kicad_prl"]
        _write(FOLDER.parent, ((str(path.relative_to(project)), path.read_bytes()) for path in made))
    print(f"Wrote {len(made)} files.")


def _write(folder: Path, files: Files) -> None:
    for name, content in files:
        path = (folder / name).resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


if __name__ == "__main__":
    main()
