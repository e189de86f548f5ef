"""Which column holds what: a header proposes a role, and the column's values can refute it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from oddsmith.errors import InputError
from oddsmith.reading.tables import Table, match_columns

Test: TypeAlias = Callable[[list[str]], object]
"""Whether a sample of a column's filled cells suits a role."""

Choices: TypeAlias = Mapping[str, str | int | None]
"""For each role a header, a column's number from 1, or None for no column."""


class Rule(NamedTuple):
    role: str
    names: Sequence[str]  # best first; none to take any free column that suits
    suits: Test


def assign_roles(
    table: Table,
    rules: Sequence[Rule],
    choices: Choices | None = None,
) -> dict[str, int]:
    """Each role's column, from 0. Rules are tried in order; a column takes one role at most.

    `choices` come before any rule.
    """
    chosen = {role: column_of(table, choice) for role, choice in (choices or {}).items()}
    found = {role: index for role, index in chosen.items() if index is not None}
    for role, names, suits in rules:
        free = dict(enumerate(table.header or [""] * table.width))
        for index in found.values():
            free[index] = ""
        untried = [index for index in free if index not in found.values()]
        while role not in found and role not in chosen and untried:
            index = match_columns([*free.values()], {role: names}).get(role, -1) if names else -1
            if names and index < 0:
                break
            index = index if names else untried.pop(0)
            if (cells := table.sample(index)) and suits(cells):
                found[role] = index
            free[index] = ""
    return found


def mostly(fits: Callable[[str], object]) -> Test:
    return lambda cells: 2 * sum(bool(fits(cell)) for cell in cells) >= len(cells)


def column_of(table: Table, choice: str | int | None) -> int | None:
    header = table.header or [""] * table.width
    if choice is None or choice == "":
        return None
    if isinstance(choice, int):
        index = choice - 1 if 1 <= choice <= len(header) else None
    elif choice in header:
        index = header.index(choice)
    else:
        index = match_columns(header, {"chosen": [choice]}).get("chosen")
    if index is None:
        raise InputError("log_no_such_column", "columns", text=str(choice))
    return index
