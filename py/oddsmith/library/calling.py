"""Internal: what the generated functions take, and how they run their tool."""

import numbers
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, SupportsFloat, TypeAlias

from oddsmith import InputError, api
from oddsmith.api.tools import find_tool

Number: TypeAlias = SupportsFloat | str
"""A number of any type, or text as a person types it: `"5%"`, `"1.2k"`."""

Data: TypeAlias = str | bytes | os.PathLike[str] | Iterable[Any]
"""Pasted text, a file, or a list, array, mapping or DataFrame."""

Specs: TypeAlias = Mapping[str, Mapping[str, Any]]

FILE_NAME = re.compile(r"[^\n]*\.(?:[ct]sv|txt|jsonl?|xlsx?|ods|zip|xml|log)", re.IGNORECASE)


def run(tool: str, fields: Mapping[str, Any]) -> Any:
    request = {name.rstrip("_"): value for name, value in fields.items() if value is not None}
    main = find_tool(tool).main or ""
    if isinstance(text := request.get(main), str) and FILE_NAME.fullmatch(text):
        raise InputError("file_name_as_text", main, text=text)
    stacks = request.get("stacks")
    if isinstance(stacks, Mapping) and all(isinstance(n, numbers.Number) for n in stacks.values()):
        request["stacks"] = [{"name": name, "chips": chips} for name, chips in stacks.items()]
    return find_tool(tool).reply(api.call(tool, request))
