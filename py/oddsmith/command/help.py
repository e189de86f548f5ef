"""Internal: the command's help, from the tools' declarations."""

import json
import shlex
from collections.abc import Iterable

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from oddsmith.api.request import Field
from oddsmith.api.result import meanings
from oddsmith.api.tools import find_tool, tool_names
from oddsmith.command.arguments import flag
from oddsmith.command.terminal import out

_USAGE = {
    "oddsmith TOOL [FILE] --field VALUE": "FILE is the tool's main file, and - is standard input",
    "oddsmith TOOL < requests.jsonl": "A request as JSON, or one to a line",
    "oddsmith TOOL --help": "Its fields and its reply",
}
_OUTPUT = {
    "--json": "The whole reply, as in a pipe",
    "--csv": "Its main table",
    "exit status": "1 for a crash verdict of failed; 2 for bad input or an open question",
}
_LONGEST_EXAMPLE = 200


def show_help(name: str | None) -> None:
    if name is None:
        _section("Usage", _USAGE.items())
        _section("Tools", ((name, find_tool(name).summary) for name in tool_names()))
        _section("Output", _OUTPUT.items())
        return
    tool = find_tool(name)
    out.print(f"oddsmith {name}: {tool.summary}\n")
    rows = [
        (flag(key), f"{f.help} ({f.reader.takes}; {need(f)})") for key, f in tool.fields.items()
    ]
    _section("Fields", [("FILE", f"Read as {flag(tool.main)}"), *rows] if tool.main else rows)
    _section("Reply", meanings(tool.reply).items())
    values = {key: v if isinstance(v, str) else json.dumps(v) for key, v in tool.example.items()}
    example = " ".join(f"{flag(key)} {shlex.quote(value)}" for key, value in values.items())
    if len(example) <= _LONGEST_EXAMPLE and "\n" not in example:
        out.print(f"Example: oddsmith {name} {example}", soft_wrap=True)


def need(field: Field) -> str:
    if field.default is None:
        return "required" if field.required else "optional"
    # A figure with a unit is a named tuple that starts with its amount.
    default = field.default[0] if hasattr(field.default, "_fields") else field.default
    return (
        "optional"
        if default in ("", [], (), {})
        else f"default {json.dumps(default, default=float)}"
    )


def _section(title: str, rows: Iterable[tuple[str, str]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="cyan", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    out.print(title, style="bold")
    out.print(Padding(table, (0, 0, 1, 2), expand=False))
