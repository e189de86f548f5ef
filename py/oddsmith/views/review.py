"""The rows of the Review tab, each with what opens its hand in the solver."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from oddsmith.icm.prizes import Payouts
from oddsmith.icm.tournament import Tournament
from oddsmith.poker.cards import HANDS, hand_of
from oddsmith.poker.hand import Hand
from oddsmith.preflop.seating import Blinds
from oddsmith.pushfold.review import JudgedDecision, Review
from oddsmith.pushfold.review_spots import HeroDecision
from oddsmith.views.icm.lists import as_typed, payouts_view


def row(
    decision: JudgedDecision, hand: Hand, played: HeroDecision, game: Tournament
) -> dict[str, Any]:
    return asdict(decision) | {"carry": _carry(hand, played, game)}


def review_view(found: Review) -> dict[str, Any]:
    reasons = Counter(code for _, code in found.skipped)
    return {"rows": found.rows, "skipped": reasons.most_common()}


def _carry(hand: Hand, played: HeroDecision, game: Tournament) -> dict[str, Any]:
    """The players go in order of action, and each one's id is their row."""
    bounties, blinds = game.bounties, Blinds.of(hand)
    players = [
        {
            "id": str(number),
            "name": hand.names[player],
            "chips": as_typed(hand.stacks[player]),
            "bounty": as_typed(bounties.heads[player]) if bounties else "",
        }
        for number, player in enumerate(hand.order, 1)
    ]
    table: dict[str, Any] = {
        "small_blind": as_typed(blinds.small),
        "big_blind": as_typed(blinds.big),
        "ante": as_typed(blinds.ante),
        "ante_from": blinds.ante_from,
        "big_blind_player": str(len(players)),
        "hero": str(played.seat + 1),
        "all_in": [str(seat + 1) for seat in played.after],
        "hand": HANDS[hand_of(hand.cards or "")],
    }
    if not game.prizes:
        return {"players": players, "table": table, "prizes": {"play_for": "chips"}}
    if game.players > len(players):
        table |= {"players_left": str(game.players), "total_chips": as_typed(round(game.chips, 2))}
        table["bounty_pool"] = as_typed(round(bounties.pool, 8)) if bounties else ""
    tiers = payouts_view(Payouts.in_unit(game.exact_prizes, game.unit))["rows"]
    prizes = {"play_for": "money", "prize_pool": "", "paid_in": ""}
    if bounties:
        prizes["bounty_paid"] = f"{bounties.paid * 100:g}"
    payouts = [{"places": places, "prize": prize} for places, prize in tiers]
    return {"players": players, "table": table, "prizes": prizes, "payouts": payouts}
