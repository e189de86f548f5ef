"""Internal: what the generated functions take, and how they run their tool."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, SupportsFloat, TypeAlias

from oddsmith import api
from oddsmith.api.tools import find_tool

Number: TypeAlias = SupportsFloat | str
"""A number of any type, or text as a person types it: `"5%"`, `"1.2k"`."""

Data: TypeAlias = str | bytes | os.PathLike[str] | Iterable[Any]
"""Pasted text, a file, or a list, array, mapping or DataFrame."""

Specs: TypeAlias = Mapping[str, Mapping[str, Any]]


def run(tool: str, fields: Mapping[str, Any]) -> Any:
    request = {name.rstrip("_"): value for name, value in fields.items() if value is not None}
    return find_tool(tool).reply(api.call(tool, request))
