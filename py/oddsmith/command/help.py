"""Internal: the command's help, from the tools' declarations."""

import json

from oddsmith.api.request import Field
from oddsmith.api.tools import find_tool, tool_names

_USAGE = """\
usage: oddsmith TOOL --field VALUE ...     a value of @FILE reads that file
       echo '{"field": ...}' | oddsmith TOOL
       oddsmith TOOL --help

The reply is JSON. Bad input is reported on standard error, with exit status 2.
"""


def overview() -> str:
    lines = [f"  {name:22}{find_tool(name).summary}" for name in tool_names()]
    return "\n".join([_USAGE, "tools:", *lines])


def tool_help(name: str) -> str:
    tool = find_tool(name)
    lines = [f"oddsmith {name}: {tool.summary}", "", "fields:"]
    for field_name, field in tool.request.fields.items():
        flag = "--" + field_name.replace("_", "-")
        lines += [f"  {flag:22}{field.help}", f"  {'':22}({field.reader.takes}; {need(field)})"]
    lines += ["", "reply:", *(f"  {key:22} {meaning}" for key, meaning in tool.replies.items())]
    return "\n".join([*lines, "", f"example: echo '{json.dumps(tool.example)}' | oddsmith {name}"])


def need(field: Field) -> str:
    if field.default is None:
        return "required" if field.required else "optional"
    # A figure with a unit is a named tuple that starts with its amount.
    default = field.default[0] if hasattr(field.default, "_fields") else field.default
    return f"default {json.dumps(default, default=float)}"
