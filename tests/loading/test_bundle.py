import ast
import subprocess

import pytest

from reckoner.ui.loader import CORE, statement
from reckoner_tools.image import imports, mpy
from reckoner_tools.image.compiler import all_names, compile_source

NEEDS = imports.needs()


def test_each_list_has_a_module_only_after_all_that_it_imports():
    for modules in NEEDS.values():
        loaded = set() if modules is NEEDS[CORE] else set(NEEDS[CORE])
        for name in modules:
            source = ast.parse(imports.modules()[name].read_bytes())
            wanted = {node.module for node in source.body if isinstance(node, ast.ImportFrom)}
            assert wanted & set(imports.modules()) <= loaded, name
            loaded.add(name)


@pytest.mark.parametrize("activity", ["dandelion.solo", "dandelion.race", "proof.robots", "proof.box"])
def test_a_games_screens_bring_neither_a_solver_nor_the_menus(activity):
    modules = NEEDS[statement(f"reckoner.ui.{activity}", "ACTIVITY")] + NEEDS[CORE]

    assert "reckoner.engine.game" in modules
    assert not [name for name in modules if name.endswith((".solver", ".search", ".walk", ".settings", ".front"))]


def test_a_compiled_module_has_lost_its_type_hints_but_keeps_its_names(micropython, tmp_path):
    source = b"TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from typing import (\n  Hint)\ndef divide(): 1 // 0\n"
    (tmp_path / "made.mpy").write_bytes(module := compile_source(source, "reckoner.made"))
    result = subprocess.run([micropython, "-c", "import made; made.divide()"], cwd=tmp_path, capture_output=True)

    assert b"Hint" not in module and b"TYPE_CHECKING" not in module
    assert b'"reckoner.made", line 1, in divide' in result.stdout + result.stderr


def test_names_can_be_added_to_a_module_that_still_loads(micropython, tmp_path):
    added = [b"name_%d" % number + b"x" * number for number in range(200)]
    module = mpy.with_names(compile_source(b"greeting = 'hello'", "made"), added)
    (tmp_path / "made.mpy").write_bytes(module)
    code = "import made; print(made.greeting)"

    assert mpy.names_in(module) == [b"made", b"hello", b"greeting", *added]
    assert subprocess.run([micropython, "-c", code], cwd=tmp_path, capture_output=True).stdout == b"hello\n"


def test_the_firmware_has_too_few_names_to_make_micropython_double_its_table():
    """Some of these are built in, which leaves room for the few that are made as it runs."""
    modules = [compile_source(path.read_bytes(), name) for name, path in imports.modules().items()]

    assert 1500 < len(all_names(modules)) < 2540
