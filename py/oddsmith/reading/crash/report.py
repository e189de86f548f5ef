"""A saved report, read back as its rounds and its scheme.

It may sit inside an e-mail: quoted, wrapped, and with other text around it.
"""

import json
import re
from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise
from typing import Any

from oddsmith.errors import InputError
from oddsmith.reading.account import Notices
from oddsmith.reading.asking import chosen
from oddsmith.reading.crash.values import MOST_ROUNDS, READERS
from oddsmith.reading.tables import Row, Table
from oddsmith.work import Work

_TITLE = re.compile(r"Oddsmith crash report, format ([0-9]{1,3})")
_DATA = '{"oddsmith_report":'  # opens the data of format 2; see views/crash/report.py
_ROW = re.compile(r'\["[0-9]{1,9}",[^\[\]]{0,9000}\]')
_ROUND_1 = re.compile(r'\{"(?:round|seed)":[^{}]{0,9000}\}')
_FINDING_1 = re.compile(r"(?:Row|Строка) ?([0-9][0-9,\s]{0,8}):")
_VALUE_1 = re.compile(
    rf'({"|".join(READERS)}) = ?("[^"]{{0,2000}}"|[0-9]{{1,16}}|\["[^\]]{{0,2000}}\])'
)
_COUNT_1 = re.compile(r"[0-9]{1,3}(?:[,\xa0\u202f ][0-9]{3}){1,2}|[0-9]{1,7}")


@dataclass(frozen=True)
class Report:
    table: Table  # its header holds the roles
    scheme: object  # a name or a layout object, as yet unread
    edge: object = None
    complete: bool = True
    single: bool = False  # it is the check of one round
    check_signatures: bool = False
    format: int = 2
    stated: int = 0  # the rounds that it had when it was saved

    @property
    def roles(self) -> list[str]:
        return self.table.header or []

    def numbers(self) -> list[int]:
        cells = self.table.column(self.roles.index("round")) if "round" in self.roles else []
        return [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 17]


def read_report(text: str, field: str, notes: Notices) -> Work[Report | None]:
    """None if the text is no report."""
    titles = _TITLE.findall(text)
    if not titles and "oddsmith_report" not in text:
        return None
    if (newest := max(map(int, titles), default=2)) > 2:
        raise InputError("report_too_new", value=newest)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("“", '"').replace("”", '"')
    lines = [line.lstrip(">| \t\xa0").rstrip() for line in text.split("\n")]
    starts = [at for at, line in enumerate(lines) if _TITLE.search(line)] or [0]
    reports = [lines[start:end] for start, end in pairwise([0, *starts[1:], len(lines)])]
    labels = [f"{number}. {_verdict(lines)}" for number, lines in enumerate(reports, 1)]
    lines = reports[index := chosen("which_report", labels, notes, field)]
    yield 0
    first = titles[index : index + 1] == ["1"]
    report, stated = _format_1(lines) if first else (yield from _format_2("".join(lines)))
    count = len(report.table.rows)
    if not 0 < count <= MOST_ROUNDS:
        raise InputError("report_damaged")
    if count < stated:
        notes.warn("report_cut", field, count=count, limit=stated)
    return replace(report, complete=report.complete and count >= stated, stated=stated)


def _format_2(text: str) -> Work[tuple[Report, int]]:
    """Its data holds no space, so that no wrapping of lines can change it."""
    head, start = _object_at(text, text.rfind(_DATA))
    columns, stated = head.get("columns"), head.get("rounds")
    roles = columns.split(",")[1:] if isinstance(columns, str) else []
    if not isinstance(stated, int) or "seed" not in roles or not set(roles) <= set(READERS):
        raise InputError("report_damaged")
    rows: dict[int, Row] = {}
    for found in _ROW.finditer(text, start):
        number, *cells = _parsed(found[0]) or [""]
        if len(cells) == len(roles) and all(isinstance(cell, str) for cell in cells):
            if rows.setdefault(int(number), Row(int(number), int(number), cells)).cells != cells:
                raise InputError("report_damaged")
            if len(rows) % 2000 == 0:
                yield found.end() / len(text)
    table = Table(roles, list(rows.values()), [], len(roles), from_json=True)
    flags = (head.get(name) is True for name in ("complete", "single", "check_signatures"))
    return Report(table, head.get("scheme"), head.get("edge"), *flags), stated


def _format_1(lines: list[str]) -> tuple[Report, int]:
    """It lists 2,000 rounds at most, but its findings hold the faulty ones beyond them."""
    text = "".join(lines)
    layout, start = _object_at(text, text.find('{"version":'))
    rounds = dict(enumerate(map(_parsed, _ROUND_1.findall(text, start)), 1))
    if single := not rounds:
        given = reversed(_VALUE_1.findall(text, start, start + 20_000))
        rounds = {1: {name: _parsed(value) for name, value in given}}
    listed, after = len(rounds), 0
    for found in _ROUND_1.finditer(text, 0, start):
        numbers, after = _FINDING_1.findall(text, after, found.start()), found.end()
        if numbers and (row := _whole(numbers[-1])) > listed:
            rounds[row] = _parsed(found[0])
    roles = [role for role in READERS if any(role in (each or {}) for each in rounds.values())]
    if "seed" not in roles:
        raise InputError("report_damaged")
    rows = [Row(n, n, [_cell((each or {}).get(r)) for r in roles]) for n, each in rounds.items()]
    # The verdict opens with the number of rounds or of faults in them.
    counts = [] if single else _COUNT_1.findall(_verdict(lines))[:2]
    table = Table(roles, rows, [], len(roles), from_json=True)
    return Report(table, layout, single=single, format=1), max([0, *map(_whole, counts)])


def _verdict(lines: list[str]) -> str:
    """The line under the report's first heading."""
    below = dropwhile(lambda line: not _TITLE.search(line), lines)
    return next((line for rule, line in pairwise(below) if rule.startswith("---")), "")


def _object_at(text: str, start: int) -> tuple[dict[str, Any], int]:
    try:
        found, end = json.JSONDecoder().raw_decode(text, start) if start >= 0 else (None, 0)
    except (ValueError, RecursionError):
        found, end = None, 0
    if not isinstance(found, dict):
        raise InputError("report_damaged")
    return found, end


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _cell(value: object) -> str:
    """Format 1 wrote 3.5k as 3500.00."""
    if isinstance(value, list):
        return "\n".join(map(str, value))
    return "" if value is None else re.sub(r"^([0-9]{4,})\.00$", r"\1", str(value))


def _whole(digits: str) -> int:
    return int(re.sub("[^0-9]", "", digits))
