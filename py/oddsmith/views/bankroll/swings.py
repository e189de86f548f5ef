"""The Swings tab: the range of results, sample runs, and a table of downswings."""

from oddsmith.bankroll.costs import Costs
from oddsmith.bankroll.ruin import ruin_within
from oddsmith.bankroll.swings import downswing_chance, downswing_depth, result_quantile
from oddsmith.bankroll.win_rate import WinRate
from oddsmith.views.bankroll.parts import View, amount, round_steps

_PAIRS, _STEPS = 5, 200
_BANDS = {"low_95": 0.025, "low_70": 0.15, "mean": 0.5, "high_70": 0.85, "high_95": 0.975}
_RAREST_DOWNSWING, _DEPTHS = 0.01, 12
_RUIN_WORTH_DRAWING = 1e-4  # a floor further off would flatten the chart


def swings_view(
    net: WinRate, costs: Costs, volume: float, bankroll: float | None, depth: float | None
) -> View:
    run, buy_in = (*net.moments, volume), net.buy_in
    near = bankroll and ruin_within(*net.moments, bankroll, volume) > _RUIN_WORTH_DRAWING
    floor = -bankroll if bankroll and near else None
    return {
        "played": float(f"{volume * net.period:.14g}"),
        "after_costs": bool(costs.rake * costs.rakeback or costs.withdrawn),
        "bankroll": amount(bankroll, buy_in),
        "depth": amount(depth, buy_in),
        "results": {key: amount(result_quantile(*run, at), buy_in) for key, at in _BANDS.items()},
        "usual_downswing": amount(downswing_depth(*run, 0.5), buy_in),
        "money": _drawn(net, volume, floor, 1),
        "buy_ins": buy_in and _drawn(net, volume, floor, buy_in),
    }


def _drawn(net: WinRate, volume: float, floor: float | None, unit: float) -> View:
    """The chart and the table, with sums in one unit."""
    from oddsmith.bankroll.paths import sample_paths  # only the view needs NumPy

    mean, std_dev = net.mean / unit, net.std_dev / unit
    volumes = [volume * step / _STEPS for step in range(_STEPS + 1)]
    depths = round_steps(downswing_depth(mean, std_dev, volume, _RAREST_DOWNSWING), _DEPTHS)[1:]
    return {
        "played": [periods * net.period for periods in volumes],
        "paths": sample_paths(mean, std_dev, volume, _PAIRS, _STEPS),
        "floor": floor and [floor / unit] * len(volumes),
        "depths": [amount(size * unit, net.buy_in) for size in depths],
        "chances": [downswing_chance(mean, std_dev, volume, size) for size in depths],
    } | {
        key: [result_quantile(mean, std_dev, periods, at) for periods in volumes]
        for key, at in _BANDS.items()
    }
