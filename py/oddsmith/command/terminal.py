"""Internal: the command for a person: progress, questions and tables."""

import json
import sys
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.prompt import Prompt
from rich.table import Table
from rich.text import Text

from oddsmith.api.result import Result, figures
from oddsmith.api.tools import find_tool, start
from oddsmith.command import piped
from oddsmith.errors import InputError
from oddsmith.messages import printable

_QUIET_SECONDS = 0.5
_MOST_ROWS, _MOST_ENTRIES, _WIDEST, _LONGEST = 100, 12, 40, 160

out, err = (
    Console(stderr=stderr, highlight=False, markup=False, emoji=False) for stderr in (False, True)
)


class _Column(NamedTuple):
    heading: str
    cells: list[Text]
    width: int
    numeric: bool


def answer(tool: str, request: Any) -> Result:
    while True:
        try:
            return find_tool(tool).reply(json.loads(_with_progress(tool, request)))
        except InputError as error:
            if not (error.choices and sys.stdin.isatty()):
                raise
            request = request | _ask(error)


def show(result: Result) -> None:
    rows = result.table() if result._table else []
    pairs = Table.grid(padding=(0, 3))
    for name, value in figures(result).items():
        if _fits(value):
            pairs.add_row(Text(name, "dim"), _cell(value))
    if pairs.row_count:
        out.print(pairs)
    if rows and rows != [figures(result)]:
        for table in _tables(rows[:_MOST_ROWS]):
            out.print("", table)
    if len(rows) > _MOST_ROWS:
        out.print(f"{len(rows) - _MOST_ROWS:,} more rows: add --csv or --json", style="dim")
    for field, source in result.sources.items():
        if source.unused_count:
            err.print(
                f"{field}: {source.unused_count:,} unused lines, which --json lists", style="dim"
            )
    piped.warn(result)


def _with_progress(tool: str, request: Any) -> str:
    work, due = start(tool, request), time.monotonic() + _QUIET_SECONDS
    progress = Progress(console=err, transient=True, disable=not err.is_terminal)
    task = progress.add_task(tool, total=1)
    try:
        while True:
            progress.update(task, completed=next(work))
            if time.monotonic() > due:
                progress.start()
    except StopIteration as end:
        return str(end.value)
    finally:
        if progress.live.is_started:
            progress.stop()


def _ask(question: InputError) -> dict[str, Any]:
    err.print(str(question), style="bold")
    choices = {str(number): choice for number, choice in enumerate(question.choices, 1)}
    for number, choice in choices.items():
        err.print(f"  {number}  {choice['label']}")
    return choices[Prompt.ask("Choice", choices=list(choices), console=err)]["set"]


def _tables(rows: list[dict[str, Any]]) -> Iterator[Table]:
    """No figure is cut short: columns that do not fit go on below, beside the first one again."""
    names = dict.fromkeys(name for row in rows for name, value in row.items() if _fits(value))
    columns = [_column(name, [row.get(name) for row in rows]) for name in names]
    first, rest = columns[:1], columns[1:]
    while first:
        shown, rest = first + rest[:1], rest[1:]
        while rest and sum(column.width + 2 for column in (*shown, rest[0])) <= out.width:
            shown.append(rest.pop(0))
        table = Table(box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0), show_edge=False)
        for name, _, width, numeric in shown:
            table.add_column(
                name, justify="right" if numeric else "left", width=width, overflow="fold"
            )
        for cells in zip(*(column.cells for column in shown), strict=True):
            table.add_row(*cells)
        yield table
        first = first if rest else []


def _column(name: str, values: list[Any]) -> _Column:
    cells, words = list(map(_cell, values)), name.replace("_", " ").replace(".", " ").split()
    width = min(_WIDEST, max(*map(len, words), *(cell.cell_len for cell in cells)))
    return _Column(" ".join(words), cells, width, any(type(v) in (int, float) for v in values))


def _fits(value: Any) -> bool:
    """Grids of 169 hands and inner tables are left to `--json`."""
    if not isinstance(value, list):
        return value is not None
    return 0 < len(value) <= _MOST_ENTRIES and not any(isinstance(v, list | dict) for v in value)


def _cell(value: Any) -> Text:
    if isinstance(value, list):
        return Text("  ").join(_cell("-" if item is None else item) for item in value)
    if isinstance(value, bool):
        return Text("yes" if value else "no")
    if isinstance(value, float):
        return Text(f"{value:,.2f}" if 10 <= abs(value) < 1e15 else f"{value:.4g}")
    text = "" if value is None else printable(str(value))
    return Text(text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…")
