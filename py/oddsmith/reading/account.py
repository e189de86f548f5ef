"""The account that a reader gives of a paste or a file: what it read, and what it did not use."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from oddsmith.errors import Choice
from oddsmith.messages import Value, shorten, word
from oddsmith.reading.spec import Spec

LISTED_LINES = 200  # further unused lines are only counted


@dataclass
class Account:
    unit: str  # what `count` counts: players, prizes, rows, bets, rounds or hands
    count: int = 0
    total: float | None = None  # of the chips, prizes or profits
    format: str | None = None  # the room or tracker whose layout was recognised
    unused_columns: list[str] = field(default_factory=list)
    unused_count: int = 0
    unused_lines: list[dict[str, Any]] = field(default_factory=list)

    def skip(self, line: int, text: str, code: str, /, **values: Value) -> None:
        """Record an unused line, counted from 1. `code` is a message that says why."""
        self.unused_count += 1
        if len(self.unused_lines) < LISTED_LINES:
            values = {name: shorten(value) for name, value in values.items()}
            why = {"code": code, "values": values, "message": word(code, values)}
            self.unused_lines.append({"line": line, "text": shorten(text), **why})


class Notices(Protocol):
    """Where a reader learns what the user said, and reports."""

    def spec(self, field: str) -> Spec: ...
    def offer(self, code: str, field: str, change: Spec, /, **values: Value) -> Choice: ...
    def warn(self, code: str, field: str | None = None, **values: Value) -> None: ...
    def understood(self, field: str, value: Any, *, converted: bool = False) -> None: ...
    def account(self, field: str, account: Account) -> None: ...
