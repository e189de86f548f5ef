"""One field's text on its way in: what the user said of it, the questions, and the account."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from oddsmith.errors import Choice, InputError, Question
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.asking import chosen, reply_to
from oddsmith.reading.lists import read_column
from oddsmith.reading.numbers import SCALE, Mark, Number, Quantity, plain
from oddsmith.reading.spec import Spec, convention
from oddsmith.reading.vocabulary import currency_sign
from oddsmith.work import Work

JSON = re.compile(r'\s*(?:\{\s*["}0-9]|\[\s*[\[{"])')  # but not `[500, 300]`, which is a typed list
LONGEST_LINE = 300  # of one player or one prize
YEAR = re.compile(r"20[1-3][0-9]")
_SCALED = re.compile(rf"(?i)[0-9] ?({SCALE})")
_ROUNDING = Decimal("0.002")  # of a lobby's totals
_FEW_STEPS = 20
_FAR = 100  # times below every figure that has its k


class Line(NamedTuple):
    number: int  # in the paste, from 1
    text: str
    cells: Sequence[str] = ()  # none if it is no table's row
    part: int = 0  # from 1, if it is one of several entries on its line

    @property
    def key(self) -> str:
        """In the spec's `lines`. A part's is beyond the number of any whole line."""
        return str(self.number + self.part * 10**8)

    def in_parts(self, pieces: Sequence[str]) -> "list[Line]":
        return [Line(self.number, piece, (), part) for part, piece in enumerate(pieces, 1)]


class Paste:
    def __init__(self, unit: str, notes: Notices, field: str) -> None:
        self.account, self.notes, self.field = Account(unit), notes, field
        self.roles = ("chips", "name") if unit == "players" else ("prize", "place")
        # The notes that say how large the rest of the field is, or else check the list.
        self.uses = ("left", "total", "average") if unit == "players" else ()
        self.spec = notes.spec(field)
        self.stated: dict[str, list[Number]] = defaultdict(list)  # by the kind of note
        self.stating: dict[Number, Line] = {}  # notes of one word, which could be a name
        self.mark: Mark = None  # the decimal mark, if the format fixes it

    def leave_out(self, line: Line, code: str) -> None:
        self.account.skip(line.number, line.text, code)

    def is_kept(self, line: Line) -> bool:
        return self.spec.get("lines", {}).get(line.key) == "keep"

    def unskipped(self, lines: list[Line]) -> list[Line]:
        skipped = {key for key, use in self.spec.get("lines", {}).items() if use == "skip"}
        for line in lines:
            if line.key in skipped:
                self.leave_out(line, "row_no_entry")
        return [line for line in lines if line.key not in skipped]

    def doubt(self, code: str, *lines: Line) -> None:
        """Asks whether these lines count, unless the user has said that they do."""
        if not all(map(self.is_kept, lines)):
            choices = [*map(self._skipping, lines), self._keeping("count_line", *lines)]
            raise Question(code, choices, self.field, text=lines[0].text, other=lines[-1].text)

    def unreadable(self, code: str, line: Line) -> Question:
        return Question(code, [self._skipping(line)], self.field, line.number, text=line.text)

    def _keeping(self, label: str, *lines: Line, **values: str) -> Choice:
        change = {line.key: "keep" for line in lines}
        return self.notes.offer(label, self.field, {"lines": change}, **values)

    def _skipping(self, line: Line) -> Choice:
        change = {line.key: "skip"}
        return self.notes.offer("leave_line_out", self.field, {"lines": change}, text=line.text)

    def choose(self, code: str, readings: Collection[str], **said: Any) -> str:
        return reply_to(code, readings, self.notes, self.field, **said)

    def one_of(self, code: str, rows: Sequence[Sequence[str]], other: str = "") -> list[str]:
        """One figure a row, asked for if some have several. Empty if the user chose `other`."""
        several = [row for row in rows if len(row) + bool(other) > 1]
        columns = zip(*several[:3], strict=False)
        readings = {str(at): "; ".join(column) for at, column in enumerate(columns)}
        answer = self.choose(code, readings | ({other: ""} if other else {})) if several else "0"
        if answer == other:
            return []
        return [row[min(int(answer), len(row) - 1)] if row else "" for row in rows]

    def is_numbered(self, amounts: Sequence[str], figures: Sequence[str]) -> bool:
        readings = {"ranks": "; ".join(amounts), "figures": "; ".join(figures)}
        return self.choose("ranks_or_not", readings) == "ranks"

    def which_of(self, names: Sequence[str]) -> int:
        """Of the structures in one file."""
        labels = [name or f"#{at}" for at, name in enumerate(names, 1)]
        return chosen("which_structure", labels, self.notes, self.field)

    def amounts(self, entries: Sequence[object], quantity: Quantity) -> Work[list[Number]]:
        """People write the k once, as in `125k 84.5 40`, so such a list is asked about."""
        numbers = yield from read_column(entries, quantity, self.field, self.notes, mark=self.mark)
        scaled = {row for row, entry in enumerate(entries) if _SCALED.search(str(entry))}
        bare = [row for row, n in enumerate(numbers) if row not in scaled and 0 < n.value < 1000]
        if scaled and bare:
            least, first = min(numbers[row].value for row in scaled), numbers[bare[0]].value
            if least >= _FAR * min(numbers[row].value for row in bare):
                scales = [1, 1000, 10**6] if least >= 10**6 else [1, 1000]
                readings = {str(scale): str(plain(first * scale)) for scale in scales}
                scale = int(self.choose("which_scale", readings, text=str(entries[bare[0]])))
                for row in bare:
                    numbers[row] = numbers[row]._replace(value=numbers[row].value * scale)
        return numbers

    def hold_to(self, code: str, stated: Sequence[Number], found: Decimal) -> None:
        """One of the stated figures must be what was found, or they are subtotals of it."""
        said = [number.value for number in stated]
        gaps = [abs(figure - found) for figure in [*said, sum(said, Decimal())]]
        if said and min(gaps) > found * _ROUNDING and not convention(self.spec, code, "confirmed"):
            confirmed: Spec = {"conventions": {code: "confirmed"}}
            choices = [self.notes.offer("list_is_right", self.field, confirmed)]
            lines = filter(None, map(self.stating.get, stated if self.roles[0] == "chips" else ()))
            choices += [self._keeping("is_a_player", line, text=line.text) for line in lines]
            raise Question(
                code, choices, self.field, stated=plain(max(said)), found=plain(round(found, 2))
            )

    def close(self, amounts: Sequence[Decimal]) -> None:
        """Hands in the account, of these stacks or prizes."""
        self.account.count, self.account.total = len(amounts), float(sum(amounts))
        self.account.unused_lines.sort(key=lambda unused: unused["line"])
        self.notes.account(self.field, self.account)


def one_unit(amounts: Sequence[Number]) -> str:
    """The currency or the `%` that they are written with, if any."""
    units = sorted({"%" if n.percent else currency_sign(n.currency) for n in amounts} - {""})
    if len(units) > 1:
        raise InputError("mixed_prize_units", first=units[0], second=units[1])
    return "".join(units)


def are_round(amounts: Sequence[float]) -> bool:
    """Figures of few steps, such as 5000, 3000 and 2000, often tie or add up by chance."""
    return 100 * max(amounts) <= _FEW_STEPS * math.gcd(*(round(100 * it) for it in amounts))
