"""Internal: the part of a reply that every kind of log has."""

from typing import Literal

from oddsmith.api.result import Record, Result, key


class EdgeInterval(Record):
    low: float
    high: float


class LogResult(Result):
    interval: EdgeInterval | None = key(
        "95% interval for the win rate, ROI or yield: `low`, `high`; null from fewer than five "
        "cash sessions, or from ones that do not vary"
    )
    verdict: Literal["winning", "losing", "unclear"] = key(
        "`winning` or `losing` if the interval excludes 0 and the log has a loss, else `unclear`"
    )
    profit: float = key("Total result, in `currency`")
    max_drawdown: float = key("Deepest fall from an earlier peak, in `currency`")
    currency: str | None = key("Code of the currency; null if the log names none")
    columns: dict[str, int] = key("Number of the column, from 1, that was taken for each role")
    rows_used: int = key("How many results were counted")
