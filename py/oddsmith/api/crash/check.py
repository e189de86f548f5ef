"""`crash.check`: whatever a site gives, recognised and checked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, Literal

from oddsmith.api.crash import _fields, _scheme
from oddsmith.api.crash._checks import check_one, terms_of
from oddsmith.api.crash._session import judge_bets
from oddsmith.api.notes import Notes
from oddsmith.api.readers import flag, text
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash.eras import Terms
from oddsmith.crash.history import matches
from oddsmith.crash.judgement import judge
from oddsmith.crash.layout_object import as_sent
from oddsmith.crash.recognise import Clues, Recognised, assumed_layout, listed_site, recognise
from oddsmith.crash.schemes import SCHEMES, Scheme
from oddsmith.crash.verify import Verdict
from oddsmith.errors import InputError, Question, blaming, in_row
from oddsmith.reading.crash import values
from oddsmith.reading.crash.columns import Headers
from oddsmith.reading.crash.history import History, read_history
from oddsmith.reading.crash.paste import SitePaste, read_paste
from oddsmith.reading.crash.report import read_report
from oddsmith.reading.crash.titles import site_named
from oddsmith.reading.numbers import quote
from oddsmith.reading.spec import convention
from oddsmith.views.crash import paste as views
from oddsmith.views.crash.history import history_view
from oddsmith.views.crash.round import round_view
from oddsmith.work import Stages, Work

_UNLISTED = "unlisted"


def _read_added(raw: object, field: str, notes: Notes) -> dict[str, Any]:
    if not isinstance(raw, Mapping) or "seed" not in raw or not set(raw) <= set(values.READERS):
        raise InputError("not_round_values")
    added = {}
    for name, value in raw.items():
        with in_row(field), blaming(name):
            cell = value if isinstance(value, list) and name == "client_seeds" else quote(value)
            added[name] = values.READERS[name](cell)
    return added


class CheckRequest(Request):
    text: str = required(
        text(), "A seed, a fairness dialog, a history, a report, multipliers or your own bets"
    )
    scheme: Scheme | None = optional(_scheme.scheme(), "The site, if the text names none")
    usual_scheme: Scheme | None = optional(
        _scheme.scheme(), "A site to try first; rounds that do not fit it are asked about"
    )
    edge: Fraction | None = optional(_scheme.edge(), "The edge of rounds that state none")
    salt: str = optional(_fields.salt(), _fields.SALT_HELP, "")
    added: dict[str, Any] | None = optional(
        Reader("object", _read_added, accepts="Data"),
        "One round's `seed`, with the values that `needs` named",
    )
    cash_out: int | None = optional(_fields.target(), _fields.CASH_OUT_HELP)
    check_signatures: bool = optional(flag(), "As for `crash.audit`", False)
    long_report: bool = optional(flag(), "For the page: a report even of over 10,000 rounds", False)
    noted: list[str] | None = optional(_fields.noted(), _fields.NOTED_HELP)


def answer(request: CheckRequest, notes: Notes) -> Work[Reply]:
    stages = Stages(3)
    paste: SitePaste
    with blaming("text"):
        if report := (yield from read_report(request.text, "text", notes)):
            clues = Clues(terms_of(report, None, notes))
            paste = yield from stages.run(read_history(report, clues.stated, "text", notes))
        else:
            clues = _clues(request, notes)
            work = read_paste(request.text, clues.stated or clues.usual, "text", notes)
            paste = yield from stages.run(work)
    if not isinstance(paste, History):
        return (yield from stages.run(_without_seeds(paste, clues, request.cash_out, notes)))

    history, salt = _with_added(paste, request.added), clues.salt or paste.salt
    sites = Recognised(clues.stated)
    if not report:
        clues = clues._replace(salt=salt, stated=clues.stated and clues.stated.salted(paste.salt))
        ask = partial(_which_site, notes)
        sites = yield from stages.run(recognise(history.records, clues, ask, notes.warn))
    if not (terms := sites.terms):
        needs = ["shown"] * (history.records[0].shown is None) + ["scheme"]
        view = partial(views.unplaced_view, history.records, clues, sites.search, notes.warn)
        return _reply("rounds", len(history.records), view, needs=needs)

    terms = replace(terms, check_signatures=terms.check_signatures or request.check_signatures)
    if len(history.records) == 1 and not history.unreadable and (not report or history.complete):
        reply = yield from stages.run(_one_round(terms, history, request.noted or [], notes))
        return reply | {"report": report is not None}
    with blaming("text"):
        yield from stages.run(history.hold_to(terms, notes))
    judged = yield from stages.run(judge(terms, history.records, history.complete, notes.warn))
    view = partial(history_view, judged, history, terms, sites.search, report, request.long_report)
    reply = _reply("history", len(history.records), view, judged.eras[0].scheme, judged.verdict)
    return reply | {"report": report is not None}


def _clues(request: CheckRequest, notes: Notes) -> Clues:
    """The user's reply comes first, then what the paste says, and then the request."""
    sites = {scheme.site for scheme in SCHEMES.values()}
    said = convention(notes.spec("text"), "site", *sites, "", _UNLISTED)
    named, chosen, usual = site_named(request.text), request.scheme, request.usual_scheme
    own = chosen or usual
    # An edge that was given for one listed site goes with no other.
    edge = None if chosen and chosen.name and listed_site(named) else request.edge

    def terms(scheme: Scheme | None) -> Terms | None:
        if scheme is None:
            return None
        return Terms(
            scheme, request.edge if scheme is own else edge if scheme.edge_per_round else None
        )

    site = named if said is None else said
    if site == "":  # the caller's own layout
        chosen = own
    elif site and not (chosen and (chosen.site == site or not (chosen.name or said))):
        chosen, usual = listed_site(site), usual if usual and not usual.name else None
    unlisted = bool(site) and not chosen
    return Clues(terms(chosen), terms(usual), unlisted, said is not None, edge, request.salt)


def _which_site(notes: Notes, schemes: list[Scheme]) -> Question:
    def choice(code: str, site: str) -> Any:
        return notes.offer(code, "text", {"conventions": {"site": site}}, scheme=site)

    listed = [choice("site_is" if s.site else "site_is_custom", s.site) for s in schemes]
    return Question("which_site", [*listed, choice("site_is_unlisted", _UNLISTED)], "text")


def _with_added(history: History, added: dict[str, Any] | None) -> History:
    """They count only for the round that they were typed for, and fill only what it lacks."""
    record = history.records[0]
    if not added or len(history.records) > 1 or added["seed"][0] != record.values.seed:
        return history
    return replace(history, records=[record.filled_from(values.record_of(record.row, added))])


def _without_seeds(
    paste: Headers | list[int], clues: Clues, cash_out: int | None, notes: Notes
) -> Work[Reply]:
    terms = clues.stated or clues.usual
    scheme, edge = (terms.scheme, terms.edge) if terms else (None, clues.edge)
    if isinstance(paste, Headers):
        session = yield from judge_bets(paste, scheme, edge, cash_out, notes)
        bets_view = partial(views.bets_view, session, scheme)
        return _reply("bets", session["bets"], bets_view, scheme)
    layout = assumed_layout(scheme, edge, paste, notes.warn)
    return _reply("multipliers", len(paste), partial(views.multipliers_view, paste, layout, scheme))


def _one_round(terms: Terms, history: History, noted: list[str], notes: Notes) -> Work[Reply]:
    record, layout = history.records[0], terms.eras[0].layout
    # Where seeds form no chain, a lone "hash" is the commitment, unless it gives the crash point.
    lone = history.called_hash and not record.commitment and not layout.chain
    if lone and terms.scheme.name and not matches(layout, [record]):
        raise InputError("seed_missing", "text")
    try:
        with in_row("text"):
            check = yield from check_one(terms, record, "", noted, notes)
    except InputError as error:
        if error.code != "scheme_needs_value":
            raise
        view = partial(views.lacking_view, record, terms.scheme)
        return _reply("rounds", 1, view, terms.scheme, needs=[str(error.values["column"])])
    if check.verdict == "verified" and not history.complete:
        check = replace(check, verdict="partial")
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


class CrashCheck(Result):
    kind: Literal["round", "history", "rounds", "multipliers", "bets"] = key(
        "`round` or `history` if it was checked; `rounds` if they cannot be yet; `multipliers` for"
        " a list without seeds, which `crash.plausibility` judges; `bets` for your own, which "
        "`crash.session` does"
    )
    report: bool = key("Whether it was a saved report that could be checked")
    rounds: int = key("How many rounds were read")
    scheme: str | dict[str, Any] | None = key(
        "The scheme used, as a name or a layout object; null if none"
    )
    verdict: Verdict | None = key(
        "As for `crash.verify` or `crash.audit`; null if nothing was checked"
    )
    needs: list[str] = key("What is missing for a full check: `scheme`, or values for `added`")


TOOL = Tool(
    "Work out what was pasted from a crash site and which site fits, and check it",
    CheckRequest,
    answer,
    CrashCheck,
    example={
        "text": "Hash: f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c\n"
        "Crashed at: 32.85x"
    },
)
