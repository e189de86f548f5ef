"""What a bet with an automatic cash-out is owed."""

from fractions import Fraction

from oddsmith.crash.multiplier import Cents
from oddsmith.errors import InputError, Warn


def payout(
    stake: Fraction | None, cash_out: Fraction | None, crash: Cents, warn: Warn
) -> Fraction | None:
    """The stake included. A cash-out at the crash point itself is paid."""
    if cash_out is not None and (cash_out * 100).denominator != 1:
        raise InputError("cash_out_decimals", "cash_out")
    if (stake is None) != (cash_out is None):
        warn("payout_needs_both", "stake" if stake is None else "cash_out")
    if stake is None or cash_out is None or crash is None:
        return None
    return stake * cash_out if 100 * cash_out <= crash else Fraction(0)
