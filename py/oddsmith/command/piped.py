"""Internal: the command's output for another program: JSON, JSON Lines or CSV."""

import csv
import json
import re
import shlex
import sys
from typing import Any

from oddsmith import InputError, api
from oddsmith.api.result import Result
from oddsmith.api.tools import find_tool
from oddsmith.command.arguments import Command, flag

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_LONGEST_FLAGS = 400


def answer(tool: str, request: Any) -> Result:
    if isinstance(request, InputError):
        raise request
    return find_tool(tool).reply(api.call(tool, request))


def status(result: Result) -> int:
    return int(result.to_dict().get("verdict") == "failed")


def write(result: Result, output: str | None) -> int:
    if output == "--csv":
        warn(result)
        _write_csv(result.table())
    else:
        print(json.dumps(result.to_dict()))
    return status(result)


def answer_each(command: Command) -> int:
    """Every request gets its line of JSON, a refused one too, so that the lines stay in step."""
    worst, rows = 0, []
    for number, request in enumerate(command.requests, 1):
        try:
            result = answer(command.tool, request)
        except InputError as error:
            worst = 2
            complain(error, f"request {number}: ")
            line = {"error": error._as_json()}
        else:
            worst, line = max(worst, status(result)), result.to_dict()
            if command.output == "--csv":
                warn(result)
                rows += [{"request": number, **row} for row in result.table()]
        if command.output != "--csv":
            print(json.dumps(line), flush=True)
    _write_csv(rows)
    return worst


def warn(result: Result) -> None:
    for warning in result.warnings:
        place = f"{warning.field}: " if warning.field else ""
        print(f"warning: {place}{warning.message}", file=sys.stderr)


def complain(error: InputError, place: str = "") -> None:
    """A question lists its choices with the flags that make each."""
    print(f"oddsmith: {place}{error}", file=sys.stderr)
    for choice in error.choices:
        flags = " ".join(
            f"{flag(name)} {shlex.quote(value if isinstance(value, str) else json.dumps(value))}"
            for name, value in choice["set"].items()
        )
        how = f": {flags}" if len(flags) <= _LONGEST_FLAGS else ""
        print(f"  {choice['label']}{how}", file=sys.stderr)


def _write_csv(rows: list[dict[str, Any]]) -> None:
    if rows:
        columns = list(dict.fromkeys(name for row in rows for name in row))
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(map(_cell, columns))
        writer.writerows([_cell(row.get(name)) for name in columns] for row in rows)


def _cell(value: Any) -> Any:
    """A name that starts like a formula stays text in a spreadsheet."""
    if isinstance(value, list | bool):
        return json.dumps(value, ensure_ascii=False)
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
