import json
import subprocess

from reckoner import bundle
from reckoner_tools.image import mpy
from reckoner_tools.image.compiler import compile_source, firmware_files


def test_names_can_be_added_to_a_module_that_still_loads(micropython, tmp_path):
    added = [b"name_%d" % number + b"x" * number for number in range(200)]
    module = mpy.with_names(compile_source(b"greeting = 'hello'", "made"), added)
    (tmp_path / "made.mpy").write_bytes(module)
    code = "import made; print(made.greeting)"

    assert mpy.names_in(module) == [b"made", b"hello", b"greeting", *added]
    assert subprocess.run([micropython, "-c", code], cwd=tmp_path, capture_output=True).stdout == b"hello\n"


def test_the_firmware_has_too_few_names_to_make_micropython_double_its_table():
    """Some of these are built in, which leaves room for the few that are made as it runs."""
    index, _, modules = firmware_files()["reckoner/" + bundle.FILE_NAME].partition(b"\n")
    start = dict(json.loads(index))[bundle.key("/names.mpy")]

    assert 1500 < len(mpy.names_in(modules[start:])) < 2540
