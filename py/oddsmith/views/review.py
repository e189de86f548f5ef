"""What Review and Drill show: each hand's table, its moves, and what opens it in the solver."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from oddsmith.icm.tournament import Tournament
from oddsmith.poker.cards import HANDS, hand_of
from oddsmith.poker.hand import Hand
from oddsmith.preflop.betting import Betting, State
from oddsmith.preflop.seating import Blinds
from oddsmith.preflop.solution import Solution
from oddsmith.review.drill import Deal
from oddsmith.review.night import JudgedHand
from oddsmith.review.totals import breakdown, cost_of
from oddsmith.review.tournaments import ReviewedTournament
from oddsmith.views.icm.lists import as_typed, payouts_view
from oddsmith.views.icm.tournament import tournament_view
from oddsmith.views.table_picture import table_picture

View = dict[str, Any]


def review_view(
    judged: Sequence[JudgedHand],
    skipped: Sequence[tuple[Hand, str]],
    tournaments: Sequence[ReviewedTournament],
) -> View:
    decisions = [decision for hand in judged for decision in hand.decisions]
    return {
        "rows": rows(judged),
        "skipped": [{"hand": it.id, "cards": it.cards, "code": code} for it, code in skipped],
        "tournaments": list(map(card, tournaments)),
        "all": cost_of(decisions) | breakdown(decisions),
    }


def card(tournament: ReviewedTournament) -> View:
    tiers = payouts_view(tournament.ladder)["rows"]
    return tournament.description() | {
        "payouts": [{"places": places, "prize": prize} for places, prize in tiers],
        "paid": len(tournament.ladder.prizes),
        "prize_pool": tournament.outcome.prize_pool,
        "satellite": tournament.outcome.is_satellite,
    }


def rows(judged: Sequence[JudgedHand]) -> list[View]:
    return [row for hand in judged for row in _rows(hand)]


def drill_view(
    game: Tournament, solution: Solution, deals: Sequence[Deal], seated: Sequence[int]
) -> View:
    betting, spots = solution.betting, {deal.spot.line: deal.spot for deal in deals}
    return tournament_view(game, None) | {
        "seated": seated,
        "hands": [HANDS[deal.hand] for deal in deals],
        "spots": {
            " ".join(line): {
                "seat": spot.seat,
                "picture": table_picture(betting, line, None),
                "moves": _moves(betting, spot.now, spot.moves),
                "play": spot.play.tolist(),
                "absent": [hand for hand, held in enumerate(spot.held) if not held],
            }
            for line, spot in spots.items()
        },
    }


def _moves(betting: Betting, now: State, moves: Sequence[str]) -> list[View]:
    big_blind = betting.table.big_blind
    return [
        {"kind": betting.kind(now, move), "bet": round(betting.chips(now, move) / big_blind, 2)}
        for move in moves
    ]


def _rows(judged: JudgedHand) -> list[View]:
    played, table = judged.played, _table(judged)
    names = [played.hand.names[player] for player in played.hand.order]
    picture = table_picture(played.betting, played.line, names)
    return [
        asdict(decision)
        | {
            "spot": table | {"line": decision.line},
            "in_shares": judged.tournament.in_shares,
            "picture": picture,
            "step": len(turn.now.line),
            "seat": played.seat,
            "moves": _moves(played.betting, turn.now, verdict.moves),
            "costs": [
                {"big_blinds": lost, "loss": lost * verdict.big_blind_worth}
                for lost in verdict.losses
            ],
            "played": verdict.moves.index(turn.move),
        }
        for turn, verdict, decision in zip(
            played.turns, judged.verdicts, judged.decisions, strict=True
        )
    ]


def _table(judged: JudgedHand) -> View:
    """As a request of `preflop.solve`, but for the payouts, which its tournament's card has."""
    hand = judged.played.hand
    absent = [player for player in range(len(hand.stacks)) if player not in hand.order]
    listed, blinds = [*absent, *hand.order], Blinds.of(hand)
    lobby = judged.tournament.lobby_at(hand, judged.setting)
    figures = {
        "small_blind": blinds.small,
        "big_blind": blinds.big,
        "ante": blinds.ante,
        "players_left": lobby.players_left,
        "total_chips": lobby.total_chips and round(lobby.total_chips, 2),
        "average_stack": lobby.average_stack,
        "bounty_pool": lobby.bounty_pool,
    }
    table = {name: as_typed(value) for name, value in figures.items() if value is not None}
    return table | {
        "names": [hand.names[player] for player in listed],
        "stacks": [as_typed(hand.stacks[player]) for player in listed],
        "sitting_out": [str(row) for row in range(1, len(absent) + 1)],
        "ante_from": blinds.ante_from,
        "unlisted": lobby.unlisted,
        "bounties": [as_typed(lobby.bounties[it]) for it in listed] if lobby.bounties else None,
        "bounty_paid": None if lobby.bounty_paid is None else f"{lobby.bounty_paid * 100:g}%",
        "hand": HANDS[hand_of(hand.cards or "")],
    }
