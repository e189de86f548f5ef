"""A bet slip by listing every outcome, and its best stakes by a general optimiser.

Bets are the objects of a request, with plain numbers. Nothing here uses the package.
"""

from itertools import pairwise, permutations, product

import numpy as np
from scipy.optimize import minimize


def gain(bet, result):
    """The profit per unit at risk, before commission."""
    net = bet["odds"] - 1
    backer = {"won": net, "half_won": net / 2, "refund": 0, "half_lost": -0.5, "lost": -1}[result]
    return -backer / net if bet.get("side") == "lay" else backer


def accounts(bets):
    """The rows that are settled together: an exchange's in one event, or else each by itself."""
    found = {}
    for row, bet in enumerate(bets):
        rate = bet.get("commission", 0)
        netted = "event" in bet and (rate or bet.get("side") == "lay")
        found.setdefault((bet["event"] if netted else row, rate), []).append(row)
    return [(rate, rows) for (_, rate), rows in found.items()]


def markets(bets):
    """For each event or lone bet: its links, and its outcomes as (chance, profit on each bet)."""
    found = []
    for event in dict.fromkeys(bet.get("event", row) for row, bet in enumerate(bets)):
        own = {row: bet for row, bet in enumerate(bets) if bet.get("event", row) == event}
        chances = {bet.get("name", row): bet["win_probability"] for row, bet in own.items()}
        chances.setdefault("Draw", max(bet.get("push_probability", 0) for bet in own.values()))
        chances[None] = 1 - sum(chances.values())
        outcomes = []
        for winner, chance in chances.items():
            profits = np.zeros(len(bets))
            for row, bet in own.items():
                result = bet.get("push_is", "lost") if winner == "Draw" else "lost"
                profits[row] = gain(bet, "won" if bet.get("name", row) == winner else result)
            if chance > 1e-12:
                outcomes.append((chance, profits))
        found.append(({bet["moves_with"] for bet in own.values() if "moves_with" in bet}, outcomes))
    return found


def groups(bets):
    found = []
    for links, outcomes in markets(bets):
        members = [outcomes]
        for other in [group for group in found if group[0] & links]:
            found = [group for group in found if group is not other]
            links, members = links | other[0], members + other[1]
        found.append((links, members))
    return [members for _, members in found]


def one_draw(members):
    """The joint outcomes if one uniform draw picks from each market's list."""
    ends = [np.cumsum([chance for chance, _ in outcomes]) for outcomes in members]
    joint = []
    for low, high in pairwise(sorted({0, *np.concatenate(ends)})):
        if high - low > 1e-12:
            picks = [np.searchsorted(own, (low + high) / 2) for own in ends]
            joint.append((high - low, sum(m[i][1] for m, i in zip(members, picks, strict=True))))
    return joint


def listings(bets):
    """(Chances, profits) of every outcome, for each way that linked markets may line up."""
    ways = [
        [one_draw(order) for order in product(*map(permutations, members))]
        if len(members) > 1
        else members
        for members in groups(bets)
    ]
    for way in product(*ways):
        chances, profits = np.ones(1), np.zeros((1, len(bets)))
        for outcomes in way:
            chances = np.concatenate([chances * chance for chance, _ in outcomes])
            profits = np.concatenate([profits + own for _, own in outcomes])
        yield chances, profits


def net_profits(bets, listing, stakes):
    """Per unit at risk in each outcome, less the commission of the accounts that win in it."""
    profits = listing[1].copy()
    for rate, rows in accounts(bets):
        if rate:
            profits[:, rows] *= 1 - rate * (profits[:, rows] @ stakes[rows] > 0)[:, None]
    return profits


def results(bets, listing, stakes):
    return net_profits(bets, listing, stakes) @ stakes


def cash(bets, listing, stakes):
    """Each account holds its worst loss or its backs' stakes, and a lone bet its whole stake."""
    held = 0
    for _, rows in accounts(bets):
        paid = sum(stakes[row] for row in rows if bets[row].get("side") != "lay" or not rows[1:])
        held += max(paid, -(listing[1][:, rows] @ stakes[rows]).min())
    return held


def log_growth(bets, listing, stakes, purse=1):
    return listing[0] @ np.log(np.maximum(purse + results(bets, listing, stakes), 1e-300))


def worst_listing(bets, stakes):
    return min(listings(bets), key=lambda listing: log_growth(bets, listing, stakes))


def best_stakes(bets, bounds, most_loss=1.0, purse=1):
    """Maximises a level that the growth must reach under every listing.

    The growth is minus infinity if the search ends outside the limits.
    """
    every, n = list(listings(bets)), len(bets)

    def slopes(z):
        nets = [(listing[0], net_profits(bets, listing, z[:n])) for listing in every]
        rows = [(c / np.maximum(purse + p @ z[:n], 1e-12)) @ p for c, p in nets]
        return np.column_stack([rows, -np.ones(len(every))])

    def room(z):
        worst = min(results(bets, listing, z[:n]).min() for listing in every)
        return [min(most_loss, purse - 1e-9) + worst, 1 - 1e-9 - cash(bets, every[0], z[:n])]

    def above_level(z):
        return [log_growth(bets, listing, z[:n], purse) - z[n] for listing in every]

    found = minimize(
        lambda z: -z[n],
        [*(low for low, _ in bounds), -9],
        jac=lambda z: -np.eye(n + 1)[n],
        bounds=[*bounds, (None, None)],
        constraints=[
            {"type": "ineq", "fun": above_level, "jac": slopes},
            {"type": "ineq", "fun": room},
        ],
        method="SLSQP",
        options={"ftol": 1e-15, "maxiter": 60},
    )
    stakes = found.x[:n]
    growth = min(log_growth(bets, listing, stakes, purse) for listing in every)
    return stakes, growth if min(room(found.x)) > -1e-9 else -np.inf


def random_slip(rng, size, *, linked):
    """Lone bets and events, with lays, commission, pushes and now and then a placed stake."""
    bets = []

    def priced(chance, **more):
        lay = rng.random() < 0.25
        push = more.get("push_probability", 0)
        won, lost = {"half_won": (push / 2, 0), "half_lost": (0, push / 2)}.get(
            more.get("push_is"), (0, 0)
        )
        fair = 1 + (1 - chance - push + lost) / (chance + won)
        odds = max(round(rng.uniform(*((0.8, 1.1) if lay else (0.9, 1.3))) * fair, 2), 1.02)
        bet = {"odds": odds, "win_probability": chance, "side": "lay" if lay else "back", **more}
        if rng.random() < 0.3:
            bet["commission"] = 0.05
        if rng.random() < 0.12:
            bet["placed"] = round(rng.uniform(0.1, 2) / size / 5 / (odds - 1 if lay else 1), 6)
        if linked and rng.random() < 0.6:
            bet["moves_with"] = f"match {rng.randrange(1 + size // 6)}"
        return bet

    def push(chance):
        kind = rng.choice(["refund", "half_won", "half_lost"])
        return {"push_probability": chance, "push_is": kind} if rng.random() < 0.3 else {}

    while len(bets) < size:
        if rng.random() < 0.6:
            bets.append(priced(rng.randrange(3, 80) / 100, **push(0.15)))
            continue
        cuts = [0, *sorted(rng.sample(range(4, 100, 4), rng.choice([1, 2, 2, 3]))), 100]
        event = f"event {len(bets)}"
        draw = cuts[1] / 100
        for place, (low, high) in enumerate(pairwise(cuts)):
            for _ in range(rng.choice([0, 1, 1, 1, 1, 2] if place else [1, 1, 2])):
                more = {"name": str(place), **push(draw)} if place else {"name": "Draw"}
                bets.append(priced((high - low) / 100, event=event, **more))
    return bets[:size]
