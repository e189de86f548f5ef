"""Which column holds what, and the account of the columns and lines that hold nothing needed."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from oddsmith.errors import InputError
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import is_number
from oddsmith.reading.tables import Table, match_columns

Test: TypeAlias = Callable[[list[str]], bool]
"""Whether a sample of a column's filled cells suits a role."""

Choices: TypeAlias = Mapping[str, str | int | None]
"""For each role a header, a column's number from 1, or None for no column."""

_NOTHING = re.compile(r"[^1-9]*")


class Rule(NamedTuple):
    role: str
    names: Sequence[str]  # best first; none to take any free column that suits
    suits: Test


def assign_roles(
    table: Table,
    rules: Sequence[Rule],
    choices: Choices | None = None,
    header: Sequence[str] | None = None,
) -> dict[str, int]:
    """Each role's column, from 0. Rules are tried in order; a column takes one role at most.

    `choices` come before any rule. `header` stands in for the table's, to match other spellings.
    """
    chosen = {role: _chosen(table, choice) for role, choice in (choices or {}).items()}
    found = {role: index for role, index in chosen.items() if index is not None}
    for role, names, suits in rules:
        free = dict(enumerate(header or table.header or [""] * table.width))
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


def account_for(
    table: Table,
    used: Collection[int],
    account: Account,
    notes: Notices,
    field: str,
    harmless: Collection[int] = (),
) -> None:
    """Lists the lines set aside and the columns not `used`, and warns of any that hold amounts.

    `harmless` columns are known not to change the answer: a rank, a seat, an id.
    """
    for aside in table.aside:
        account.skip(aside.line, aside.text, f"row_{aside.reason}")
    unused = [i for i in range(table.width) if i not in used and table.sample(i)]
    account.unused_columns += [table.name(index) for index in unused]
    if amounts := [i for i in unused if i not in harmless and holds_amounts(table, i)]:
        notes.warn("columns_unused", field, text=", ".join(map(table.name, amounts)))
    account_for_parts(table.other_parts, account, notes, field)


def account_for_parts(parts: dict[str, bool], account: Account, notes: Notices, field: str) -> None:
    """Lists a file's other sheets or lists, and warns of those that look like the one read."""
    account.unused_columns += map(clean_name, parts)
    if alike := [name for name, is_alike in parts.items() if is_alike]:
        notes.warn("parts_unused", field, text=", ".join(alike))


def holds_amounts(table: Table, index: int) -> bool:
    """Numbers that are not all zero, and do not just count the rows."""
    cells = table.sample(index)
    if not cells or not mostly(is_number)(cells) or all(map(_NOTHING.fullmatch, cells)):
        return False
    first = [row.cells[index] for row in table.rows[:20]]
    counting = [[str(start + n) for n in range(len(first))] for start in (0, 1)]
    return len(first) < 3 or first not in counting


def _chosen(table: Table, choice: str | int | None) -> int | None:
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
