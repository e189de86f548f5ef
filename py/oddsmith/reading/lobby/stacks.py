"""Players and their chips, from numbers, named lines, a lobby, a spreadsheet, HRC or a hand.

A hand history and an HRC file are known by their signatures, and never reach a looser reader.
The readers of tables and JSON are imported late, so that a typed list does not wait for them.
"""

import re
from dataclasses import replace
from decimal import Decimal

from oddsmith.errors import InputError
from oddsmith.reading.account import Notices
from oddsmith.reading.files import plain_text
from oddsmith.reading.hand_history import PastedHand, read_pasted_hand
from oddsmith.reading.lists import split_list
from oddsmith.reading.lobby import stack_checks
from oddsmith.reading.lobby.folded import MOST_CELLS, fold_cells
from oddsmith.reading.lobby.notes import LONGEST_LINE
from oddsmith.reading.lobby.paste import JSON, Line, Paste, check_length, one_unit, unnumbered
from oddsmith.reading.lobby.stack_lines import (
    BLINDS,
    Seat,
    cut_one_line,
    is_numbering,
    read_stack_lines,
    with_names_marked,
)
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import Number, Quantity, is_number, plain
from oddsmith.reading.players import Players
from oddsmith.reading.poker_units import all_in_blinds
from oddsmith.reading.vocabulary import currency_sign
from oddsmith.work import Work, each

_REPORTED_SEAT = re.compile(rf"(?im) [0-9][0-9.,kкm]{{0,20}} ?\([0-9.,]+ ?{BLINDS}\) *\r?$")
_IN_BLINDS = re.compile(rf"(?i)(?:[0-9][0-9.,]* ?{BLINDS}[\s,;/]*)+")


def read_stacks(text: str, most: int, field: str, notes: Notices) -> Work[Players]:
    text, paste = text.lstrip("\ufeff"), Paste("players", notes, field)
    # A report's `Seat 1: Otter 5,000 (25 bb)` only looks like a hand.
    if not _REPORTED_SEAT.search(text, 0, 5000) and (hand := read_pasted_hand(text)):
        return (yield from _from_hand(hand, paste))
    if JSON.match(text := plain_text(text)):
        return (yield from _from_json(text, most, paste))
    lines = yield from paste.lines(text, most, MOST_CELLS)
    if (numbers := (yield from _bare_numbers(lines, most))) is not None:
        in_blinds = bool(_IN_BLINDS.fullmatch(lines[0].text))
        seats = [Seat(Line(0, chips, chips), "", chips, in_blinds) for chips in numbers]
        return (yield from _checked(seats, paste))
    if len(lines) == 1:
        check_length(len(pieces := cut_one_line(lines[0])), most)
        lines = yield from paste.without_notes(pieces, one_line=True)
    else:
        check_length(len(lines := fold_cells(lines, paste) or lines), most)
    if marked := (yield from with_names_marked(lines)):
        seats = yield from read_stack_lines(marked, paste)
    else:
        from oddsmith.reading.lobby.columns import read_seats, table_of_lines

        seats = yield from read_seats((yield from table_of_lines(lines, paste)), paste)
    return (yield from _checked(seats, paste))


def _from_json(text: str, most: int, paste: Paste) -> Work[Players]:
    from oddsmith.reading.json_rows import read_json
    from oddsmith.reading.lobby import columns, hrc

    document, paste.mark = read_json(text), "."
    if hrc.is_hrc(document):
        return hrc.read_players(document, most, paste)
    table = yield from columns.table_of_json(text, document, paste, "file_without_stacks")
    check_length(len(table.rows), most)
    return (yield from _checked((yield from columns.read_seats(table, paste)), paste))


def _from_hand(pasted: PastedHand, paste: Paste) -> Work[Players]:
    paste.account.format = pasted.room
    paste.warn("stacks_before_hand")
    if pasted.follows_others:
        paste.warn("last_hand_used")
    typed = []
    for texts in (pasted.above, pasted.below):
        lines = [Line(number, text, text) for number, text in enumerate(texts, 1)]
        typed.append((yield from read_stack_lines(lines, paste)) if lines else [])
    seats = [Seat(Line(0, name, name), name, chips) for name, chips in pasted.seats]
    seats = typed[0] + seats + typed[1]
    players = yield from _players(seats, (yield from _chips(seats, paste)), paste)
    heads = pasted.hand and pasted.hand.bounties
    if heads and any(typed):
        paste.warn("hand_bounties_unused")
    bounties = list(map(float, heads)) if heads and not any(typed) else None
    currency = currency_sign(pasted.hand.currency) if pasted.hand else ""
    return replace(players, hand=pasted, one_table=True, bounties=bounties, currency=currency)


def _checked(seats: list[Seat], paste: Paste) -> Work[Players]:
    numbers = yield from _chips(seats, paste)
    if any(seat.name for seat in seats):
        kept = stack_checks.without_strays(seats, numbers, paste)
        if len(kept) < len(seats):  # a prize's cents say nothing about how chips are written
            seats, numbers = kept, (yield from _chips(kept, paste))
        stack_checks.question_rows(seats, [number.value for number in numbers], paste)
    else:
        paste.question_bare([seat.chips for seat in seats], numbers)
    if len(seats) < 3 or not any(seat.name for seat in seats):  # else their rows were questioned
        paste.question_scale([seat.chips for seat in seats], numbers)
    stack_checks.question_columns([number.value for number in numbers], paste)
    in_blinds = all_in_blinds([seat.in_blinds for seat in seats])
    if len(set(shares := [number.percent for number in numbers])) > 1:
        row = shares.index(True)
        raise InputError("unexpected_percent", row=row + 1, text=seats[row].chips)
    players = yield from _players(seats, numbers, paste)
    chips = sum((number.value for number in numbers), Decimal())
    return stack_checks.held_to_notes(replace(players, in_blinds=in_blinds), chips, paste)


def _chips(seats: list[Seat], paste: Paste) -> Work[list[Number]]:
    return paste.amounts([seat.chips for seat in seats], Quantity.COUNT)


def _players(seats: list[Seat], numbers: list[Number], paste: Paste) -> Work[Players]:
    names = yield from each(lambda seat: clean_name(seat.name), seats)
    heads, bounties, currency = [seat.bounty for seat in seats], None, ""
    if any(heads):
        if not all(heads):
            raise InputError("bounty_missing", row=heads.index("") + 1)
        amounts = yield from paste.amounts(heads, Quantity.MONEY)
        bounties, currency = [plain(amount.value) for amount in amounts], one_unit(amounts)
    paste.close(chips := [number.value for number in numbers])
    named = names if any(names) else None
    return Players(list(map(plain, chips)), named, bounties=bounties, currency=currency)


def _bare_numbers(lines: list[Line], most: int) -> Work[list[str] | None]:
    """The entries, if the text has no names and is not a numbered table."""
    text = "\n".join(line.raw.strip() for line in lines)
    if not re.match(r"[^\w{]*(?:[0-9]|$)", lines[0].text):
        return None
    if len(lines) == 1 and len(text) <= LONGEST_LINE and _IN_BLINDS.fullmatch(text):
        return re.findall(r"[0-9][0-9.,]*", text)
    rows = [re.split(r"[\t;|]", line.text.strip("|; "), maxsplit=1) for line in lines]
    numbered = min(len(rows), *map(len, rows)) > 1 and is_numbering([row[0] for row in rows])
    if numbered or re.search(r"[^\W\d_]{5}", text):
        return None
    entries = split_list(text, 1 if re.fullmatch(r"[0-9]{1,2}(?:,[0-9]{3})+", text) else 2)
    if all(len(entry) > 2 for entry in entries[1::2]):  # `1 5 2 3` may be four stacks in blinds
        entries = unnumbered(entries)
    check_length(len(entries), most * len(lines))
    numbers = sum((yield from each(is_number, entries)))
    # One stray word in a single line of numbers is a slip, for the number reader to name.
    slip = len(lines) == 1 and numbers * 2 > len(entries)
    return entries if numbers == len(entries) or slip else None
