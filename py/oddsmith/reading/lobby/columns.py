"""Players or prizes from a table: by its headers, or else by what its columns hold."""

import re
from collections.abc import Callable, Sequence

from oddsmith.errors import InputError
from oddsmith.reading.lobby.notes import is_heading
from oddsmith.reading.lobby.paste import MOST_TITLES, Line, Paste
from oddsmith.reading.lobby.payout_lines import Tier, bare_prize, read_places
from oddsmith.reading.lobby.stack_lines import BLINDS, Seat, bare_chips, is_numbering
from oddsmith.reading.numbers import has_currency, is_number, tidy
from oddsmith.reading.roles import account_for, mostly
from oddsmith.reading.tables import BLANKS, Row, Table, match_columns, read_table
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.work import Work, each

FINISHED = vocabularies("lobby")["finished players"]
LOBBY_COLUMNS = vocabularies("lobby")["lobby columns"]


def table_of_lines(lines: Sequence[Line], paste: Paste) -> Work[Table]:
    """Warns of a title, which may have been meant as a row."""
    lines = _one_block(lines)
    steps = zip([0, *(line.number for line in lines)], lines, strict=False)
    text = "".join("\n" * max(1, line.number - before) + line.raw for before, line in steps)
    if all(", " in line.text for line in lines) and not re.search(r'[\t;|"]|\D,\S|,[^\d\s]', text):
        text = text.replace(", ", "\t")  # the other commas are inside numbers: `1st, Otter, $1,500`
    table = yield from read_table(text[1:], LOBBY_COLUMNS)
    doubtful = [aside.text for aside in table.aside if aside.reason != "header"]
    if table.header and not match_columns(table.header, LOBBY_COLUMNS):
        doubtful.append(" ".join(table.header))
    for text in doubtful[:MOST_TITLES]:
        paste.warn("line_not_counted", text=text)
    return table


def table_of_json(text: str, document: object, paste: Paste, refusal: str) -> Work[Table]:
    """Inside an object, only a list that is named for what is wanted will do."""
    table = yield from read_table(text, paste.wanted)
    if isinstance(document, dict):
        found = match_columns(table.header or list(document), paste.wanted)
        if "chips" not in found and "prize" not in found:
            raise InputError(refusal)
    return table


def read_seats(table: Table, paste: Paste) -> Work[list[Seat]]:
    known, free = _named_columns(table)
    numeric = _holding(table, free, lambda cell: bare_chips(tidy(cell)))
    ranks = [index for index in free if is_numbering(table.column(index))]
    shares = [i for i in numeric if re.search(rf"(?i)(?:%|{BLINDS})\)?$", table.sample(i)[0][-20:])]
    meanings = [LOBBY_COLUMNS.meaning(table.name(index)) for index in range(table.width)]
    labels = [index for index, meaning in enumerate(meanings) if meaning == "label"]
    wordy = (i for i in free if i not in numeric and i not in ranks and any(table.column(i)))
    name, bounty = known.get("name", next(wordy, None)), known.get("bounty")
    chips = known.get("chips", known.get("blinds") if not set(numeric) - set(ranks) else None)
    if chips is None:
        if not (numeric := [index for index in numeric if index not in labels]):
            raise InputError("no_chips_in_line", row=1, text=" ".join(table.rows[0].cells))
        likely = [index for index in numeric if index not in ranks + shares] or numeric[-1:]
        no_money = [index for index in likely if not has_currency(table.sample(index)[0])]
        chips = _only(no_money or likely, "which_chips_column")
    telling, scale = [chips, known.get("status", chips)], _scale(table, chips)

    def read(row: Row) -> Seat | None:
        text = " ".join(filter(None, row.cells))
        cell, line = tidy(row.cells[chips]), Line(row.line, text, text)
        paid = cell in BLANKS and "prize" in known and row.cells[known["prize"]] not in BLANKS
        if paid or any(FINISHED.meaning(row.cells[index]) for index in telling):
            paste.leave_out(line, "row_finished", warn=False)
            return None
        if not (stack := bare_chips(cell)) or len(row.cells) > table.width:
            raise InputError("no_chips_in_line", row=row.number, text=text)
        who, head = ("" if i is None else row.cells[i] for i in (name, bounty))
        in_blinds = stack[1] or chips == known.get("blinds")
        return Seat(line, who, stack[0] + scale, in_blinds, "" if head in BLANKS else head)

    seats = yield from each(read, table.rows)
    _account(table, [name, chips, bounty], [*known.values(), *ranks, *shares, *labels], paste)
    return [seat for seat in seats if seat]


def read_tiers(table: Table, paste: Paste) -> Work[list[Tier]]:
    known, free = _named_columns(table)
    top, share = table.rows[0].cells, known.get("share")
    ends = (table.rows[0], table.rows[-1])
    starts = (i for i in free for row in ends if (read_places(row.cells[i]) or [0])[0] == 1)
    place = known.get("place", next(starts, None) if table.width > 1 else None)
    quantity = known.get("quantity") if place is None else None
    shares = [index for index in free if "%" in top[index]]
    if (prize := known.get("prize")) is None:
        others = [index for index in free if index != place]
        numeric = _holding(table, others, lambda cell: is_number(bare_prize(cell)))
        if not numeric and share is None:
            raise InputError("not_a_payout", row=1, text=" ".join(top))
        in_money = [index for index in numeric if has_currency(top[index])]
        no_share = [index for index in numeric if index not in shares]
        prize = _only(in_money or no_share or numeric or [share or 0], "which_prize_column")
    in_percent, scale = prize == share or "%" in table.name(prize), _scale(table, prize)
    tiers: list[Tier] = []

    def read(row: Row) -> None:
        cell, after = bare_prize(row.cells[prize]), tiers[-1].last if tiers else 0
        count = (1, 1) if quantity is None else read_places(row.cells[quantity])
        following = count and (after + 1, after + count[0])
        places = following if place is None else read_places(row.cells[place])
        end = read_places(row.cells[known["last"]]) if "last" in known else None
        if not places or len(row.cells) > table.width or not cell:
            raise InputError("not_a_payout", row=row.number, text=" ".join(row.cells))
        unit = "%" if in_percent and "%" not in cell else scale
        tiers.append(Tier(places[0], (end or places)[1], cell + unit))

    yield from each(read, table.rows)
    harmless = [*shares, *(index for role, index in known.items() if role != "bounty")]
    _account(table, [place, prize, quantity, known.get("last")], harmless, paste)
    return tiers


def _one_block(lines: Sequence[Line]) -> Sequence[Line]:
    """Reports save room with two blocks side by side: Place, Prize, Place, Prize."""
    header = lines[0].text.split("\t")
    width = len(header) // 2
    if width < 2 or header[:width] != header[width:] or not is_heading(lines[0].text):
        return lines
    rows = [(line.number, line.raw.split("\t")) for line in lines]
    left = [(number, "\t".join(cells[:width])) for number, cells in rows]
    right = [(number, "\t".join(cells[width:])) for number, cells in rows[1:]]
    return [Line(number, tidy(raw), raw) for number, raw in left + right if raw.strip()]


def _named_columns(table: Table) -> tuple[dict[str, int], list[int]]:
    """The column of each role that a header names, and the other columns."""
    known = match_columns(table.header or [], LOBBY_COLUMNS)
    return known, [index for index in range(table.width) if index not in known.values()]


def _scale(table: Table, column: int) -> str:
    """The `k` that a header such as `Chips (k)` gives to plain figures."""
    in_thousands = re.search(r"(?i)\b(?:k|000s|thousands|тыс)\b|'000", table.name(column))
    return "k" if in_thousands and all(c[-1].isdigit() for c in table.sample(column)) else ""


def _holding(table: Table, columns: list[int], fits: Callable[[str], object]) -> list[int]:
    return [index for index in columns if table.sample(index) and mostly(fits)(table.sample(index))]


def _only(columns: list[int], refusal: str) -> int:
    if len(columns) > 1:
        raise InputError(refusal)
    return columns[0]


def _account(table: Table, used: list[int | None], harmless: list[int], paste: Paste) -> None:
    columns = [index for index in used if index is not None]
    account_for(table, columns, paste.account, paste.notes, paste.field, harmless)
