"""Prices in a request. A bare number that has two readings is asked about."""

from collections.abc import Sequence
from fractions import Fraction

from oddsmith.api.notes import Notes
from oddsmith.errors import InputError, Question, blaming
from oddsmith.reading.lists import each_entry
from oddsmith.reading.numbers import quote, tidy
from oddsmith.reading.odds import Odds, is_in_cents, read_odds
from oddsmith.work import finish

_ABSURD = 3  # times the stake, as a bet's mean return


def read_prices(entries: Sequence[object], style: str) -> list[Odds]:
    """An error names the row."""
    return finish(each_entry(lambda entry: read_odds(entry, style=style), entries))


def bare_style(
    entries: Sequence[object], chances: Sequence[Fraction | None], field: str, notes: Notes
) -> str:
    """What the bare numbers among these readable prices are. Each may have a chance beside it."""
    if said := notes.spec(field).get("odds_format"):
        return said
    prices = read_prices(entries, "standard")
    if unsigned := [e for e, price in zip(entries, prices, strict=True) if price.maybe_american]:
        if are_american(entries, prices):
            return "american"
        raise _which_format(unsigned[0], "american", field, notes)
    if any(map(is_in_cents, entries)):
        for entry in entries:
            if quote(entry).isdigit():
                raise _which_format(entry, "cents", field, notes)
    bare = [
        (entry, price.decimal * chance, 100 / price.decimal * chance)
        for entry, price, chance in zip(entries, prices, chances, strict=False)
        if chance and not price.converted
    ]
    absurd = [entry for entry, as_odds, _ in bare if as_odds > _ABSURD]
    if absurd and all(in_cents < _ABSURD for _, _, in_cents in bare):
        raise _which_format(absurd[0], "cents", field, notes)
    return "decimal"


def are_american(entries: Sequence[object], prices: Sequence[Odds]) -> bool:
    """A spreadsheet drops the plus of +113, but keeps the minus beside it."""
    signed = any(tidy(quote(entry)).startswith(("+", "-")) for entry in entries)
    return signed and all(price.converted or price.maybe_american for price in prices)


def read_price(
    raw: object,
    field: str,
    style: str,
    notes: Notes,
    *,
    chance: Fraction | None = None,
    beside: Sequence[object] = (),
) -> Fraction:
    """As decimal odds. `beside` are other prices of the request, which have been read."""
    with blaming(field):
        odds = read_odds(raw, style=style)
        if style == "standard":
            entries = [raw, *(beside if odds.maybe_american else filter(is_in_cents, beside))]
            odds = read_odds(raw, style=bare_style(entries, [chance], field, notes))
    if isinstance(raw, str):
        notes.understood(field, float(odds.decimal), converted=odds.converted)
    return odds.decimal


def read_line(entries: Sequence[object], style: str, notes: Notes) -> list[Fraction]:
    """Decimal odds of 100 or more are long shots, which need a favourite beside them."""
    with blaming("line"):
        line = read_prices(entries, style)
        no_favourite = all(price.maybe_american for price in line) and len(line) < 100
        if style == "standard" and (no_favourite or are_american(entries, line)):
            line = read_prices(entries, "american")
    if any(isinstance(entry, str) for entry in entries):
        converted = any(price.converted for price in line)
        notes.understood("line", [float(price.decimal) for price in line], converted=converted)
    return [price.decimal for price in line]


def _which_format(entry: object, other: str, field: str, notes: Notes) -> InputError:
    text = quote(entry)
    choices = [
        notes.offer(f"odds_as_{style}", field, {"odds_format": style}, text=text)
        for style in (other, "decimal")
    ]
    return Question("which_odds", choices, field, scope=text, text=text)
