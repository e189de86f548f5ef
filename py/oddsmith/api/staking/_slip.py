"""The rows of a bet slip, sent as objects or pasted as a table."""

from collections.abc import Sequence
from fractions import Fraction

from oddsmith.api import readers
from oddsmith.api.notes import Notes
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.api.staking._bet import CHANCE, COMMISSION, LINE, ODDS, read_line
from oddsmith.errors import InputError, blaming, in_row
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import Quantity, quote
from oddsmith.reading.odds import Odds, read_prices
from oddsmith.reading.slip import MOST_BETS, read_slip
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.staking.margin import checked_chances
from oddsmith.staking.portfolio import row_numbers
from oddsmith.staking.slip import SlipRow
from oddsmith.work import Work

SIDES = vocabularies("logs")["sides"]


def _label(raw: object, field: str, notes: Notes) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int | float):
        raise InputError("not_text")
    return clean_name(quote(raw)[:200])


def _side(raw: object, field: str, notes: Notes) -> str:
    if side := SIDES.meaning(quote(raw)):
        return side
    raise InputError("not_a_choice", text=quote(raw))


class SlipEntry(Request):
    odds: object = required(ODDS, "Your price")
    win_probability: Fraction | None = optional(CHANCE, "That the selection wins, even if laid")
    line: Sequence[object] | None = optional(LINE, "Or a sharp line on every outcome")
    outcome: int = optional(readers.whole(at_least=1), "The selection's place in it", 1)
    fair_odds: object = optional(ODDS, "Or a price without any margin")
    commission: Fraction = COMMISSION
    side: str = optional(Reader("back or lay", _side), "Backed or laid", "back")
    name: str = optional(Reader("text", _label), "The selection", "")
    event: str = optional(Reader("text", _label), "Its outcomes exclude each other", "")
    moves_with: str = optional(Reader("text", _label), "Taken at their worst", "")
    placed: Fraction | None = optional(readers.exact(Quantity.MONEY, at_least=0), "The stake")

    def chance(self, fair: Odds | None, style: str, method: str, notes: Notes) -> Fraction:
        self.one_of("win_probability", "line", "fair_odds")
        if self.line is None:
            return 1 / fair.decimal if fair else self.win_probability or Fraction()
        line, lay = read_line(self.line, style, notes), self.side == "lay"
        return checked_chances(line, self.outcome, method, notes.warn, lay=lay)[self.outcome - 1]

    def row(self, odds: Fraction, chance: Fraction) -> SlipRow:
        line = list(map(quote, self.line or ()))
        return SlipRow(
            odds,
            chance,
            self.commission,
            lay=self.side == "lay",
            name=self.name,
            event=self.event,
            moves_with=self.moves_with,
            placed=self.placed or None,
            written_odds=quote(self.odds),
            written_line=" ".join(line[self.outcome - 1 :] + line[: self.outcome - 1]),
        )


_ENTRIES = readers.records(SlipEntry, most=MOST_BETS)


def _read_entries(raw: object, field: str, notes: Notes) -> Work[list[SlipEntry]]:
    rows = (yield from read_slip(raw, field, notes)) if isinstance(raw, str) else raw
    return _ENTRIES.now(rows, field, notes)


SLIP: Reader[list[SlipEntry]] = Reader(f"{_ENTRIES.takes}; or a pasted table", _read_entries)


def slip_rows(
    entries: list[SlipEntry], style: str, method: str, notes: Notes
) -> Work[list[SlipRow]]:
    """With prices and chances worked out. An error names the row and the column."""
    with in_row("bets"), blaming("odds"):
        prices = read_prices([entry.odds for entry in entries], style)
    slip, american, unusual = [], [], []
    for index, (entry, price) in enumerate(zip(entries, prices, strict=True)):
        own, fair = Notes(), None
        with in_row("bets", index + 1):
            if entry.fair_odds is not None:
                with blaming("fair_odds"):  # beside `+160`, a fair `150` has lost its plus
                    fair = read_prices([entry.odds, entry.fair_odds], style)[1]
            slip.append(entry.row(price.decimal, entry.chance(fair, style, method, own)))
        american += [index] if price.maybe_american or (fair and fair.maybe_american) else []
        unusual += [index] if own.warnings else []
        yield index / len(entries)
    if american:
        notes.warn("slip_maybe_american", rows=row_numbers(american))
    if unusual:
        notes.warn("slip_line_unusual", rows=row_numbers(unusual))
    return slip
