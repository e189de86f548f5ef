"""What the worker is sent: the assets that a first answer waits for, and the packs that follow."""

import gzip
import json
from typing import Any

from sitebuild.in_pyodide.packs import PACKAGES, STDLIB, pack, unpack
from sitebuild.page import Asset
from sitebuild.runtime import in_pyodide
from sitebuild.sources import configuration, listing, shipped_files
from sitebuild.tools import ROOT, read_text

FIRST = ["worker.js", "pyodide.wasm", "stdlib.pack", "opening.pack", "python.txt"]
# In the order of their arrival. Each may import from those before it.
LATER = ["library.pack", "numpy.pack", "tables.pack", "encodings.pack", "workbooks.pack"]


def worker_facts() -> dict[str, Any]:
    config = configuration()
    folders = config.pop("files")
    bridge = read_text(ROOT / "py/worker.py")
    return {"config": config, "bridge": bridge, "folders": folders, "first": FIRST, "later": LATER}


def worker_assets(
    runtime: dict[str, bytes], script: str, licences: str, facts: dict[str, Any]
) -> tuple[list[Asset], Any]:
    """Every asset, in the order that it is needed in; and the index of the examples' replies."""
    files = shipped_files()
    python = [name for name in files if not name.endswith(".bin")]
    source = listing(["py/worker.py", *python])
    tables = {files[name]: (ROOT / name).read_bytes() for name in files.keys() - python}
    packs = {name: gzip.decompress(runtime[name]) for name in runtime if name.endswith(".pack")}
    later = {_module(path): name for name in LATER if name in packs for path in unpack(packs[name])}
    own = pack({files[name]: read_text(ROOT / name).encode() for name in python} | tables)
    given = {"facts.json": json.dumps(facts).encode()}
    examples = in_pyodide("opening", given, [*packs.values(), own], "examples.mjs")
    inputs = {
        "index.json": examples["index.json"],
        "assets/examples.json": examples["examples.json"],
        "later.json": json.dumps({"order": LATER, "modules": later}).encode(),
        "assets/worker.js": script.encode(),
        "assets/python.txt": source.encode(),
        "assets/tables.pack": pack(tables),
        "assets/licences.json": licences.encode(),
    }
    made = in_pyodide("opening", inputs, [packs["stdlib.pack"], packs["library.pack"], own])
    gzipped = runtime | {name.removesuffix(".gz"): content for name, content in made.items()}
    assets = [
        Asset(name, gzipped[name], source if name == "python.txt" else None)
        for name in ["examples.json", *FIRST, *LATER, "licences.json"]
    ]
    return assets, json.loads(examples["index.json"])


def _module(path: str) -> str:
    stem = path.removeprefix(PACKAGES).removeprefix(STDLIB).partition(".")[0]
    return stem.removesuffix("/__init__").replace("/", ".")
