"""A pasted bet slip: a table with a header, as one object of texts for each bet."""

from oddsmith.errors import InputError
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.numbers import Quantity, is_number, read_number
from oddsmith.reading.roles import Rule, Test, account_for, assign_roles, mostly
from oddsmith.reading.tables import BLANKS, Table, read_table
from oddsmith.reading.vocabulary import vocabularies, words
from oddsmith.work import Work

DERIVED = vocabularies("slip")["derived slip columns"]
PRICE_UNITS = vocabularies("logs")["price units"]
SIDES = vocabularies("logs")["sides"]
SLIP_COLUMNS = vocabularies("slip")["slip columns"]

MOST_BETS = 200

_SUITS: dict[str, Test] = {
    "outcome": lambda cells: all(map(str.isdigit, cells)),
    "placed": mostly(is_number),  # and no date
    "name": lambda cells: not all(map(is_number, cells)),
}
_DESCRIPTIONS = ("home", "away", "player", "market")
_RULES = [
    Rule("side", SLIP_COLUMNS["side"], lambda cells: any(map(SIDES.meaning, cells))),
    # A lay taken for a back is the opposite bet, so its words are enough under any header.
    Rule("side", [], lambda cells: all(len(cell) > 1 and SIDES.meaning(cell) for cell in cells)),
    *(
        Rule(role, SLIP_COLUMNS[role], _SUITS.get(role, bool))
        for role in SLIP_COLUMNS
        if role != "side"
    ),
]


def read_slip(text: str, field: str, notes: Notices) -> Work[list[dict[str, str]]]:
    table = yield from read_table(text, SLIP_COLUMNS)
    if len(table.rows) > MOST_BETS:
        raise InputError("too_many", limit=MOST_BETS, count=len(table.rows))
    roles = _roles(table, notes)
    for aside in table.aside:  # “Total” may be a market
        if aside.reason == "total" and any(aside.cells[roles["odds"] :][:1]):
            notes.warn("line_not_counted", field, text=aside.text)
    if long := next((row for row in table.rows if len(row.cells) > table.width), None):
        raise InputError("slip_row_too_long", row=long.number)
    columns = {
        role: ["" if cell in BLANKS else cell for cell in table.column(index)]
        for role, index in roles.items()
    }
    for role in roles.keys() & {"win_probability", "commission"}:
        columns[role] = _with_percent_signs(columns[role], table.name(roles[role]))
    columns["odds"] = _with_price_unit(columns["odds"], table.name(roles["odds"]))
    _name_matches(columns)
    account = Account("bets", len(table.rows))
    derived = [index for index in range(table.width) if DERIVED.meaning(table.name(index))]
    account_for(table, roles.values(), account, notes, field, harmless=derived)
    notes.account(field, account)
    rows = zip(*columns.values(), strict=True)
    return [dict(zip(columns, cells, strict=True)) for cells in rows]


def _roles(table: Table, notes: Notices) -> dict[str, int]:
    roles = assign_roles(table, _RULES)
    if "win_probability" in roles:
        roles.pop("fair_odds", None)  # the same figure again
    if "line" not in roles:
        roles.pop("outcome", None)
    if "odds" not in roles or not roles.keys() & {"win_probability", "fair_odds", "line"}:
        raise InputError("slip_needs_header")
    # Beside a column of markets, an event is a match: its bets need not exclude each other.
    if "market" in roles and "event" in roles:
        roles.setdefault("moves_with", roles.pop("event"))
    events = [cell for cell in table.column(roles["event"]) if cell] if "event" in roles else []
    if len(set(events)) < len(events):
        notes.warn("slip_event_column", text=table.name(roles["event"]))
    return roles


def _name_matches(columns: dict[str, list[str]]) -> None:
    """Bets on one pair of teams, or else on one player, are on one match."""
    home, away, player, market = (columns.pop(role, []) for role in _DESCRIPTIONS)
    if teams := _joined(home, away, between=" – ") or player:
        columns.setdefault("moves_with", teams)
    if names := _joined(player, market, columns.get("name", []), between=" "):
        columns["name"] = names


def _joined(*columns: list[str], between: str) -> list[str]:
    return [between.join(filter(None, cells)) for cells in zip(*filter(None, columns), strict=True)]


def _with_price_unit(cells: list[str], header: str) -> list[str]:
    """A header may say what bare prices are: “American odds”, “Price (¢)”."""
    units = {PRICE_UNITS.meaning(word) for word in words(header.replace("¢", " cents"))}
    if "cents" in units:
        return [f"{cell}¢" if is_number(cell) else cell for cell in cells]
    return [f"+{cell}" if "american" in units and cell[:1].isdigit() else cell for cell in cells]


def _with_percent_signs(cells: list[str], header: str) -> list[str]:
    """Bare numbers are percentages if one of them is 1 or more, or the header says so."""
    numbers = {cell: read_number(cell, Quantity.RATIO) for cell in cells if is_number(cell)}
    bare = {cell: number.value for cell, number in numbers.items() if not number.percent}
    if "%" in header or any(value >= 1 for value in bare.values()):
        return [f"{cell}%" if cell in bare else cell for cell in cells]
    return cells
