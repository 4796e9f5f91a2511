"""Imports run one way."""

import ast

import pytest

from reckoner_tools.paths import PACKAGE

BOTTOM = {"reckoner.viper", "reckoner.keys", "reckoner.shapes"}
# None of these knows hardware, time or files.
LIBRARIES = {
    "array",
    "binascii",
    "builtins",
    "gc",
    "math",
    "struct",
    "sys",
}


def imports(module):
    """What a module imports when it runs."""
    tree = ast.parse((PACKAGE.parent / f"{module.replace('.', '/')}.py").read_text("utf-8"))
    tree.body = [
        node for node in tree.body if not (isinstance(node, ast.If) and "TYPE_CHECKING" in ast.dump(node.test))
    ]
    for node in ast.walk(tree):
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


def test_no_screen_sets_a_games_fields():
    def is_game(node):
        return getattr(node, "id", getattr(node, "attr", "")).strip("_") in ("game", "box")

    written = []
    for path in (PACKAGE / "ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(getattr(node, "ctx", None), ast.Store):
                while isinstance(node, ast.Subscript):
                    node = node.value
                if isinstance(node, ast.Attribute) and is_game(node.value):
                    written.append(f"{path.name}: {ast.unparse(node)}")
    assert not written
