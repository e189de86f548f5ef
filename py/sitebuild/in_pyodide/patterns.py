"""Regular expressions compiled by the build, since compiling them takes a tenth of the start.

It ships as the worker's `sitecustomize`. The names that it uses are CPython's own, which is safe
because the build and the worker run the same interpreter.
"""

import marshal
import re
from importlib import import_module
from pathlib import Path
from typing import Any

PATH = "/lib/patterns.bin"
_sre: Any = import_module("_sre")
_re: Any = re


def record() -> bytes:
    """The arguments of `_sre.compile` for every pattern that has been used so far."""
    compile_program, _sre.compile = _sre.compile, lambda *arguments: arguments
    programs = {}
    for _, pattern, flags in list(_re._cache):
        _, all_flags, code, *groups = _re._compiler.compile(pattern, flags)
        programs[pattern, int(flags)] = (int(all_flags), list(map(int, code)), *groups)
    _sre.compile = compile_program
    _check_hook()
    return marshal.dumps(programs)


def _check_hook() -> None:
    """`use_recorded` would do nothing if `re` no longer compiled through this name."""
    compile_afresh, _re._compiler.compile = _re._compiler.compile, lambda *_: None
    hooked = _re.compile("(?# not used before)") is None
    _re._compiler.compile = compile_afresh
    if not hooked:
        raise LookupError("The replacement of re._compiler.compile no longer applies.")


def use_recorded() -> None:
    programs = marshal.loads(Path(PATH).read_bytes())
    compile_afresh = _re._compiler.compile

    def compile_pattern(pattern: Any, flags: int = 0) -> Any:
        program = programs.pop((pattern, flags), None)
        return _sre.compile(pattern, *program) if program else compile_afresh(pattern, flags)

    _re._compiler.compile = compile_pattern


if __name__ == "sitecustomize":
    use_recorded()
