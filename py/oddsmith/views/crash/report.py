"""The data that ends a report of format 2, from which anyone can repeat its check.

No value holds a space or a bracket, so a mail program may wrap and quote the lines as it likes.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from oddsmith.crash.eras import Terms, name_of
from oddsmith.crash.history import Record
from oddsmith.crash.layout_object import layout_object
from oddsmith.crash.schemes import SCHEMES
from oddsmith.views.crash.scheme import percent, round_texts
from oddsmith.work import Work

_UNSAFE = re.compile(r"[ \[\]<>|]")
_ROUNDS_PER_YIELD = 2000


def report_data(
    terms: Terms, records: Sequence[Record], *, complete: bool = True, single: bool = False
) -> Work[str]:
    scheme, edge = terms.scheme, terms.edge
    listed = SCHEMES.get(scheme.name)
    named = listed is not None and (listed.layout == scheme.layout or listed.edge_per_round)
    if named and scheme.edge_per_round:
        edge = scheme.layout.edge if edge is None else edge
    elif edge == scheme.layout.edge:
        edge = None
    columns: dict[str, list[str]] = {name: [] for name in (*round_texts(records[0]), "edge")}
    for done, record in enumerate(records):
        for name, text in round_texts(record).items():
            columns[name].append(text)
        columns["edge"].append("" if record.edge is None else f"{percent(float(record.edge))}%")
        if done % _ROUNDS_PER_YIELD == 0:
            yield done / len(records)
    columns = {name: texts for name, texts in columns.items() if any(texts)}
    head = {
        "oddsmith_report": 2,
        "scheme": name_of(scheme) if named else layout_object(scheme.layout),
        "edge": None if edge is None else float(edge),
        "rounds": len(records),
        "complete": complete,
        "single": single,
        "check_signatures": terms.check_signatures,
        "columns": ",".join(["row", *columns]),
    }
    lines = [_written(head)]
    for record, *cells in zip(records, *columns.values(), strict=True):
        lines.append(_written([str(record.row), *cells]))
        if len(lines) % _ROUNDS_PER_YIELD == 0:
            yield 1
    return "\n".join(lines)


_encode = json.JSONEncoder(separators=(",", ":")).encode


def _written(value: dict[str, Any] | list[str]) -> str:
    text = _encode(value)
    if isinstance(value, list):
        return f"[{_UNSAFE.sub(_escape, text[1:-1])}]"
    return _UNSAFE.sub(_escape, text)


def _escape(found: re.Match[str]) -> str:
    return f"\\u{ord(found[0]):04x}"
