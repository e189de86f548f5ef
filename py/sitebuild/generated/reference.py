"""The reference half of docs/api.md."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeAlias

from oddsmith.api.result import meanings, own_keys
from oddsmith.api.tools import find_tool, tool_names
from oddsmith.command.help import need
from sitebuild.generated.samples import sample_reply
from sitebuild.tools import ROOT, read_text

PATH = ROOT / "docs" / "api.md"
MARK = "<!-- The rest is written by `python build.py docs`. -->\n"
_LISTED, _QUOTED = 4, 70  # an example shows this many entries of a list, and characters of a text
_CHAPTERS = {
    "Tournaments": ("icm", "preflop", "pushfold", "hands", "cards"),
    "Bankroll and logs": ("bankroll", "logs"),
    "Betting": ("staking",),
    "Crash": ("crash",),
}
Row: TypeAlias = tuple[str, ...]


def text() -> str:
    parts = [part for title, families in _CHAPTERS.items() for part in _chapter(title, families)]
    return read_text(PATH).partition(MARK)[0] + MARK + "\n" + "\n\n".join(parts) + "\n"


def _chapter(title: str, families: tuple[str, ...]) -> list[str]:
    names = [name for family in families for name in tool_names() if name.startswith(family)]
    fields = {name: _fields(name) for name in names}
    uses = Counter(row for rows in fields.values() for row in rows)
    # Where a name has two meanings, the commoner is the shared one.
    commonest = {row[0]: row for row, count in reversed(uses.most_common()) if count > 1}
    shared = [row for row in uses if commonest.get(row[0]) == row]
    parts = [f"## {title}", _table(("Shared field", "Meaning", "Takes"), shared)]
    earlier: dict[str, list[str]] = {}
    for name, rows in fields.items():
        common = [row[0] for row in rows if row in shared]
        parts.append(
            _tool(name, [row for row in rows if row not in shared], _list(common, earlier))
        )
        earlier[name] = common
    return parts


def _list(common: list[str], earlier: dict[str, list[str]]) -> str:
    """A long list refers to an earlier tool that has most of it."""
    within = [
        name for name, theirs in earlier.items() if len(theirs) > 4 and set(theirs) <= set(common)
    ]
    if like := max(within, key=lambda name: len(earlier[name]), default=None):
        common = [f"those of `{like}`", *(field for field in common if field not in earlier[like])]
    return f" Shared fields: {', '.join(common)}." if common else ""


def _fields(name: str) -> list[Row]:
    return [
        (f"`{key}`", field.help, f"{field.reader.takes}; {need(field)}".removesuffix("; optional"))
        for key, field in find_tool(name).request.fields.items()
    ]


def _tool(name: str, own: list[Row], shared: str) -> str:
    tool = find_tool(name)
    replies = meanings(tool.reply)
    reply = {key: sample_reply(name)[key] for key in own_keys(tool.reply)}
    parts = [
        f"### `{name}`",
        f"{tool.summary}.{shared}",
        own and _table(("Field", "Meaning", "Takes"), own),
        _table(("Reply", "Meaning"), ((f"`{key}`", meaning) for key, meaning in replies.items())),
        f"```js\n{_short(tool.example, whole=True)}\n→ {_short(reply)}\n```",
    ]
    return "\n\n".join(part for part in parts if part)


def _short(value: Any, whole: bool = False) -> str:
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f'"{key}":{_short(item, whole)}' for key, item in value.items()) + "}"
        )
    if isinstance(value, list):
        shown = (
            len(value) if whole else 1 if value and isinstance(value[0], dict | list) else _LISTED
        )
        return (
            "["
            + ",".join(
                [*(_short(item, whole) for item in value[:shown]), *["…"] * (len(value) > shown)]
            )
            + "]"
        )
    if isinstance(value, float) and not whole:
        return f"{value:.2f}" if abs(value) >= 100 else f"{round(value, 4) + 0:.4g}"
    if isinstance(value, str) and len(value) > _QUOTED * (3 if whole else 1):
        value = value[:_QUOTED] + "…"
    return json.dumps(value, ensure_ascii=False)


def _table(head: Row, rows: Iterable[Row]) -> str:
    lines = [head, ("---",) * len(head), *rows]
    return "\n".join(
        f"|{'|'.join(cell.replace('|', '&#124;') for cell in line)}|" for line in lines
    )
