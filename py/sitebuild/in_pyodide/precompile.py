"""Drops what the app never imports from the standard library and wheels; compiles the rest."""

import re
import zipfile

from sitebuild.in_pyodide.packs import IN, OUT, PACKAGES, STDLIB, bytecode, pack, write_gzipped

UNUSED_STDLIB = re.compile(
    r"(_pyrepl|__phello__|asyncio|concurrent|dbm|multiprocessing|sqlite3|unittest|wsgiref|xmlrpc"
    r"|zoneinfo|email|http|logging|tomllib|xml/dom|ctypes|site-packages)/"
    r"|(_pydatetime|_pyio|_ssl|argparse|bdb|cmd|cProfile|compileall|configparser|doctest|fileinput"
    r"|ftplib|imaplib|mailbox|modulefinder|optparse|pdb|pickletools|plistlib|poplib|profile|pstats"
    r"|pyclbr|pydoc|smtplib|socketserver|ssl|symtable|tabnanny|tarfile|trace|tracemalloc|wave"
    r"|urllib/(request|robotparser)|pyodide/(webloop|console|_state))\.py|pyodide/http/"
    r"|encodings/(?!__init__|aliases|ascii|charmap|latin_1|utf_|cp125[012]|cp437|cp866|koi8_[ru]"
    r"|mac_(roman|cyrillic)|iso8859_(1|2|5|15)\.|.*unicode_escape)"
)
UNUSED_IN_WHEELS = re.compile(
    r".*/tests/|.*\.dist-info/|numpy/(f2py|polynomial|testing|_pyinstaller|random/_examples)/"
    r"|numpy/conftest|.*/(_operand_flag|_rational|_reduction_loop|_struct_ufunc|_umath)_tests\."
    r"|.*/(_simd|lapack_lite)\."
    r"|chardet/(cli|__main__)\."
    r"|py_ecc/(bls|bls12_381|bn128|optimized_bn128|secp256k1)/"  # bls needs compiled packages
)
# Every change made to a Python file of another project. The archives are pinned by hash.
REPLACED = {
    # Nothing here is asynchronous, and the event loop costs a fifth of the start and 0.4 MB.
    "pyodide/__init__.py": b"",
    "asyncio/__init__.py": b"",
    # Nothing is installed at run time. Pyodide's start needs only these three names.
    "pyodide/_package_loader.py": (
        "from pathlib import Path\n"
        f"SITE_PACKAGES, DSO_DIR = Path({PACKAGES!r}), Path('/usr/lib')\n"
        "def init_loaded_packages(): pass\n"
    ).encode(),
    # Tracebacks need no colours, and its themes take a thirtieth of the start.
    "_colorize.py": (
        b"class Plain(str):\n    def __getattr__(self, name): return self\n"
        b"def get_theme(**options): return Plain()\n"
        b"def can_colorize(**options): return False\n"
    ),
    # It looks up its installed version, and raises the recursion limit to 100,000.
    "py_ecc/__init__.py": b"",
}


def compiled(archive_name: str, unused: re.Pattern[str], folder: str) -> dict[str, bytes]:
    files = {}
    with zipfile.ZipFile(IN / archive_name) as archive:
        for name in archive.namelist():
            if unused.match(name) and name not in REPLACED:
                continue
            if name.endswith(".py"):
                source = REPLACED.get(name, archive.read(name))
                files[f"{folder}{name}c"] = bytecode(source, name, optimize=2)
            elif name.endswith((".so", ".bin")):
                files[folder + name] = archive.read(name)
    return files


def wheel(name: str) -> dict[str, bytes]:
    return compiled(f"{name}.whl", UNUSED_IN_WHEELS, PACKAGES)


def check_replacements() -> None:
    """A renamed file would be shipped as it is, and its replacement would do nothing."""
    names = set()
    for path in [IN / "python_stdlib.zip", *IN.glob("*.whl")]:
        with zipfile.ZipFile(path) as archive:
            names.update(archive.namelist())
    if gone := REPLACED.keys() - names:
        raise LookupError(f"The replacement of {', '.join(sorted(gone))} no longer applies.")


def main() -> None:
    check_replacements()
    library = compiled("python_stdlib.zip", UNUSED_STDLIB, STDLIB) | wheel("py_ecc")
    (OUT / "whole.pack").write_bytes(pack(library))
    write_gzipped("pyodide.wasm", (IN / "pyodide.asm.wasm").read_bytes())
    write_gzipped("numpy.pack", pack(wheel("numpy")))
    # chardet looks up codecs that nothing else needs.
    codecs = compiled("python_stdlib.zip", re.compile("(?!encodings/)"), STDLIB)
    codecs = {name: code for name, code in codecs.items() if name not in library}
    write_gzipped("encodings.pack", pack(wheel("chardet") | codecs))
    write_gzipped("workbooks.pack", pack(wheel("openpyxl") | wheel("et_xmlfile")))
