"""Each tool's reply to its own example."""

from functools import cache
from typing import Any

from oddsmith import api
from oddsmith.api.tools import find_tool


@cache
def sample_reply(tool: str) -> dict[str, Any]:
    return api.call(tool, find_tool(tool).example)
