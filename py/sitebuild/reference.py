"""Writes the reference half of docs/api.md from the tools' own declarations."""

import json
import re
from collections.abc import Sequence

from oddsmith.api.tools import find_tool, tool_names
from oddsmith.command.help import need
from oddsmith.messages import PLACEHOLDER, catalogue
from sitebuild.tools import ROOT, read_text

PAGE = ROOT / "docs" / "api.md"
MARK = "<!-- The rest is written by `python build.py docs`. -->\n"
_LONGEST_EXAMPLE = 400


def page() -> str:
    prose = read_text(PAGE).partition(MARK)[0]
    tools = [_tool(name) for name in tool_names()]
    codes = [(f"`{code}`", PLACEHOLDER.sub(_blank, text)) for code, text in catalogue().items()]
    parts = ["## Tools", *tools, "## Codes", _table(("Code", "English"), sorted(codes))]
    return prose + MARK + "\n" + "\n\n".join(parts) + "\n"


def _tool(name: str) -> str:
    tool = find_tool(name)
    public = tool.request.fields
    fields = [(f"`{key}`", f.help, f"{f.reader.takes}; {need(f)}") for key, f in public.items()]
    replies = [(f"`{key}`", meaning) for key, meaning in tool.replies.items()]
    parts = [
        f"### `{name}`",
        f"{tool.summary}.",
        _table(("Field", "Meaning", "Takes"), fields),
        _table(("Reply", "Meaning"), replies),
    ]
    if len(example := json.dumps(tool.example, ensure_ascii=False)) <= _LONGEST_EXAMPLE:
        parts.append(f"```json\n{example}\n```")
    return "\n\n".join(parts)


def _blank(placeholder: re.Match[str]) -> str:
    name, _, forms = placeholder.groups()
    return str(forms.split("|")[-1]) if forms else f"`{name}`"


def _table(head: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> str:
    lines = [head, ("---",) * len(head), *rows]
    return "\n".join(f"| {' | '.join(c.replace('|', '&#124;') for c in line)} |" for line in lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
