"""The `oddsmith` command."""

import codecs
import io
import sys

from oddsmith import InputError, __version__
from oddsmith.command import piped
from oddsmith.command.arguments import Command, parse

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
        return _respond(sys.argv[1:])
    except InputError as error:
        piped.complain(error)
        return 2
    except (KeyboardInterrupt, EOFError):
        return 130
    except BrokenPipeError:  # `| head` has seen enough
        sys.stdout = None
        return 0


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    return _IN_ASCII.get(sign, ascii(sign)[1:-1]), error.start + 1


def _respond(arguments: list[str]) -> int:
    if arguments == ["--version"]:
        print(__version__)
        return 0
    command = parse(arguments)
    if isinstance(command, Command):
        return _run(command)
    from oddsmith.command.help import show_help  # a pipe does not wait for Rich to load

    show_help(command)
    return 0


def _run(command: Command) -> int:
    if len(command.requests) > 1:
        return piped.answer_each(command)
    [request] = command.requests
    if not sys.stdout.isatty():
        return piped.write(piped.answer(command.tool, request), command.output)
    from oddsmith.command import terminal

    result = terminal.answer(command.tool, request)
    if command.output:
        return piped.write(result, command.output)
    terminal.show(result)
    return piped.status(result)


if __name__ == "__main__":
    sys.exit(main())
