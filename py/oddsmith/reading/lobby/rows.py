"""A paste as lines, without its notes. A table's lines have cells, named by its header."""

import csv
import re
from contextlib import suppress
from itertools import compress, product
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.reading.cells import Workbook
from oddsmith.reading.lobby import notes
from oddsmith.reading.lobby.notes import FIGURE, is_header, role_of
from oddsmith.reading.lobby.paste import JSON, LONGEST_LINE, Line, Paste
from oddsmith.reading.numbers import CURRENCY, Quantity, has_currency, is_number, read_number, tidy
from oddsmith.reading.vocabulary import vocabularies, words
from oddsmith.work import Work, each

_HINTS = vocabularies("lobby")["lobby headers"]
_MOST_CELLS, _SPARE_LINES, _SAMPLE = 7, 50, 200
_LONGEST_ENTRY = 40  # on average, in a list on one line
_IS_CSV = re.compile(r'[^\d\s],\S|\d,[^\d\s]|\d,\d{4}|\d,\d\d?\s\d{3}|^"')
_FIGURE_CELL = re.compile(rf"(?i)[#№$€£]?[0-9](?:[\W0-9]|st|nd|rd|th|bb|бб|[kкmм]|{CURRENCY})*")
_NAME_AND_FIGURE = re.compile(r"[^\W\d]{2}\W* [$€£]?[0-9][0-9.,]{2}")
_TITLE = re.compile(r"[^0-9]*[^0-9:]|(?:\S+ ){2,}[^\s:]+:")  # `Otter:` only lacks its chips
_SCALE = re.compile(r"(?i)\b(?:k|000s|thousands|тыс|(millions?|млн|(?<=\()m))\b|'000")


class Rows(NamedTuple):
    header: Line
    lines: list[Line]


def read_rows(text: str, most: int, paste: Paste) -> Work[Rows]:
    """Far more than `most` entries are refused unread."""
    if isinstance(text, Workbook) or JSON.match(text):
        from oddsmith.reading.tables import choose_sheet, read_table

        where = {role: notes.COLUMNS[role] for role in paste.roles}, paste.field, paste.notes
        if not isinstance(text, Workbook):
            table, paste.mark = (yield from read_table(text, *where)), "."
            header = Line(0, "", table.header or [])
            if text.lstrip()[0] == "{" and paste.roles[0] not in map(role_of, header.cells):
                raise InputError(f"file_without_{'stacks' if 'chips' in paste.roles else 'prizes'}")
            rows = [Line(row.number, "\t".join(row.cells), row.cells) for row in table.rows]
            return Rows(header, paste.unskipped(rows))
        text, sheets = choose_sheet(text, *where)
        paste.account.unused_columns += sheets
    lines = paste.unskipped((yield from _filled_lines(text, most)))
    if len(lines) > 1:
        lines = _folded((yield from without_notes(lines, paste)))
    if len(lines) > most + _SPARE_LINES:
        raise InputError("too_many", limit=most, count=len(lines))
    heads = list(compress(lines, (yield from each(is_header, lines))))
    header = max(heads, key=lambda it: (len(it.cells), it.text.count(" ")), default=Line(0, ""))
    if len({tuple(map(role_of, head.cells)) for head in heads if head.cells}) > 1:
        raise InputError("two_tables")
    numbers = {head.number for head in heads}
    lines = paste.unskipped([line for line in lines if line.number not in numbers])
    if not lines:
        raise InputError("only_notes")
    for line in lines[: min(len(lines) - 1, _SPARE_LINES)]:
        if not _TITLE.fullmatch(line.text) or (header.cells and line.number > header.number):
            break
        paste.leave_out(lines.pop(0), "row_lobby_note")
    if (half := len(names := list(header.cells)) // 2) > 1 and names[:half] == names[half:]:
        blocks = ((line, line.cells[at : at + half]) for at in (0, half) for line in lines)
        lines = [line._replace(cells=cells) for line, cells in blocks if any(cells)]
        header = header._replace(cells=names[:half])
    return Rows(header, lines)


def by_role(rows: Rows, wanted: set[str], paste: Paste) -> list[dict[str | None, str]]:
    """Each line's cells under the `wanted` headers. None has those of unknown headers, with tabs.

    It is empty for a line that does not fit the header.
    """
    names = rows.header.cells
    roles = list(map(role_of, names))
    columns = {}
    for role in sorted(wanted.intersection(filter(None, roles))):
        alike = {str(at): name for at, name in enumerate(names) if roles[at] == role}
        asked = role in (paste.roles[0], "bounty")
        columns[role] = int(paste.choose("which_column", alike, name=role) if asked else min(alike))
    if "chips" in columns and "bounty" not in columns:
        spare = {str(at): it for at, it in enumerate(names) if _may_be_bounties(at, rows)}
        if (at := paste.choose("which_bounty_column", spare | {"none": ""})) != "none":
            columns["bounty"] = int(at)
    unused = (name for at, name in enumerate(names) if at not in columns.values())
    paste.account.unused_columns += filter(None, unused)
    scaled = {at: found for at, name in enumerate(names) if (found := _SCALE.search(name))}

    def named(line: Line) -> dict[str | None, str]:
        cells = [*line.cells, *[""] * len(names)] if "\t" in line.text else list(line.cells)
        if not 0 < len(names) <= len(cells) or any(cells[len(names) :]):
            return {}
        for at, scale in scaled.items():
            cells[at] += ("m" if scale[1] else "k") * cells[at][-1:].isdigit()
        others = "\t".join(cells[at] for at, role in enumerate(roles) if cells[at] and not role)
        return {None: others} | {role: cells[at] for role, at in columns.items()}

    return list(map(named, rows.lines))


def _may_be_bounties(column: int, rows: Rows) -> bool:
    """Under an unknown header: amounts of money, or figures beside a word such as `KO`."""
    name = rows.header.cells[column]
    cells = (cell for line in rows.lines[:_SAMPLE] for cell in line.cells[column : column + 1])
    amounts = [cell for cell in cells if is_number(cell) and re.search("[1-9]", cell)]
    is_money = any(map(has_currency, amounts)) or any(map(_HINTS.meaning, words(name)))
    return bool(amounts) and is_money and not role_of(name)


def without_notes(lines: list[Line], paste: Paste) -> Work[list[Line]]:
    """What a note states is kept, to check the list against."""
    kinds, kept = (yield from each(notes.kind_of_note, [line.text for line in lines])), []
    for index, (line, kind) in enumerate(zip(lines, kinds, strict=True)):
        if kind is None or paste.is_kept(line) or (kind and is_header(line)):
            kept.append(line)
        elif kind:
            text, below = line.text, lines[index + 1 : index + 3]
            figures = [is_number(line.text) for line in below if not FIGURE.search(text)]
            if kind == "numbered" or (below[:1] and below[0].text == "1"):
                figures = []  # `Final table` has no figure
            if figures == [True, True]:  # the label's own figure, or the first of the list
                paste.doubt("line_after_label", below[0])
            elif figures[:1] == [True] and (kept or len(below) > 1):
                text, kinds[index + 1] = f"{text} {below[0].text}", ""
            for said, figure in (stated := notes.statements(text)):
                with suppress(InputError):
                    paste.stated[said].append(number := read_number(figure, Quantity.COUNT))
                    if len(words(FIGURE.sub("", line.text))) == 1 and text == line.text:
                        paste.stating[number] = line
            if not any(said in paste.uses for said, _ in stated):
                paste.leave_out(line._replace(text=text), "row_lobby_note")
    return kept


def _filled_lines(text: str, most: int) -> Work[list[Line]]:
    if (count := text.rstrip().count("\n") + 1) > _MOST_CELLS * (most + _SPARE_LINES):
        raise InputError("too_many", limit=most, count=count)
    filled = [(n, raw) for n, raw in enumerate(text.split("\n"), 1) if raw.strip(" \t-=_|:;,[]")]
    in_long_lines = sum(len(raw) for _, raw in filled if len(raw) > LONGEST_LINE)
    if in_long_lines > _LONGEST_ENTRY * min(most + 2000, 40_000):
        raise InputError("list_too_long", limit=most)
    commas = [raw[:LONGEST_LINE] for _, raw in filled[:_SAMPLE] if "," in raw]
    is_csv = 2 * sum(bool(_IS_CSV.search(raw)) for raw in commas) >= max(3, len(commas))
    is_csv |= any(re.fullmatch(r"\D+,[^\d\s]\D*", raw) for raw in commas[:3])  # a header
    # In `Otter,15,000` the group of zeros shows that commas also mark thousands.
    grouped = any(re.match(r'[^"]*[^\d\s"],[\d,]*\d,0\d\d(?!\d)', raw) for raw in commas)

    def line(numbered: tuple[int, str]) -> Line:
        number, raw = numbered
        mark, said = next((mark for mark in "\t;|" if mark in raw), ","), tidy(raw).rstrip(",; ")
        mark = "," if is_csv and raw.count(",") > raw.count(mark) + 1 else mark
        is_typed = mark != "\t" and ": " in raw and is_number(raw.rpartition(": ")[2])
        if is_typed or len(raw) > 10 * LONGEST_LINE:  # all before a colon is a name or a place
            return Line(number, said)
        if mark != "," or raw[0] == '"' == raw[-1] or (is_csv and ('"' in raw or not grouped)):
            cells = next(csv.reader([raw.strip(" |")], delimiter=mark, skipinitialspace=True))
        else:
            cells = re.split(r"(?<!\d),|,(?!\d{3}(?!\d))" if is_csv else r", | {2,}", said)
        if len(held := list(filter(None, cells := list(map(tidy, cells))))) == 1:
            return Line(number, held[0], cells if cells[1:] and is_number(held[0]) else ())
        is_row = mark == "\t" or any(_FIGURE_CELL.fullmatch(it) or role_of(it) for it in held)
        return Line(number, said, cells if is_row else ())

    return (yield from each(line, filled))


def _folded(lines: list[Line]) -> list[Line]:
    """A web page's table that was copied one cell to a line, back in rows."""
    if any(line.cells for line in lines[:_SAMPLE]):
        return lines
    shapes = "".join("9" if _FIGURE_CELL.fullmatch(line.text) else "a" for line in lines)
    top = lines[: min(_SPARE_LINES, shapes.find("9") + 1)]
    heads = [at for at, line in enumerate(top) if is_header(line)]
    headed = len({role_of(lines[at].text) for at in heads}) > 1
    firsts, texts = range(heads[0], -1, -1) if headed else range(len(top)), [i.text for i in lines]
    for first, width in product(firsts, range(2, _MOST_CELLS + 1)):
        body, starts = shapes[first + width * headed :], range(first, len(lines), width)
        fits = heads[-1] < first + width if headed else "a" in body
        repeats = "9" in body and len(starts) > 1 and body == body[:width] * (len(body) // width)
        if fits and repeats and not any(map(_NAME_AND_FIGURE.search, texts[first:])):
            rows = ((lines[at].number, texts[at : at + width]) for at in starts)
            return lines[:first] + [Line(at, "\t".join(cells), cells) for at, cells in rows]
    return lines
