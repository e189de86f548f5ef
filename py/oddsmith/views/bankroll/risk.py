"""The Risk tab: the curve of risk, what the sample shows, and what each cost takes."""

import math
from dataclasses import replace

from oddsmith.bankroll.costs import Costs
from oddsmith.bankroll.doubt import Sample
from oddsmith.bankroll.ruin import bankroll_needed, risk_of_ruin
from oddsmith.bankroll.win_rate import WinRate
from oddsmith.views.bankroll.parts import USUAL_RISK, View, amount, bankroll_axis, in_both_units

_CONFIDENCE = 0.95
_LONGER = (1, 2, 3, 5, 10, 20)  # times the sample
_CHARTED = [quarters / 4 for quarters in range(2, 41)]
_REFERENCE_RISKS = {0.05, 0.01}
_REFERENCE_RATES = {"cash": (2, 5, 8, 12), "tournament": (0.1, 0.2, 0.3, 0.5)}
_REFERENCE_SHARES_OF_DEVIATION = (0.02, 0.05, 0.08, 0.12)  # an hourly rate has no usual size


def risk_view(
    game: str,
    net: WinRate,
    costs: Costs,
    periods: float | None,
    bankroll: float | None,
    risk: float | None,
) -> View:
    risk = risk or USUAL_RISK
    needed = bankroll_needed(*net.moments, risk)
    sample = Sample(*net.moments, periods) if periods else None
    return {
        "risk": risk,
        "bankroll": amount(bankroll, net.buy_in),
        "bankroll_text": None if bankroll is None else f"{bankroll:.2f}".removesuffix(".00"),
        "needed": amount(needed, net.buy_in),
        "curve": needed and _curve(net, sample, bankroll, needed),
        "reference": _reference(game, net, risk),
        "sample": sample and _sample(net, sample, costs.after_rake, bankroll, risk),
        "costs": _costs(net, costs, bankroll, risk) if len(costs.steps) > 1 else None,
    }


def _curve(net: WinRate, sample: Sample | None, bankroll: float | None, needed: float) -> View:
    # A bankroll far beyond what is needed would squeeze the curve into the axis.
    axis = bankroll_axis(needed, min(bankroll or 0, 4 * needed), otherwise=1)
    return {
        "bankroll": in_both_units(axis, net.buy_in),
        "risk": [risk_of_ruin(*net.moments, size) for size in axis],
        "uncertain": sample and [sample.risk_of_ruin(size) for size in axis],
    }


def _reference(game: str, net: WinRate, risk: float) -> View:
    """The bankroll for the usual win rates and risks, and for the player's own."""
    if game in _REFERENCE_RATES:
        usual = [rate * net.unit for rate in _REFERENCE_RATES[game]]
    else:
        usual = [share * net.std_dev for share in _REFERENCE_SHARES_OF_DEVIATION]
    rates = sorted({*usual, net.mean} if net.mean > 0 else usual)
    risks = sorted(_REFERENCE_RISKS | {risk}, reverse=True)
    return {
        "win_rates": [rate / net.unit for rate in rates],
        "own": rates.index(net.mean) if net.mean > 0 else None,
        "risks": risks,
        "needed": [
            [amount(bankroll_needed(rate, net.std_dev, each), net.buy_in) for rate in rates]
            for each in risks
        ],
    }


def _sample(net: WinRate, kept: Sample, won: float, bankroll: float | None, risk: float) -> View:
    """Being a winner is judged at the tables, and the risk after rakeback and withdrawals."""
    seen = replace(kept, win_rate=won)
    return {
        "verdict": seen.verdict(_CONFIDENCE),
        "still_needed": _still_needed(net, kept, risk),
        # The player's own comes first.
        "longer": [
            _interval(net, _times(seen, times))
            | {
                "chance_of_winner": _times(seen, times).chance_of_winner,
                "risk_of_ruin": None
                if bankroll is None
                else _times(kept, times).risk_of_ruin(bankroll),
                "needed": amount(_times(kept, times).bankroll_needed(risk), net.buy_in),
            }
            for times in _LONGER
        ],
        "intervals": [_interval(net, _times(seen, times)) for times in _CHARTED],
    }


def _times(sample: Sample, times: float) -> Sample:
    return replace(sample, periods=sample.periods * times)


def _interval(net: WinRate, sample: Sample) -> View:
    low, high = (end / net.unit for end in sample.interval(_CONFIDENCE))
    played = float(f"{sample.periods * net.period:.14g}")
    return {"played": played, "low": low, "seen": sample.win_rate / net.unit, "high": high}


def _still_needed(net: WinRate, sample: Sample, risk: float) -> float | None:
    """Further hands, tournaments or hours, if no bankroll is enough yet."""
    periods = sample.periods_needed(risk)
    if periods is None or sample.chance_of_loser < risk:
        return None
    return float(math.floor(max(0, periods - sample.periods) * net.period) + 1)


def _costs(net: WinRate, costs: Costs, bankroll: float | None, risk: float) -> View:
    rakeback = costs.rake * costs.rakeback
    return {
        "share": costs.share(costs.rake - rakeback + costs.withdrawn),
        "rake_share": costs.share(costs.rake - rakeback) if costs.rake else None,
        "withdrawn_share": costs.share(costs.withdrawn) if costs.withdrawn else None,
        "rake": costs.rake / net.unit,
        "steps": [
            {
                "name": name,
                "win_rate": rate / net.unit,
                "needed": amount(bankroll_needed(rate, net.std_dev, risk), net.buy_in),
                "risk_of_ruin": None
                if bankroll is None
                else risk_of_ruin(rate, net.std_dev, bankroll),
            }
            for name, rate in costs.steps.items()
        ],
    }
