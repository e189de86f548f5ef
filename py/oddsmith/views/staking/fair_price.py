"""The Fair price tab: every way of de-vigging, side by side."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from oddsmith.staking.margin import every_model
from oddsmith.staking.plan import Price
from oddsmith.staking.sharp import SharpLine, all_win
from oddsmith.staking.wager import Wager
from oddsmith.views.staking.parts import PLAIN_PLAN, View, advantage_texts


def view(lines: Sequence[SharpLine], wager: Wager, boost: Fraction, share: Fraction | None) -> View:
    """`wager` has the boosted price. Without a price of the user's, `share` is None."""
    models = [every_model(line.odds) for line in lines]
    names = [name for name in models[0] if all(name in own for own in models)]
    pairs = list(zip(lines, models, strict=True))
    # A parlay's table has each leg's selection, and a single bet's has every outcome.
    rows = [(line, own, line.outcome - 1) for line, own in pairs]
    if len(lines) == 1:
        rows = [(lines[0], models[0], place) for place in range(len(lines[0].odds))]
    by_model = [
        all_win([line.chances_in(own[name], line.outcome) for line, own in pairs]) for name in names
    ]
    edges = [replace(wager, chance=chance, push=push).edge for chance, push in by_model]
    kept = (1 - wager.commission) * (1 + boost)
    needed = wager.fair_odds and 1 + (wager.fair_odds - 1) / kept
    price = Price(wager.odds, wager.commission)
    carry = {"advantage": "win_probability", **advantage_texts(price, price.bet(wager.chance))}
    carry["bets_logged"] = ""
    carries = share is not None and wager.edge > 0 and not boost and not wager.push.chance
    return {
        "outcome": lines[0].outcome if len(lines) == 1 else None,
        "line": [float(line.odds[place]) for line, _, place in rows],
        "implied": [float(1 / line.odds[place]) for line, _, place in rows],
        "models": {name: [float(own[name][place]) for _, own, place in rows] for name in names},
        "push_is": wager.push.kind if wager.push.chance else None,
        "break_even_odds": float(needed) if needed and needed < 10**300 and kept != 1 else None,
        "priced": None if share is None else _priced(wager, boost, share, edges),
        "carry": {"solve": carry, "simulate": carry | PLAIN_PLAN | {"sizing": "kelly"}}
        if carries
        else None,
    }


def _priced(wager: Wager, boost: Fraction, share: Fraction, edges: list[Fraction]) -> View:
    before, after = float(wager.gross_edge), float(wager.edge)
    return {
        "share": float(share),
        "edges": {"low": float(min(edges)), "high": float(max(edges))},
        "disagree": min(edges) <= 0 < max(edges),
        "boost": {"rate": float(boost), "odds": float(wager.odds)} if boost else None,
        "commission": {"rate": float(wager.commission), "before": before, "after": after}
        if wager.commission
        else None,
    }
