"""Prizes by place, from numbers, a lobby, a spreadsheet, HRC or a PokerStars summary.

The last two are known by their signatures, and never reach a looser reader. The readers of tables
and files are imported late, so that a typed list does not wait for them.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from oddsmith.errors import InputError
from oddsmith.icm.prizes import Payouts
from oddsmith.icm.tiers import check_places
from oddsmith.reading.files import plain_text
from oddsmith.reading.lists import split_list
from oddsmith.reading.lobby import payout_lines
from oddsmith.reading.lobby.folded import fold_cells
from oddsmith.reading.lobby.paste import JSON, Paste, has_columns, one_unit
from oddsmith.reading.lobby.payout_lines import Tier
from oddsmith.reading.numbers import Quantity
from oddsmith.work import Work, each

_MOST_LINES = 200_000  # ranges reach further


def read_payouts(text: str, most: int, paste: Paste) -> Work[Payouts]:
    if JSON.match(text := plain_text(text)):
        payouts = yield from _from_json(text, most, paste)
    elif "PokerStars Tournament #" in text:
        payouts = yield from _from_summary(text, paste)
    else:
        payouts = yield from _from_tiers((yield from _tiers(text, most, paste)), most, paste)
    stated = paste.stated
    alike = [n for n in stated["total"] + stated["prizes"] if n.percent == payouts.percent]
    paste.check_total(alike, sum(payouts.prizes, Decimal()))
    paid = next((int(number.value) for number in stated["paid"] if not number.percent), None)
    if paid and paid != (count := len(payouts.prizes)):
        paste.warn("unlike_stated_places", stated=paid, count=count)
    paste.close(payouts.prizes)
    return payouts


def read_prizes(entries: Sequence[object], paste: Paste) -> Work[Payouts]:
    """One amount each, all in one unit."""
    for row, entry in enumerate(entries, 1):
        # As a number, `10x` or `#1` would pass for an amount.
        if isinstance(entry, str) and re.search(r"^[x×х#№]|[0-9] ?[x×х]$", entry[:200]):
            raise InputError("not_a_payout", row=row, text=entry)
    column = yield from paste.amounts(entries, Quantity.MONEY)
    paste.question_bare(texts := list(map(str, entries)), column)
    paste.question_scale(texts, column)
    return Payouts.in_unit([number.value for number in column], one_unit(column))


def _tiers(text: str, most: int, paste: Paste) -> Work[list[Tier]]:
    lines = yield from paste.lines(text, min(most, _MOST_LINES))
    lines = fold_cells(lines, paste) or lines
    if not has_columns(lines[:1]):
        lines = paste.below_titles(lines, payout_lines.count_titles(lines))
    if len(lines) == 1:
        return (yield from payout_lines.read_line(lines[0], paste))
    texts = [line.text for line in lines]
    if (yield from payout_lines.is_list(texts)):
        return payout_lines.one_each(split_list("\n".join(texts)))
    if has_columns(lines) and not all((yield from each(payout_lines.is_one_tier, texts))):
        from oddsmith.reading.lobby.columns import read_tiers, table_of_lines

        return (yield from read_tiers((yield from table_of_lines(lines, paste)), paste))
    return (yield from payout_lines.read_lines(texts, paste))


def _from_tiers(tiers: list[Tier], most: int, paste: Paste) -> Work[Payouts]:
    check_places([(tier.first, tier.last) for tier in tiers], most)
    tiers = sorted(tiers)
    payouts = yield from read_prizes([tier.prize for tier in tiers], paste)
    by_place: list[Decimal] = []
    for tier, prize in zip(tiers, payouts.prizes, strict=True):
        by_place += [prize] * (tier.last - tier.first + 1)
    return replace(payouts, prizes=by_place)


def _from_summary(text: str, paste: Paste) -> Work[Payouts]:
    from oddsmith.reading.hands.summary import read_summaries

    summaries = yield from read_summaries(text)
    if not summaries or not (first := summaries[0]).prizes:
        raise InputError("file_without_prizes")
    if (count := len(summaries)) > 1:
        paste.warn("first_structure_used", count=count, text=first.tournament)
    paste.account.format = "PokerStars"
    return Payouts.in_unit(first.prizes, first.unit)


def _from_json(text: str, most: int, paste: Paste) -> Work[Payouts]:
    from oddsmith.reading.json_rows import read_json
    from oddsmith.reading.lobby import columns, hrc

    document, paste.mark = read_json(text), "."
    if structure := (yield from hrc.read_structure(document, paste)):
        payouts = yield from _from_tiers(structure.tiers, most, paste)
        return replace(payouts, bounty_paid=structure.bounty_paid, total_chips=structure.chips)
    table = yield from columns.table_of_json(text, document, paste, "file_without_prizes")
    return (yield from _from_tiers((yield from columns.read_tiers(table, paste)), most, paste))
