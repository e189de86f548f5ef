#!/usr/bin/env python3
"""Build, serve, test and benchmark Oddsmith. Each command fetches what it needs."""

import argparse
import sys
from pathlib import Path


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (the one file that an older Python must parse)
        sys.exit("Oddsmith needs Python 3.11 or later: install it from python.org and run again.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from sitebuild import checks, serve, site
    from sitebuild.tools import BuildError

    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("build", help="write dist/site/ and dist/oddsmith.html (the default)")
    server = commands.add_parser("serve", help="build, then serve the site on this machine")
    server.add_argument("--port", type=int, help="default: 8000, or a free port if that is taken")
    commands.add_parser("lint", help="run the linters and type checkers")
    commands.add_parser("test", help="lint, build and run every test; arguments go to pytest")
    commands.add_parser("quick", help="run the tests that need no browser and are not slow")
    commands.add_parser("bench", help="time the app beside its peers", add_help=False)
    commands.add_parser("docs", help="rewrite the files that are generated from the tools")
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("test", "quick", "bench"):
        parser.error("unrecognized arguments: " + " ".join(rest))
    try:
        if options.command == "serve":
            site.build()
            serve.serve(options.port)
        elif options.command in checks.COMMANDS:
            checks.COMMANDS[options.command](rest)
        else:
            site.build()
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
