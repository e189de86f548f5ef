"""The questions that a sharp line may raise."""

from dataclasses import dataclass, replace
from fractions import Fraction

from oddsmith.api.notes import Notes
from oddsmith.errors import Question
from oddsmith.reading.spec import convention
from oddsmith.staking.margin import overround
from oddsmith.staking.rules import brief
from oddsmith.staking.sharp import SharpLine

_WHOLE = Fraction(995, 1000)  # fair odds that were rounded add up to at least this


@dataclass(frozen=True)
class Asker:
    """Asks about the line of a field, or of one of its rows."""

    notes: Notes
    field: str
    row: int | None = None

    def confirm_whole(self, line: SharpLine) -> None:
        total, name = overround(line.odds), f"whole line {self.row or 1}"
        if total < _WHOLE and not convention(self.notes.spec(self.field), name, "yes"):
            yes = self.notes.offer("line_is_whole_yes", self.field, {"conventions": {name: "yes"}})
            scope = str(line.odds)
            raise Question("line_is_whole", [yes], self.field, self.row, scope, total=brief(total))

    def with_outcome_meant(self, line: SharpLine, odds: Fraction, method: str) -> SharpLine:
        """A price that is far from its own outcome's and near another's may be for that one."""
        if not (edges := line.rival_edges(odds, method)):
            return line
        name = f"outcome {self.row or 1}"
        if chosen := convention(self.notes.spec(self.field), name, *map(str, edges)):
            return replace(line, outcome=int(chosen))
        choices = [
            self.notes.offer(
                "as_outcome",
                self.field,
                {"conventions": {name: str(number)}},
                number=number,
                odds=brief(line.odds[number - 1]),
                edge=brief(edge),
            )
            for number, edge in edges.items()
        ]
        scope = str((line.odds, line.outcome))
        raise Question("which_outcome", choices, self.field, self.row, scope, odds=brief(odds))
