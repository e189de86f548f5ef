"""Players from columns: by their headers, or else by what they hold."""

import re
from itertools import takewhile

from oddsmith.errors import InputError
from oddsmith.reading.numbers import CURRENCY, is_number, tidy
from oddsmith.reading.pasted import Line, Paste, each, has_columns, is_heading
from oddsmith.reading.roles import account_for, mostly
from oddsmith.reading.stack_lines import BLINDS, Seat, is_numbering, with_chips
from oddsmith.reading.tables import BLANKS, Row, Table, match_columns
from oddsmith.reading.vocabulary import FINISHED, LOBBY_COLUMNS
from oddsmith.work import Work

MOST_CELLS = 6  # of one player, copied one to a line

_SAMPLE_ROWS = 50
_NO_SEAT = Seat(Line(0, "", ""), "", "")
_RESTATES_CHIPS = re.compile(rf"(?:%|{BLINDS})\)?$", re.IGNORECASE)
_PLACES = re.compile(r"[0-9]+ ?- ?[0-9]+")
_HAS_CHIPS = re.compile(r"[:=]|(?:^| )[0-9.,]{3,20}\S?$")


def read_stack_table(table: Table, paste: Paste) -> Work[list[Seat]]:
    known = match_columns(table.header or [], LOBBY_COLUMNS)
    free = [index for index in range(table.width) if index not in known.values()]
    numeric = [index for index in free if table.sample(index) and _holds_chips(table.sample(index))]
    if len(numeric) == table.width == 2 and _only_chips_are_numbers(table):
        numeric = [1]  # some of the names are numbers
    ranks = [index for index in free if is_numbering(table.column(index))]
    wordy = (i for i in free if i not in numeric and i not in ranks and any(table.column(i)))
    name, bounty = known.get("name", next(wordy, None)), known.get("bounty")
    restating = [i for i in numeric if _RESTATES_CHIPS.search(table.sample(i)[0][-20:])]
    chips = known.get("chips", known.get("blinds") if not set(numeric) - set(ranks) else None)
    if chips is None:
        chips = _chips_column(table, numeric, [*ranks, *restating])

    def read(row: Row) -> Seat | None:
        text = " ".join(filter(None, row.cells))
        cell, line = tidy(row.cells[chips]), Line(row.line, text, text)
        paid = cell in BLANKS and "prize" in known and row.cells[known["prize"]] not in BLANKS
        if paid or any(map(FINISHED.meaning, [cell, *(row.cells[i] for i in status)])):
            paste.leave_out(line, "row_finished", warn=False)
            return None
        who, head = ("" if i is None else row.cells[i] for i in (name, bounty))
        seat = with_chips(Seat(line, who, "", "" if head in BLANKS else head), cell)
        if not seat or len(row.cells) > table.width:
            raise InputError("no_chips_in_line", row=row.number, text=text)
        return seat

    status = [
        index for index in range(table.width) if table.name(index).lower() in ("status", "статус")
    ]
    seats = yield from each(read, table.rows)
    used = [index for index in (name, chips, bounty) if index is not None]
    harmless = [*known.values(), *ranks, *restating, *_labels(table)]
    account_for(table, used, paste.account, paste.notes, paste.field, harmless)
    return [seat for seat in seats if seat]


def fold_cells(lines: list[Line], paste: Paste) -> list[Line] | None:
    """Rows from a page's table that was copied one cell to a line, if the lines are that."""
    if has_columns(lines[:_SAMPLE_ROWS]):
        return None
    for start in range(3):
        heading = list(takewhile(lambda line: is_heading(line.text), lines[start:]))
        cells = lines[start + len(heading) :]
        if width := _cells_a_row([line.text for line in cells], len(heading)):
            for line in lines[:start]:
                paste.leave_out(line, "row_title")
            cells = heading * (len(heading) == width) + cells
            rows = (cells[at : at + width] for at in range(0, len(cells), width))
            joined = ((row[0].number, "\t".join(cell.text for cell in row)) for row in rows)
            return [Line(number, text, text) for number, text in joined]
    return None


def _cells_a_row(cells: list[str], headings: int) -> int | None:
    """The fewest that repeat, unless more would leave a column of ranks or the like by itself."""
    widths = [headings] if headings > 1 else range(2, MOST_CELLS + 1)
    whole = (width for width in widths if len(cells) % width == 0)
    fitting = [w for w in whole if _repeats(cells[: w * _SAMPLE_ROWS], w, bool(headings))]
    for width in fitting:
        columns = (cells[index : width * _SAMPLE_ROWS : width] for index in range(width))
        if any(all(cell.isdecimal() and len(cell) < 3 for cell in column) for column in columns):
            return width
    return fitting[0] if fitting else None


def _repeats(cells: list[str], width: int, headed: bool) -> bool:
    """Each column is all figures or all names, and both kinds are there."""
    if len(cells) < (2 - headed) * width:
        return False
    kinds = set()
    for column in (cells[index::width] for index in range(width)):
        figures = [with_chips(_NO_SEAT, cell) or _PLACES.fullmatch(cell) for cell in column]
        if all(
            figure or FINISHED.meaning(cell) for figure, cell in zip(figures, column, strict=True)
        ):
            kinds.add("figures")
        elif any(figures) or any(_HAS_CHIPS.search(cell[-30:]) for cell in column):
            return False
        else:
            kinds.add("names")
    return len(kinds) == 2


def _holds_chips(cells: list[str]) -> bool:
    return mostly(lambda cell: with_chips(_NO_SEAT, tidy(cell)))(cells)


def _labels(table: Table) -> list[int]:
    return [
        index for index in range(table.width) if LOBBY_COLUMNS.meaning(table.name(index)) == "label"
    ]


def _chips_column(table: Table, numeric: list[int], unlikely: list[int]) -> int:
    """The only column of figures that is no rank, no share and, if there is a choice, no money."""
    numeric = [index for index in numeric if index not in _labels(table)]
    if not numeric:
        raise InputError("no_chips_in_line", row=1, text=" ".join(table.rows[0].cells))
    likely = [index for index in numeric if index not in unlikely] or numeric[-1:]
    plain = [i for i in likely if not re.search(CURRENCY, table.sample(i)[0], re.IGNORECASE)]
    if len(plain or likely) > 1:
        raise InputError("which_chips_column")
    return (plain or likely)[0]


def _only_chips_are_numbers(table: Table) -> bool:
    return [all(map(is_number, table.column(index))) for index in (0, 1)] == [False, True]
