"""The interpreter, its standard library and the wheels, made ready to start quickly."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from sitebuild.tools import CACHE, NODE_MODULES, STEPS, node, run, sha256

_PYODIDE = NODE_MODULES / "pyodide"
_RECIPE = ["python.mjs", *(f"in_pyodide/{name}.py" for name in ("packs", "precompile", "split"))]


def in_pyodide(
    step: str, inputs: dict[str, bytes], packs: Sequence[bytes] = (), runner: str = "pyodide.mjs"
) -> dict[str, bytes]:
    """Runs a module of in_pyodide/ on these files, with these packs installed; gives its files."""
    installed = {f"{number}.pack": pack for number, pack in enumerate(packs)}
    with tempfile.TemporaryDirectory() as given, tempfile.TemporaryDirectory() as made:
        for name, content in (inputs | installed).items():
            Path(given, name).parent.mkdir(exist_ok=True)
            Path(given, name).write_bytes(content)
        paths = [Path(given, name) for name in installed]
        run(node(), STEPS / runner, step, given, made, *paths)
        return {path.name: path.read_bytes() for path in Path(made).iterdir()}


def runtime_assets(wheels: dict[str, Path]) -> dict[str, bytes]:
    """Each asset gzipped, by name. They take a while to make, so they are kept."""
    inputs = {f"{name}.whl": path.read_bytes() for name, path in wheels.items()}
    for name in ("python_stdlib.zip", "pyodide.asm.wasm"):
        inputs[name] = (_PYODIDE / name).read_bytes()
    recipe = [(STEPS / name).read_bytes() for name in _RECIPE]
    folder = CACHE / f"runtime-{sha256(*inputs.values(), *recipe)[:16]}"
    if not folder.exists():
        print("Compiling the standard library and NumPy (once)…", flush=True)
        files = in_pyodide("precompile", inputs)
        whole = files.pop("whole.pack")
        files |= in_pyodide("split", {"whole.pack": whole}, [whole])
        scratch = Path(tempfile.mkdtemp(dir=CACHE))
        for name, content in files.items():
            (scratch / name).write_bytes(content)
        scratch.rename(folder)
    return {path.stem: path.read_bytes() for path in sorted(folder.glob("*.gz"))}
