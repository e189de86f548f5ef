"""How one paste or file is read: what the user said of it, in the request's `spec`.

The fields are a closed list. A file that fails may add a synonym or a stored spec, not a detector.
"""

from collections.abc import Collection, Mapping
from typing import Any, Final, Literal, TypeAlias, TypedDict

from oddsmith.errors import InputError
from oddsmith.reading.numbers import quote


class Spec(TypedDict, total=False):
    sheets: list[str]  # a workbook's sheets, or a JSON file's lists, that hold the rows
    header: int  # its line, from 1; 0 for none
    columns: dict[str, str | int | None]  # for a role: a header, a column's number, or none
    decimal_mark: Literal[".", ","]
    date_order: str
    odds_format: str
    lines: dict[str, str]  # `skip` or `keep`, by a line's number or, as `June!5`, its sheet too
    words: dict[str, str]  # what each unknown word means
    conventions: dict[str, str]  # each reader lists its own, with their options


Specs: TypeAlias = Mapping[str, Spec]
"""By the field that each describes, or by an entry of it, from 1: `added.2`."""

MARKS: Final = (".", ",")
_WORDS: dict[object, tuple[str, ...]] = {
    "decimal_mark": MARKS,
    "date_order": ("day_first", "month_first"),
    "odds_format": ("decimal", "american", "hong_kong", "indonesian", "malay", "cents"),
}


def read_specs(raw: Any, fields: Collection[str]) -> Specs:
    if not isinstance(raw, Mapping) or not all(isinstance(spec, Mapping) for spec in raw.values()):
        raise InputError("bad_spec", "spec", text=quote(raw))
    for field, spec in raw.items():
        unknown = [name for name, value in spec.items() if not _is_valid(name, value)]
        if str(field).partition(".")[0] not in fields or unknown:
            raise InputError("bad_spec", "spec", text=quote(unknown[0] if unknown else field))
    return raw


def _is_valid(name: object, value: Any) -> bool:
    if name in _WORDS:
        return value in _WORDS[name]
    if name == "sheets":
        return isinstance(value, list) and all(isinstance(sheet, str) for sheet in value)
    if name == "header":
        return type(value) is int and 0 <= value < 10**6
    if not isinstance(value, Mapping) or not all(isinstance(key, str) for key in value):
        return False
    if name == "columns":
        return all(
            v is None or isinstance(v, str) or _is_valid("header", v) for v in value.values()
        )
    if name == "lines":
        numbered = all(line.rpartition("!")[2].isdecimal() for line in value)
        return numbered and all(use in ("skip", "keep") for use in value.values())
    return name in ("words", "conventions") and all(isinstance(v, str) for v in value.values())


def amended(specs: Specs, field: str, change: Spec) -> Specs:
    """With one more answer, and all the earlier ones."""
    spec: Any = dict(specs.get(field, {}))
    for name, value in change.items():
        spec[name] = spec.get(name, {}) | value if isinstance(value, dict) else value
    return {**specs, field: spec}


def convention(spec: Spec, name: str, *options: str) -> str | None:
    """Which of the options the user chose, if any."""
    chosen = spec.get("conventions", {}).get(name)
    if chosen is not None and chosen not in options:
        raise InputError("bad_spec", "spec", text=f"{name}: {chosen}")
    return chosen
