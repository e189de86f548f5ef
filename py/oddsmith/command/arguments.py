"""Internal: a request from the command's flags or standard input.

Not argparse, which takes values such as `-1,5` and `-$20` for flags.
"""

import base64
import json
from pathlib import Path
from typing import Any

from oddsmith.errors import InputError, blaming
from oddsmith.reading.files import check_size, decode
from oddsmith.reading.json_rows import looks_like_json


def from_flags(arguments: list[str]) -> dict[str, Any]:
    request: dict[str, Any] = {}
    waiting = arguments[::-1]
    while waiting:
        flag, equals, value = waiting.pop().partition("=")
        name = flag.removeprefix("--").replace("-", "_")
        if not flag.startswith("--"):
            raise InputError("unknown_field", flag, text=flag)
        if name in request:
            raise InputError("field_twice", name)
        if equals or (waiting and not waiting[-1].startswith("--")):
            with blaming(name):
                request[name] = _value(value if equals else waiting.pop())
        else:
            request[name] = True
    return request


def from_json(data: bytes) -> Any:
    try:
        return json.loads(decode(data).strip() or "{}")
    except json.JSONDecodeError as error:
        raise InputError("bad_json", "request", line=error.lineno) from None
    except (ValueError, RecursionError):
        raise InputError("not_a_request", "request") from None


def _value(text: str) -> Any:
    try:
        if text.startswith("@"):
            path = Path(text[1:]).expanduser()
            check_size(path.stat().st_size)
            return {"base64": base64.b64encode(path.read_bytes()).decode()}
        return from_json(text.encode(errors="replace")) if looks_like_json(text) else text
    except (OSError, RuntimeError):
        raise InputError("file_unreadable", text=text[1:]) from None
