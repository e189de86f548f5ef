"""Compiles the code that the opening example takes, and gzips the app's assets."""

import json
import sys
from importlib.util import cache_from_source
from pathlib import Path

from sitebuild.in_pyodide import patterns
from sitebuild.in_pyodide.packs import IN, PACKAGES, STDLIB, bytecode, pack, write_gzipped

# The example is a grid, but a first answer may as well come from text.
PASTES = [{"stacks": "Otter 5,000\nWren 3,000"}, {"payouts": "60/40"}]


def main() -> None:
    sys.dont_write_bytecode = True
    [call] = json.loads((IN / "index.json").read_bytes())["opening"]
    tool, _, request = call.partition(" ")
    answer(tool, request)
    for paste in PASTES:
        answer("icm.read", json.dumps(paste))
    files = own_bytecode(tool.partition(".")[0]) | {
        "/lib/later.json": (IN / "later.json").read_bytes(),
        patterns.PATH: patterns.record(),
        f"{STDLIB}sitecustomize.pyc": bytecode(
            Path(patterns.__file__).read_bytes(), "sitecustomize.py", optimize=2
        ),
    }
    write_gzipped("opening.pack", pack(files))
    for path in (IN / "assets").iterdir():
        write_gzipped(path.name, path.read_bytes())


def answer(tool: str, request: str) -> str:
    import oddsmith.data  # noqa: F401 (the worker imports it too)
    from oddsmith.api.tools import start
    from oddsmith.work import finish

    return finish(start(tool, json.loads(request), with_view=True))


def own_bytecode(calculator: str) -> dict[str, bytes]:
    """What the answer imported, and the rest of its calculator. All would be 0.7 MB more."""
    imported = [module for name, module in sys.modules.items() if name.startswith("oddsmith")]
    paths = {str(module.__file__) for module in imported}
    paths |= set(map(str, Path(PACKAGES, "oddsmith").glob(f"**/{calculator}/*.py")))
    return {
        cache_from_source(path): bytecode(Path(path).read_bytes(), path, optimize=0)
        for path in paths
    }
