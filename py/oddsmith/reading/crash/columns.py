"""The roles of a table's columns. A header decides, values can refute it, and hashing is proof."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, permutations
from typing import TypeAlias

from oddsmith.errors import InputError, Question
from oddsmith.reading.account import Notices
from oddsmith.reading.asking import reply_to
from oddsmith.reading.crash import values
from oddsmith.reading.crash.values import LABELS, commits, hex_of, is_token, look_of, passes
from oddsmith.reading.numbers import Mark, column_mark, is_number
from oddsmith.reading.tables import BLANKS, Table, match_columns, read_table
from oddsmith.work import Work

Columns: TypeAlias = dict[str, int]

_TOP_ROWS = 40
_MOST_HASHES = 8  # columns that are tried against each other
_IN_HUNDREDTHS = re.compile(r"0|[1-9][0-9]{2,15}")
_SUITS: dict[str, Callable[[str], object]] = {
    "seed": lambda cell: len(cell) > 3 and not hex_of(128)(cell) and not is_number(cell),
    "hash": lambda cell: is_token(cell) and not hex_of(128)(cell),
    "commitment": lambda cell: look_of(cell) == "hash",
    **dict.fromkeys(("shown", "multiplier"), passes(values.read_shown)),
    **dict.fromkeys(
        ("round", "number", "beacon_round"),
        lambda cell: look_of(cell) not in ("marked", "decimal") and passes(values.read_round)(cell),
    ),
    "stake": lambda cell: look_of(cell) != "marked",
    "client_seeds": lambda cell: "…" not in cell,
    **dict.fromkeys(values.DIGITS, passes(values.read_bytes)),
}


def crash_table(text: str, field: str, notes: Notices) -> Work[Table]:
    table = yield from read_table(text, LABELS, field, notes)
    if len(table.rows) > values.MOST_ROUNDS:
        raise InputError("too_many", limit=values.MOST_ROUNDS, count=len(table.rows))
    return table


class Headers:
    """What each column is called, where its cells do not refute that."""

    def __init__(self, table: Table, field: str, notes: Notices) -> None:
        self.table, self.field, self.notes = table, field, notes
        self.cells = [self._top(index) for index in range(table.width)]
        self.roles = [self._role(index) for index in range(table.width)]
        for role, column in notes.spec(field).get("columns", {}).items():
            self.roles = ["" if own == role else own for own in self.roles]
            header = [*(table.header or ()), *range(1, table.width + 1)]
            if column in header and role in LABELS:
                self.roles[header.index(column) % table.width] = role
            elif column is not None:
                raise InputError("bad_spec", "spec", text=f"{role}: {column}")

        self.holds_bets = bool(self.named("stake") and self.named(*values.BET_ROLES[1:]))

    def refuse_cash_outs(self) -> None:
        """A list of bets has a “multiplier” too, which would accuse an honest site."""
        if self.holds_bets and not self.named("shown"):
            raise InputError("crash_points_are_cash_outs")

    def named(self, *roles: str) -> list[int]:
        return [i for role in roles for i, own in enumerate(self.roles) if own == role]

    def unnamed(self, *looks: str) -> list[int]:
        return [i for i in self.named("") if self.mostly(i, lambda cell: look_of(cell) in looks)]

    def mostly(self, index: int, suits: Callable[[str], object]) -> bool:
        cells = self.cells[index]
        return bool(cells) and 2 * sum(bool(suits(cell)) for cell in cells) >= len(cells)

    def which(self, code: str, role: str, options: Sequence[int]) -> Question:
        def gives(index: int) -> str:
            return f"{self.table.name(index)}: {'; '.join(c[:16] for c in self.cells[index][:3])}"

        choices = [
            self.notes.offer(
                "crash_column", self.field, {"columns": {role: i + 1}}, value=i + 1, gives=gives(i)
            )
            for i in options
        ]
        return Question(code, choices, self.field)

    def seeds(self) -> tuple[list[int], int | None]:
        """Where the seeds may be, and their commitments. A seed's hash shows which is which."""
        bare = self.unnamed("hash")
        every = self.named("seed", "hash", "commitment") + bare
        loose = [i for i in self.named("") if self.mostly(i, is_token) and i not in bare]
        rows = [row.cells for row in self.table.rows[:_TOP_ROWS]]
        for seed, digest in permutations((every + loose)[:_MOST_HASHES], 2):
            if 2 * sum(commits(row[seed], row[digest]) for row in rows) >= len(rows):
                return [seed], digest
        seeds = self.named("seed") or self.named("hash") or bare
        commitments = [i for i in self.named("commitment", "hash") if i not in seeds]
        return seeds, next(iter(commitments), None)

    def crash_points(self) -> tuple[list[int], bool]:
        """Where they may be, and whether only one column can hold them."""
        if named := self.named("shown", "multiplier"):
            own_bets = self.named(*values.BET_ROLES)
            return named, bool(self.named("shown")) or (len(named) == 1 and not own_bets)
        figures = self.unnamed("marked", "decimal", "whole")
        figures = [i for i in figures if not self.counts(i) and self.mostly(i, _SUITS["shown"])]
        # Whole numbers alone are no crash points, unless nothing else is.
        likely = [i for i in figures if any(look_of(cell) != "whole" for cell in self.cells[i])]
        likely = [i for i in likely if i in self.unnamed("marked")] or likely
        alone = len(self.table.rows) > 1 or not any(map(self.label, likely))
        sure = len(likely) == 1 and alone and not self.named(*values.BET_ROLES)
        return likely or [i for i in figures if self.could_be_hundredths(i)], sure

    def round_numbers(self) -> tuple[int | None, list[int]]:
        """The column of them, and others that a scheme which hashes the number may prove to be."""
        wholes = self.unnamed("numbered", "whole")
        weak = [i for i in self.named("number") if len(set(self.cells[i])) * 2 > len(self.cells[i])]
        marked = [i for i in self.unnamed("numbered") if not self.label(i)]
        likely = self.named("round") + weak + marked + [i for i in wholes if self.counts(i)]
        taken = next((i for i in likely if not self.counts(i, from_one=True)), None)
        return taken, [i for i in dict.fromkeys(likely + wholes) if i != taken]

    def counts(self, index: int, from_one: bool = False) -> bool:
        """Whether its numbers run on; from 0 or 1, they count only the rows."""
        numbers = [values.read_round(cell) for cell in self.cells[index] if _SUITS["round"](cell)]
        steps = [abs(b - a) for a, b in pairwise(numbers)]
        runs_on = 2 * steps.count(1) >= max(1, len(self.cells[index]) - 1)
        return runs_on and (not from_one or numbers[0] <= 1)

    def could_be_hundredths(self, index: int) -> bool:
        return all(map(_IN_HUNDREDTHS.fullmatch, self.table.sample(index)))

    def in_hundredths(self, index: int) -> bool:
        """Some exports hold whole cents. No three true crash points are whole and 100 or more."""
        if not self.could_be_hundredths(index) or len(self.cells[index]) > 2:
            return self.could_be_hundredths(index)
        text = self.cells[index][0]
        ways = {"hundredths": f"{int(text) / 100:.2f}×", "times": f"{text}×"}
        return reply_to("which_crash_point", ways, self.notes, self.field, text=text) != "times"

    def mark(self, *columns: int) -> Mark:
        cells = (cell for index in columns for cell in self.table.sample(index))
        said = self.notes.spec(self.field).get("decimal_mark")
        return said or ("." if self.table.from_json else column_mark(cells))

    def label(self, index: int) -> str:
        return self.table.header[index] if self.table.header else ""

    def _top(self, index: int) -> list[str]:
        top = (row.cells[index] for row in self.table.rows[:_TOP_ROWS])
        return [cell for cell in top if cell not in BLANKS] or self.table.sample(index)[:_TOP_ROWS]

    def _role(self, index: int) -> str:
        label, cells = self.label(index), self.cells[index]
        role = LABELS.meaning(label) or LABELS.meaning(label.partition(".")[2])
        role = role or next(iter(match_columns([label], LABELS)), "")
        if self.mostly(index, lambda cell: look_of(cell) == "hash" and values.is_salt(cell)):
            return "salt"
        if role == "multiplier" and any(re.match(r"[-−]\W?[0-9]", cell) for cell in cells):
            return "profit"
        if role and (not cells or self.mostly(index, _SUITS.get(role, bool))):
            return role if cells or role in values.BET_ROLES else "empty"
        if role in ("shown", "multiplier") and any(map(_SUITS[role], cells)):
            return role
        of_edge = not label or any(LABELS.meaning(word) == "edge" for word in label.split())
        if of_edge and self.mostly(index, lambda cell: look_of(cell) == "percent"):
            return "edge"
        sized = (role for role, size in values.DIGITS.items() if self.mostly(index, hex_of(size)))
        return next(sized, "")
