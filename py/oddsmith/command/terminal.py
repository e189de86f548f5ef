"""Internal: the command for a person: progress, questions and tables."""

import json
import sys
import time
from typing import Any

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
_MOST_ROWS, _MOST_ENTRIES = 100, 12

out, err = (
    Console(stderr=stderr, highlight=False, markup=False, emoji=False) for stderr in (False, True)
)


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
        out.print(_table(rows[:_MOST_ROWS]))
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


def _table(rows: list[dict[str, Any]]) -> Table:
    names = dict.fromkeys(name for row in rows for name, value in row.items() if _fits(value))
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for name in names:
        numeric = any(type(row.get(name)) in (int, float) for row in rows)
        # A figure is never cut short or broken: on a narrow screen its heading wraps.
        widest = max(_cell(row.get(name)).cell_len for row in rows) if numeric else None
        heading = Text(name.replace("_", " "))
        table.add_column(
            heading, justify="right" if numeric else "left", overflow="fold", min_width=widest
        )
    for row in rows:
        table.add_row(*(_cell(row.get(name)) for name in names))
    return table


def _fits(value: Any) -> bool:
    """Grids of 169 hands and inner tables are left to `--json`."""
    if not isinstance(value, list):
        return value is not None
    return 0 < len(value) <= _MOST_ENTRIES and not any(isinstance(v, list | dict) for v in value)


def _cell(value: Any) -> Text:
    if isinstance(value, list):
        return Text("  ").join(map(_cell, value[:_MOST_ENTRIES]))
    if isinstance(value, bool):
        return Text("yes" if value else "no")
    if isinstance(value, float):
        return Text(f"{value:,.2f}" if 10 <= abs(value) < 1e15 else f"{value:.4g}")
    return Text("" if value is None else printable(str(value)))
