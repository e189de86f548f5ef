"""The steps that `crash.verify`, `crash.audit` and `crash.check` share."""

from oddsmith.api.crash import _scheme
from oddsmith.api.notes import Notes
from oddsmith.crash import eras
from oddsmith.crash.eras import Terms
from oddsmith.crash.history import Record
from oddsmith.crash.layout_object import layout_object
from oddsmith.crash.schemes import Scheme
from oddsmith.crash.verify import RoundCheck, check_round, choose_era
from oddsmith.reading.crash.report import Report
from oddsmith.reading.crash.values import checked, read_salt
from oddsmith.work import Work


def terms_of(report: Report, chosen: Scheme | None, notes: Notes) -> Terms:
    """The report's own, unless the caller has chosen a scheme."""
    edge = None if report.edge is None else _scheme.edge().now(report.edge, "edge", Notes())
    if chosen and report.scheme not in (eras.name_of(chosen), layout_object(chosen.layout)):
        notes.warn("report_scheme_unused", "scheme")
    scheme = chosen or _scheme.read_scheme(report.scheme)
    if report.format == 1 and not chosen:  # it gave every scheme as a layout, and only one era
        scheme = eras.spanning(eras.scheme_with(scheme.layout), report.numbers())
    return Terms(scheme, edge, report.check_signatures)


def check_one(
    terms: Terms, record: Record, salt: str, noted: list[str], notes: Notes
) -> Work[RoundCheck]:
    choice = choose_era(terms, record, salt and read_salt(salt, terms.scheme.layout), notes.warn)
    return check_round(choice, checked(choice.scheme, record), noted, notes.warn)
