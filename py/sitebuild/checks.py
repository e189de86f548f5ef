"""The commands that run in the development environment, which they set up in .venv/."""

import os
import sys
from pathlib import Path

from sitebuild import downloads, site
from sitebuild.tools import NODE_MODULES, ROOT, BuildError, browser, node, read_text, run, sha256

_VENV = ROOT / ".venv"
_PROGRAMS = _VENV / ("Scripts" if os.name == "nt" else "bin")
_PATHS = {"PYTHONPATH": os.pathsep.join(str(ROOT / folder) for folder in ("py", "tests"))}


def environment() -> Path:
    """The environment's Python."""
    pins, stamp, python = ROOT / "requirements/dev.txt", _VENV / "pins-sha256", _PROGRAMS / "python"
    wanted = sha256(pins.read_bytes())
    if not stamp.exists() or read_text(stamp) != wanted:
        print("Setting up the development tools in .venv/…", flush=True)
        remedy = "Python cannot make an environment. On Debian or Ubuntu: apt install python3-venv"
        run(sys.executable, "-m", "venv", _VENV, remedy=remedy)
        run(python, "-m", "pip", "install", "--quiet", "--require-hashes", "-r", pins)
        stamp.write_text(wanted, encoding="utf-8")
    return python


def lint(_: list[str]) -> None:
    downloads.node_packages()
    python = environment()
    run(python, "-m", "ruff", "check", "--quiet")
    run(python, "-m", "ruff", "format", "--check", "--quiet")
    run(_PROGRAMS / "lint-imports", "--no-logo", env=_PATHS)
    run(python, "-m", "mypy")
    run(node(), NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    for project in ("static", "static/js/offline", "py/sitebuild"):
        run(node(), NODE_MODULES / "typescript/bin/tsc", "--project", project)


def test(arguments: list[str]) -> None:
    _need_browser()
    lint([])
    site.build()
    _pytest(*arguments)


def quick(arguments: list[str]) -> None:
    _pytest("-m", "not slow", "-o", "testpaths=tests/unit", *arguments)


def _pytest(*arguments: str) -> None:
    # Tests differ a hundredfold in length, so a worker that is done takes over from the others.
    sharing = ["-n", str(min(os.cpu_count() or 1, 4)), "--dist", "worksteal"]
    command: list[str | Path] = [environment(), "-m", "pytest", "-q", *sharing, *arguments]
    run(*command, remedy="Tests failed.", env={"OPENBLAS_NUM_THREADS": "1"})


def bench(arguments: list[str]) -> None:
    _need_browser()
    site.build()
    run(environment(), "-m", "benchmarks", *arguments, env=_PATHS)


def docs(_: list[str]) -> None:
    run(environment(), "-m", "sitebuild.generated", env=_PATHS)


def _need_browser() -> None:
    if not browser():
        raise BuildError(
            "No Chromium, Chrome or Edge found: install one, or point ODDSMITH_BROWSER at it."
        )


COMMANDS = {"lint": lint, "test": test, "quick": quick, "bench": bench, "docs": docs}
