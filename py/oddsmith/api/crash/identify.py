"""`crash.identify`: which scheme or layout reproduces these rounds?"""

from fractions import Fraction
from functools import partial
from typing import Any

from oddsmith.api.crash import _fields, _scheme
from oddsmith.api.notes import Notes
from oddsmith.api.readers import records, text
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash.history import with_edge
from oddsmith.crash.identify import identify
from oddsmith.crash.layout_object import as_sent
from oddsmith.errors import InputError, blaming
from oddsmith.reading.crash.history import read_history
from oddsmith.reading.crash.report import read_report
from oddsmith.reading.crash.values import Shown
from oddsmith.views.crash.history import search_view
from oddsmith.work import Stages, Work


class Played(_fields.RoundValues):
    shown: Shown = required(_fields.shown(), "The crash point in the site's history")
    edge: Fraction | None = optional(_scheme.edge(), "This round's edge")


def _played_or_table() -> Reader[list[Played] | str]:
    objects, table = records(Played, most=10_000), text()
    return Reader(
        f"{objects.takes}; or a table as {table.takes}",
        lambda raw, *rest: (table if isinstance(raw, str) else objects).now(raw, *rest),
        accepts="Data",
    )


class Identify(Request):
    rounds: list[Played] | str = required(_played_or_table(), "A few rounds; five usually do")
    edge: Fraction | None = optional(
        _scheme.edge(), "The edge of rounds that state none; without it, 0 to 25% is searched"
    )
    salt: str = optional(_fields.salt(), _fields.SALT_HELP, "")


def answer(request: Identify, notes: Notes) -> Work[Reply]:
    stages, sent, salt = Stages(2), request.rounds, request.salt
    with blaming("rounds"):
        if isinstance(sent, str):
            source = (yield from read_report(sent, "rounds", notes)) or sent
            history = yield from stages.run(read_history(source, None, "rounds", notes))
            rounds, salt = history.records, salt or history.salt
        else:
            rounds = [each.record(n) for n, each in enumerate(sent, 1)]
        if rounds[0].shown is None:
            raise InputError("no_shown_column")
    work = identify(with_edge(rounds, request.edge), salt, notes.warn)
    result = yield from stages.run(work)
    return {
        "found": result.found,
        "coincidence": result.coincidence,
        "scheme": as_sent(result.scheme) if result.found else None,
        "outliers": sorted({record.row for record in result.outliers}) if result.found else [],
        "view": partial(search_view, result),
    }


class CrashIdentify(Result):
    found: bool = key(
        "Whether a layout fits at least half of the rounds, with a coincidence under one in a "
        "million; if not, a warning says whether more rounds would help"
    )
    scheme: str | dict[str, Any] | None = key(
        "A scheme's name or a layout object, to pass as `scheme`; null if not found"
    )
    coincidence: float = key("A bound on the chance that the best fit is luck, at most 1")
    outliers: list[int] = key(
        "The rows, from 1, whose multiplier or commitment does not fit what was found"
    )


TOOL = Tool(
    "Find the scheme or byte layout that reproduces a few crash rounds",
    Identify,
    answer,
    CrashIdentify,
    example={
        "rounds": [
            {"seed": seed, "shown": shown}
            for seed, shown in (
                ("fb2f1c902e237c0730f11ca25b625cecc094cc01563c0d1b4b43f2949103e108", "1.83"),
                ("1d316c8cb6173a923f6a3c2fdb9cfa317d75a0fefbf0f74dcf6b1d14a56bd02a", "2.29"),
                ("1bd7b42c9c90a82162727e57e466a2d56ec5ff47f3435d4e8134a006ceebfd58", "1.98"),
                ("fd668dc061260f625349f593bdc559f0047be7273f9e479683b59bbffd36c881", "7.05"),
            )
        ],
        "edge": 0.01,
    },
)
