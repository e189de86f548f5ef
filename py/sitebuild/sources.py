"""Oddsmith's own files, as pyscript.toml lists them for the worker."""

import tomllib
from typing import Any

from sitebuild.tools import ROOT, BuildError, read_text

FILE_MARK = "#### "  # static/js/boot/assets.js splits the listing at these
_NATIVE_ONLY = ("__main__.py", "command/", "library/", "api/python_values.py")


def configuration() -> dict[str, Any]:
    return tomllib.loads(read_text(ROOT / "pyscript.toml"))


def shipped_files() -> dict[str, str]:
    """Each file's path in the worker, by its path in the project."""
    files: dict[str, str] = {}
    for folder, target in configuration()["files"].items():
        paths = [
            path for kind in ("py", "txt", "bin") for path in ROOT.glob(f"{folder}**/*.{kind}")
        ]
        if not paths:
            raise BuildError(f"pyscript.toml lists {folder}, which holds no Python.")
        names = {path.relative_to(ROOT / folder).as_posix() for path in paths}
        wanted = (name for name in names if "/." not in name and not name.startswith(_NATIVE_ONLY))
        files |= {folder + name: target + name for name in sorted(wanted)}
    return files


def listing(names: list[str]) -> str:
    """These files as one readable text."""
    texts = {name: read_text(ROOT / name) for name in names}
    for name, text in texts.items():
        if f"\n{FILE_MARK}" in f"\n{text}":
            raise BuildError(f"A line of {name} starts with “{FILE_MARK}”, which marks a new file.")
    return "".join(f"\n{FILE_MARK}{name}\n{text}" for name, text in texts.items())
