"""Three betting systems, played on the same simulated rounds.

- `flat` bets the stake on every round.
- `martingale` doubles its bet after a loss and returns to the stake after a win. It never bets more
  than the table limit, or than it has.
- `waiting` bets the stake only when the last `streak` rounds were all under 2×.

A player who cannot cover the stake is broke, and leaves.

A bet depends only on the current streak. So what each run of a few rounds does after each streak
is worked out once, and only the players whose money would not last the run play it round by round.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddsmith.errors import InputError
from oddsmith.numerics.rng import DEFAULT_SEED, Rng
from oddsmith.work import Work

System: TypeAlias = Literal["flat", "martingale", "waiting"]
Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]

SYSTEMS: tuple[System, ...] = ("flat", "martingale", "waiting")
SESSIONS = 20_000
_MOST_STAKES = 10**12  # in a bankroll: with more, a double would lose a win's last cent

# Money is counted in hundredths of the stake. A win is then a whole number, so rounding cannot
# decide whether the last stake is covered.
_STAKE = 100.0
_RUN = 7  # rounds that are played in one step
_CELL_BITS = 16
_MOST_DOUBLINGS = 80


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


class Runs(NamedTuple):
    """Every way that some rounds in a row can go: a row for each round, a column for each way."""

    won: NDArray[np.bool_]
    high: NDArray[np.bool_]
    cumulative: Floats  # the chance of this way or an earlier one
    by_top_bits: Ints  # the way that a draw's top bits settle, as most do; else -1


def play(
    cash_out: CashOut, plan: SessionPlan, sessions: int = SESSIONS, seed: int = DEFAULT_SEED
) -> Work[dict[System, Sessions]]:
    tables, played = [_Table(system, cash_out, plan, sessions) for system in SYSTEMS], 0
    for runs, drawn in draw_runs(cash_out, plan.rounds, sessions, seed):
        for table in tables:
            table.play_run(runs, drawn, played)
        played += len(runs.won)
        yield played / plan.rounds
    return {table.system: table.sessions() for table in tables}


def draw_runs(
    cash_out: CashOut, rounds: int, sessions: int, seed: int
) -> Iterator[tuple[Runs, Ints]]:
    """Run after run, which way it went in each session."""
    rng = Rng(seed)
    for played in range(0, rounds, _RUN):
        runs = _runs(cash_out, min(_RUN, rounds - played))
        words = rng.words(sessions)
        drawn = runs.by_top_bits.take((words >> np.uint64(64 - _CELL_BITS)).astype(np.intp))
        unsettled = np.flatnonzero(drawn < 0)
        drawn[unsettled] = np.searchsorted(runs.cumulative, words[unsettled] / 2.0**64, "right")
        yield runs, drawn


@lru_cache(maxsize=2)
def _runs(cash_out: CashOut, length: int) -> Runs:
    """The lower a draw, the higher its round flies. Draws between the same two cuts are alike."""
    cuts = np.array(sorted({0.0, cash_out.win_chance, cash_out.high_chance, 1.0}))
    kinds = np.array(list(product(range(len(cuts) - 1), repeat=length))).T
    cumulative = np.append(np.diff(cuts)[kinds].prod(axis=0).cumsum()[:-1], np.inf)
    at_edges = np.searchsorted(cumulative, np.linspace(0, 1, 2**_CELL_BITS + 1), "right")
    settled, draws = np.where(np.diff(at_edges), -1, at_edges[:-1]), cuts[kinds]
    return Runs(draws < cash_out.win_chance, draws < cash_out.high_chance, cumulative, settled)


class _Played(NamedTuple):
    streak: Ints
    gain: Floats
    staked: Floats
    present: Floats  # rounds
    needed: Floats  # the balance that covers every bet


class _Table:
    """The sessions of one system."""

    def __init__(self, system: System, cash_out: CashOut, plan: SessionPlan, size: int) -> None:
        self.system, self.target, self.start = system, cash_out.target, float(plan.bankroll * 100)
        limit = np.inf if plan.table_limit is None else float(plan.table_limit * 100)
        self.bet_after = {  # a streak of each length
            "flat": np.array([_STAKE]),
            "martingale": np.unique(np.minimum(_STAKE * 2.0 ** np.arange(_MOST_DOUBLINGS), limit)),
            "waiting": np.array([0.0] * plan.streak + [_STAKE]),
        }[system]
        self.balance, self.staked = np.full(size, self.start), np.zeros(size)
        self.streak, self.present = np.zeros(size, np.intp), np.full(size, float(plan.rounds))
        self.known: dict[int, Floats] = {}

    def play_run(self, runs: Runs, drawn: Ints, played: int) -> None:
        length, ways = runs.won.shape
        if length not in self.known:
            self.known[length] = self._every_way(runs)
        ways_taken = self.known[length].take(self.streak * ways + drawn, axis=0)
        streak, gain, staked, needed = ways_taken.T
        short = np.flatnonzero(self.balance < needed)
        slowly = self._round_by_round(runs, drawn[short], self.streak[short], self.balance[short])
        self.streak = streak.astype(np.intp)
        gain[short], staked[short], self.streak[short] = slowly.gain, slowly.staked, slowly.streak
        self.balance += gain
        self.staked += staked
        left = slowly.present < length
        self.present[short[left]] = played + slowly.present[left]
        self.streak[short[left]] = len(self.bet_after)

    def sessions(self) -> Sessions:
        result, broke = (self.balance - self.start) / _STAKE, self.balance < _STAKE
        return Sessions(result, self.staked / _STAKE, self.present, broke)

    def _every_way(self, runs: Runs) -> Floats:
        """A row for each streak and way, with money enough. One more streak is for having left."""
        gone, ways = len(self.bet_after), runs.won.shape[1]
        streaks, drawn = np.divmod(np.arange(gone * ways), ways)
        known = self._round_by_round(runs, drawn, streaks, np.full(len(drawn), np.inf))
        rows = np.column_stack([known.streak, known.gain, known.staked, known.needed])
        return np.vstack([rows, np.tile([gone, 0, 0, -np.inf], (ways, 1))])

    def _round_by_round(self, runs: Runs, drawn: Ints, streak: Ints, balance: Floats) -> _Played:
        gain, staked, present, needed = np.zeros((4, len(drawn)))
        rounds = zip(runs.won[:, drawn], runs.high[:, drawn], strict=True)
        for won, high in rounds if len(drawn) else ():
            left = balance + gain
            covered = left >= _STAKE
            bet = np.minimum(self.bet_after[streak], left) * covered
            present += covered
            needed = np.maximum(needed, np.maximum(bet, _STAKE) - gain)
            staked += bet
            gain += bet * (won * float(self.target) - 100) / 100
            ended = high if self.system == "waiting" else won
            streak = np.minimum(streak + 1, len(self.bet_after) - 1) * ~ended
        return _Played(streak, gain, staked, present, needed)
