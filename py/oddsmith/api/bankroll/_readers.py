"""The kinds of field that take a poker player's units."""

from fractions import Fraction

from oddsmith.api.notes import Notes
from oddsmith.api.readers import check_range, exact, exact_share, money, number, share
from oddsmith.api.request import Reader
from oddsmith.bankroll.units import EntryCost, Figure
from oddsmith.errors import InputError, Question, offer
from oddsmith.reading.lists import which_mark
from oddsmith.reading.numbers import Quantity, is_number, plain, quote, read_number
from oddsmith.reading.poker_units import split_unit
from oddsmith.reading.spec import Spec, convention
from oddsmith.reading.stakes import read_buy_in, read_stake

ROI = exact_share(at_least=-1, doubtful_from=1)
_USUAL_MARKUP = Fraction(1, 2), 3


def _figure(reader: Reader[float], *units: str) -> Reader[Figure]:
    """A number with a currency, or with one of these units after it."""

    def read(raw: object, field: str, notes: Notes) -> Figure:
        figure, unit = split_unit(raw)
        value = reader.now(figure if unit in units else raw, field, notes)
        has_currency = read_number(figure, Quantity.MONEY).currency
        return Figure(value, unit or ("money" if has_currency else ""))

    return Reader(reader.takes, read, accepts=reader.accepts)


def per_100(reader: Reader[float]) -> Reader[Figure]:
    return _figure(reader, "bb")


def amount(reader: Reader[float]) -> Reader[Figure]:
    figure = _figure(reader, "bb", "buy_ins", "cash_buy_ins", "tournament_buy_ins")
    return Reader(f"{reader.takes}, or with a unit", figure.read, accepts="Number")


def rate() -> Reader[Figure]:
    def read(raw: object, field: str, notes: Notes) -> Figure:
        if isinstance(raw, str) and "%" in raw:
            return Figure(share().now(raw, field, notes), "%")
        return per_100(number()).now(raw, field, notes)

    return Reader("number, `5bb/100`, or an ROI such as `20%`", read, accepts="Number")


def in_buy_ins() -> Reader[float]:
    reader = _figure(number(above=0), "buy_ins")

    def read(raw: object, field: str, notes: Notes) -> float:
        if (figure := reader.now(raw, field, notes)).unit == "money":
            raise InputError("money_for_buy_ins")
        return figure.value

    return Reader(reader.takes, read, accepts=reader.accepts)


def stakes() -> Reader[float]:
    def read(raw: object, field: str, notes: Notes) -> float:
        if not isinstance(raw, str) or is_number(raw):
            return money(above=0).now(raw, field, notes)
        if not (stake := read_stake(raw.strip())):
            raise InputError("not_stakes", text=quote(raw))
        notes.understood(field, stake.big_blind, converted=True)
        return stake.big_blind

    return Reader("number above 0, `NL50` or `0.25/0.50`", read, accepts="Number")


def entry_cost() -> Reader[EntryCost]:
    def read(raw: object, field: str, notes: Notes) -> EntryCost:
        mark = notes.spec(field).get("decimal_mark")
        total, fee, _, guessed = read_buy_in(raw, mark)
        if guessed:
            parts = str(raw).split("+")
            doubtful = next(it for it in parts if read_number(it, Quantity.MONEY).guessed)
            raise which_mark(doubtful, Quantity.MONEY, field, notes)
        check_range(total - (fee or 0), {"above": 0})
        if isinstance(raw, str):
            notes.understood(field, float(total), converted=fee is not None)
        return EntryCost(Fraction(total), None if fee is None else Fraction(fee))

    return Reader("number above 0, or `100+9`", read, accepts="Number")


def markup() -> Reader[Fraction]:
    """An unusual one may be the part over face value: `20` or `0.2` for 1.2."""
    ratio = exact(Quantity.RATIO, above=0, at_most=100)

    def read(raw: object, field: str, notes: Notes) -> Fraction:
        value, (low, high) = ratio.now(raw, field, notes), _USUAL_MARKUP
        if low <= value <= high or convention(notes.spec(field), "markup", "as_written"):
            return check_range(value, {"at_most": 10})
        over = value if value < low else value / 100
        choices = [offer("markup_over", {field: float(1 + over)}, share=float(over))]
        if value <= 10:
            written: Spec = {"conventions": {"markup": "as_written"}}
            choices.append(notes.offer("markup_times", field, written, value=plain(value)))
        raise Question("which_markup", choices, field, value=plain(value))

    return Reader("number above 0, at most 10", read, accepts="Number")
