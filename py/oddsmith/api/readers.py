"""Internal: the kinds of field that tools declare."""

import json
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypedDict, TypeVar, Unpack, cast

from oddsmith.api.notes import Notes
from oddsmith.api.request import Reader, Request
from oddsmith.errors import InputError, Question, in_row, offer
from oddsmith.reading.hashes import read_hash
from oddsmith.reading.lists import read_column, split_list, which_mark
from oddsmith.reading.numbers import Number, Quantity, plain, quote, read_number, simple_fraction
from oddsmith.work import Work, finish

R = TypeVar("R", bound=Request)


class Bounds(TypedDict, total=False):
    at_least: float
    above: float
    at_most: float
    below: float


_BOUNDS: dict[str, tuple[Callable[[Any, Any], bool], str]] = {
    "at_least": (operator.ge, "below_minimum"),
    "above": (operator.gt, "not_above"),
    "at_most": (operator.le, "above_maximum"),
    "below": (operator.lt, "not_below"),
}


def exact(quantity: Quantity = Quantity.MEASURE, **bounds: Unpack[Bounds]) -> Reader[Fraction]:
    """A number exactly as written, for where rounding must not decide anything."""

    def read(raw: object, field: str, notes: Notes) -> Fraction:
        written = _read_one(raw, quantity, field, notes)
        if written.percent:
            raise InputError("unexpected_percent", text=quote(raw))
        return Fraction(check_range(written.value, bounds))

    return Reader(_describe("number", bounds), read, accepts="Number")


def number(quantity: Quantity = Quantity.MEASURE, **bounds: Unpack[Bounds]) -> Reader[float]:
    return _as_float(exact(quantity, **bounds))


def money(**bounds: Unpack[Bounds]) -> Reader[float]:
    return number(Quantity.MONEY, **bounds)


def whole(**bounds: Unpack[Bounds]) -> Reader[int]:
    reader = exact(Quantity.COUNT, **bounds)

    def read(raw: object, field: str, notes: Notes) -> int:
        value = reader.now(raw, field, notes)
        if value.denominator != 1:
            raise InputError("not_whole", value=float(value))
        return int(value)

    return Reader(_describe("whole number", bounds), read, accepts="Number")


def exact_share(*, doubtful_from: float = math.inf, **bounds: Unpack[Bounds]) -> Reader[Fraction]:
    """A chance, edge or share: 0.05, `5%` or `1/20`. A large one typed without % is asked about."""

    def read(raw: object, field: str, notes: Notes) -> Fraction:
        if value := simple_fraction(raw):
            notes.understood(field, float(value), converted=True)
            return check_range(value, bounds, "share_")
        written = read_number(raw, Quantity.RATIO)
        value = Fraction(written.value) / (100 if written.percent else 1)
        if isinstance(raw, str):
            notes.understood(field, float(value), converted=written.ambiguous)
        check_range(value, bounds, "share_")
        if isinstance(raw, str) and not written.percent and float(value) >= doubtful_from:
            meant = (f"{written.value}%", f"{written.value * 100}%")
            choices = [offer("as_written", {field: text}, text=text) for text in meant]
            raise Question("percent_or_fraction", choices, field, text=quote(raw))
        return value

    return Reader(_describe("fraction", bounds), read, accepts="Number")


def share(**bounds: Unpack[Bounds]) -> Reader[float]:
    return _as_float(exact_share(**bounds))


def hexadecimal(digits: int | None = 64) -> Reader[str]:
    def read(raw: object, field: str, notes: Notes) -> str:
        value = read_hash(_as_text(raw), digits)
        notes.understood(field, value)
        return value

    return Reader(f"{digits} hex digits" if digits else "hex digits", read, accepts="str")


def text() -> Reader[str]:
    """Pasted text or a file. JSON that the caller has already parsed is turned back into text."""

    def read(raw: object, field: str, notes: Notes) -> str:
        if not isinstance(raw, list | dict):
            return _as_text(raw)
        try:
            return json.dumps(raw)
        except (TypeError, ValueError, RecursionError):
            raise InputError("not_text") from None

    return Reader("text or file", read, accepts="Data")


def choice(*options: str) -> Reader[str]:
    def read(raw: object, field: str, notes: Notes) -> str:
        if isinstance(raw, str) and raw.strip().lower() in options:
            return raw.strip().lower()
        raise InputError("not_a_choice", text=quote(raw))

    return Reader("one of " + ", ".join(options), read, accepts=f"Literal{json.dumps(options)}")


def flag() -> Reader[bool]:
    def read(raw: object, field: str, notes: Notes) -> bool:
        word = quote(raw).lower()
        if word not in ("true", "yes", "1", "false", "no", "0"):
            raise InputError("not_a_flag", text=quote(raw))
        return word in ("true", "yes", "1")

    return Reader("true or false", read, accepts="bool")


def numbers(
    quantity: Quantity,
    *,
    fewest: int = 1,
    most: int,
    percent: bool = False,
    **bounds: Unpack[Bounds],
) -> Reader[list[Decimal]]:
    """A list, sent as one or typed. With `percent` an entry may be `50%`, which is 50."""

    def check(entry: Number) -> None:
        if entry.percent and not percent:
            raise InputError("unexpected_percent", text=f"{entry.value}%")
        check_range(entry.value, bounds)

    def read(raw: object, field: str, notes: Notes) -> Work[list[Decimal]]:
        entries = split_list(raw, fewest, field, notes) if isinstance(raw, str) else as_list(raw)
        check_count(len(entries), fewest, most)
        return [n.value for n in (yield from read_column(entries, quantity, field, notes, check))]

    return Reader(
        _describe(f"list of {fewest:,} to {most:,} numbers", bounds), read, accepts="Data"
    )


def records(kind: type[R], *, fewest: int = 1, most: int) -> Reader[list[R]]:
    """A list of objects, each with the fields of `kind`."""

    def read(raw: object, field: str, notes: Notes) -> list[R]:
        entries = as_list(raw)
        check_count(len(entries), fewest, most)
        return [_read_record(kind, entries, row, field, notes) for row in range(len(entries))]

    return Reader(
        f"list of {fewest:,} to {most:,} objects: {', '.join(kind.fields)}", read, accepts="Data"
    )


def as_list(raw: object) -> Sequence[object]:
    if not isinstance(raw, list | tuple):
        raise InputError("not_a_list")
    return raw


def check_count(count: int, fewest: int, most: int) -> None:
    if count < fewest:
        raise InputError("too_few", limit=fewest, count=count)
    if count > most:
        raise InputError("too_many", limit=most, count=count)


N = TypeVar("N", Decimal, Fraction)


def check_range(value: N, bounds: Bounds, prefix: str = "") -> N:
    # Exactly, and also as a float, since a value just inside an open bound may round onto it.
    size = float(value)
    for name, limit in bounds.items():
        holds, code = _BOUNDS[name]
        if not (holds(size, limit) and (size != limit or holds(value, Fraction(str(limit))))):
            assert isinstance(limit, int | float)
            raise InputError(prefix + code, value=plain(value), limit=limit)
    return value


def _read_one(raw: object, quantity: Quantity, field: str, notes: Notes) -> Number:
    written = read_number(raw, quantity, notes.spec(field).get("decimal_mark"))
    if written.guessed:
        raise which_mark(raw, quantity, field, notes)
    if isinstance(raw, str):
        notes.understood(field, plain(written.value), converted=written.ambiguous)
    return written


def _read_record(kind: type[R], entries: Sequence[object], at: int, field: str, notes: Notes) -> R:
    if not isinstance(entry := entries[at], Mapping):
        raise InputError("not_a_record", row=at + 1)
    inner = Notes(dict.fromkeys(kind.fields, notes.spec(field)))
    try:
        with in_row(field, at + 1):
            record = finish(kind.read(entry, inner))
    except Question as question:  # its choices must set fields of the request, not of the entry
        for option in question.choices:
            if specs := option["set"].get("spec"):
                option["set"] = notes.amending(field, specs[question.values["column"]])
            else:
                changed = {**entry, **option["set"]}
                option["set"] = {field: [*entries[:at], changed, *entries[at + 1 :]]}
        raise
    for warning in inner.warnings:
        notes.warn(warning["code"], field, **warning["values"])
    notes.read.setdefault(field, []).append(inner.read)
    return record


def _as_text(raw: object) -> str:
    if not isinstance(raw, str):
        raise InputError("not_text")
    return raw


def _as_float(reader: Reader[Fraction]) -> Reader[float]:
    return replace(cast(Reader[float], reader), read=lambda *given: float(reader.now(*given)))


def _describe(noun: str, bounds: Bounds) -> str:
    limits = [f"{name.replace('_', ' ')} {limit:,}" for name, limit in bounds.items()]
    return ", ".join([noun, *limits])
