"""Internal: finding a tool and running it.

The tool `icm.equity` is the `TOOL` of the module `api/icm/equity.py`. It is imported on first use,
so a calculator that needs no NumPy never waits for it. Modules named `_…` are shared parts.
"""

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

from oddsmith.api.notes import Notes
from oddsmith.api.request import Field, Reader, Request
from oddsmith.api.result import Result
from oddsmith.errors import InputError
from oddsmith.reading.numbers import quote
from oddsmith.reading.spec import read_specs
from oddsmith.work import Work, completed

R = TypeVar("R", bound=Request)
Reply: TypeAlias = dict[str, Any]
_as_json = json.JSONEncoder(allow_nan=False, check_circular=False, separators=(",", ":")).encode
_MAIN_FIELDS = ("text", "stacks", "bets", "rounds", "multipliers")
_SPEC = Field(
    Reader("object", lambda raw, field, notes: raw, accepts="Specs"),
    "For a field, how its text is read; a question's choices fill it in",
    required=False,
)


@dataclass(frozen=True)
class Tool(Generic[R]):
    summary: str
    request: type[R]
    answer: Callable[[R, Notes], Reply | Work[Reply]]
    # The public keys of the reply. What only the page needs goes under `view`, as a function
    # without arguments, which is called only when the page asks.
    reply: type[Result]
    # A small request that succeeds: the docs show it, and the tests start from it.
    example: Mapping[str, Any]

    @property
    def fields(self) -> dict[str, Field]:
        return self.request.fields | {"spec": _SPEC}

    @property
    def main(self) -> str | None:
        """The field that the command's plain argument fills."""
        able = [name for name, field in self.request.fields.items() if field.reader.takes_data]
        return next((name for name in _MAIN_FIELDS if name in able), None)


def function_name(tool: str) -> str:
    return tool.replace(".", "_")


def result_name(tool: str) -> str:
    return function_name(tool).title().replace("_", "")


@cache
def tool_names() -> list[str]:
    modules = Path(__file__).parent.glob("*/[!_]*.py")
    return sorted(f"{path.parent.name}.{path.stem}" for path in modules)


def find_tool(name: object) -> Tool[Any]:
    if not isinstance(name, str) or name not in tool_names():
        raise InputError("unknown_tool", "tool", text=quote(name))
    tool: Tool[Any] = import_module(f"oddsmith.api.{name}").TOOL
    return tool


def start(name: object, sent: object, *, with_view: bool = False) -> Work[str]:
    """Work that ends in the reply as JSON text, so that every door gives the same."""
    tool = find_tool(name)
    if not isinstance(sent, Mapping):
        raise InputError("not_a_request", "request")
    sent = dict(sent)
    notes = Notes(read_specs(sent.pop("spec", None) or {}, tool.request.fields))
    request = yield from tool.request.read(sent, notes)
    del sent  # a file's base64 is larger than its text
    reply: Reply = yield from completed(tool.answer(request, notes))
    view = reply.pop("view", dict)
    if with_view:
        reply["view"] = (yield from completed(view())) | {"converted": notes.converted}
    reply |= {
        "read": notes.read,
        "sources": {field: asdict(account) for field, account in notes.sources.items()},
        "warnings": notes.warnings,
    }
    try:
        return _as_json(reply)
    except ValueError:
        notes.warn("beyond_range")
        return _as_json(_finite(reply))


def _finite(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
