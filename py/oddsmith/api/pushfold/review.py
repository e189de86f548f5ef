"""`pushfold.review`: hero's decisions before the flop in hand histories, and what mistakes cost."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from oddsmith.api.hands._histories import EXAMPLE, HISTORIES, UnreadHand
from oddsmith.api.notes import Notes
from oddsmith.api.readers import choice, flag, money, records, whole
from oddsmith.api.request import Reader, optional, required
from oddsmith.api.result import Record, Result, key
from oddsmith.api.stacks import MOST_PLAYERS
from oddsmith.api.tools import Reply, Tool
from oddsmith.api.tournament import TournamentFields
from oddsmith.errors import InputError, Question, offer
from oddsmith.poker.hand import Hand
from oddsmith.reading.hands.uploads import MOST_HANDS, Histories
from oddsmith.reading.numbers import quote
from oddsmith.reading.summaries import Summary
from oddsmith.reading.vocabulary import currency_sign
from oddsmith.review.night import Judge, JudgedHand, judge_all, likely_loss
from oddsmith.review.prizes import Outcome
from oddsmith.review.totals import totals
from oddsmith.review.tournaments import Card, ReviewedTournament, reviewed_tournaments
from oddsmith.review.turns import PlayedHand, find_turns, without_repeats
from oddsmith.views.review import card, review_view, rows
from oddsmith.work import Interim, Work, uncounted

_TEXT = Reader("text", lambda raw, field, notes: quote(raw).lstrip("#"), accepts="Number")
_COUNT = whole(at_least=1, at_most=50 * MOST_PLAYERS)
_ASSUMPTIONS = {
    ("prizes", "assumed"): "review_prizes_assumed",
    ("field", None): "review_in_chips",
    ("field", "unknown"): "review_field_unknown",
    ("field", "table"): "review_one_table",
}


def _read_solved(raw: object, field: str, notes: Notes) -> Mapping[str, object]:
    if not isinstance(raw, Mapping):
        raise InputError("review_not_solved")
    return raw


class CardFields(TournamentFields):
    entrants: int | None = optional(_COUNT, "How many entered; else as in the summary")
    place: int | None = optional(_COUNT, "Where hero finished; else as in the summary")
    starting_bounty: float | None = optional(
        money(above=0), "Each player's at the start, where the hands show none"
    )
    typed_bounties: str | None = optional(
        choice("whole", "cash_half"), "What they are: GGPoker's table shows the cash half"
    )
    without_bounties: bool = optional(flag(), "Judge a knockout without those not known", False)

    def card(self, row: int | None = None) -> Card:
        figures = self.entrants, self.place, self.starting_bounty, self.typed_bounties
        return Card(self.lobby(), *figures, self.without_bounties, row)


class OneTournament(CardFields):
    id: str = optional(_TEXT, "As in its hands; left out for hands that give none", "")


class ReviewRequest(CardFields):
    text: Histories = required(HISTORIES, f"Up to {MOST_HANDS:,} hands, and their summaries")
    tournaments: list[OneTournament] = optional(
        records(OneTournament, fewest=0, most=2000),
        "The figures of single tournaments, by `id`",
        [],
    )
    moves: str = optional(
        choice("all", "push_or_fold"), "The game: with limps and raises, or without", "all"
    )
    hero: str | None = optional(_TEXT, "Whose cards a PokerNow log shows, if it does not tell")
    solved: Mapping[str, object] = optional(
        Reader("an earlier reply's `solved`", _read_solved, accepts="Data"),
        "Spares solving those again",
        {},
    )
    parts: int = optional(whole(at_least=1, at_most=64), "Shares the hands among so many calls", 1)
    part: int = optional(whole(at_least=1, at_most=64), "Which of the `parts` this call judges", 1)


def answer(request: ReviewRequest, notes: Notes) -> Work[Reply]:
    hands, copies = without_repeats(_with_hero(request.text.hands, request.hero))
    found = yield from uncounted(find_turns(hands, request.moves == "all"))
    played = [it for it in found if isinstance(it, PlayedHand)]
    tournaments = _tournaments(request, hands, played, notes)
    yield Interim(0, {"tournaments": list(map(card, tournaments.values())), "hands": len(played)})
    _ask_about_bounties(tournaments.values())
    judge, played = Judge(request.solved), _own_part(played, request.part, request.parts)

    def show(judged: list[JudgedHand]) -> object:
        solved, judge.new = judge.new, {}
        return {"rows": rows(judged), "hands": len(judged), "solved": solved}

    results = yield from judge_all(played, tournaments, judge, show)
    judged = [it for it in results if it]
    skipped = [
        (hand, code) for hand, code in zip(hands, found, strict=True) if isinstance(code, str)
    ]
    misfits = [it.hand for it, result in zip(played, results, strict=True) if not result]
    skipped += [(hand, "review_field_misfit") for hand in misfits]
    skipped += [(hand, "review_duplicate") for hand in copies]
    if misfits:
        notes.warn("review_misfits", count=len(misfits))
    decisions = [decision for hand in judged for decision in hand.decisions]
    sums = totals(decisions, {id for id, it in tournaments.items() if it.in_shares})
    return {
        "decisions": list(map(asdict, decisions)),
        "skipped": [{"hand": hand.id, "code": code} for hand, code in skipped],
        "left_out": request.text.left_out,
        "totals": sums,
        "tournaments": [it.description() for it in tournaments.values()],
        "solved": judge.solved,
        "view": partial(review_view, judged, skipped, list(tournaments.values())),
    }


def _own_part(played: list[PlayedHand], part: int, parts: int) -> list[PlayedHand]:
    """Dealt out from the likely dearest down, which are also the slowest."""
    if part > parts:
        raise InputError("review_no_such_part", "part", limit=parts)
    order = sorted(range(len(played)), key=lambda at: -likely_loss(played[at]))
    return [played[at] for at in sorted(order[part - 1 :: parts])]


def _with_hero(hands: list[Hand], name: str | None) -> list[Hand]:
    unnamed = [hand for hand in hands if hand.cards and hand.hero is None]
    seated = Counter(it for hand in unnamed if hand.tournament for it in hand.names)
    if seated and name not in seated:
        choices = [
            offer("review_hero_is", {"hero": it}, name=it) for it, _ in seated.most_common(12)
        ]
        raise Question("review_who_is_hero", choices, "hero", scope=" ".join(sorted(seated)))
    return [
        hand._replace(hero=hand.names.index(name))
        if hand.cards and hand.hero is None and name in hand.names
        else hand
        for hand in hands
    ]


def _tournaments(
    request: ReviewRequest, hands: Sequence[Hand], played: Sequence[PlayedHand], notes: Notes
) -> dict[str, ReviewedTournament]:
    """Those with a decision to judge."""
    cards = {it.id: it.card(row) for row, it in enumerate(request.tournaments, 1)}
    if len(cards) < len(request.tournaments):
        raise InputError("review_tournament_twice", "tournaments")
    for id in sorted(cards.keys() - {hand.tournament for hand in hands}):
        notes.warn("review_no_such_tournament", "tournaments", text=id)
    wanted = {it.hand.tournament for it in played}
    outcomes = {id: _outcome(it) for id, it in request.text.summaries.items() if id in wanted}
    own = [hand for hand in hands if hand.tournament in wanted]
    found = reviewed_tournaments(own, cards, request.card(), outcomes)
    said: list[dict[str, Any]] = [it.description() for it in found.values()]
    for (name, value), code in _ASSUMPTIONS.items():
        if count := sum(it[name] == value for it in said):
            notes.warn(code, count=count)
    if (count := sum(it["prizes"] == "shared" for it in said)) > 1:
        notes.warn("review_payouts_shared", "payouts", count=count)
    if (count := sum(it.shares_field for it in found.values())) > 1:
        notes.warn("review_field_shared", count=count)
    return found


def _outcome(summary: Summary) -> Outcome:
    return Outcome(
        name=summary.name,
        entrants=summary.entrants,
        place=summary.place,
        pool=summary.pool,
        pool_has_bounties=summary.room == "GGPoker",
        currency=currency_sign(summary.currency.lower()),
        prizes=summary.prizes,
        cashed=None
        if summary.unstated or summary.entry_bounty
        else summary.winnings > summary.bounties,
        satellite=summary.satellite,
        knockout=summary.knockout,
        bounty=float(summary.entry_bounty),
        rebuys=summary.room != "GGPoker" and summary.cost != summary.buy_in,
    )


def _ask_about_bounties(tournaments: Collection[ReviewedTournament]) -> None:
    if needed := [it for it in tournaments if it.bounties == "needed"]:
        choices = [offer("review_without_bounties", {"without_bounties": True})]
        name, ids = needed[0].name or needed[0].id, " ".join(it.id for it in needed)
        raise Question(
            "review_bounties_needed",
            choices,
            "tournaments",
            scope=ids,
            count=len(needed),
            name=name,
        )
    if unsure := [it for it in tournaments if it.may_be_halves]:
        choices = [offer(f"review_{it}", {"typed_bounties": it}) for it in ("cash_half", "whole")]
        ids = " ".join(it.id for it in unsure)
        raise Question("review_whole_or_half", choices, "tournaments", scope=ids)


class ReviewedDecision(Record):
    hand: str
    tournament: str
    time: str
    cards: str
    position: str
    line: str = key("The moves before, as in `preflop.solve`")
    against: list[str] = key("The positions that have entered the pot")
    kind: str = key("`push` (first in), `vs_limp`, `vs_raise`, `vs_reraise`, `call` (all-in)")
    depth: float = key("The effective stack, in big blinds")
    action: str = key("`fold`, `check`, `limp`, `call`, `raise` or `push`, as is `best`")
    best: str
    loss: float = key("In `unit` (`chips`, or the prizes'), and again as `big_blinds`")
    unit: str
    big_blinds: float
    mistake: bool = key("Whether the loss is beyond the solver's margin, and beyond doubt")
    depends_on: str | None = key("`field`, `bounties` or `range`, if it is not known and decides")
    players_left: int | None = key("As given or estimated; null in chips")


class SkippedHand(Record):
    hand: str
    code: str


class Losses(Record):
    decisions: int
    mistakes: int
    loss: float
    big_blinds: float


class PositionLosses(Losses):
    position: str


class KindLosses(Losses):
    kind: str


class Total(Losses):
    unit: str
    tournament: str | None
    by_position: list[PositionLosses]
    by_kind: list[KindLosses]


class TournamentCard(Record):
    id: str
    name: str
    room: str
    time: str
    hands: int
    entrants: int | None
    place: int | None
    prizes: str = key("`own`, `summary`, `shared`, `assumed` or `none`")
    field: str | None = key("`whole`, `table` (taken as whole), `given`, `estimated`, `unknown`")
    bounties: str | None = key("`shown`, `given`, `buy_in` or `left_out`; null if there are none")


class PushfoldReview(Result, table="decisions"):
    decisions: list[ReviewedDecision] = key(
        "In the order played, with `hand`, `tournament`, `time`, `cards`, `position`"
    )
    skipped: list[SkippedHand] = key(
        "Each hand that was read and not judged: `hand`, and why, as `code`"
    )
    left_out: list[UnreadHand] = key("Each hand that was not read, as in `hands.read`")
    totals: list[Total] = key(
        "For each `unit`, and each `tournament` that pays in shares: `decisions`, `mistakes`, "
        "`loss` and `big_blinds`; the same under `by_position` and `by_kind`"
    )
    tournaments: list[TournamentCard] = key(
        "Each with `id`, `name`, `room`, `time`, `hands`, `entrants` and `place`"
    )
    solved: dict[str, Any] = key(
        "To send with the next request to the same release. Its contents are internal"
    )


TOOL = Tool(
    "Hero's decisions before the flop in hand histories, and what each mistake cost",
    ReviewRequest,
    answer,
    PushfoldReview,
    example={"text": EXAMPLE, "payouts": [65, 35]},
)
