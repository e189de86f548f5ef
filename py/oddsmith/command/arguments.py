"""Internal: the requests that the command's arguments and standard input make.

Not argparse or Click, which take values such as `-1,5` and `-$20` for flags.
"""

import json
import os
import re
import sys
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from oddsmith.api.python_values import as_json
from oddsmith.api.request import Field
from oddsmith.api.tools import find_tool, function_name, tool_names
from oddsmith.errors import InputError, blaming
from oddsmith.library.calling import FILE_NAME
from oddsmith.reading.files import LIMIT_BYTES, decode
from oddsmith.reading.json_rows import looks_like_json

OUTPUTS = ("--json", "--csv")


class Command(NamedTuple):
    tool: str
    requests: list[Any]  # several come as JSON Lines
    output: str | None  # one of `OUTPUTS`


def parse(arguments: list[str]) -> Command | str | None:
    """What to run; or else the tool whose help is wanted, or None for the overview."""
    outputs = [word for word in arguments if word in OUTPUTS]
    words = [word for word in arguments if word not in (*OUTPUTS, "-h", "--help")]
    if not words:
        return None
    tool = _tool(words.pop(0))
    if {"-h", "--help"} & set(arguments) or (not words and sys.stdin.isatty()):
        return tool
    requests = [_from_flags(tool, words)] if words else _from_standard_input(tool)
    return Command(tool, requests, outputs[-1] if outputs else None)


def flag(field: str) -> str:
    return "--" + field.replace("_", "-")


def _tool(word: str) -> str:
    by_spelling = {function_name(tool): tool for tool in tool_names()}
    if tool := by_spelling.get(re.sub(r"[.-]", "_", word)):
        return tool
    part_of = [tool for tool in tool_names() if word in tool.split(".")]
    part_of[3:] = ["or see --help"] * (len(part_of) > 3)
    raise _unknown("tool", "tool", word, part_of or get_close_matches(word, tool_names(), 1))


def _unknown(kind: str, field: str, text: str, near: Iterable[str]) -> InputError:
    if other := ", ".join(near):
        return InputError(f"mistyped_{kind}", field, text=text, other=other)
    return InputError(f"unknown_{kind}", field, text=text)


def _from_flags(tool: str, words: list[str]) -> dict[str, Any]:
    fields, main = find_tool(tool).fields, find_tool(tool).main
    request: dict[str, Any] = {}
    files, waiting = [], words[::-1]
    while waiting:
        if not waiting[-1].startswith("--"):
            files.append(waiting.pop())
            continue
        word, equals, value = waiting.pop().partition("=")
        name = word.removeprefix("--").replace("-", "_")
        if name not in fields:
            raise _unknown(
                "field", name, word, get_close_matches(word, [*map(flag, fields), *OUTPUTS], 1)
            )
        if name in request:
            raise InputError("field_twice", name)
        if equals or (waiting and _is_value(waiting[-1], fields[name])):
            with blaming(name):
                request[name] = _value(value if equals else waiting.pop(), fields[name])
        elif fields[name].reader.accepts == "bool":
            request[name] = True
        else:
            raise InputError("required", name)
    return request | (_main_file(main, files, request) if files else {})


def _is_value(word: str, field: Field) -> bool:
    """After a switch such as `--places`, a word is the main file unless it says yes or no."""
    if field.reader.accepts == "bool":
        return word.lower() in ("true", "false", "yes", "no", "1", "0")
    return not word.startswith("--")


def _main_file(main: str | None, names: list[str], request: dict[str, Any]) -> dict[str, Any]:
    if main is None or main in request:
        raise InputError("stray_argument", "request", text=names[0])
    with blaming(main):
        files = [_file(name.removeprefix("@")) for name in names]
    return {main: files if len(files) > 1 else files[0]}


def _value(text: str, field: Field) -> Any:
    if text.startswith("@") or (field.reader.takes_data and _names_a_file(text)):
        return _file(text.removeprefix("@"))
    return _from_json(text) if looks_like_json(text) else text


def _names_a_file(text: str) -> bool:
    """A file that happens to be called `5000` is not what `--stacks 5000` means."""
    is_file = os.path.isfile(text) and re.search(r"[^\W\d]", text)  # noqa: PTH113 (never raises)
    return bool(text == "-" or is_file or FILE_NAME.fullmatch(text))


def _file(name: str) -> Any:
    return as_json(_standard_input() if name == "-" else Path(name))


def _standard_input() -> bytes:
    return sys.stdin.buffer.read(LIMIT_BYTES + 3)  # enough to tell that it is too much


def _from_standard_input(tool: str) -> list[Any]:
    """Requests as JSON, or else the main file."""
    data, main = _standard_input(), find_tool(tool).main
    text = decode(data)
    if main and text.strip() and not looks_like_json(text):
        return [{main: as_json(data)}]
    return _from_json_lines(text)


def _from_json_lines(text: str) -> list[Any]:
    """One request, on any number of lines, or one to a line. A bad line stands as its error."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    first = _or_error(*lines[0]) if len(lines) > 1 else None
    if not isinstance(first, dict):
        return [_from_json(text.strip() or "{}")]
    return [_or_error(number, line) for number, line in lines]


def _or_error(number: int, line: str) -> Any:
    try:
        return _from_json(line, number)
    except InputError as error:
        return error


def _from_json(text: str, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError("bad_json", "request", line=first_line + error.lineno - 1) from None
    except (ValueError, RecursionError):
        raise InputError("not_a_request", "request") from None
