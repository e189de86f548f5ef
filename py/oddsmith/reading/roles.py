"""Which column holds what: a header proposes a role, and the column's values can refute it."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from oddsmith.errors import InputError
from oddsmith.reading.tables import Table, match_columns

Test: TypeAlias = Callable[[list[str]], object]
"""Whether a sample of a column's filled cells suits a role."""

Choices: TypeAlias = Mapping[str, str | int | None]
"""For each role a header, a column's number from 1, or None for no column."""


def mostly(fits: Callable[[str], object]) -> Test:
    return lambda cells: 2 * sum(bool(fits(cell)) for cell in cells) >= len(cells)


def chosen_columns(table: Table, choices: Choices) -> dict[str, int]:
    """From 0, for each role that was given one."""
    header, found = table.header or [], {}
    for role, choice in choices.items():
        if isinstance(choice, int):
            found[role] = choice - 1
        elif choice:
            like = match_columns(header, {role: [choice]}).get(role, -1)
            found[role] = header.index(choice) if choice in header else like
        if not 0 <= found.get(role, 0) < table.width:
            raise InputError("log_no_such_column", "columns", text=str(choice))
    return found
