"""Players and their chips, from numbers, named lines, a lobby, a spreadsheet, HRC or a hand.

A hand history and an HRC file are known by their signatures, and never reach a looser reader.
"""

import math
import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from oddsmith.errors import InputError
from oddsmith.reading.account import Notices
from oddsmith.reading.files import plain_text
from oddsmith.reading.lists import split_list
from oddsmith.reading.lobby import hrc
from oddsmith.reading.lobby.hand import read_last_hand
from oddsmith.reading.lobby.notes import (
    after_label,
    has_lobby_word,
    is_note_above,
    is_title,
    role_of,
)
from oddsmith.reading.lobby.paste import JSON, YEAR, Line, Paste, are_round, one_unit
from oddsmith.reading.lobby.rows import Rows, by_role, read_rows, without_notes
from oddsmith.reading.lobby.stack_lines import BLINDS, STACK, Seat, players_on, read_seat
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import Quantity, has_currency, plain
from oddsmith.reading.players import Players
from oddsmith.reading.poker_units import without_blinds
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.work import Work, each

_FINISHED = vocabularies("lobby")["finished players"]
_FINISH = re.compile(r"\W(\w+(?: out)?)(?: (?:in )?[0-9]+(?:st|nd|rd|th))?\)?$")
_RANK = re.compile(r"([#№]?[0-9]{1,5})[.:]? +(?![-:=]|0[0-9])(?=.*[0-9])")
_SPACED = re.compile(r"[0-9]{1,3} [1-9][0-9]{2}\b")  # its first digits could be something else
_TIME = re.compile(r"(?i)\b[0-9]{1,2}(?::[0-5][0-9]| ?[hч] ?[0-9]{1,2} ?[mм])$")
_MONEY = re.compile(r"(?<![^ (\[])[$€£][0-9](?:[0-9.,]*[0-9])?(?![^ )\]])")
_POSITIONS = re.compile(r"(?i)[sb]b|[мб]б|(?:small|big) blind")
_IN_BLINDS = re.compile(rf"(?i)\({BLINDS}\)")
_ENDS = 3  # rows at either end, where a lobby puts its notes


def read_stacks(text: str, most: int, field: str, notes: Notices) -> Work[Players]:
    text, paste = plain_text(text), Paste("players", notes, field)
    if hand := read_last_hand(text, paste):
        return (yield from _players(_with_names_settled(hand[0], paste), hand[1], paste))
    if JSON.match(text) and (players := hrc.read_players(text, most, paste)):
        return players
    rows = yield from read_rows(text, most, paste)
    seats = _with_one_figure((yield from _seats(rows, paste)), rows.header, paste)
    seats = _without_prizes(seats, paste)
    _ask_about_notes(seats, rows.header, paste)
    seats = _with_names_settled(seats, paste)
    players = yield from _players(seats, Players([]), paste)
    _ask_about_coincidences(seats, players.stacks, paste)
    _ask_about_titles(seats, rows.header, paste)
    return _held_to_notes(players, paste)


def _seats(rows: Rows, paste: Paste) -> Work[list[Seat]]:
    header, lines = rows
    if len(lines) == 1 and not header.cells:
        lines = yield from _one_line(lines[0], paste)
    wanted = {"name", "chips", "blinds", "bounty", "prize", "status"}
    named, lines = by_role(Rows(header, lines), wanted, paste), _without_ranks(lines, paste)
    seats: list[Seat] = []

    def read(at: int) -> None:
        line, cells = lines[at], named[at]
        said = [cells.get("chips", ""), cells.get("status", ""), *_FINISH.findall(line.text[-40:])]
        is_paid = cells.get("prize") and cells.get("chips") in ("", "-")
        if is_paid or any(map(_FINISHED.meaning, said)):
            paste.leave_out(line, "row_finished")
        elif seat := _under_header(line, cells, header) if cells else read_seat(line):
            seats.append(seat)
        elif not seats and is_note_above(line, header):
            paste.leave_out(line, "row_lobby_note")
        else:
            raise paste.unreadable("no_chips_in_line", line)

    yield from each(read, range(len(lines)))
    return seats


def _under_header(line: Line, cells: dict[str | None, str], header: Line) -> Seat | None:
    """Without a column of chips they are among the unknown ones, or else in big blinds."""
    chips = cells.get("chips", cells[None] or cells.get("blinds", ""))
    seat = read_seat(Line(0, chips, chips.split("\t")))
    if not seat or (seat.name and "chips" in cells):
        return None
    in_blinds = _IN_BLINDS.search(header.text) if "chips" in cells else not cells[None]
    figures = [it.removesuffix("bb") + "bb" if in_blinds else it for it in seat.figures]
    name = cells.get("name", cells[None].partition("\t")[0] if "chips" in cells else seat.name)
    return Seat(line, name, figures, cells.get("bounty", "").strip("-"))


def _one_line(line: Line, paste: Paste) -> Work[list[Line]]:
    text = after_label(line.text)
    pieces, is_bare = players_on(text), re.fullmatch(r"\W*[0-9](?!.*[^\W\d]{4})[^:]*", text)
    if len(pieces) == 1 and is_bare:
        fewest = 1 if re.fullmatch(r"[0-9]{1,2}(?:,[0-9]{3})+", text) else 2
        text = re.sub(rf"(?i) ?({BLINDS})[ ,]*", r"\1;", text)
        pieces = split_list(text, fewest, paste.field, paste.notes)
        ranks, amounts = pieces[::2], pieces[1::2]
        first = ranks[0] if len(ranks) == len(amounts) > 1 and _is_numbering(ranks) else ""
        if first == "1." or (first == "1" and paste.is_numbered(amounts, pieces)):
            pieces = amounts
    return (yield from without_notes(paste.unskipped(line.in_parts(pieces)), paste))


def _without_ranks(lines: list[Line], paste: Paste) -> list[Line]:
    """`1 Otter 500`, or a first column that counts up. `1 500` and `2 300` could be either."""
    cut = {at: found for at, line in enumerate(lines) if (found := _after_rank(line))}
    ranks = [rank for rank, _ in cut.values()]
    if 2 * len(cut) <= max(2, len(lines)) or not _is_numbering(ranks):
        return lines
    ranked = [cut[at][1] if at in cut else line for at, line in enumerate(lines)]
    if not all(_SPACED.match(lines[at].text) for at in cut):
        return ranked
    texts = ([line.text for line in it] for it in (ranked, lines))
    return ranked if ranks[0] == "1" and paste.is_numbered(*texts) else lines


def _after_rank(line: Line) -> tuple[str, Line] | None:
    first, *cells = filter(None, line.cells or [line.text])
    if cells and first.strip("#№.").isdecimal():
        return first, line._replace(cells=cells) if cells[1:] else Line(line.number, cells[0])
    rank = _RANK.match(line.text)
    return rank and (rank[1], line._replace(text=line.text[rank.end() :]))


def _with_one_figure(seats: list[Seat], header: Line, paste: Paste) -> list[Seat]:
    """Of several figures in a row, the user says which are the chips, and which the bounties."""
    likely = [seat.likely() for seat in seats]
    is_list = not any(seat.name for seat in seats) and max(map(len, likely), default=0) > 1
    wraps = is_list and len(set(map(len, likely))) > 1
    if wraps and (spaced := next((it for row in likely for it in row if " " in it), None)):
        raise InputError("list_ambiguous", text=spaced)
    chips = [] if wraps else paste.one_of("which_chips_column", likely, "all" * is_list)
    if not chips:
        return [seat._replace(figures=[figure]) for seat in seats for figure in seat.figures]
    is_headed = not header.cells and "bounty" in map(role_of, header.text.split())
    others = [
        [it for it in seat.figures if it != stack and (is_headed or has_currency(it))]
        or _MONEY.findall(seat.name)
        for seat, stack in zip(seats, chips, strict=True)
    ]
    heads = paste.one_of("which_bounty_column", others, "none") if any(others) else []
    rows = zip(seats, chips, heads or [seat.bounty for seat in seats], strict=True)
    return [seat._replace(figures=[stack], bounty=head) for seat, stack, head in rows]


def _with_names_settled(seats: list[Seat], paste: Paste) -> list[Seat]:
    """`Team 7 500` is 7,500 chips only where other lines show that spaces mark thousands."""
    names = Counter(seat.name.rstrip("0123456789 ") for seat in seats)
    grouped = [s.figures[0] for s in seats if re.search(r"[0-9] [0-9]{3}", s.figures[0])]
    is_usual = any(" 0" in chips for chips in grouped) or 2 * len(grouped) > max(2, len(seats))

    def settled(seat: Seat) -> Seat:
        line, name, (chips,), _ = seat
        if not (name and _SPACED.match(chips) and f"{name} {chips}" in line.text) or line.cells:
            return seat
        first, rest = chips.split(" ", 1)
        readings = {"chips": f"{name}: {chips}", "name": f"{name} {first}: {rest}"}
        is_name = names[name] > 1 and int(first) <= max(10, len(seats))  # `Player 2 500`
        if not (is_name or is_usual):
            is_name = (
                paste.choose("name_or_chips", readings, name=line.key, text=line.text) == "name"
            )
        return seat._replace(name=f"{name} {first}", figures=[rest]) if is_name else seat

    return list(map(settled, seats))


def _players(seats: list[Seat], stated: Players, paste: Paste) -> Work[Players]:
    figures, in_blinds = without_blinds([seat.figures[0] for seat in seats])
    numbers = yield from paste.amounts(figures, Quantity.COUNT)
    if len(set(shares := [number.percent for number in numbers])) > 1:
        row = shares.index(True)
        raise InputError("unexpected_percent", row=row + 1, text=seats[row].figures[0])
    names = yield from each(lambda seat: clean_name(seat.name), seats)
    heads = [seat.bounty for seat in seats] if any(seat.bounty for seat in seats) else []
    if not all(heads):
        raise InputError("bounty_missing", row=heads.index("") + 1)
    bounties = yield from paste.amounts(heads, Quantity.MONEY)
    paste.close(chips := [number.value for number in numbers])
    return replace(
        stated,
        stacks=list(map(plain, chips)),
        given_names=names if any(names) else None,
        bounties=[plain(bounty.value) for bounty in bounties] or None,
        currency=stated.currency or one_unit(bounties),
        in_blinds=in_blinds,
    )


def _without_prizes(seats: list[Seat], paste: Paste) -> list[Seat]:
    """Money among chips may be a finished player's prize. Some rooms write all chips as money."""
    money = [seat for seat in seats if seat.name and has_currency(seat.figures[0])]
    kinds = ["prize", "chips"] if 0 < len(money) < len(seats) else []
    if not kinds or paste.choose("money_among_chips", kinds, text=money[0].line.text) == "chips":
        return seats
    for seat in money:
        paste.leave_out(seat.line, "row_finished")
    return [seat for seat in seats if not has_currency(seat.figures[0])]


def _ask_about_notes(seats: list[Seat], header: Line, paste: Paste) -> None:
    """A line that reads as a player, and yet shows a sign of being something else."""
    ends = seats[:_ENDS] + seats[_ENDS:][-_ENDS:]
    by_position = len(ends) > 1 and any(re.match(r"(?i)utg|btn|bu$|dealer", s.name) for s in ends)
    for row, seat in enumerate(ends):
        line = seat.line
        if header.cells and len(list(filter(None, line.cells))) > 2:
            continue
        is_blind = bool(_POSITIONS.fullmatch(seat.name))
        is_worded = not by_position if is_blind else has_lobby_word(seat.name)
        is_outer = row in (0, len(ends) - 1) and not (header.cells or line.part)
        is_year = is_outer and YEAR.fullmatch(seat.figures[0])
        if is_worded or is_year or line.number < header.number or _TIME.search(line.text):
            paste.doubt("line_may_be_a_note", line)
    unmarked = (s for s in seats if not (s.line.cells or f"{s.name}:" in s.line.text))
    lines = [seat.line for seat in unmarked if re.search(STACK, seat.name)]
    for line in lines[:1] if len(lines) == len(seats) else lines:  # one answer does for a layout
        paste.doubt("figure_in_name", line)


def _ask_about_titles(seats: list[Seat], header: Line, paste: Paste) -> None:
    """A line at either end that is named as tournaments are, or is laid out unlike the players.

    A small figure is no sign: lists often start or end with a short stack.
    """
    for seat, *rest in (seats, seats[::-1]) if len(seats) > 2 else ():
        if header.cells and seat.line.cells:
            continue
        gap, *gaps = (abs(a.line.number - b.line.number) for a, b in pairwise([seat, *rest]))
        is_apart = gap > max(gaps) and not paste.account.unused_count
        is_unlike = _is_bare(seat) and not any(map(_is_bare, rest))
        lacks_name = not seat.name and all(other.name for other in rest)
        if is_title(seat.name) or lacks_name or (seat is seats[0] and (is_apart or is_unlike)):
            paste.doubt("line_may_be_a_note", seat.line)


def _is_bare(seat: Seat) -> bool:
    return not seat.line.cells and seat.line.text == f"{seat.name} {seat.figures[0]}"


def _ask_about_coincidences(seats: list[Seat], stacks: list[float], paste: Paste) -> None:
    """A row at either end that repeats the others' sum, mean, largest stack or smallest."""
    rows = list(zip(seats, stacks, strict=True))
    repeats = Counter((seat.name, chips) for seat, chips in rows if seat.name)
    if twice := [seat.line for seat, chips in rows if repeats[seat.name, chips] > 1]:
        paste.doubt("player_twice", twice[-1])
    if len(rows) < 3:
        return
    is_sign, mean = not are_round(stacks), sum(stacks) / len(stacks)
    for (seat, chips), is_asked in ((rows[-1], is_sign or seats[0].name), (rows[0], is_sign)):
        if is_asked and chips and math.isclose(2 * chips, sum(stacks)):
            paste.doubt("line_may_be_a_total", seat.line)
        if is_sign and seat.name and chips > 100 and abs(chips - mean) < 1 < max(stacks) - mean:
            paste.doubt("line_may_be_the_average", seat.line)
    extremes = [min(stacks), max(stacks)]
    is_sign |= sorted(stacks[:2]) == extremes and all(stacks.count(it) == 2 for it in extremes)
    is_sign |= "skip" in paste.spec.get("lines", {}).values()  # one note seldom comes alone
    for extreme in extremes[::-1] if is_sign else ():
        pair = [row for row, (seat, chips) in enumerate(rows) if chips == extreme and seat.name]
        lines = [seats[row].line for row in pair if len(seats[row].line.cells) < 3]
        if len(pair) == len(lines) == 2 and extreme and (pair[0] < 2 or pair[1] >= len(rows) - 2):
            paste.doubt("line_may_repeat", *lines)


def _held_to_notes(players: Players, paste: Paste) -> Players:
    """More players left than are listed, with their chips, are the rest of the field."""
    stated, count = paste.stated, len(players.stacks)
    left, totals = int(stated["left"][0].value) if stated["left"] else 0, stated["total"]
    averages, chips = [] if totals else stated["average"], Decimal(paste.account.total or 0)
    if left > count:
        said = [number.value for number in totals] + [it.value * left for it in averages]
        return replace(players, players_left=left, total_chips=float(said[0]) if said else None)
    paste.hold_to("unlike_stated_players", stated["left"] or stated["players"], Decimal(count))
    if count and not players.in_blinds:
        paste.hold_to("unlike_stated_total", totals, chips)
        paste.hold_to("unlike_stated_average", averages, chips / count)
    return replace(players, players_left=count) if left else players


def _is_numbering(cells: list[str]) -> bool:
    """Ranks, or the seats of one table."""
    marks = [cell.strip("#№.") for cell in cells]
    if not marks or not all(re.fullmatch(r"[0-9]{1,5}", mark) for mark in marks):
        return False
    ranks = [int(mark) for mark in marks]
    consecutive = ranks[-1] - ranks[0] == len(ranks) - 1 and (len(ranks) > 2 or ranks[0] == 1)
    return ranks == sorted(set(ranks)) and (ranks[-1] <= 10 or consecutive)
