"""A pasted bet slip: a table with a header, as one object of texts for each bet."""

import re

from oddsmith.errors import InputError, Question
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.asking import reply_to
from oddsmith.reading.numbers import Quantity, is_number, read_number
from oddsmith.reading.roles import Rule, Test, assign_roles, mostly
from oddsmith.reading.tables import BLANKS, Table, match_columns, read_table
from oddsmith.reading.vocabulary import vocabularies, words
from oddsmith.work import Work

_WORDS = vocabularies("slip")
COLUMNS, SIDES, MOST_BETS = _WORDS["slip columns"], _WORDS["slip sides"], 200

_CHANCES = ("win_probability", "fair_odds", "edge", "line")  # a row uses the first that it has
_SUITS: dict[str, Test] = {
    "outcome": lambda cells: all(map(str.isdigit, cells)),
    "name": lambda cells: not all(map(is_number, cells)),
    "side": lambda cells: any(map(SIDES.meaning, cells)),
    "edge": mostly(lambda cell: re.fullmatch(r"[-+−]?[\d.,]+ ?%?", cell)),  # and not money
    **dict.fromkeys(("placed", "push_probability"), mostly(is_number)),
}
_RULES = [Rule("side", _WORDS["slip hints"]["side"], bool)]
_RULES += [Rule(role, COLUMNS[role], _SUITS.get(role, bool)) for role in COLUMNS]
# A column under an unknown header is offered for each role that its cells do not rule out.
_COULD_BE: dict[str, Test] = {
    **dict.fromkeys(("odds", "fair_odds"), mostly(re.compile(r"[-+]?[1-9][\d.,/]*").fullmatch)),
    "win_probability": mostly(re.compile(r"\d{0,2}([.,]\d+)? ?%?").fullmatch),
    "edge": _SUITS["edge"],
    "placed": mostly(lambda cell: is_number(cell) and not re.search("[-%]", cell)),
    "commission": lambda cells: all(re.fullmatch(r"\d([.,]\d)? ?%|0[.,]0\d|0", c) for c in cells),
    "side": lambda cells: "lay" in (sides := {*map(SIDES.meaning, cells)}) and None not in sides,
}


def read_slip(text: str, field: str, notes: Notices) -> Work[list[dict[str, str]]]:
    table = yield from read_table(text, COLUMNS)
    if len(table.rows) > MOST_BETS:
        raise InputError("too_many", limit=MOST_BETS, count=len(table.rows))
    if long := next((row for row in table.rows if len(row.cells) > table.width), None):
        raise InputError("slip_row_too_long", row=long.number)
    roles, account = _roles(table, field, notes), Account("bets")
    lines = {row.line: row.cells for row in table.rows}
    for line, reason, shown, cells in table.aside:
        cells = cells + [""] * table.width
        if reason == "total" and cells[roles["odds"]] and _is_bet(line, cells, field, notes):
            lines[line] = cells
        else:
            account.skip(line, shown, f"row_{reason}")
    rows = [["" if cell in BLANKS else cell for cell in lines[line]] for line in sorted(lines)]
    columns = {role: [cells[index] for cells in rows] for role, index in roles.items()}
    for role in (
        r for r in roles if r in ("win_probability", "edge", "push_probability", "commission")
    ):
        columns[role] = _as_shares(columns[role], role, table.name(roles[role]), field, notes)
    _follow_header(columns, table.name(roles["odds"]))
    _name_matches(columns, field, notes)
    account.count, unused = len(rows), (i for i in range(table.width) if i not in roles.values())
    account.unused_columns = [*map(table.name, filter(table.sample, unused)), *table.other_parts]
    notes.account(field, account)
    bets = [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]
    return [bet | dict.fromkeys([*filter(bet.get, _CHANCES)][1:], "") for bet in bets]


def _roles(table: Table, field: str, notes: Notices) -> dict[str, int]:
    said = notes.spec(field).get("columns", {})
    roles = assign_roles(table, _RULES, {role: said[role] for role in said if role in COLUMNS})
    if not table.header or not roles:
        raise InputError("slip_needs_header")
    if "line" not in roles and "outcome" in roles:
        roles.setdefault("name", roles.pop("outcome"))
    unknown = [i for i in range(table.width) if i not in roles.values() and table.sample(i)]
    unknown = [i for i in unknown if not match_columns([table.name(i)], _WORDS["slip hints"])]
    for asked, wanted in (
        ("odds", ["odds"]),
        ("chance", _CHANCES),
        ("extra", ["side", "placed", "commission"]),
    ):
        if asked != "extra" and roles.keys() & wanted:
            continue
        open_roles = [role for role in wanted if role in _COULD_BE and role not in roles | said]
        choices = [
            notes.offer(
                f"slip_column_{role}", field, {"columns": {role: i + 1}}, text=table.name(i)
            )
            for role in open_roles
            for i in unknown
            if _COULD_BE[role](table.sample(i))
        ]
        if choices and asked == "extra":
            choices.append(
                notes.offer("slip_no_column", field, {"columns": dict.fromkeys(open_roles)})
            )
        if choices:
            raise Question(f"slip_which_{asked}", choices, scope="\t".join(table.header))
        if asked != "extra":
            raise InputError("slip_needs_header")
    if any(BLANKS.isdisjoint(table.column(roles[r])) for r in _CHANCES[:2] if r in roles):
        roles.pop("edge", None)  # it follows from the chance
    return roles


def _is_bet(line: int, cells: list[str], field: str, notes: Notices) -> bool:
    """“Total 47.5” with a price is a bet. A bare “Total” with one may also be a sum."""
    label = next(filter(None, cells))
    if re.fullmatch(r".* [-+]?\d{1,3}([.,]\d+)?", label):
        return True
    name, options = f"line {line}", ("bet", "sum")
    return reply_to("slip_total", options, notes, field, name=name, scope="", text=label) == "bet"


def _as_shares(cells: list[str], role: str, header: str, field: str, notes: Notices) -> list[str]:
    """Bare numbers are percentages, fractions or, for an edge, the return: 1.05 or 105%."""
    numbers = {cell: read_number(cell, Quantity.RATIO) for cell in cells if is_number(cell)}
    bare = [abs(number.value) for number in numbers.values() if not number.percent]
    marked, most = bool(re.search(r"(?i)%|pct|percent", header)), max(bare, default=0)
    small = most < (0.25 if role == "edge" else 1)
    options = ["percent"] * (marked or not small or not most) + ["fraction"] * (0 < most < 1)
    if role == "edge" and all(80 < n.value < 200 for n in numbers.values()):
        options.append("return")
    elif role == "edge" and not marked and most >= 1:
        options += ["multiple"] if all(0.8 < value < 2 for value in bare) else ["money"]
    unit = options[0]
    if len(options) > 1:
        unit = reply_to("slip_unit", options, notes, field, name=role, scope="", text=header)
    if unit == "money":
        raise InputError("slip_edge_in_money", text=header)
    scale, less = {"fraction": (100, 0), "multiple": (100, 100), "return": (1, 100)}.get(
        unit, (1, 0)
    )
    shares = {c: f"{n.value * (1 if n.percent else scale) - less:f}%" for c, n in numbers.items()}
    return [shares.get(cell, cell) for cell in cells]


def _follow_header(columns: dict[str, list[str]], header: str) -> None:
    """It may say what bare prices are, “American odds” or “Price (¢)”, and that they are lays."""
    said = {_WORDS["slip prices"].meaning(word) for word in words(header.replace("¢", " cents"))}
    form = "{}¢" if "cents" in said else "+{}" if "american" in said else "{}"
    columns["odds"] = [
        form.format(c) if re.fullmatch(r"[\d.,]+", c) else c for c in columns["odds"]
    ]
    if "lay" in said:
        columns.setdefault("side", ["lay"] * len(columns["odds"]))


def _name_matches(columns: dict[str, list[str]], field: str, notes: Notices) -> None:
    """Bets on one pair of teams, or else on one player, are on one match."""
    roles = ("occasion", "home", "away", "player", "market")
    occasion, home, away, player, market = (columns.pop(role, []) for role in roles)
    events = [cell.casefold() for cell in occasion if cell]
    if len({*events}) < len(events) and not market and "event" not in columns:
        if (
            reply_to("slip_event", ("match", "one_winner"), notes, field, scope=events[0])
            != "match"
        ):
            columns["event"], occasion = occasion, []
    if match := occasion or _joined(home, away, between=" – ") or player:
        columns.setdefault("moves_with", match)
    if names := _joined(player, market, columns.get("name", []), between=" "):
        columns["name"] = names


def _joined(*columns: list[str], between: str) -> list[str]:
    return [between.join(filter(None, cells)) for cells in zip(*filter(None, columns), strict=True)]
