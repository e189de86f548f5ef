"""Players and their chips, from numbers, named lines, a lobby, a spreadsheet, HRC or a hand.

A hand history and an HRC file are known by their signatures, and never reach a looser reader.
"""

import math
import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal

from oddsmith.errors import InputError
from oddsmith.reading.account import Notices
from oddsmith.reading.files import plain_text
from oddsmith.reading.hand_history import PastedHand, read_pasted_hand
from oddsmith.reading.lists import split_list
from oddsmith.reading.lobby import hrc
from oddsmith.reading.lobby.notes import has_lobby_word, is_header, role_of
from oddsmith.reading.lobby.paste import JSON, YEAR, Line, Paste, one_unit
from oddsmith.reading.lobby.rows import Rows, by_role, read_rows, without_notes
from oddsmith.reading.lobby.stack_lines import (
    BLINDS,
    STACK,
    Seat,
    is_numbering,
    players_on,
    read_seat,
)
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import Quantity, has_currency, plain
from oddsmith.reading.players import Players
from oddsmith.reading.poker_units import without_blinds
from oddsmith.reading.vocabulary import currency_sign, vocabularies
from oddsmith.work import Work, each

_FINISHED = vocabularies("lobby")["finished players"]
_FINISH = re.compile(r"\W(\w+(?: out)?)(?: (?:in )?[0-9]+(?:st|nd|rd|th))?\)?$")
_RANK = re.compile(r"([#№]?[0-9]{1,5}\.?):? +(?![-:=]|0[0-9])(?=.*[0-9])")
_SPACED = re.compile(r"[0-9]{1,3} [1-9][0-9]{2}\b")  # its first digits could be something else
_TIME = re.compile(r"(?i)\b[0-9]{1,2}(?::[0-5][0-9]| ?[hч] ?[0-9]{1,2} ?[mм])$")
_POSITIONS = re.compile(r"(?i)[sb]b|[мб]б|(?:small|big) blind")
_ENDS = 3  # rows at either end, where a lobby puts its notes
_BY_CHANCE = 20  # figures of so few steps, such as 5000, 3000 and 2000, often tie or add up


def read_stacks(text: str, most: int, field: str, notes: Notices) -> Work[Players]:
    text, paste = plain_text(text), Paste("players", notes, field)
    if hand := read_pasted_hand(text):
        return (yield from _from_hand(hand, paste))
    if JSON.match(text) and (players := hrc.read_players(text, most, paste)):
        return players
    rows = yield from read_rows(text, most, paste)
    seats = _with_one_figure((yield from _seats(rows, paste)), rows.header, paste)
    seats = _without_prizes(_with_names_settled(seats, paste), paste)
    _ask_about_notes(seats, rows.header, paste)
    players = yield from _players(seats, paste)
    _ask_about_coincidences(seats, players.stacks, paste)
    return _held_to_notes(players, paste)


def _from_hand(pasted: PastedHand, paste: Paste) -> Work[Players]:
    paste.account.format = pasted.room
    paste.notes.warn(
        "last_hand_used" if pasted.follows_others else "stacks_before_hand", paste.field
    )
    above, below = (
        [read_seat(Line(0, text)) for text in it] for it in (pasted.above, pasted.below)
    )
    dealt = [Seat(Line(0, name), name, [chips], head) for name, chips, head in pasted.seats]
    seats = _with_names_settled(list(filter(None, [*above, *dealt, *below])), paste)
    players = yield from _players(seats, paste)
    return replace(players, hand=pasted, one_table=True, currency=currency_sign(pasted.currency))


def _seats(rows: Rows, paste: Paste) -> Work[list[Seat]]:
    if len(rows.lines) == 1 and not rows.header.cells:
        rows = rows._replace(lines=(yield from _one_line(rows.lines[0], paste)))
    named = by_role(rows, {"name", "chips", "blinds", "bounty", "prize", "status"}, paste)
    lines, seats = _without_ranks(rows.lines, paste), []
    in_blinds = any(re.search(rf"(?i)\({BLINDS}\)", name) for name in rows.header.cells)

    def read(at: int) -> None:
        line, cells = lines[at], named[at]
        chips = cells.get("chips", cells.get(None) or cells.get("blinds", "")).strip("-")
        said = [chips, cells.get("status", "")] if cells else _FINISH.findall(line.text[-40:])
        if any(map(_FINISHED.meaning, said)) or (
            "chips" in cells and not chips and cells.get("prize")
        ):
            paste.leave_out(line, "row_finished")
            return
        seat = read_seat(Line(0, chips, chips.split("\t")) if cells else line)
        if seat and cells and not (seat.name and "chips" in cells):
            unit = "bb" * (in_blinds if "chips" in cells else chips == cells.get("blinds"))
            figures = [figure.removesuffix(unit) + unit for figure in seat.figures]
            name = cells.get(
                "name", (cells[None].partition("\t")[0] if "chips" in cells else seat.name)
            )
            seats.append(Seat(line, name, figures, cells.get("bounty", "").strip("-")))
        elif seat and not cells:
            seats.append(seat)
        elif seats or line is lines[-1] or not _is_title(line, rows.header):
            raise paste.unreadable("no_chips_in_line", line)
        else:
            paste.leave_out(line, "row_lobby_note")

    yield from each(read, range(len(lines)))
    return seats


def _is_title(line: Line, header: Line) -> bool:
    """For a line without chips above every player. `Otter:` only lacks its own."""
    is_apart = line.number < header.number or (has_lobby_word(line.text) and not line.cells)
    return is_apart or not (re.search(r"[0-9]|^\S+:$", line.text) or (header.cells and line.cells))


def _one_line(line: Line, paste: Paste) -> Work[list[Line]]:
    """A whole list, perhaps after its name: `Stacks: 500 300 200`."""
    label, _, rest = line.text.partition(":")
    text = rest.strip() if rest and is_header(Line(0, label)) else line.text
    pieces, bare = players_on(text), re.sub(rf"(?i) ?({BLINDS})[ ,]*", r"\1;", text)
    if (
        len(pieces) == 1
        and re.match(r"\W*[0-9][^:]*$", text)
        and not re.search(r"[^\W\d]{4}", text)
    ):
        fewest = 1 if re.fullmatch(r"[0-9]{1,2}(?:,[0-9]{3})+", text) else 2
        pieces = split_list(bare, fewest, paste.field, paste.notes)
        ranks, amounts = pieces[::2], pieces[1::2]
        counts_up = len(ranks) == len(amounts) > 1 and is_numbering(ranks)
        if counts_up and (
            ranks[0] == "1." or (ranks[0] == "1" and paste.is_numbered(amounts, pieces))
        ):
            pieces = amounts
    return (yield from without_notes(paste.unskipped(line.in_parts(pieces)), paste))


def _without_ranks(lines: list[Line], paste: Paste) -> list[Line]:
    """`1 Otter 500`, or a first column that counts up. `1 500` and `2 300` could be either."""
    cut = {at: found for at, line in enumerate(lines) if (found := _after_rank(line))}
    ranks = [rank for rank, _ in cut.values()]
    if 2 * len(cut) <= max(2, len(lines)) or not is_numbering(ranks):
        return lines
    ranked = [cut[at][1] if at in cut else line for at, line in enumerate(lines)]
    if not all(_SPACED.match(lines[at].text) for at in cut):
        return ranked
    texts = ([line.text for line in it] for it in (ranked, lines))
    return (
        ranked
        if len(cut) == len(lines) and ranks[0] == "1" and paste.is_numbered(*texts)
        else lines
    )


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
    at = (
        None
        if wraps
        else paste.which_figure("which_chips_column", likely, "all_are_stacks" * is_list)
    )
    if at is None:
        return [seat._replace(figures=[figure]) for seat in seats for figure in seat.figures]
    chips = [figures[min(at, len(figures) - 1)] for figures in likely]
    is_headed = "bounty" in map(role_of, header.text.split()) and not header.cells
    others = [seat.figures.copy() for seat in seats]
    for figures, stack in zip(others, chips, strict=True):
        figures.remove(stack)
        figures[:] = [
            it for it in figures if has_currency(it) or (is_headed and it[-1] not in "b%")
        ]
    at = (
        paste.which_figure("which_bounty_column", others, "no_bounty_column")
        if others and all(others)
        else None
    )
    return [
        seat._replace(
            figures=[stack], bounty=seat.bounty if at is None else heads[min(at, len(heads) - 1)]
        )
        for seat, stack, heads in zip(seats, chips, others, strict=True)
    ]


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
            is_name = paste.choose("name_or_chips", readings, line.key, text=line.text) == "name"
        return seat._replace(name=f"{name} {first}", figures=[rest]) if is_name else seat

    return list(map(settled, seats))


def _players(seats: list[Seat], paste: Paste) -> Work[Players]:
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
    return Players(
        list(map(plain, chips)),
        names if any(names) else None,
        bounties=[plain(bounty.value) for bounty in bounties] or None,
        currency=one_unit(bounties),
        in_blinds=in_blinds,
    )


def _without_prizes(seats: list[Seat], paste: Paste) -> list[Seat]:
    """Money among chips may be a finished player's prize. Some rooms write all chips as money."""
    money = [seat for seat in seats if seat.name and has_currency(seat.figures[0])]
    if 0 < len(money) < len(seats):
        readings = {"money_is_a_prize": "", "money_is_chips": ""}
        if paste.choose("money_among_chips", readings, text=money[0].line.text) != "money_is_chips":
            for seat in money:
                paste.leave_out(seat.line, "row_finished")
            return [seat for seat in seats if not has_currency(seat.figures[0])]
    return seats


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
        is_year = YEAR.fullmatch(seat.figures[0]) and not (row or header.cells or line.part)
        if is_worded or is_year or line.number < header.number or _TIME.search(line.text):
            paste.doubt("line_may_be_a_note", line)
    for seat in seats:
        if re.search(STACK, seat.name) and not (
            seat.line.cells or f"{seat.name}:" in seat.line.text
        ):
            paste.doubt("figure_in_name", seat.line)


def _ask_about_coincidences(seats: list[Seat], stacks: list[float], paste: Paste) -> None:
    """A row at either end that repeats the others' sum, their largest stack or their smallest."""
    rows = list(zip(seats, stacks, strict=True))
    repeats = Counter((seat.name, chips) for seat, chips in rows if seat.name)
    if twice := [seat.line for seat, chips in rows if repeats[seat.name, chips] > 1]:
        paste.doubt("player_twice", twice[-1])
    if len(rows) < 3:
        return
    step = math.gcd(*(round(100 * chips) for chips in stacks)) / 100
    is_sign = max(stacks) > _BY_CHANCE * step
    for (seat, chips), is_asked in ((rows[-1], is_sign or seats[0].name), (rows[0], is_sign)):
        if is_asked and chips and math.isclose(2 * chips, sum(stacks)):
            paste.doubt("line_may_be_a_total", seat.line)
    for extreme in (max(stacks), min(stacks)) if is_sign else ():
        pair = [row for row, (seat, chips) in enumerate(rows) if chips == extreme and seat.name]
        # Equal stacks of a ranked list stand side by side, and those of a table in its cells.
        if len(pair) == 2 and extreme and (pair[0] < 2 or pair[1] >= len(rows) - 2):
            lines = [seats[row].line for row in pair]
            if all(len(line.cells) < 3 for line in lines):
                paste.doubt("line_may_repeat", *lines)


def _held_to_notes(players: Players, paste: Paste) -> Players:
    """More players left than are listed, with their chips, are the rest of the field."""
    stated, count = paste.stated, len(players.stacks)
    left, totals = sum(int(number.value) for number in stated["left"][:1]), stated["total"]
    averages = [
        number._replace(value=number.value * max(left, count)) for number in stated["average"]
    ]
    if left > count:
        total = next((float(number.value) for number in totals + averages), None)
        return replace(players, players_left=left, total_chips=total)
    paste.hold_to("unlike_stated_players", stated["left"] or stated["players"], Decimal(count))
    if not players.in_blinds:
        chips = Decimal(paste.account.total or 0)
        paste.hold_to("unlike_stated_total", totals, chips)
        paste.hold_to(
            "unlike_stated_average", [] if totals else stated["average"], chips / max(1, count)
        )
    return players
