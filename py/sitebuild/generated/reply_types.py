"""The page's type for each tool's reply."""

import json
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from oddsmith.api.result import Record, Result, key_types
from oddsmith.api.tools import find_tool, tool_names
from sitebuild.tools import STATIC, BuildError

PATH = STATIC / "js/replies.d.ts"
_HEAD = "// Each tool's reply. Written by `python build.py docs`: edit the tools' declarations.\n"
_SIMPLE = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}


def text() -> str:
    records: list[type[Record]] = [Result]
    tools = [f'  "{name}": {_type(find_tool(name).reply, records)};' for name in tool_names()]
    parts = [_HEAD, _interface("Replies", tools)]
    for record in records:  # which grows as inner records are met
        common = key_types(Result) if record is not Result and issubclass(record, Result) else {}
        own = {name: kind for name, kind in key_types(record).items() if name not in common}
        keys = [f"  {name.rstrip('_')}: {_type(kind, records)};" for name, kind in own.items()]
        keys += ["  view: any;"] if record is Result else []
        parts.append(_interface(record.__name__ + (" extends Result" if common else ""), keys))
    return "\n".join(parts)


def _interface(name: str, keys: list[str]) -> str:
    return "\n".join([f"export interface {name} {{", *keys, "}\n"])


def _type(kind: Any, records: list[type[Record]]) -> str:
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, inner))
    if origin in (UnionType, Union):
        return " | ".join(dict.fromkeys(_type(option, records) for option in inner))
    if origin:
        item = _type(inner[-1], records)
        return (
            f"Record<string, {item}>"
            if origin is dict
            else f"({item})[]"
            if " | " in item
            else f"{item}[]"
        )
    if kind in _SIMPLE:
        return _SIMPLE[kind]
    if kind not in records:
        if any(record.__name__ == kind.__name__ for record in records):
            raise BuildError(f"Two records of replies are called {kind.__name__}: rename one.")
        records.append(kind)
    return str(kind.__name__)
