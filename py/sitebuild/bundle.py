"""The page's JavaScript and CSS, and the worker's script."""

import json
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from sitebuild.tools import STEPS, node, read_text, run


@dataclass(frozen=True)
class Bundle:
    page: str
    style: str
    worker: str
    packages: list[str]  # the folder of each npm package that is in it
    changed: list[str]  # the vendored files that were adapted, each starting with its package


def bundle() -> Bundle:
    with tempfile.TemporaryDirectory() as scratch:
        run(node(), STEPS / "bundle.mjs", scratch)
        names = ("page.js", "style.css", "worker.js", "inputs.json")
        page, style, worker, listed = (read_text(Path(scratch, name)) for name in names)
    used = json.loads(listed)
    folders = (re.match(r".*node_modules/(@[^/]+/)?[^/]+", path) for path in used["inputs"])
    packages = sorted({folder.group() for folder in folders if folder})
    return Bundle(page, style, worker, packages, sorted(used["changed"]))
