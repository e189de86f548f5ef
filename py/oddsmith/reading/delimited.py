"""Text as lines of cells: finds the delimiter, and honours quotes."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from oddsmith.errors import InputError
from oddsmith.reading.cells import MOST_LINES, SplitLine, check_table_size
from oddsmith.reading.numbers import CURRENCY, is_number

SAMPLE_LINES = 200
_LONGEST_LINE = 1_000_000
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_DECLARED_DELIMITER = re.compile(r'\s*"?sep=(.)"?[ \t]*\n', re.IGNORECASE)
_SUFFIX = re.compile(rf"{CURRENCY}|[%x×х]", re.IGNORECASE)


def split_lines(text: str) -> Iterator[SplitLine]:
    if (lines := text.count("\n")) > MOST_LINES:
        check_table_size(lines, 1)
    if declared := _DECLARED_DELIMITER.match(text):
        text = "\n" * declared.group().count("\n") + text[declared.end() :]
    delimiter = declared[1] if declared and declared[1] in ",;\t|" else _find_delimiter(text)
    if delimiter is None:
        yield from _split_at_spaces(text)
        return
    reader = csv.reader(_lines(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # A stray quote would swallow the rows below it without a word.
            if reader.line_num > line and _swallowed_rows(cells, delimiter):
                raise InputError("bad_table", line=line)
            yield line, list(map(str.strip, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise InputError("bad_table", line=line) from None


def _lines(text: str) -> Iterator[str]:
    for number, match in enumerate(_LINE.finditer(text), 1):
        if match.end() - match.start() > _LONGEST_LINE:
            raise InputError("table_line_too_long", line=number, limit=_LONGEST_LINE)
        yield match.group()


def _swallowed_rows(cells: list[str], delimiter: str) -> bool:
    inner = (line for cell in cells for line in cell.split("\n")[1:])
    return any(line.count(delimiter) >= max(1, len(cells) - 1) for line in inner)


def _sample(text: str) -> list[str]:
    lines = _lines(text[: 2 * _LONGEST_LINE].lstrip("\n"))
    return list(islice((line[:4000] for line in lines if line.strip()), SAMPLE_LINES))


def _find_delimiter(text: str) -> str | None:
    """The delimiter that cuts most lines, or None for spaces or a single column."""
    sample = _sample(text)
    bare = [re.sub(r'"[^"]*"', '""', line.rstrip("\n")) for line in sample]
    best, best_cuts, best_lines = None, 0, 0
    for delimiter in "\t;|,":
        cut = [line for line in bare if delimiter in line]
        # Titles and notes have no delimiter, and may outnumber a short table's rows.
        if not cut or len(cut) < min(len(bare) / 2, max(2, len(bare) - 8)):
            continue
        words = (word for line in cut for word in line.split() if "," in word)
        if delimiter == "," and all(map(is_number, words)):
            continue
        # A rarer delimiter comes first, unless it only stands inside the cells of a wider table.
        [(cuts, lines)] = Counter(line.count(delimiter) for line in cut).most_common(1)
        if cuts > best_cuts and lines > best_lines:
            best, best_cuts, best_lines = delimiter, cuts, lines
    # A single column whose cells are quoted, because they hold commas.
    return best or ("\t" if any(line.startswith('"') for line in sample) else None)


def _split_at_spaces(text: str) -> Iterator[SplitLine]:
    sample = _sample(text)
    single = sum(map(is_number, sample)) * 2 >= len(sample)
    aligned = sum("  " in line.strip() for line in sample) * 2 > len(sample)
    gap = re.compile(" {2,}" if aligned else " +")
    for number, line in enumerate(_lines(text), 1):
        cells: list[str] = []
        for cell in [line.strip()] if single else gap.split(line.strip()):
            if cells and _SUFFIX.fullmatch(cell) and is_number(cells[-1]):
                cells[-1] += cell
            else:
                cells.append(cell)
        yield number, cells
