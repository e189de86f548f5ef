"""Players and their chips, from numbers, named lines, a lobby, a spreadsheet, HRC or a hand.

A hand history and an HRC file are known by their signatures, and never reach a looser reader.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal

from oddsmith.errors import InputError
from oddsmith.icm.field import ListedStacks
from oddsmith.poker.hand import Hand
from oddsmith.reading import hrc
from oddsmith.reading.hand_history import PastedHand, read_pasted_hand
from oddsmith.reading.json_rows import read_json
from oddsmith.reading.lists import split_list
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import Number, Quantity, is_number, plain, tidy
from oddsmith.reading.pasted import (
    LONGEST_LINE,
    Line,
    Paste,
    check_length,
    each,
    has_columns,
    is_heading,
    sounds_like_a_note,
)
from oddsmith.reading.stack_lines import BLINDS, ENDS_IN_CHIPS, Seat, is_numbering, read_stack_lines
from oddsmith.reading.stack_table import MOST_CELLS, fold_cells, read_stack_table
from oddsmith.work import Work


@dataclass(frozen=True)
class Players(ListedStacks):
    given_names: list[str] | None = None  # with "" for a player who has none
    hand: PastedHand | None = None  # that the stacks were read from

    @property
    def names(self) -> list[str]:
        given = self.given_names or [""] * len(self.stacks)
        return [name or f"Player {row}" for row, name in enumerate(given, 1)]

    def played_hand(self) -> tuple[Hand | None, int]:
        """The hand that the stacks were pasted from, and the row of its first player."""
        hand = self.hand.hand if self.hand else None
        if not hand:
            return None, 1
        rows, count = range(len(self.stacks)), len(hand.stacks)
        first = next((i for i in rows if self.stacks[i : i + count] == hand.stacks), None)
        return (None, 1) if first is None else (hand, first + 1)


_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_REPORTED_SEAT = re.compile(rf"(?im) [0-9][0-9.,kкm]{{0,20}} ?\([0-9.,]+ ?{BLINDS}\) *\r?$")
_OPENS_WITH_NUMBER = re.compile(r"[^\w{]*(?:[0-9]|$)")
_IN_BLINDS = re.compile(r"(?:[0-9][0-9.,]* ?(?:bbs?|бб)[\s,;/]*)+", re.IGNORECASE)
_NAME_COMMA_CHIPS = re.compile(r'[^,;|"\t]+,[0-9]+')
_NAME_COMMA_SPACE_CHIPS = re.compile(r'[^,;|"\t]*[^\W\d][^,;|"\t]*, +[0-9]{1,3}(?:,[0-9]{3})*')
_NAME_SPACE_CHIPS = re.compile(r"[^\t;|]{0,80}[^\s,;|0-9] [0-9][0-9.,]*[kкmм]?", re.IGNORECASE)
_ENDS_IN_A_UNIT = re.compile(rf"(?i)[^;|]* (?:.?[0-9.,]+ ?(?:{BLINDS}|chips|bounty)\)?|bounty .*)")
_YEAR_OR_ID = re.compile(r"20[1-3][0-9]|[#№] ?[0-9]+")


def read_stacks(text: str, most: int, paste: Paste) -> Work[Players]:
    if _JSON.match(text := text.lstrip("\ufeff")):
        return (yield from _from_json(text, most, paste))
    # A report's `Seat 1: Otter 5,000 (25 bb)` only looks like a hand.
    if not _REPORTED_SEAT.search(text, 0, 5000) and (hand := read_pasted_hand(text)):
        return (yield from _from_hand(hand, paste))
    lines = yield from paste.lines(text, most, MOST_CELLS)
    if (numbers := (yield from _bare_numbers(lines, most))) is not None:
        return (yield from _checked([Seat(lines[0], "", chips) for chips in numbers], paste))
    lines = fold_cells(lines, paste) or _with_chips_marked(lines)
    check_length(len(lines), most)
    if has_columns(lines) and not all((yield from each(_is_one_cell, lines))):
        seats = yield from read_stack_table((yield from paste.table(lines)), paste)
    else:
        seats = yield from read_stack_lines(lines, paste)
    return (yield from _checked(seats, paste))


def _from_json(text: str, most: int, paste: Paste) -> Work[Players]:
    document = read_json(text)
    if hrc.is_hrc(document):
        return Players(**hrc.read_players(document, most, paste))
    table = yield from paste.json_table(text, document)
    check_length(len(table.rows), most)
    return (yield from _checked((yield from read_stack_table(table, paste)), paste))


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
    numbers = yield from paste.amounts([seat.chips for seat in seats], Quantity.COUNT)
    players = yield from _players(seats, numbers, paste)
    heads = pasted.hand and pasted.hand.bounties
    if heads and any(typed):
        paste.warn("hand_bounties_unused")
    bounties = list(map(float, heads)) if heads and not any(typed) else None
    return replace(players, hand=pasted, one_table=True, bounties=bounties)


def _checked(seats: list[Seat], paste: Paste) -> Work[Players]:
    """Without the rows that are no stacks, and held to what the paste states."""
    numbers = yield from paste.amounts([seat.chips for seat in seats], Quantity.COUNT)
    if any(seat.name for seat in seats):
        kept = _without_strays(seats, numbers, paste)
        if len(kept) < len(seats):  # a prize's cents say nothing about how chips are written
            numbers = yield from paste.amounts([seat.chips for seat in kept], Quantity.COUNT)
        _question(seats := kept, [number.value for number in numbers], paste)
    if len({seat.in_blinds for seat in seats}) > 1:
        raise InputError("chips_and_blinds", row=[s.in_blinds for s in seats].index(True) + 1)
    players = yield from _players(seats, numbers, paste)
    stated, count, chips = paste.stated, len(seats), sum((n.value for n in numbers), Decimal())
    left = [int(number.value) for number in stated["left"] or stated["players"]]
    average = stated["average"][-1].value if stated["average"] else 0
    if left and count not in (*left, sum(left)):
        paste.warn("unlike_stated_players", stated=left[0], count=count)
        total = stated["total"][-1].value if stated["total"] else average * left[0]
        if stated["left"] and left[0] > count:
            known = float(total) if total > chips else None
            return replace(players, players_left=left[0], total_chips=known)
    elif count and not seats[0].in_blinds:
        paste.check_total(stated["total"], chips)
        if average and not stated["total"] and abs(average * count - chips) > chips / 50:
            paste.warn("unlike_stated_average", stated=float(average), mean=round(chips / count))
    return players


def _without_strays(seats: list[Seat], numbers: list[Number], paste: Paste) -> list[Seat]:
    """Money among chips is a finished player's prize, and a nameless sum of the rest a total."""
    *others, last = seats
    is_sum = len(others) > 1 and 2 * numbers[-1].value == sum(number.value for number in numbers)
    if is_sum and not last.name and all(seat.name for seat in others):
        paste.leave_out(last.line, "row_total")
        seats = others
    strays = [seat for seat, number in zip(seats, numbers, strict=False) if number.currency]
    if len(strays) in (0, len(seats)):  # some rooms write all chips as money
        return seats
    paste.warn("money_among_chips", text=strays[0].line.text, count=len(strays))
    for seat in strays:
        paste.leave_out(seat.line, "row_money", warn=False)
    return [seat for seat, number in zip(seats, numbers, strict=False) if not number.currency]


def _question(seats: list[Seat], chips: list[Decimal], paste: Paste) -> None:
    """Warns of a row that is counted, and yet may be no player."""
    named = Counter((seat.name, stack) for seat, stack in zip(seats, chips, strict=True))
    if twice := next((name for (name, _), count in named.items() if name and count > 1), None):
        paste.warn("player_twice", text=twice)
    if len(seats) < 3:
        return
    first, several_words = seats[0], " " in seats[0].name
    for row in (0, -1) if several_words else (-1,):
        if 2 * chips[row] == sum(chips):
            paste.warn("maybe_a_total", text=seats[row].line.text)
    ends = seats[:3] + seats[3:][-3:]
    odd = [seat for seat in ends if sounds_like_a_note(seat.name)]
    only_label = [seat for seat in seats if ":" in seat.line.text] == [first]
    if several_words and (only_label or _YEAR_OR_ID.fullmatch(first.chips)):
        odd = [first]
    if 0 < len(odd) < len(ends):
        paste.warn("maybe_a_note", text=odd[0].line.text)


def _players(seats: list[Seat], numbers: list[Number], paste: Paste) -> Work[Players]:
    names = yield from each(lambda seat: clean_name(seat.name), seats)
    heads, bounties = [seat.bounty for seat in seats], None
    if any(heads):
        if not all(heads):
            raise InputError("bounty_missing", row=heads.index("") + 1)
        bounties = [plain(n.value) for n in (yield from paste.amounts(heads, Quantity.MONEY))]
    paste.close(len(seats), float(sum(number.value for number in numbers)))
    stacks = [plain(number.value) for number in numbers]
    return Players(stacks, names if any(names) else None, bounties=bounties)


def _bare_numbers(lines: list[Line], most: int) -> Work[list[str] | None]:
    """The entries, if the text has no names and is not a numbered table."""
    text = "\n".join(line.raw.strip() for line in lines)
    if len(lines) == 1 and len(text) <= LONGEST_LINE and _IN_BLINDS.fullmatch(text):
        return re.findall(r"[0-9][0-9.,]*", text)
    if not _OPENS_WITH_NUMBER.match(lines[0].text) or re.search(r"[^\W\d_]{5}", text):
        return None
    rows = [line.text.strip("|; ").replace(";", "\t").replace("|", "\t") for line in lines]
    tabbed = len(rows) > 1 and all("\t" in row for row in rows)
    if tabbed and is_numbering([row.partition("\t")[0] for row in rows]):
        return None
    entries = split_list(text, 1 if re.fullmatch(r"[0-9]{1,2}(?:,[0-9]{3})+", text) else 2)
    check_length(len(entries), most * len(lines))
    numbers = sum((yield from each(is_number, entries)))
    # One stray word in a single line of numbers is a slip, for the number reader to name.
    slip = len(lines) == 1 and numbers * 2 > len(entries)
    return entries if numbers == len(entries) or slip else None


def _with_chips_marked(lines: list[Line]) -> list[Line]:
    """One player to a line, with a colon where a comma or a tab only ends the name."""
    texts = [line.text.removesuffix(",") for line in lines]
    if len(lines) == 1:
        return [Line(lines[0].number, text, text) for text in _one_line_list(texts[0])]
    if all(map(_NAME_COMMA_CHIPS.fullmatch, texts)) and re.search(r",[0-9]{4}", "\n".join(texts)):
        texts = [text.replace(",", ": ") for text in texts]
    elif all(len(text) < 100 and _NAME_COMMA_SPACE_CHIPS.fullmatch(text) for text in texts):
        texts = [text.replace(",", ":", 1) for text in texts]
    elif _is_partly_tabbed(texts):
        texts = [text.replace("\t", ": ") for text in texts]
    else:
        return [line._replace(text=text) for line, text in zip(lines, texts, strict=True)]
    return [Line(line.number, text, text) for line, text in zip(lines, texts, strict=True)]


def _one_line_list(line: str) -> list[str]:
    """`Otter 5000, Wren 3000`, or the same with nothing between."""
    cut = re.split(r"[;/|]|, (?!bounty|баунти)", line)
    if len(pieces := [piece.strip() for piece in cut if piece.strip()]) > 1:
        return pieces
    words = line.split()
    if len(words) % 2 or any(map(is_number, words[::2])) or not all(map(is_number, words[1::2])):
        pieces = re.split(r"(?<=[0-9]{3}) +(?=[^\W\d])(?!bounty|баунти)", line)
        return pieces if all(map(ENDS_IN_CHIPS.search, pieces)) else [line]
    return [f"{name} {chips}" for name, chips in zip(words[::2], words[1::2], strict=True)]


def _is_partly_tabbed(texts: list[str]) -> bool:
    """Two columns from a spreadsheet, with more players typed above or below."""
    typed = [text for text in texts if "\t" not in text]
    pasted = [text.partition("\t")[2] for text in texts if "\t" in text]
    both = bool(typed and pasted)
    return both and all(map(ENDS_IN_CHIPS.search, typed)) and all(map(is_number, pasted))


def _is_one_cell(line: Line) -> bool:
    """The commas and quotes are the name's own. Before a colon, so is any delimiter."""
    if "\t" in line.raw.strip(" ") or len(text := line.text) > LONGEST_LINE:
        return False
    if _NAME_SPACE_CHIPS.fullmatch(text) and not re.search(r"[0-9],[^0-9]", text):
        return True
    _, colon, chips = tidy(text).rpartition(":")
    if is_number(chips) or (colon and not chips.strip()) or _ENDS_IN_A_UNIT.fullmatch(text):
        return True
    return not has_columns([line]) and (is_heading(text) or not re.search(r"\s\s", text))
