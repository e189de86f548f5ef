"""The rows of a JSON export, however deep its list lies.

A row's inner objects become columns such as `bet.stake`, and a row inside a row (a day's bets)
takes its parent's values too.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeAlias

from oddsmith.errors import InputError
from oddsmith.reading.cells import check_stored, check_table_size
from oddsmith.work import Work

Found: TypeAlias = list[tuple[Any, dict[str, str]]]
"""The records at one path, each with the values of the rows that hold it."""

_OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[\[\]{"]|[-0-9.]+\s*[,\]]))')
_SPACE = re.compile(r"\s*")
_ROWS_PER_YIELD = 1000
_DEEPEST = 6
_SAMPLE = 50
_INNER_ROWS = 3  # of a list inside a row, which become columns such as `seeds.1.seed`


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_json(text: str) -> Any:
    """Numbers stay text, so that none loses a digit. One document to a line gives a list."""
    # Judged before parsing, which stores everything at once.
    check_stored(text.count(",") + 3 * (text.count("[") + text.count("{")))
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)
    documents, position = [], 0
    try:
        while (space := _SPACE.match(text, position)) and space.end() < len(text):
            document, position = decoder.raw_decode(text, space.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        raise InputError("bad_json", line=error.lineno) from None
    except RecursionError:
        raise InputError("bad_json", line=1) from None
    return documents[0] if len(documents) == 1 else documents


def find_lists(text: str, known: Callable[[list[str]], int]) -> Work[dict[str, tuple[int, Found]]]:
    """The lists by path, each with how many of its keys are `known`. The best comes first."""
    document = read_json(text)
    lists: dict[str, Found] = {}
    yield from _gather(document, "", {}, lists)
    scores = {
        path: known([path] if _is_plain(found[0][0]) else _keys(found[:_SAMPLE]))
        for path, found in lists.items()
    }
    if isinstance(document, dict) and document:
        alone: Found = [(document, {})]
        if not lists or known(_keys(alone)) > max([1, *scores.values()]):
            return {"": (0, alone)}
    outer = [path for path in lists if "[]" not in path]
    if not outer or (len(outer) > 1 and not any(scores.values())):
        raise InputError("json_without_rows")
    best = max(lists, key=lambda path: (scores[path], path in outer, len(lists[path])))
    others = [path for path in outer if path != best.partition("[]")[0]]
    return {path: (scores[path], lists[path]) for path in (best, *others)}


def _gather(node: Any, path: str, parents: dict[str, str], lists: dict[str, Found]) -> Work[None]:
    if path.count(".") + path.count("[]") > _DEEPEST:
        return
    if isinstance(node, dict) and not _is_keyed_list(node):
        for name, value in node.items():
            if not _is_plain(value):
                yield from _gather(value, f"{path}.{name}".lstrip("."), parents, lists)
        return
    records = node if isinstance(node, list) else [{"id": k} | row for k, row in node.items()]
    for count, record in enumerate(records):
        lists.setdefault(path, []).append((record, parents))
        if isinstance(record, dict) and not all(map(_is_plain, record.values())):
            plain = {name: _cell(value) for name, value in record.items() if _is_plain(value)}
            for name, value in record.items():
                if isinstance(value, list) and value and isinstance(value[0], dict):
                    yield from _gather(value, f"{path}[]{name}", parents | plain, lists)
        if count % _ROWS_PER_YIELD == _ROWS_PER_YIELD - 1:
            yield 0


def _is_keyed_list(node: dict[str, Any]) -> bool:
    """Rows under their ids or dates: `{"2025-01-03": {...}, "2025-01-04": {...}}`."""
    named = (isinstance(row, dict) and re.search(r"[0-9]|^-", k) for k, row in node.items())
    return len(node) > 1 and all(named)


def tabulate(found: Found) -> Work[tuple[list[str], list[list[str]]]]:
    """The header, which is empty unless the records are objects, and the rows."""
    columns: dict[str, int] = {}
    rows = []
    for count, (record, parents) in enumerate(found):
        if isinstance(record, dict):
            values = parents | dict(_flatten(record))
            for name in values:
                columns.setdefault(name, len(columns))
            rows.append([values.get(name, "") for name in columns])
        else:
            rows.append(list(map(_cell, record if isinstance(record, list) else [record])))
        if count % _ROWS_PER_YIELD == 0 or len(rows[-1]) > _SAMPLE:
            check_table_size(len(found), len(rows[-1]))
            yield count / len(found)
    if not any(map(any, rows)):
        raise InputError("json_without_rows")
    return list(columns), rows


def _keys(found: Found) -> list[str]:
    objects = (record for record, _ in found if isinstance(record, dict))
    return list(dict.fromkeys(name for record in objects for name, _ in _flatten(record)))


def _flatten(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in record.items():
        if isinstance(value, str) and value.startswith('{"'):
            with suppress(InputError):
                value = read_json(value)
        elif value and isinstance(value, list) and isinstance(value[0], dict):
            value = {str(number): item for number, item in enumerate(value[:_INNER_ROWS], 1)}
        if isinstance(value, dict) and prefix.count(".") < _DEEPEST:
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, _cell(value)


def _is_plain(value: Any) -> bool:
    return not isinstance(value, list | dict)


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(item if isinstance(item, str) else "…" for item in value)
    if isinstance(value, bool):
        return str(value).lower()
    return value.strip() if isinstance(value, str) else ""
