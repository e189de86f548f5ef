"""The bridge that PyScript runs in the worker: the only Python that knows it is in a browser.

The page begins a job and then asks for one slice of it at a time. To cancel, it stops asking.
Libraries and tables come in packs after the start. A job that needs one before it has arrived is
abandoned, and the page begins it again when it has.
"""

import gc
import json
import sys
import time
import traceback
import zlib
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

import js  # type: ignore[import-not-found]
from pyodide.ffi import to_js  # type: ignore[import-not-found]

from oddsmith import data
from oddsmith.api.tools import start
from oddsmith.errors import InputError
from oddsmith.work import Interim, Work

SLICE_SECONDS = 0.05
GZIP = 31  # zlib's name for the format
LATER = json.loads(Path("/lib/later.json").read_bytes())  # from py/sitebuild/assets.py

jobs: dict[int, Work[str]] = {}
read_installed_table = data.read_bytes


class NotArrived(BaseException):
    """Not an Exception, so that no library takes it for a module that it can do without."""


def install(pack: str) -> None:
    """With the packs before it, so that an import cannot fail halfway through a library."""
    packs = LATER["order"][: LATER["order"].index(pack) + 1]
    sys.path_importer_cache.clear()
    if not all(map(js.arrivedPack, packs)):
        raise NotArrived(*packs)
    for name in packs:
        unpack(name)


@cache
def unpack(pack: str) -> None:
    """Only when it is needed, since unpacking them all would slow the first answer."""
    js.installPack(to_js(zlib.decompress(js.arrivedPack(pack).to_bytes(), wbits=GZIP)))


class InstallOnImport:
    def find_spec(self, name: str, path: Any = None, target: object = None) -> ModuleSpec | None:
        if name not in LATER["modules"]:
            return None
        install(LATER["modules"][name])
        return PathFinder.find_spec(name, path)


def read_table(name: str) -> bytes:
    install("tables.pack")
    return read_installed_table(name)


def begin(job: int, tool: str, request: Any, with_view: bool) -> object:
    """JSON comes and goes as UTF-8, since Pyodide converts text one character at a time."""
    jobs[job] = start(tool, json.loads(request.to_bytes()), with_view=with_view)
    return advance(job)


def advance(job: int) -> object:
    """JSON with one of `progress`, `needs`, `reply`, `refusal` or `fault`."""
    try:
        outcome = run_slice(job)
    except NotArrived as missing:
        outcome = json.dumps({"needs": missing.args})
    return to_js(outcome.encode())


def run_slice(job: int) -> str:
    work = jobs.pop(job)
    deadline = time.perf_counter() + SLICE_SECONDS
    try:
        done = next(work)
        while time.perf_counter() < deadline and not isinstance(done, Interim):
            done = next(work)
    except StopIteration as end:
        return f'{{"reply":{end.value}}}'
    except InputError as error:
        return json.dumps({"refusal": error._as_json()})
    except Exception:
        return json.dumps({"fault": traceback.format_exc()})
    jobs[job] = work
    return json.dumps({"progress": float(done), "piece": getattr(done, "piece", None)})


def drop(job: int) -> None:
    jobs.pop(job, None)


sys.dont_write_bytecode = True
# A large table is millions of objects and no cycles; collecting it again and again stalls a slice.
gc.freeze()
gc.set_threshold(250_000)
sys.meta_path.append(InstallOnImport())
data.read_bytes = read_table
__export__ = ["begin", "advance", "drop"]
