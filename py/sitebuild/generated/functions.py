"""Each tool as a typed Python function."""

import keyword
import textwrap
from typing import Any

from oddsmith.api.result import own_keys
from oddsmith.api.tools import find_tool, function_name, result_name, tool_names
from oddsmith.command.help import need
from sitebuild.generated.samples import sample_reply
from sitebuild.tools import ROOT

PATH = ROOT / "py/oddsmith/library/functions.py"
_HEAD = '''\
"""The tools as functions. Written by `python build.py docs`: edit the tools' declarations."""
# ruff: noqa: E501
# fmt: off

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from oddsmith.library.calling import Data, Number, Specs, run

if TYPE_CHECKING:
'''


def text() -> str:
    tools = tool_names()
    imports = [f"    from oddsmith.api.{tool} import {result_name(tool)}\n" for tool in tools]
    names = [
        f'"{name}",' for name in sorted([*map(result_name, tools), *map(function_name, tools)])
    ]
    listed = f"\n__all__ = [\n{_wrapped(' '.join(names), 4)}\n]\n"
    return "".join([_HEAD, *imports, listed, *map(_function, tools)])


def _function(name: str) -> str:
    tool = find_tool(name)
    parameters, arguments = [], []
    for key, field in tool.fields.items():
        key += "_" * keyword.iskeyword(key)
        default = "" if field.required else " | None = None"
        parameters.append(f"    {key}: {field.reader.accepts}{default},")
        stated = "" if need(field) in ("required", "optional") else f"; {need(field)}"
        arguments.append(f"        {key}: {field.help}{stated}.")
    if tool.main == "text":  # a log or a history may come without its name
        parameters.sort(key=lambda line: not line.startswith("    text:"))
    parameters.insert(tool.main == "text", "    *,")
    example = ", ".join(f"{key}={value!r}" for key, value in tool.example.items())
    call = f"result = {function_name(name)}({example})".replace("\\", "\\\\")
    expression, shown = _shown(name)
    lines = [
        f"\n\ndef {function_name(name)}(",
        *parameters,
        f") -> {result_name(name)}:",
        f'    """{tool.summary}.\n\n    Args:',
        *arguments,
        f'\n    >>> {call}\n    >>> {expression}\n    {shown!r}\n    """',
        f'    result: {result_name(name)} = run("{name}", locals())',
        "    return result\n",
    ]
    return "\n".join(lines)


def _shown(name: str) -> tuple[str, Any]:
    """The reply's first figure or verdict, rounded so that every machine agrees on it."""
    reply = sample_reply(name)
    for key in own_keys(find_tool(name).reply):
        value, place = reply[key], f"result.{key}{'_' * keyword.iskeyword(key)}"
        if isinstance(value, list) and value and isinstance(value[0], float):
            value, place = value[0], f"{place}[0]"
        if isinstance(value, float):
            return f"round({place}, 3)", round(value, 3)
        if isinstance(value, str | int):
            return place, value
    return "len(result.table())", len(find_tool(name).reply(reply).table())


def _wrapped(words: str, indent: int) -> str:
    return textwrap.indent(textwrap.fill(words, 100 - indent), " " * indent)
