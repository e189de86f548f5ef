"""`crash.audit`: every multiplier, commitment and chain link of a history."""

from fractions import Fraction
from functools import partial

from oddsmith.api.crash import _scheme
from oddsmith.api.crash._checks import check_one, terms_of
from oddsmith.api.notes import Notes
from oddsmith.api.readers import flag, text
from oddsmith.api.request import Request, optional, required
from oddsmith.api.result import Record, Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash.eras import Terms
from oddsmith.crash.judgement import judge
from oddsmith.crash.multiplier import as_text
from oddsmith.crash.schemes import Scheme
from oddsmith.crash.verify import Verdict
from oddsmith.errors import InputError, blaming
from oddsmith.reading.crash.history import read_history
from oddsmith.reading.crash.report import read_report
from oddsmith.views.crash.history import MOST_LISTED, history_view
from oddsmith.work import Stages, Work


class AuditRequest(Request):
    scheme: Scheme | None = optional(
        _scheme.scheme(), "The site and era, or a layout object; a saved report names its own"
    )
    text: str = required(
        text(),
        "A table, CSV or JSON: each round's seed and crash point, and optionally its number, "
        "commitment and edge, in any column order. Or a saved report",
    )
    edge: Fraction | None = optional(_scheme.edge(), "The edge of rounds that state none")
    check_signatures: bool = optional(
        flag(), "Also check each drand value or Vx signature, which is slow", False
    )


def answer(request: AuditRequest, notes: Notes) -> Work[Reply]:
    stages, chosen = Stages(4), request.scheme
    with blaming("text"):
        report = yield from stages.run(read_report(request.text, "text", notes))
        terms = terms_of(report, chosen, notes) if report else chosen and Terms(chosen)
    if not terms:
        raise InputError("required", "scheme")
    edge = terms.edge if request.edge is None else request.edge
    terms = Terms(terms.scheme, edge, terms.check_signatures or request.check_signatures)
    with blaming("text"):
        history = yield from stages.run(read_history(report or request.text, terms, "text", notes))
        terms = terms.salted(history.salt)
        yield from stages.run(history.hold_to(terms, notes))
    if history.records[0].shown is None:
        notes.warn("no_shown_column", "text")
    judged = yield from stages.run(judge(terms, history.records, history.complete, notes.warn))
    verdict = judged.verdict
    if report and report.single:
        verdict = (yield from check_one(terms, history.records[0], "", [], notes)).verdict
    differing = judged.at_rows([p.row for p in judged.problems if p.kind == "multiplier"])
    return {
        "rounds": len(history.records),
        "mismatches": [
            {
                "row": record.row,
                "shown": as_text(record.shown or 0),
                "multiplier": as_text(cents or 0),
            }
            for record, cents, _ in differing
        ],
        "problems": [problem._asdict() for problem in judged.problems[:MOST_LISTED]],
        "unreadable": [{"row": error.row, "code": error.code} for error in history.unreadable],
        "verdict": verdict,
        "view": partial(history_view, judged, history, terms, None, report),
    }


class Mismatch(Record):
    row: int
    shown: str
    multiplier: str | None


class Problem(Record):
    kind: str
    row: int
    other_row: int | None
    missing: int | None


class UnreadRow(Record):
    row: int
    code: str


class CrashAudit(Result, table="problems"):
    rounds: int = key("The rows that were read and checked")
    mismatches: list[Mismatch] = key(
        "`{row, shown, multiplier}` for each round whose crash point is not what its seed gives. "
        "Rows count from 1, without the header or blanks"
    )
    problems: list[Problem] = key(
        "`{kind, row, other_row, missing}`, the gravest 2,000 in order. The kinds `multiplier`, "
        "`commitment`, `signature`, `link`, `conflict` and `reused` are faults; `unlinked`, "
        "`skipped`, `no_value`, `gap` and `duplicate` are not"
    )
    unreadable: list[UnreadRow] = key(
        "`{row, code}` for each row that could not be read, and so was not checked"
    )
    verdict: Verdict = key(
        "As for `crash.verify`. `verified` needs everything given to have been read. A fault is "
        "`failed` only if most rounds fit the scheme, which can confirm an unconfirmed one"
    )


TOOL = Tool(
    "Check every multiplier, commitment and chain link in a history of crash rounds",
    AuditRequest,
    answer,
    CrashAudit,
    example={
        "scheme": "bcgame-2022",
        "text": "round,hash,multiplier\n"
        "5299178,fb2f1c902e237c0730f11ca25b625cecc094cc01563c0d1b4b43f2949103e108,1.83\n"
        "5299177,1d316c8cb6173a923f6a3c2fdb9cfa317d75a0fefbf0f74dcf6b1d14a56bd02a,2.29\n",
    },
)
