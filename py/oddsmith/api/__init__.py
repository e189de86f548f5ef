"""The calling contract: `call` is public, and the modules beside it are internal."""

import json
from collections.abc import Mapping
from typing import Any

from oddsmith.api.tools import start
from oddsmith.work import finish

__all__ = ["call"]


def call(tool: str, request: Mapping[str, Any]) -> dict[str, Any]:
    """Answer a request, or raise `oddsmith.InputError`."""
    from oddsmith.api.python_values import as_request  # the page sends JSON, and does without it

    reply: dict[str, Any] = json.loads(finish(start(tool, as_request(request))))
    return reply
