"""Prizes by place, from numbers, a lobby, a spreadsheet, HRC or a PokerStars summary.

The last two are known by their signatures, and never reach a looser reader.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from oddsmith.errors import InputError
from oddsmith.icm.prizes import Payouts as Payouts
from oddsmith.reading import hrc
from oddsmith.reading.json_rows import read_json
from oddsmith.reading.lists import split_list
from oddsmith.reading.numbers import CURRENCY, Number, Quantity, is_number
from oddsmith.reading.pasted import Paste, each, has_columns
from oddsmith.reading.payout_lines import (
    Tier,
    bare_prize,
    is_list,
    is_one_prize,
    one_each,
    read_payout_lines,
    read_places,
    without_titles,
)
from oddsmith.reading.roles import account_for, mostly
from oddsmith.reading.stack_table import fold_cells
from oddsmith.reading.tables import Row, Table, match_columns
from oddsmith.reading.vocabulary import LOBBY_COLUMNS
from oddsmith.work import Work


_MOST_LINES = 200_000  # ranges reach further
_JSON = re.compile(r'\s*(?:\{|\[\s*[\[{"])')
_SAME_CURRENCY = {"usd": "$", "us$": "$", "eur": "€", "gbp": "£", "rub": "₽", "руб": "₽", "р": "₽"}


def read_payouts(text: str, most: int, paste: Paste) -> Work[Payouts]:
    text = re.sub(r"(?m)^```\w*\r?$", "", text.lstrip("\ufeff"))  # as a chat wraps it
    if _JSON.match(text):
        tiers, structure = yield from _from_json(text, paste)
        payouts = yield from _from_tiers(tiers, most, paste)
        if structure:
            return replace(payouts, bounty_paid=structure.bounty_paid, total_chips=structure.chips)
        return payouts
    if "PokerStars Tournament #" in text:
        return (yield from _from_summary(text, paste))
    lines = yield from paste.lines(text, min(most, _MOST_LINES))
    lines = fold_cells(lines, paste) or lines
    body = without_titles(lines, paste) if not has_columns(lines[:1]) else lines
    if len(body) > 1 and (yield from is_list(body)):
        tiers = one_each(split_list("\n".join(line.text for line in body)))
    elif len(body) > 1 and has_columns(body) and not all((yield from each(is_one_prize, body))):
        tiers = yield from _from_table((yield from paste.table(body)), paste)
    else:
        tiers = yield from read_payout_lines(body, paste)
    payouts = yield from _from_tiers(tiers, most, paste)
    total, stated = sum(payouts.prizes, Decimal()), paste.stated
    alike = [n for n in stated["total"] + stated["prizes"] if n.percent == payouts.percent]
    paste.check_total(alike, total)
    paid = next((int(number.value) for number in stated["paid"] if not number.percent), None)
    if paid and paid != (count := len(payouts.prizes)):
        paste.warn("unlike_stated_places", stated=paid, count=count)
    return payouts


def read_prizes(entries: Sequence[object], counts: Sequence[int], paste: Paste) -> Work[Payouts]:
    """Each entry is the prize of so many places."""
    for row, entry in enumerate(entries, 1):
        if isinstance(entry, str) and re.search(r"^[x×х#№]|[0-9] ?[x×х]$", entry[:200]):
            raise InputError("not_a_payout", row=row, text=entry)
    column = yield from paste.amounts(entries, Quantity.MONEY)
    units = sorted(set(map(_unit, column)) - {""})
    if len(units) > 1:
        raise InputError("mixed_prize_units", first=units[0], second=units[1])
    prizes: list[Decimal] = []
    for written, count in zip(column, counts, strict=True):
        prizes += [written.value] * count
    unit = "".join(units)
    return Payouts(prizes, unit == "%", unit.strip("%"))


def _from_tiers(tiers: list[Tier], most: int, paste: Paste) -> Work[Payouts]:
    """They must cover the places from the first, each once."""
    expected = 1
    for row, tier in sorted(enumerate(tiers, 1), key=lambda entry: entry[1].first):
        if not 1 <= tier.first <= tier.last:
            raise InputError("not_places", row=row, text=f"{tier.first}-{tier.last}")
        if tier.last > most:
            raise InputError("too_many", limit=most, count=max(other.last for other in tiers))
        if tier.first < expected:
            raise InputError("place_twice", row=row, place=tier.first)
        if tier.first > expected:
            raise InputError("place_missing", row=row, place=expected)
        expected = tier.last + 1
    tiers = sorted(tiers)
    counts = [tier.last - tier.first + 1 for tier in tiers]
    payouts = yield from read_prizes([tier.prize for tier in tiers], counts, paste)
    paste.close(len(payouts.prizes), float(sum(payouts.prizes)))
    return payouts


def _from_summary(text: str, paste: Paste) -> Work[Payouts]:
    from oddsmith.reading.hands.summary import read_summaries

    summaries = yield from read_summaries(text)
    if not summaries or not (first := summaries[0]).prizes:
        raise InputError("file_without_prizes")
    if (count := len(summaries)) > 1:
        paste.warn("first_structure_used", count=count, text=first.tournament)
    paste.account.format = "PokerStars"
    paste.close(len(first.prizes), float(sum(first.prizes)))
    return Payouts(first.prizes, first.unit == "%", first.unit.strip("%"))


def _from_json(text: str, paste: Paste) -> Work[tuple[list[Tier], hrc.Structure | None]]:
    document, paste.mark = read_json(text), "."
    found = list(hrc.structures(document))
    if found and not _holds_rows((first := found[0]).prizes):
        if len(found) > 1:
            paste.warn("first_structure_used", count=len(found), text=first.name)
        paste.account.format = hrc.NAME if hrc.is_hrc(document) else None
        return (yield from _by_first_place(first.prizes, paste)), first
    if isinstance(document, dict) and document and all(map(read_places, document)):
        return (yield from _by_first_place(document, paste)), None
    if hrc.is_hrc(document):
        raise InputError("file_without_prizes")
    return (yield from _from_table((yield from paste.json_table(text, document)), paste)), None


def _holds_rows(prizes: Any) -> bool:
    return isinstance(prizes, list) and isinstance(prizes[0], dict | list)


def _by_first_place(prizes: Any, paste: Paste) -> Work[list[Tier]]:
    """A place that a structure skips takes the prize listed above it."""
    if isinstance(prizes, list):
        return one_each([str(prize) for prize in prizes])
    places = yield from each(read_places, list(prizes))
    tiers = []
    for row, (span, (key, prize)) in enumerate(zip(places, prizes.items(), strict=True), 1):
        if not span or not isinstance(prize, str):
            raise InputError("not_a_payout", row=row, text=key)
        tiers.append(Tier(*span, prize))
    tiers.sort()
    gaps = [i for i, following in enumerate(tiers[1:]) if following.first > tiers[i].last + 1]
    for index in gaps:
        tiers[index] = tiers[index]._replace(last=tiers[index + 1].first - 1)
    if gaps:
        paste.warn("structure_gaps")
    return tiers


def _from_table(table: Table, paste: Paste) -> Work[list[Tier]]:
    known = match_columns(table.header or [], LOBBY_COLUMNS)
    ends = (table.rows[0], table.rows[-1])
    free = [index for index in range(table.width) if index not in known.values()]
    starts = (i for i in free for row in ends if (read_places(row.cells[i]) or [0])[0] == 1)
    place = known.get("place", next(starts, None) if table.width > 1 else None)
    prize = known.get("prize")
    if prize is None:
        prize = _prize_column(table, [i for i in free if i != place], known.get("share"))
    header = table.header[prize] if table.header else ""
    quantity = known.get("quantity") if place is None else None
    tiers: list[Tier] = []

    def read(row: Row) -> None:
        cell, after = bare_prize(row.cells[prize]), tiers[-1].last if tiers else 0
        count = (1, 1) if quantity is None else read_places(row.cells[quantity])
        following = count and (after + 1, after + count[0])
        places = following if place is None else read_places(row.cells[place])
        end = read_places(row.cells[known["last"]]) if "last" in known else None
        if not places or len(row.cells) > table.width or not cell:
            raise InputError("not_a_payout", row=row.number, text=" ".join(row.cells))
        unit = "%" * ("%" not in cell and ("%" in header or prize == known.get("share")))
        tiers.append(Tier(places[0], (end or places)[1], cell + unit))

    yield from each(read, table.rows)
    used = [index for index in (place, prize, quantity, known.get("last")) if index is not None]
    shares = [index for index in free if "%" in table.rows[0].cells[index]]
    harmless = [*shares, *(index for role, index in known.items() if role != "bounty")]
    account_for(table, used, paste.account, paste.notes, paste.field, harmless)
    return tiers


def _prize_column(table: Table, free: list[int], share: int | None) -> int:
    """The only column of numbers, or the only one in money."""
    holds_prizes = mostly(lambda cell: is_number(bare_prize(cell)))
    columns = [i for i in free if table.sample(i) and holds_prizes(table.sample(i))]
    top = table.rows[0].cells
    if not columns and share is None:
        raise InputError("not_a_payout", row=1, text=" ".join(top))
    in_money = [i for i in columns if re.search(CURRENCY, top[i], re.IGNORECASE)]
    columns = in_money or [i for i in columns if "%" not in top[i]] or columns or [share or 0]
    if len(columns) > 1:
        raise InputError("which_prize_column")
    return columns[0]


def _unit(number: Number) -> str:
    word = "руб" if number.currency.startswith("руб") else number.currency.rstrip(".")
    return "%" if number.percent else _SAME_CURRENCY.get(word, word.upper())
