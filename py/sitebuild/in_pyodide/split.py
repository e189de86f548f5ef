"""Splits the standard library into what a first answer needs and what can arrive later."""

import sys
from importlib import import_module

# With all that these import in turn. Any other module works too, once the rest has arrived.
NEEDED_FIRST = """
    bisect collections contextlib csv dataclasses datetime decimal enum fractions functools hashlib
    heapq hmac importlib.util json operator pathlib pkgutil re statistics string traceback typing
    encodings.ascii encodings.latin_1 encodings.unicode_escape _colorize
"""


def main() -> None:
    for name in NEEDED_FIRST.split():
        import_module(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    loaded = {spec.origin for spec in specs if spec}
    # Imported only now, since gzip is not among what is needed first.
    from sitebuild.in_pyodide.packs import IN, pack, unpack, write_gzipped

    files = unpack((IN / "whole.pack").read_bytes())
    write_gzipped("stdlib.pack", pack({path: files[path] for path in files.keys() & loaded}))
    write_gzipped("library.pack", pack({path: files[path] for path in files.keys() - loaded}))
