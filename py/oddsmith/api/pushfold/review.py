"""`pushfold.review`: hero's pushes, calls and folds in hand histories, and what mistakes cost."""

from dataclasses import asdict
from functools import partial

from oddsmith.api.hands._histories import EXAMPLE, HISTORIES
from oddsmith.api.notes import Notes
from oddsmith.api.readers import records
from oddsmith.api.request import Reader, optional, required
from oddsmith.api.tools import Reply, Tool
from oddsmith.api.tournament import TournamentFields
from oddsmith.icm.prizes import Payouts
from oddsmith.preflop.solution import NEAR_TIE
from oddsmith.pushfold.review import review, totals
from oddsmith.pushfold.review_lobbies import KnownLobbies, TournamentSummary
from oddsmith.reading.hands.uploads import MOST_HANDS, Histories
from oddsmith.reading.numbers import quote
from oddsmith.views.review import review_view, row
from oddsmith.work import Work

_ID = Reader("text", lambda raw, field, notes: quote(raw).lstrip("#"))


class OneTournament(TournamentFields):
    id: str = optional(_ID, "As in its hands; left out for hands that give none", "")


class ReviewRequest(TournamentFields):
    text: Histories = required(
        HISTORIES, f"Up to {MOST_HANDS:,} hands, with any PokerStars tournament summaries"
    )
    tournaments: list[OneTournament] | None = optional(
        records(OneTournament, most=500), "Prizes and field of single tournaments, by `id`"
    )


def answer(request: ReviewRequest, notes: Notes) -> Work[Reply]:
    own = [(entry.id, entry.lobby()) for entry in request.tournaments or ()]
    summaries = {
        id: TournamentSummary(it.entrants, Payouts.in_unit(it.prizes, it.unit))
        for id, it in request.text.summaries.items()
    }
    known = KnownLobbies(own, summaries, request.lobby())
    found = yield from review(request.text.hands, known, row, notes.warn)
    return {
        "decisions": list(map(asdict, found.decisions)),
        "skipped": [{"hand": hand, "code": code} for hand, code in found.skipped],
        "left_out": request.text.left_out,
        "totals": totals(found.decisions),
        "tournaments": found.tournaments,
        "view": partial(review_view, found),
    }


TOOL = Tool(
    "Hero's pushes, calls and folds in hand histories, and what each mistake cost",
    ReviewRequest,
    answer,
    replies={
        "decisions": "In the order played: `hand`, `tournament`, `time`, `cards`, `position`, "
        "`against` (who was all-in), `kind`, `depth` (effective big blinds), `action` and `best` "
        "(`push`, `call` or `fold`), `loss` in `unit` (`chips`, or the prizes'), the same loss in "
        f"`big_blinds`, and `mistake` (false for a near-tie: under {NEAR_TIE}, more if three-way)",
        "skipped": "Each hand that was read but has no such decision: `hand`, and why, as `code`",
        "left_out": "Each hand that was not read, as in `hands.read`",
        "totals": "For each `unit`: `decisions`, `mistakes`, and their `loss` and `big_blinds`; "
        "the same under `by_position` and `by_kind`",
        "tournaments": "Each: `id`, `room`, `time`, `hands`, the source of its `prizes` (`own`, "
        "`summary`, `shared`, `none`) and its `field`: `whole`, `table` (assumed to be whole), "
        "`given`, `estimated` (from `total_chips` alone), `unknown` (so judged in chips) or null",
    },
    example={"text": EXAMPLE, "payouts": [65, 35]},
)
