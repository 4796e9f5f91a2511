"""Imports run one way, and each part of the firmware lists its modules in the order that they import each other."""

import ast

import pytest

from reckoner.engine import modes
from reckoner.ui import parts
from reckoner_tools.paths import PACKAGE

BOTTOM = {"reckoner.viper", "reckoner.keys"}
LIBRARIES = {"array", "binascii", "gc", "math", "struct", "sys"}  # none of which knows hardware, time or files


def imports(module, at_once=False):
    """What a module imports when it runs, or only as it is loaded."""
    tree = ast.parse((PACKAGE.parent / f"{module.replace('.', '/')}.py").read_text("utf-8"))
    tree.body = [
        node for node in tree.body if not (isinstance(node, ast.If) and "TYPE_CHECKING" in ast.dump(node.test))
    ]
    for node in tree.body if at_once else ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = (PACKAGE.parent / node.module.replace(".", "/")).is_dir()
            yield from (f"{node.module}.{alias.name}" if package else node.module for alias in node.names)


def modules(folder):
    paths = [path for path in (PACKAGE / folder).rglob("*.py") if path.stem != "__init__"]
    assert paths
    return [".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in paths]


@pytest.mark.parametrize(("layer", "below"), [("engine", ()), ("ui", ("reckoner.engine.",))])
def test_the_engine_and_the_screens_import_only_what_is_below_them(layer, below):
    for module in modules(layer):
        for name in imports(module):
            assert name in BOTTOM | LIBRARIES or name.startswith((f"reckoner.{layer}.", *below)), (module, name)


def test_the_board_knows_no_game_and_the_firmware_no_host():
    assert not [name for module in modules("board") for name in imports(module) if ".ui" in name or ".engine" in name]
    assert not [name for module in modules("") for name in imports(module) if name.startswith("reckoner_tools")]


@pytest.mark.parametrize("part", parts.PARTS)
def test_a_part_loads_one_module_at_a_time(part):
    loaded, waiting = set(), ["reckoner.ui.app"]
    while waiting:
        loaded.add(module := waiting.pop())
        waiting += [name for name in imports(module) if name.startswith("reckoner.") and name not in loaded]
    for name in parts.modules(part):
        assert f"reckoner.{name}" not in loaded
        assert set(imports(f"reckoner.{name}", at_once=True)) - LIBRARIES - loaded == set(), name
        loaded.add(f"reckoner.{name}")


def test_each_modes_part_holds_its_game():
    for name, _, module, *_ in modes.MODES:
        assert f"engine.{module}" in parts.modules(parts.of(name))
