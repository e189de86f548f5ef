"""Three betting systems, played on the same simulated rounds.

- `flat` bets the stake on every round.
- `martingale` doubles its bet after a loss and returns to the stake after a win. It never bets more
  than the table limit, or than it has.
- `waiting` bets the stake only when the last `streak` rounds were all under 2×.

A player who cannot cover the stake is broke, and leaves.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddsmith.errors import InputError
from oddsmith.numerics.rng import DEFAULT_SEED, Rng
from oddsmith.work import Work

System: TypeAlias = Literal["flat", "martingale", "waiting"]
Floats: TypeAlias = NDArray[np.float64]

SYSTEMS: tuple[System, ...] = ("flat", "martingale", "waiting")
SESSIONS = 20_000
_MOST_STAKES = 10**12  # in a bankroll: with more, a double would lose a win's last cent

# Money is counted in hundredths of the stake. A win is then a whole number, so rounding cannot
# decide whether the last stake is covered.
_STAKE = 100.0
_BATCH = 5000  # sessions at a time: their arrays stay in the cache
_ROUNDS_PER_YIELD = 50


@dataclass(frozen=True)
class CashOut:
    target: int  # cents
    win_chance: float
    high_chance: float  # of reaching 2×, which ends a low streak


@dataclass(frozen=True)
class SessionPlan:
    bankroll: Fraction  # in stakes, as is the limit
    table_limit: Fraction | None
    rounds: int
    streak: int

    @classmethod
    def of(
        cls, stake: Fraction, bankroll: Fraction, limit: Fraction | None, rounds: int, streak: int
    ) -> Self:
        """From amounts of money."""
        if stake > bankroll:
            raise InputError("crash_stake_above_bankroll", "stake")
        if limit is not None and stake > limit:
            raise InputError("crash_stake_above_limit", "stake")
        if bankroll > stake * _MOST_STAKES:
            raise InputError("crash_stake_too_small", "stake", limit=_MOST_STAKES)
        return cls(bankroll / stake, limit and limit / stake, rounds, streak)


@dataclass(frozen=True)
class Sessions:
    """One entry for each session of one system. Money is in stakes."""

    result: Floats
    staked: Floats
    rounds_present: Floats  # fewer than the plan's for a player who went broke
    broke: NDArray[np.bool_]
    squares: float  # the sum of every bet's square

    def percentiles(self, percents: list[int]) -> Floats:
        return np.asarray(np.percentile(self.result, percents, method="inverted_cdf"))

    def summary(self, edge: float, stake: float, rounds_per_hour: float) -> dict[str, float]:
        """In money."""
        low, median, high = stake * self.percentiles([5, 50, 95])
        staked = stake * float(self.staked.mean())
        return {
            "broke": float(self.broke.mean()),
            "ahead": float((self.result > 0).mean()),
            "p05": low,
            "median": median,
            "p95": high,
            "staked": staked,
            # Every bet loses the edge on average, so this is far steadier than the mean result.
            "expected_loss": edge * staked,
            "cost_per_hour": edge * staked * rounds_per_hour / float(self.rounds_present.mean()),
        }

    def loss_per_unit(self, cash_out: CashOut) -> tuple[float | None, float | None]:
        """What all the sessions lost on each unit staked, and its 95% margin.

        The margin comes from the bets, not the results, which may hold none of a rare win.
        """
        staked = float(self.staked.sum())
        if not staked:
            return None, None
        variance = (cash_out.target / 100) ** 2 * cash_out.win_chance * (1 - cash_out.win_chance)
        return -float(self.result.sum()) / staked, 1.96 * math.sqrt(
            variance * self.squares
        ) / staked


def play(
    cash_out: CashOut, plan: SessionPlan, sessions: int = SESSIONS, seed: int = DEFAULT_SEED
) -> Work[dict[System, Sessions]]:
    rng = Rng(seed)
    start = float(plan.bankroll * int(_STAKE))
    sizes = [min(_BATCH, sessions - first) for first in range(0, sessions, _BATCH)]
    tables = [_Table(cash_out, plan, start, size) for size in sizes]
    for done, table in enumerate(tables):
        for played in range(plan.rounds):
            if played % _ROUNDS_PER_YIELD == 0:
                yield (done + played / plan.rounds) / len(tables)
            table.play_round(rng.uniforms(table.lows.size))
    balance = np.hstack([table.balance for table in tables])
    staked = np.hstack([table.staked for table in tables])
    present = np.hstack([table.present for table in tables])
    squares = np.sum([table.squares for table in tables], axis=0)
    return {
        system: Sessions(
            result=(balance[row] - start) / _STAKE,
            staked=staked[row] / _STAKE,
            rounds_present=present[row],
            broke=balance[row] < _STAKE,
            squares=float(squares[row]) / _STAKE**2,
        )
        for row, system in enumerate(SYSTEMS)
    }


class _Table:
    """A batch of sessions: a row for each system, a column for each session."""

    def __init__(self, cash_out: CashOut, plan: SessionPlan, start: float, size: int) -> None:
        self.cash_out, self.streak = cash_out, plan.streak
        self.limit = np.inf if plan.table_limit is None else float(plan.table_limit * int(_STAKE))
        self.balance = np.full((len(SYSTEMS), size), start)
        self.staked = np.zeros_like(self.balance)
        self.present = np.zeros_like(self.balance)
        self.wanted = np.full_like(self.balance, _STAKE)
        self.squares = np.zeros(len(SYSTEMS))
        self.lows = np.zeros(size)

    def play_round(self, draws: Floats) -> None:
        """The lower a draw, the higher its round flies."""
        _, martingale, waiting = self.wanted
        np.multiply(self.lows >= self.streak, _STAKE, out=waiting)
        present = self.balance >= _STAKE
        bets = np.minimum(self.wanted, self.balance) * present
        won = draws < self.cash_out.win_chance
        self.present += present
        self.staked += bets
        self.squares += np.einsum("ij,ij->i", bets, bets)
        self.balance += bets * (won * float(self.cash_out.target) - 100) / 100
        np.clip(2 * bets[1] * ~won, _STAKE, self.limit, out=martingale)
        self.lows = (self.lows + 1) * (draws >= self.cash_out.high_chance)
