"""The answer about a history: its findings, its rounds, its statistics and its report."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from oddsmith.crash.audit import FAULTS
from oddsmith.crash.eras import Terms
from oddsmith.crash.history import Record, at_edge, shown_cents
from oddsmith.crash.identify import Identified
from oddsmith.crash.judgement import Era, Judgement
from oddsmith.crash.multiplier import Cents, as_texts
from oddsmith.crash.signatures import can_check
from oddsmith.reading.crash.history import History
from oddsmith.reading.crash.report import Report
from oddsmith.views.crash.report import report_data
from oddsmith.views.crash.scheme import round_fields, scheme_view
from oddsmith.views.crash.script import script
from oddsmith.views.crash.statistics import statistics_of
from oddsmith.work import Stages, Work

MOST_LISTED = 2000
_MOST_REPORTED_UNASKED = 10_000


def history_view(
    judged: Judgement,
    history: History,
    terms: Terms,
    search: Identified | None,
    report: Report | None,
    long_report: bool = False,
) -> Work[dict[str, Any]]:
    stages, main, problems = Stages(2), judged.eras[0], judged.problems
    failing = Counter(problem.kind for problem in problems)
    found = judged.at_rows([problem.row for problem in problems[:MOST_LISTED]])
    listed = judged.at_rows([record.row for record in history.records[:MOST_LISTED]])
    data = report_data(terms, history.records, complete=judged.conclusive)
    reported = long_report or len(history.records) <= _MOST_REPORTED_UNASKED
    return {
        "scheme": scheme_view(main.scheme),
        "search": search and search_view(search),
        "verdict": judged.verdict,
        "rounds": len(history.records),
        "cut_from": report.stated if report and report.stated > len(report.table.rows) else None,
        "unreadable": len(history.unreadable),
        "held": judged.held,
        "failing": failing,
        "faulty": len({problem.row for problem in problems if problem.kind in FAULTS}),
        "faults": sum(failing[kind] for kind in FAULTS),
        "scheme_fits": judged.scheme_fits,
        "better": judged.better and scheme_view(judged.better),
        "can_check_signatures": not terms.check_signatures
        and any(can_check(era.scheme, era.records[0].values) for era in judged.eras),
        "problem_count": len(problems),
        "problems": [problem._asdict() for problem in problems[:MOST_LISTED]],
        "problem_rows": _rows([row[0] for row in found], [row[1] for row in found])
        | {"carry": [round_fields(scheme, record) for record, _, scheme in found]},
        "script": next((script(at_edge(s.layout, r.edge), r) for r, _, s in found), None),
        "rows": _rows([row[0] for row in listed], [row[1] for row in listed]),
        "plausibility": (yield from stages.run(_statistics(main))),
        "report": (yield from stages.run(data)) if reported else None,
    }


def search_view(result: Identified) -> dict[str, Any]:
    return {
        "found": result.found,
        "needs_more": result.needs_more,
        "count": len(result.records),
        "fitting": len(result.records) - len({record.row for record in result.outliers}),
        "tried": result.tried,
        "coincidence": result.coincidence,
        "benign": result.benign,
        "scheme": scheme_view(result.scheme) if result.found else None,
    }


def _rows(records: Sequence[Record], cents: Sequence[Cents]) -> dict[str, Any]:
    return {
        "row": [record.row for record in records],
        "round": [record.values.round for record in records],
        "seed": [record.values.seed for record in records],
        "shown": as_texts([record.shown for record in records]),
        "multiplier": as_texts(cents),
    }


def _statistics(era: Era) -> Work[dict[str, Any] | None]:
    """They need one edge."""
    rounds = era.result.rounds
    layouts = {at_edge(era.scheme.layout, edge) for edge in {record.edge for record in rounds}}
    if len(layouts) > 1:
        return None
    return (yield from statistics_of(shown_cents(rounds), layouts.pop()))
