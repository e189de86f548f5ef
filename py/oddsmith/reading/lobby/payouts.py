"""Prizes by place, from numbers, a lobby, a spreadsheet, HRC or a PokerStars summary.

The last two are known by their signatures, and never reach a looser reader.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from oddsmith.errors import InputError
from oddsmith.icm.prizes import Payouts
from oddsmith.icm.tiers import check_places
from oddsmith.reading.asking import chosen
from oddsmith.reading.files import plain_text
from oddsmith.reading.lists import split_list
from oddsmith.reading.lobby import hrc
from oddsmith.reading.lobby.notes import after_label, is_note_above, role_of
from oddsmith.reading.lobby.paste import JSON, YEAR, Line, Paste, are_round, one_unit
from oddsmith.reading.lobby.payout_lines import (
    NEXT_PLACE,
    Tier,
    bare_prize,
    counted,
    is_prize,
    placed,
    read_places,
)
from oddsmith.reading.lobby.rows import Rows, by_role, read_rows
from oddsmith.reading.numbers import Quantity, has_currency, is_number, read_number
from oddsmith.reading.vocabulary import currency_sign
from oddsmith.work import Work, each

_MOST_LINES = 200_000  # ranges reach further
_MOST_SUMMED = 5000
_BARE_PLACE = re.compile(r"[0-9]+(?:[,|\t]| ?\||\s+[^-:=\sa-zа-я])")  # or else a first prize


def read_payouts(text: str, most: int, paste: Paste) -> Work[Payouts]:
    if JSON.match(text := plain_text(text)) and (file := hrc.read_structure(text, paste)):
        payouts = yield from from_tiers(file.tiers, most, paste)
        payouts = replace(payouts, bounty_paid=file.bounty_paid, total_chips=file.chips)
    elif "PokerStars Tournament #" in text:
        payouts = _from_summary(text, paste)
    else:
        lines = _lines((yield from read_rows(text, min(most, _MOST_LINES), paste)), paste)
        payouts = yield from from_tiers((yield from _tiers(_paired(lines), paste)), most, paste)
    stated, prizes = paste.stated, payouts.prizes
    totals = [n for n in stated["total"] + stated["prizes"] if n.percent == payouts.percent]
    paste.hold_to("unlike_stated_total", totals, sum(prizes, Decimal()))
    places = [n for n in stated["paid"] if not n.percent]
    paste.hold_to("unlike_stated_places", places, Decimal(len(prizes)))
    paste.close(prizes)
    return payouts


def read_prizes(entries: Sequence[object], paste: Paste) -> Work[Payouts]:
    """One amount each, all in one unit."""
    for row, entry in enumerate(entries, 1):
        if isinstance(entry, str) and re.search(r"^[x×х#№]|[0-9] ?[x×х]$", entry[:200]):
            raise InputError("not_a_payout", row=row, text=entry)
    column = yield from paste.amounts(entries, Quantity.MONEY)
    return Payouts.in_unit([number.value for number in column], one_unit(column))


def from_tiers(tiers: list[Tier], most: int, paste: Paste) -> Work[Payouts]:
    check_places([(tier.first, tier.last) for tier in tiers], most)
    payouts = yield from read_prizes([tier.prize for tier in tiers], paste)
    by_place: list[Decimal] = []
    for tier, prize in sorted(zip(tiers, payouts.prizes, strict=True)):
        by_place += [prize] * (tier.last - tier.first + 1)
    return replace(payouts, prizes=by_place)


def _from_summary(text: str, paste: Paste) -> Payouts:
    from oddsmith.reading.summaries import read_summaries

    summaries = list(read_summaries(text))
    summary = summaries and summaries[paste.which_of([it.id for it in summaries])]
    if not summary or not summary.prizes:
        raise InputError("file_without_prizes")
    paste.account.format = "PokerStars"
    return Payouts.in_unit(summary.prizes, currency_sign(summary.currency.lower()))


def _lines(rows: Rows, paste: Paste) -> list[Line]:
    """A tier to a line, as one would type it."""
    header, lines = rows
    while lines[1:] and is_note_above(lines[0], header) and not _is_tier(lines[0].text):
        paste.leave_out(lines.pop(0), "row_lobby_note")
    if len(lines) == 1 and not header.cells:
        return paste.unskipped(_one_line(lines[0], paste))
    cells = [cell for line in lines for cell in line.cells if cell]
    ends = (read_places(line.cells[0]) for line in (lines[0], lines[-1]) if line.cells)
    is_table = header.cells or any(places and places[0] == 1 for places in ends)
    if not is_table and all(is_prize(cell) and "%" not in cell for cell in cells) and _falls(cells):
        parts = (line.in_parts(list(filter(None, line.cells))) or [line] for line in lines)
        return paste.unskipped([part for wrapped in parts for part in wrapped])
    named = by_role(rows, {"place", "last", "quantity", "prize", "share"}, paste)
    is_share = any("%" in name and role_of(name) == "prize" for name in header.cells)
    cut = [_cells(line, cells, is_share) for line, cells in zip(lines, named, strict=True)]
    prizes = paste.one_of("which_prize_column", [amounts for _, amounts in cut])
    typed = zip(lines, cut, prizes, strict=True)
    return [line._replace(text=it + prize) if prize else line for line, (it, _), prize in typed]


def _cells(line: Line, named: dict[str | None, str], is_share: bool) -> tuple[str, list[str]]:
    """What stands before a row's prize, and the cells that could be that prize."""
    cells = named[None].split("\t") if named else list(filter(None, line.cells))
    has_place = "place" not in named and len(cells) > (not named) and read_places(cells[0])
    if not (named or has_place) and re.match(r"[0-9]+\S* ", line.text) and placed(line.text):
        return "", []  # `3-5 Otter, $70` is read whole
    place = cells.pop(0) if has_place else named.get("place")
    before = f"{place}-{named['last']}: " if named.get("last") else f"{place}: " if place else ""
    if not place and "quantity" in named:
        before = f"{named['quantity']} x "
    cells = [named["prize"]] if "prize" in named else cells
    amounts = list(filter(is_prize, map(bare_prize, cells)))
    if is_share or (not amounts and "prize" not in named and named.get("share")):
        amounts = [named.get("prize", named.get("share", "")).removesuffix("%") + "%"]
    money = list(filter(has_currency, amounts))
    return before, money or [it for it in amounts if "%" not in it] or amounts


def _is_tier(text: str) -> bool:
    return bool(placed(text) or counted(text) or re.match(r"\W?[0-9]", text))


def _one_line(line: Line, paste: Paste) -> list[Line]:
    """`1st $900, 2nd $600`, or `Payouts: 50/30/20`."""
    text = after_label(line.text)
    pieces = [piece.strip() for piece in NEXT_PLACE.split(text) if piece.strip()]
    if re.fullmatch(r"(?:[0-9.]{1,20}%? ?- ?){2,}[0-9.]+%?", text):
        return line.in_parts(re.split(" ?- ?", text))
    if len(pieces) == 1 and placed(text) and re.search(r"\D(?: [1-9][0-9]{2}){3}$", text):
        raise InputError("list_ambiguous", text=text)  # `1st 500 300 200`
    is_placed = pieces and placed(pieces[0]) and not _BARE_PLACE.match(pieces[0])
    if not (is_placed or any(map(counted, pieces[:50]))):
        fewest = 2 if re.fullmatch(r"[0-9]{2},[0-9]{2}", text) else 1
        pieces = split_list(text, fewest, paste.field, paste.notes, falling=True)
    return line.in_parts(pieces)


def _paired(lines: list[Line]) -> list[Line]:
    """Places and prizes by turns. No second prize is larger than a first of 1."""
    places, prizes = [read_places(line.text) or (0, 0) for line in lines[:100:2]], lines[1::2]
    in_order = all(below[0] == above[1] + 1 for above, below in pairwise([(0, 0), *places]))
    if len(lines) % 2 or not (in_order and all(is_prize(bare_prize(it.text)) for it in prizes)):
        return lines
    if not prizes or (lines[0].text == "1" and _falls(["1", prizes[0].text])):
        return lines
    pairs = zip(lines[::2], prizes, strict=True)
    return [place._replace(text=f"{place.text}: {prize.text}") for place, prize in pairs]


def _tiers(lines: list[Line], paste: Paste) -> Work[list[Tier]]:
    is_bare = all((yield from each(lambda line: is_prize(bare_prize(line.text)), lines)))
    if is_bare and not _is_numbered(lines, paste):
        return _one_each(lines, paste)
    readings = yield from each(lambda line: placed(line.text), lines)
    has_counts = any(counted(line.text) for line in lines[:50])
    for line in (line for line, found in zip(lines, readings, strict=True) if not found):
        if not (is_prize(bare_prize(line.text)) or counted(line.text)):
            raise paste.unreadable("not_a_payout", line)
    tiers: list[Tier] = []
    for line, found, below in zip(lines, readings, [*readings[1:], []], strict=True):
        after, text = tiers[-1].last if tiers else 0, bare_prize(line.text)
        if counts := counted(line.text):
            found = [Tier(after + 1, after + count, prize) for count, prize in counts]
        elif is_prize(text) and not (is_bare or any(tier.first == after + 1 for tier in found)):
            found = [Tier(after + 1, after + 1, text)] if has_counts else []
        elif below:  # `3 - 5 700` is three prizes or one, and the next place says which
            found = [tier for tier in found if tier.last + 1 == below[0].first] or found
        elif tiers[1:] and tiers[0].last == 1 and re.match(r"1\S* - ", lines[0].text):
            found = found[:1]
        if not found:
            raise paste.unreadable("not_a_payout", line)
        options, said = list(map(str, found)), {"name": line.key, "text": line.text}
        tiers.append(found[chosen("which_places", options, paste.notes, paste.field, **said)])
    return tiers


def _is_numbered(lines: list[Line], paste: Paste) -> bool:
    """`1 900` above `2 600` is a place and its prize, since prizes never rise."""
    cut = [tiers[0] for line in lines[:9] if (tiers := placed(line.text))]
    places, prizes = [tier.first for tier in cut], [tier.prize for tier in cut]
    count = list(range(1, max(2, len(lines[:9])) + 1))
    if places == count[::-1] and _falls(prizes[::-1]):
        return paste.is_numbered(prizes[::-1], [line.text for line in lines])
    return places == count


def _one_each(lines: list[Line], paste: Paste) -> list[Tier]:
    """Bare amounts, from first place down."""
    prizes = [bare_prize(line.text) for line in lines]
    lacks_sign = len(lines) > 2 and list(map(has_currency, prizes[:3])) == [False, True, True]
    # A buy-in above the prizes is smaller than the next figure, from which they fall.
    is_small = len(lines) > 2 and not _falls(prizes[:2]) and _falls(prizes[1:3])
    is_small = is_small and not _falls(prizes[::-1])
    if lines[1:] and not lines[0].part and (lacks_sign or is_small or YEAR.fullmatch(prizes[0])):
        paste.doubt("line_may_be_a_note", lines[0])
    values = _values(prizes[:_MOST_SUMMED])
    is_sum = values[3:] and values[0] == sum(values[1:]) != 50  # as a first prize of 50% is
    if is_sum and not are_round(list(map(float, values))):
        paste.doubt("prize_may_be_a_total", lines[0])
    if not _falls(prizes[-2:]):
        readings = {"reversed": "; ".join(prizes[::-1]), "as_listed": "; ".join(prizes)}
        if not _falls(prizes[::-1]):
            paste.doubt("prize_may_be_a_total", lines[-1])
        elif paste.choose("prizes_reversed", readings) == "reversed":
            prizes.reverse()
    return [Tier(place, place, prize) for place, prize in enumerate(prizes, 1)]


def _falls(prizes: list[str]) -> bool:
    return (values := _values(prizes)) == sorted(values, reverse=True)


def _values(prizes: list[str]) -> list[Decimal]:
    return [read_number(text, Quantity.MONEY).value for text in prizes if is_number(text)]
