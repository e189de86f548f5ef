"""The rows of a bet slip, sent as objects or pasted as a table."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from oddsmith.api import readers
from oddsmith.api.notes import Notes
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.api.staking import _bet as bet
from oddsmith.api.staking._prices import bare_style, read_line, read_prices
from oddsmith.api.staking._sharp import Asker
from oddsmith.errors import InputError, blaming, in_row
from oddsmith.reading.asking import reply_to
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import Quantity, quote
from oddsmith.reading.odds import read_odds
from oddsmith.reading.slip import MOST_BETS, SIDES, read_slip
from oddsmith.reading.vocabulary import Vocabulary, vocabularies
from oddsmith.staking.sharp import SUSPECT_EDGE, SharpLine
from oddsmith.staking.slip import SlipRow, look_alikes, unmarked_hedges
from oddsmith.staking.wager import PUSHES, Push, Wager
from oddsmith.views.staking.portfolio import Written
from oddsmith.work import Work

_NAMES, _PUSHES = (vocabularies("slip")[subject] for subject in ("slip names", "slip pushes"))
_QUARTER = re.compile(r"\d[.,][27]5\b")
_NO_DRAW = re.compile(rf"(?i)(?<![^\W\d]){_NAMES.pattern('no_draw')}(?!\w)")


def _label(raw: object, field: str, notes: Notes) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int | float):
        raise InputError("not_text")
    return clean_name(quote(raw)[:200])


def _word(known: Vocabulary) -> Reader[str]:
    def read(raw: object, field: str, notes: Notes) -> str:
        if meaning := known.meaning(quote(raw)):
            return meaning
        raise InputError("not_a_choice", text=quote(raw))

    return Reader("one of " + ", ".join(known), read, accepts="str")


class SlipEntry(Request):
    odds: object = required(bet.ODDS, "Your price")
    win_probability: Fraction | None = optional(bet.CHANCE, "That the selection wins, even if laid")
    line: Sequence[object] | None = optional(bet.LINE, "Or a sharp line on every outcome")
    outcome: int = bet.OUTCOME
    fair_odds: object = optional(bet.ODDS, "Or a price without any margin")
    edge: Fraction | None = optional(bet.EDGE, "Or the edge, before commission")
    push_probability: Fraction | None = bet.PUSH_PROBABILITY
    push_is: str | None = optional(_word(_PUSHES), "What landing on the line does")
    commission: Fraction = bet.COMMISSION
    side: str | None = optional(_word(SIDES), "Backed or laid")
    name: str = optional(Reader("text", _label, accepts="str"), "The selection", "")
    event: str = optional(
        Reader("text", _label, accepts="str"), "Its outcomes exclude each other", ""
    )
    moves_with: str = optional(Reader("text", _label, accepts="str"), "Taken at their worst", "")
    placed: Fraction | None = optional(readers.exact(Quantity.MONEY, at_least=0), "The stake")

    def chances(self, odds: Fraction, style: str) -> tuple[Fraction, Push]:
        """Of a full win and of a push, where there is no sharp line."""
        if self.push_is and self.push_probability is None:
            raise InputError("push_needs_chance", "push_probability")
        push = Push(self.push_probability or Fraction(0), self.push_is or "refund")
        if self.edge is not None:
            return push.win_at_edge(self.edge, odds, lay=self.side == "lay"), push
        if self.fair_odds is not None:
            return push.win_at(1 / read_odds(self.fair_odds, style=style).decimal), push
        return self.win_probability or Fraction(0), push


_ENTRIES = readers.records(SlipEntry, most=MOST_BETS)


def _read_entries(raw: object, field: str, notes: Notes) -> Work[list[SlipEntry]]:
    if (
        isinstance(raw, list)
        and raw
        and all(isinstance(r, dict) and r and "odds" not in r for r in raw)
    ):
        raw = json.dumps(raw, default=str)  # records under an export's own headers
    rows = (yield from read_slip(raw, field, notes)) if isinstance(raw, str) else raw
    return _ENTRIES.now(rows, field, notes)


SLIP: Reader[list[SlipEntry]] = Reader(
    f"{_ENTRIES.takes}; or a pasted table", _read_entries, accepts="Data"
)


class Slip(NamedTuple):
    rows: list[SlipRow]
    written: list[Written]


def read_rows(entries: list[SlipEntry], style: str, method: str, notes: Notes) -> Work[Slip]:
    """With prices and chances worked out. An error names the row and the column."""
    bare, rows, written = _style(entries, style, notes), [], []
    high: list[int] = []
    for number, entry in enumerate(entries, 1):
        _settle_side(entry, notes)
        _settle_push(entry, number, notes)
        with in_row("bets", number):
            entry.one_of("win_probability", "line", "fair_odds", "edge")
            with blaming("odds"):
                odds, line = read_odds(entry.odds, style=bare).decimal, None
            if entry.line:
                prices = read_line(entry.line, style, Notes())
                line = SharpLine(prices, entry.outcome, entry.push_is, entry.push_probability)
        if line:
            asker = Asker(notes, "bets", number)
            asker.confirm_whole(line)
            line = line if entry.placed else asker.with_outcome_meant(line, odds, method)
            high += [number] * line.has_high_margin
        with in_row("bets", number):
            lay = entry.side == "lay"
            chance, push = line.chances(method, lay=lay) if line else entry.chances(odds, bare)
            wager = Wager(odds, chance, entry.commission, lay, push).checked()
        is_draw = _NAMES.meaning(entry.name) == "draw"
        placed = entry.placed or None
        rows.append(SlipRow(wager, entry.name, entry.event, entry.moves_with, placed, is_draw))
        quoted = [*map(quote, entry.line or ())]
        by_price = not line and entry.win_probability is None
        written.append(Written(quote(entry.odds), bare, quoted, line, by_price))
        yield number / len(entries)
    if high:
        notes.warn("slip_margin_high", rows=_listed(high))
    if rare := [n for n, own in enumerate(zip(rows, entries, strict=True), 1) if _is_rare(*own)]:
        notes.warn("slip_edge_rare", rows=_listed(rare))
    return Slip(_linked(rows, notes), written)


def _style(entries: list[SlipEntry], style: str, notes: Notes) -> str:
    """How the bare numbers among the prices and the fair prices are read."""
    prices, fair = [entry.odds for entry in entries], [entry.fair_odds for entry in entries]
    for column, written in (("odds", prices), ("fair_odds", [price or "1/1" for price in fair])):
        with in_row("bets"), blaming(column):
            read_prices(written, style)
    if style != "standard":
        return style
    chances = [None if entry.placed else entry.win_probability for entry in entries]
    return bare_style([*prices, *filter(None, fair)], chances, "bets", notes)


def _settle_side(entry: SlipEntry, notes: Notes) -> None:
    """“Lay Owls” may be a lay, or a horse."""
    first, _, rest = entry.name.partition(" ")
    if entry.side is None and rest and _NAMES.meaning(first) == "lay":
        name, text = f"side of {entry.name}", entry.name
        entry.side = reply_to(
            "slip_side", ("lay", "back"), notes, "bets", name=name, scope="", text=text
        )
        entry.name = rest if entry.side == "lay" else entry.name


def _settle_push(entry: SlipEntry, number: int, notes: Notes) -> None:
    """What a push does is asked where the row's other cells speak against the default."""
    said_none, quarter = entry.push_is == "none", bool(_QUARTER.search(entry.name))
    entry.push_is = None if said_none else entry.push_is
    if entry.push_probability:
        in_doubt = said_none or quarter
    else:
        in_doubt = len(entry.line or ()) == 3 and (quarter or bool(_NO_DRAW.search(entry.name)))
    if in_doubt and not entry.push_is:
        text = entry.name or f"#{number}"
        entry.push_is = reply_to(
            "slip_push", PUSHES, notes, "bets", name=f"push {number}", scope=text, text=text
        )


def _linked(rows: list[SlipRow], notes: Notes) -> list[SlipRow]:
    """Rows that the user confirms to be on one selection, or on one event, are marked so."""
    for alike in look_alikes(rows):
        numbers, first = _listed([index + 1 for index in alike]), rows[alike[0]]
        name = next((rows[index].name for index in alike if rows[index].name), f"#{numbers}")
        options = ("one", "several")
        reply = reply_to(
            "slip_selection",
            options,
            notes,
            "bets",
            name=f"rows {numbers}",
            scope=name,
            rows=numbers,
        )
        for index in alike if reply == "one" else ():
            wager = replace(rows[index].wager, chance=first.wager.chance)
            event = first.event or f"{name} ({numbers})"
            rows[index] = replace(rows[index], wager=wager, name=name, event=event)
    for rivals in [*unmarked_hedges(rows)]:
        numbers, match = _listed([index + 1 for index in rivals]), rows[rivals[0]].moves_with
        scope, options = str([match, *(rows[i].name for i in rivals)]), ("yes", "no")
        name = f"hedge {numbers}"
        reply = reply_to("slip_hedge", options, notes, "bets", name=name, scope=scope, rows=numbers)
        for index in rivals if reply == "yes" else ():
            rows[index] = replace(rows[index], event=f"{match} ({numbers})")
    return rows


def _is_rare(row: SlipRow, entry: SlipEntry) -> bool:
    """Far beyond the edges that bettors find. A placed bet's price is old, so it may be."""
    bet = row.wager
    if row.placed or not bet.fair_odds:
        return bet.lay and not row.placed
    better = bet.fair_odds / bet.odds if bet.lay else bet.odds / bet.fair_odds
    return better > (1 + SUSPECT_EDGE if entry.line else 2)


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))
