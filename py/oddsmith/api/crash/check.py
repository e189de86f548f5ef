"""`crash.check`: whatever a site gives, recognised and checked."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from oddsmith.api.crash import _fields, _scheme
from oddsmith.api.crash._checks import check_one, terms_of
from oddsmith.api.notes import Notes
from oddsmith.api.readers import flag, text
from oddsmith.api.request import Request, optional, required
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash.eras import Terms
from oddsmith.crash.history import Record
from oddsmith.crash.judgement import judge
from oddsmith.crash.layout_object import as_sent
from oddsmith.crash.recognise import Recognised, assumed_layout, listed_site, recognise, site_to_use
from oddsmith.crash.schemes import Scheme
from oddsmith.errors import InputError, blaming, in_row
from oddsmith.reading.crash.history import read_history, reread
from oddsmith.reading.crash.paste import SitePaste, read_paste, site_named
from oddsmith.reading.crash.report import read_report
from oddsmith.views.crash import paste as views
from oddsmith.views.crash.history import history_view
from oddsmith.views.crash.round import round_view
from oddsmith.work import Stages, Work, uncounted


class CheckRequest(Request):
    text: str = required(text(), "A seed, a fairness dialog, a history, a report or multipliers")
    scheme: Scheme | None = optional(_scheme.scheme(), "The site, if known; a report's comes first")
    edge: Fraction | None = optional(_scheme.edge(), "The edge of rounds that state none")
    salt: str = optional(_fields.salt(), _fields.SALT_HELP, "")
    check_signatures: bool = optional(flag(), "As for `crash.audit`", False)
    noted: list[str] | None = optional(_fields.noted(), _fields.NOTED_HELP)


def answer(request: CheckRequest, notes: Notes) -> Work[Reply]:
    stages, chosen, named, edge = Stages(3), request.scheme, None, request.edge
    with blaming("text"):
        if report := (yield from read_report(request.text, "text", notes)):
            terms: Terms | None = terms_of(report, None, notes)
            paste = SitePaste((yield from stages.run(read_history(report, terms, "text", notes))))
        else:
            named = site_named(request.text)
            chosen = site_to_use(chosen, named, notes.warn)
            edge = edge if chosen is request.scheme else None  # it was the overruled site's
            terms = Terms(chosen, edge) if chosen else None
            paste = yield from stages.run(read_paste(request.text, terms, "text", notes))
    if not (history := paste.history):
        layout = assumed_layout(chosen or listed_site(named), edge, paste.multipliers, notes.warn)
        view = partial(views.multipliers_view, paste.multipliers, layout)
        return _reply("multipliers", len(paste.multipliers), view)

    records, salt, sites = history.records, request.salt or paste.salt, Recognised(terms)
    if not terms:
        sites = yield from stages.run(recognise(records, named, edge, salt, notes.warn))
    if not sites.terms:
        missing = ["shown"] * (records[0].shown is None) + ["scheme"]
        view = partial(views.unplaced_view, records, sites, salt)
        return _reply("rounds", len(records), view, needs=missing)

    found = replace(sites.terms, check_signatures=True) if request.check_signatures else sites.terms
    if len(records) == 1 and history.complete:
        work = _one_round(found, records[0], paste.salt, request.noted or [], notes)
        return (yield from stages.run(work)) | {"report": report is not None}
    if not terms:
        with blaming("text"):
            history = yield from uncounted(reread(history, request.text, found, "text", notes))
    judged = yield from stages.run(judge(found, history.records, history.complete, notes.warn))
    view = partial(history_view, judged, history, found, sites.search)
    reply = _reply("history", len(history.records), view, judged.eras[0].scheme, judged.verdict)
    return reply | {"report": report is not None}


def _one_round(
    terms: Terms, record: Record, salt: str, noted: list[str], notes: Notes
) -> Work[Reply]:
    try:
        with in_row("text"):
            check = yield from check_one(terms, record, salt, noted, notes)
    except InputError as error:
        if error.code != "scheme_needs_value":
            raise
        view = partial(views.lacking_view, record, terms.scheme)
        return _reply("rounds", 1, view, terms.scheme, needs=[str(error.values["column"])])
    return _reply(
        "round", 1, partial(round_view, check), check.scheme, check.verdict, check.missing
    )


def _reply(
    kind: str,
    rounds: int,
    view: Callable[[], object],
    scheme: Scheme | None = None,
    verdict: str | None = None,
    needs: Sequence[str] = (),
) -> Reply:
    about = {"scheme": scheme and as_sent(scheme), "verdict": verdict, "needs": needs}
    return {"kind": kind, "rounds": rounds, **about, "report": False, "view": view}


TOOL = Tool(
    "Work out what was pasted from a crash site and which site fits, and check it",
    CheckRequest,
    answer,
    replies={
        "kind": "`round` or `history` if it was checked; `rounds` if they cannot be yet; "
        "`multipliers` for a list without seeds, which `crash.plausibility` judges",
        "report": "Whether it was a saved report that could be checked",
        "rounds": "How many rounds were read",
        "scheme": "The scheme used, as a name or a layout object; null if none",
        "verdict": "As for `crash.verify` or `crash.audit`; null if nothing was checked",
        "needs": "What is missing for a full check: `scheme`, or fields of `crash.verify`",
    },
    example={
        "text": "Hash: f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c\n"
        "Crashed at: 32.85x"
    },
)
