"""A tool declares its reply once, as a subclass of `Result` that is named after the tool.

class IcmEquity(Result, table=("names", "equity")):
    names: list[str] = key("Each player's name")
    equity: list[float] = key("Expected prize")

The Python results, the reference and the page's reply types all come from that.
"""

from collections.abc import Callable, Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, get_args, get_origin, get_type_hints

_hints: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def key(meaning: str) -> Any:
    return meaning


class Record:
    """An object in a reply. A key that Python reserves gains an underscore: `yield_`."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        for name, kind in key_types(type(self)).items():
            setattr(self, name, _typed(data.get(name.rstrip("_")), kind))

    def to_dict(self) -> dict[str, Any]:
        """As `oddsmith.api.call` gives it."""
        return self._data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._data == other._data

    def __repr__(self) -> str:
        from reprlib import Repr

        short = Repr()
        short.maxlist, short.maxstring, short.maxother = 10, 200, 1000
        names = [name for name in key_types(type(self)) if name not in ("read", "sources")]
        shown = (f"{name}={short.repr(getattr(self, name))}" for name in names)
        return f"{type(self).__name__}({', '.join(shown)})"


class Notice(Record):
    code: str
    message: str
    values: dict[str, str | float]
    field: str | None


class UnusedLine(Record):
    line: int
    text: str
    code: str
    message: str
    values: dict[str, str | float]


class Source(Record):
    unit: str
    count: int
    total: float | None
    format: str | None
    unused_columns: list[str]
    unused_count: int
    unused_lines: list[UnusedLine]


class Result(Record):
    """A whole reply. Its main `table` is a key that holds records, or lists side by side."""

    _table: ClassVar[tuple[str, ...]]
    warnings: list[Notice]
    read: dict[str, Any]
    sources: dict[str, Source]

    def __init_subclass__(cls, table: str | tuple[str, ...] = ()) -> None:
        cls._table = (table,) if isinstance(table, str) else table

    def table(self) -> list[dict[str, Any]]:
        """The main table as flat rows, for `pandas.DataFrame`; or if it is empty, the figures."""
        columns = {name: self._data[name] for name in self._table if self._data[name] is not None}
        first = next(iter(columns.values()), None)
        if isinstance(first, dict) and all(isinstance(column, list) for column in first.values()):
            columns, first = first, next(iter(first.values()), None)
        if not first:
            return [figures(self)]
        if isinstance(first, dict):
            rows = [{"name": name, **row} for name, row in first.items() if row]
        elif len(columns) == 1 and all(isinstance(row, dict) for row in first):
            rows = first
        else:
            rows = [
                dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)
            ]
        return [dict(_flat(row)) for row in rows]


def key_types(record: type[Record]) -> dict[str, Any]:
    """A record's own keys come first."""
    common = _hints(Result) if issubclass(record, Result) else {}
    own = {name: kind for name, kind in _hints(record).items() if name not in common}
    return {name: kind for name, kind in (own | common).items() if name != "_table"}


def meanings(record: type[Record]) -> dict[str, str]:
    """Of every key that states one; an inner key as `simulated.ruin`, where it first occurs."""
    found: dict[str, str] = {}
    explained = set()
    for name, kind in key_types(record).items():
        if hasattr(record, name):
            found[name.rstrip("_")] = getattr(record, name)
        while get_args(kind):
            kind = next(inner for inner in reversed(get_args(kind)) if inner is not NoneType)
        if _is_record(kind) and kind not in explained:
            explained.add(kind)
            found |= {f"{name}.{inner}": meaning for inner, meaning in meanings(kind).items()}
    return found


def own_keys(result: type[Result]) -> list[str]:
    return [name.rstrip("_") for name in key_types(result) if name not in key_types(Result)]


def figures(result: Result) -> dict[str, Any]:
    """What a reply holds besides its main table, with inner keys as `simulated.ruin`."""
    apart = (*result._table, *key_types(Result))
    return dict(_flat({name: value for name, value in result._data.items() if name not in apart}))


def _flat(data: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in data.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _typed(value: Any, kind: Any) -> Any:
    if not isinstance(value, list | dict):
        return value
    if isinstance(kind, UnionType):
        kind = next(option for option in get_args(kind) if _holds(option, value))
    if get_origin(kind) is None:
        return value if kind is Any else kind(value)
    inner = get_args(kind)[-1]
    if isinstance(value, list):
        return [_typed(item, inner) for item in value]
    return {name: _typed(item, inner) for name, item in value.items()}


def _holds(kind: Any, value: object) -> bool:
    return (dict if _is_record(kind) else get_origin(kind)) is type(value)


def _is_record(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Record)
