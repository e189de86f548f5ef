"""The simulation and the bet slip, each with its chart data, against a plain JavaScript loop."""

import random

import pytest

from benchmarks.harness import STAKING_LOOP

TOOL = "staking.simulate"
PLANS = {
    "half Kelly at evens": {"odds": 2, "chance": 0.525, "stake": 0.025},
    "2% at odds of 3.40": {"odds": 3.4, "chance": 0.31, "stake": 0.02},
}


def request(plan, bets=1000, paths=100_000):
    bet = {"odds": plan["odds"], "win_probability": plan["chance"]}
    return {**bet, "stake_fraction": plan["stake"], "bets": bets, "paths": paths}


def slip(count):
    """Different prices and edges of up to 8%. Every tenth bet is on the match before it,
    and every fourth can push."""
    rng = random.Random(count)
    chances = [round(rng.uniform(0.15, 0.7), 3) for _ in range(count)]
    bets = [{"odds": round(rng.uniform(1, 1.08) / p, 2), "win_probability": p} for p in chances]
    for row in range(9, count, 10):
        bets[row - 1]["moves_with"] = bets[row]["moves_with"] = f"match {row}"
    for row in range(0, count, 4):
        kind, won = rng.choice([("refund", 0), ("half_won", 0.1), ("half_lost", 0)])
        chance = chances[row] * (0.8 if kind == "refund" else 0.9) - won
        bets[row] |= {"win_probability": round(chance, 3), "push_probability": 0.2, "push_is": kind}
    return {"bets": bets, "kelly_multiple": 0.5, "bankroll": 1000}


def rows(bench):
    yield bench.compare(
        "Betting, joint Kelly stakes for a slip of 100 bets",
        STAKING_LOOP,
        bench.ours("staking.portfolio", slip(100)),
        bench.staking_loop,
        target=0.25,
    )
    loop = bench.peer_page("staking-loop.js")
    for name, plan in PLANS.items():
        yield bench.compare(
            f"Betting, 100,000 paths of 1,000 bets, {name}",
            STAKING_LOOP,
            bench.ours(TOOL, request(plan)),
            bench.theirs(loop, "simulate", {**plan, "bets": 1000, "paths": 100_000, "floor": 0.5}),
            target=0.4,
        )
        ours = bench.app.evaluate("sent => oddsmith.call(...sent)", [TOOL, request(plan)])
        for figure, theirs in loop.evaluate("result").items():
            # The loop is not seeded, and a percentile may fall on the next number of wins.
            margin = {"abs": 0.01} if figure in ("ruin", "mean_max_drawdown") else {"rel": 0.08}
            assert ours["simulated"][figure] == pytest.approx(theirs, **margin), figure
    plan = PLANS["half Kelly at evens"]
    yield bench.compare(
        "Betting, 100,000 paths of 1,000 bets, with a maximum of twice the first stake",
        STAKING_LOOP,
        bench.ours(TOOL, {**request(plan), "bankroll": 1000, "max_stake": 50}),
        bench.staking_loop,
        target=0.6,
    )
    for name, larger in [("bets", {"bets": 10_000}), ("paths", {"paths": 1_000_000})]:
        yield bench.compare(
            f"Betting, ten times the {name}",
            "Oddsmith, 100,000 paths of 1,000 bets",
            bench.ours(TOOL, request(plan, **larger)),
            bench.ours(TOOL, request(plan)),
            target=10,
            runs=3,
        )
