"""The `oddsmith` command."""

import codecs
import io
import json
import sys

from oddsmith import InputError, __version__, api
from oddsmith.api.tools import find_tool
from oddsmith.command.arguments import from_flags, from_json
from oddsmith.command.help import overview, tool_help

_IN_ASCII = {
    "×": "x",
    "−": "-",
    "–": "-",
    "—": "-",
    "≥": ">=",
    "≤": "<=",
    "…": "...",
    "“": '"',
    "”": '"',
}


def main() -> int:
    # On Windows a pipe has the system's code page, which lacks some of the help's signs.
    codecs.register_error("oddsmith", _spell_in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="oddsmith")
    try:
        print(_respond(sys.argv[1:]))
    except InputError as error:
        print(f"oddsmith: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # `| head` has seen enough
        sys.stdout = None
    return 0


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    return _IN_ASCII.get(sign, ascii(sign)[1:-1]), error.start + 1


def _respond(arguments: list[str]) -> str:
    if not arguments or arguments[0] in ("-h", "--help"):
        return overview()
    if arguments == ["--version"]:
        return __version__
    tool, *flags = arguments
    find_tool(tool)
    if {"-h", "--help"} & set(flags) or (not flags and sys.stdin.isatty()):
        return tool_help(tool)
    request = from_flags(flags) if flags else from_json(sys.stdin.buffer.read())
    return json.dumps(api.call(tool, request))


if __name__ == "__main__":
    sys.exit(main())
