"""A file's bytes as text: the encodings that spreadsheets and trackers save, workbooks and zips."""

import binascii
import io
import re
from collections.abc import Iterator

from oddsmith.errors import InputError
from oddsmith.reading.cells import Workbook
from oddsmith.work import Work, finish

LIMIT_MB = 40
LIMIT_BYTES = LIMIT_MB * 2**20
WORKBOOK_MB = 20  # unpacked: its text is held several times over while it is read
MOST_FILES = 50_000  # in an archive

_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Some sites export a web page or XML under the name of a workbook.
_MARKUP = re.compile(r"\s*(?:<\?[^>]*>\s*)*<(?:!doctype html|html|table|workbook)", re.IGNORECASE)
_CONTROL = re.compile(r"\x00{64}|[\x01-\x08\x0e-\x19]")
_SAMPLE = 65_536
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252")


def check_size(size: int) -> None:
    if size > LIMIT_BYTES:
        raise InputError("text_too_large", limit=LIMIT_MB)


def from_base64(content: object) -> bytes:
    if not isinstance(content, str):
        raise InputError("not_base64")
    check_size(len(content) * 3 // 4 - 2)
    try:
        return binascii.a2b_base64("".join(content.split()), strict_mode=True)
    except ValueError:
        raise InputError("not_base64") from None


def read_file(content: object) -> Work[str]:
    """The text of a file that was sent as base64."""
    data = from_base64(content)
    yield 0  # lets the worker drop the request's own text before more is made
    return (yield from _read(data))


def decode(data: bytes) -> str:
    check_size(len(data))
    return finish(_read(data))


def plain_text(text: str) -> str:
    """Without what a system, a terminal or a chat adds to it."""
    if isinstance(text, Workbook):
        return text
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "").lstrip("\ufeff")
    if "```" in text or "~~~" in text:
        text = re.sub(r"(?m)^(?:```|~~~)\w*$", "", text)
    return re.sub(r"\x1b\[[0-9;]*m", "", text) if "\x1b" in text else text


def members(data: bytes) -> Iterator[tuple[str, bytes]]:
    """The name and bytes of each file of an archive. Any other file is its own only member."""
    if not data.startswith(_ZIP):
        yield "", data
        return
    # Listing the files is slow, so their entries are counted first.
    if data.count(b"PK\x01\x02") > MOST_FILES:
        raise InputError("archive_too_many", limit=MOST_FILES)
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size, names = sum(file.file_size for file in archive.infolist()), archive.namelist()
            if "mimetype" in names:  # OpenDocument
                raise InputError("workbook")
            if "xl/workbook.xml" in names:
                if size > WORKBOOK_MB * 2**20:
                    raise InputError("workbook_too_large", limit=WORKBOOK_MB)
                yield "", data
                return
            check_size(size)
            for name in names:
                if not re.search(r"(?:^|/)(?:\.|__MACOSX)|/$", name):
                    yield name, archive.read(name)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise InputError("workbook") from None


def _read(data: bytes) -> Work[str]:
    """A text, a workbook's sheets, or the text files of an archive one after another."""
    texts = []
    for name, content in members(data):
        if not name and data.startswith(_ZIP):
            from oddsmith.reading.workbook import read_workbook

            return (yield from read_workbook(content))
        texts.append(_text(content))
        yield 0
    return "\n\n".join(texts)


def _text(data: bytes) -> str:
    import chardet

    if data.startswith(_OLD_WORKBOOK):
        raise InputError("workbook")
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=LIMIT_BYTES)
    text = data.decode(found["encoding"] or "utf-8", "replace").lstrip("\ufeff").rstrip("\0\x1a")
    if data.startswith((b"%PDF", _ZIP)) or _CONTROL.search(text, 0, _SAMPLE):
        raise InputError("binary_file")
    if _MARKUP.match(text, 0, _SAMPLE):
        raise InputError("workbook")
    return text
