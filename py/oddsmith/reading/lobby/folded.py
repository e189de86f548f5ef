"""A web page's table that was copied one cell to a line, folded back into rows."""

import re
from itertools import takewhile

from oddsmith.reading.lobby.notes import LONGEST_LINE, is_heading
from oddsmith.reading.lobby.paste import MOST_TITLES, Line, Paste, has_columns
from oddsmith.reading.lobby.stack_lines import bare_chips
from oddsmith.reading.vocabulary import vocabularies

FINISHED = vocabularies("lobby")["finished players"]

MOST_CELLS = 6  # in a row

_SAMPLE_ROWS = 50
_WITH_A_FIGURE = re.compile(r"[:=]|(?<!\S)[$€£]?[0-9][0-9.,]{2,19}\S?(?!\S)")


def fold_cells(lines: list[Line], paste: Paste) -> list[Line] | None:
    """The rows, or None if the lines are no such cells."""
    if has_columns(lines[:_SAMPLE_ROWS]):
        return None
    for titles in range(MOST_TITLES):
        heading = list(takewhile(lambda line: is_heading(line.text), lines[titles:]))
        cells = lines[titles + len(heading) :]
        if width := _cells_a_row([line.text for line in cells], len(heading)):
            paste.below_titles(lines, titles)
            cells = heading * (len(heading) == width) + cells
            rows = (cells[at : at + width] for at in range(0, len(cells), width))
            joined = ((row[0].number, "\t".join(cell.text for cell in row)) for row in rows)
            return [Line(number, text, text) for number, text in joined]
    return None


def _cells_a_row(cells: list[str], headings: int) -> int | None:
    """The fewest that repeat, unless more would leave a column of ranks or the like by itself."""
    widths = [headings] if headings > 1 else range(2, MOST_CELLS + 1)
    fewest_rows, fitting = 1 if headings > 1 else 2, []
    for width in widths:
        if len(cells) % width or len(cells) < fewest_rows * width:
            continue
        columns = [cells[index : width * _SAMPLE_ROWS : width] for index in range(width)]
        if set(map(_kind, columns)) == {"figures", "names"}:
            if any(all(re.fullmatch(r"#?[0-9]{1,2}\.?", c) for c in column) for column in columns):
                return width
            fitting.append(width)
    return fitting[0] if fitting else None


def _kind(column: list[str]) -> str:
    others = [c for c in column if not (bare_chips(c) or re.fullmatch(r"[0-9]+ ?- ?[0-9]+", c))]
    if all(map(FINISHED.meaning, others)):
        return "figures"
    with_chips = any(_WITH_A_FIGURE.search(cell[:LONGEST_LINE]) for cell in column)
    return "mixed" if with_chips or others != column else "names"
