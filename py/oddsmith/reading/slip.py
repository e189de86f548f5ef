"""A pasted bet slip: a table with a header, as one object of texts for each bet."""

import re
from collections.abc import Sequence
from itertools import product

from oddsmith.errors import InputError, Question
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.asking import reply_to
from oddsmith.reading.numbers import CURRENCY, Quantity, is_number, read_number
from oddsmith.reading.roles import Test, chosen_columns, mostly
from oddsmith.reading.slip_edges import edge_follows
from oddsmith.reading.tables import BLANKS, Table, match_columns, read_table
from oddsmith.reading.vocabulary import vocabularies, words
from oddsmith.work import Work

_WORDS = vocabularies("slip")
COLUMNS, SIDES, _HINTS = _WORDS["slip columns"], _WORDS["slip sides"], _WORDS["slip hints"]
_TERMS, _IN_HEADERS = _WORDS["slip terms"], _WORDS["slip words in headers"]
MOST_BETS = 200

_CHANCES = ("win_probability", "fair_odds", "edge", "line")  # a row uses the first that it has
_SHARES = ("win_probability", "push_probability", "commission", "edge")
_EXTRAS = ("side", "placed", "commission", "push_probability", "push_is")
_ASKED = {"odds": ("odds",), "chance": _CHANCES, "extra": _EXTRAS}
# `EV ($)` and `Edge (pp)` are no share of the stake.
_AMOUNT = re.compile(rf"(?i)[(\[, _](?:{CURRENCY}|units?|u|pp|pts|points)(?!\w)|[$€£₽]")
_SUITS: dict[str, Test] = {
    "boosted_odds": mostly(re.compile(r"[-+]?[\d.,/]+").fullmatch),
    "outcome": lambda cells: all(map(str.isdigit, cells)),
    "name": lambda cells: not all(map(is_number, cells)),
    "side": lambda cells: any(map(SIDES.meaning, cells)),
    "edge": mostly(re.compile(r"[-+−]?[\d.,]+ ?%?").fullmatch),  # and no money
    "placed": mostly(lambda cell: is_number(cell) and not re.search("[-%]", cell)),
}
_RULES: list[tuple[str, Sequence[str], Test]] = [("side", _HINTS["side"], bool)]
_RULES += [(role, COLUMNS[role], _SUITS.get(role, bool)) for role in COLUMNS]
# A column under an unknown header is offered for each role that its cells do not rule out.
_COULD_BE: dict[str, Test] = _SUITS | {
    **dict.fromkeys(("odds", "fair_odds"), mostly(re.compile(r"[-+]?[1-9][\d.,/]*").fullmatch)),
    **dict.fromkeys(
        ("win_probability", "push_probability"),
        mostly(re.compile(r"\d{0,2}([.,]\d+)? ?%?").fullmatch),
    ),
    "push_is": mostly(_WORDS["slip pushes"].meaning),
    "commission": lambda cells: all(re.fullmatch(r"\d([.,]\d)? ?%|0[.,]0\d|0", c) for c in cells),
    "side": lambda cells: {*map(SIDES.meaning, cells)} - {"back"} == {"lay"},
}
# The factor and the shift that make a bare number a percentage.
_UNITS = {"percent": (1, 0), "fraction": (100, 0), "return": (1, -100), "multiple": (100, -100)}
_PRICES = {"cents": r"\g<0>¢", "american": r"+\g<0>", "to_one": r"\g<0>/1"}


def read_slip(text: str, field: str, notes: Notices) -> Work[list[dict[str, str]]]:
    table = yield from read_table(text, COLUMNS, field, notes)
    if len(table.rows) > MOST_BETS:
        raise InputError("too_many", limit=MOST_BETS, count=len(table.rows))
    if long := next((row for row in table.rows if len(row.cells) > table.width), None):
        raise InputError("slip_row_too_long", row=long.number)
    roles, lines = _roles(table, field, notes), {row.line: row.cells for row in table.rows}
    for aside in [a for a in table.aside if a.reason == "total" and a.cells[roles["odds"] :]]:
        if aside.cells[roles["odds"]] not in BLANKS:  # “Total 47.5” is a bet
            if not re.fullmatch(r".* [-+]?\d{1,3}([.,]\d+)?", next(filter(None, aside.cells))):
                raise InputError("slip_total", text=aside.text)
            lines[aside.line] = aside.cells + [""] * table.width
            table.aside.remove(aside)
    account = Account("bets")
    for line in _left_out_for_terms(table, lines, roles, field, notes):
        account.skip(line, " ".join(filter(None, lines.pop(line))), "row_skipped")
    rows = [["" if cell in BLANKS else cell for cell in lines[line]] for line in sorted(lines)]
    columns = {role: [cells[index] for cells in rows] for role, index in roles.items()}
    if boosted := columns.get("boosted_odds"):
        columns["odds"] = [new or old for new, old in zip(boosted, columns["odds"], strict=True)]
    _follow_header(columns, table.name(roles["odds"]))
    for role in filter(roles.__contains__, _SHARES):
        if role == "edge":
            _keep_chance_or_edge(columns, table.name(roles[role]), field, notes)
        columns[role] = _as_shares(columns[role], role, table.name(roles[role]), field, notes)
    for at in range(len(rows)):
        for role in [role for role in _CHANCES if role in columns and columns[role][at]][1:]:
            columns[role][at] = ""
    used = [index for role, index in roles.items() if any(columns[role])]
    columns.pop("boosted_odds", None)
    _name_matches(columns, field, notes)
    account.count = len(rows)
    table.account_for(used, account)
    notes.account(field, account)
    return _bets(columns)


def _bets(columns: dict[str, list[str]]) -> list[dict[str, str]]:
    return [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]


def _roles(table: Table, field: str, notes: Notices) -> dict[str, int]:
    said = notes.spec(field).get("columns", {})
    roles = chosen_columns(table, said)
    for role, names, suits in (rule for rule in _RULES if rule[0] not in roles | said):
        spare = (i for i in range(table.width) if i not in roles.values() and table.sample(i))
        fit = {i for i in spare if suits(table.sample(i))}
        fit -= {i for i in fit if role == "edge" and _AMOUNT.search(table.name(i))}
        header = [name * (i in fit) for i, name in enumerate(table.header or [])]
        roles |= match_columns(header, {role: names})
    if "boosted_odds" in roles:
        roles.setdefault("odds", roles["boosted_odds"])
    unknown = {i + 1: table.name(i) for i in range(table.width) if i not in roles.values()}
    for asked, wanted in _ASKED.items():
        if asked == "extra" or not roles.keys() & wanted:
            free = [role for role in wanted if role in _COULD_BE and role not in roles | said]
            choices = [
                notes.offer(f"slip_column_{role}", field, {"columns": {role: number}}, text=name)
                for role, (number, name) in product(free, unknown.items() if table.header else ())
                if (cells := table.sample(number - 1)) and _COULD_BE[role](cells)
                if _may_head(role, name)
            ]
            if choices:
                none = notes.offer("slip_no_column", field, {"columns": dict.fromkeys(free)})
                choices += [none] * (asked == "extra")
                raise Question(f"slip_which_{asked}", choices, scope=str(table.header))
            if asked != "extra":
                raise InputError("slip_needs_header")
    return roles


def _speaks_of(idea: str, header: str) -> bool:
    return idea in map(_IN_HEADERS.meaning, words(header))


def _may_head(role: str, header: str) -> bool:
    """Whether an unknown header leaves room for the role."""
    if match_columns([header], _HINTS):
        return False
    if role in _EXTRAS and any(_names_terms(kind, header) for kind in _TERMS):
        return False
    if role.startswith("push"):
        return _speaks_of("push", header)
    measures = "%" in header or any(map(_IN_HEADERS.meaning, words(header)))
    return role != "placed" or not measures


def _names_terms(kind: str, text: str) -> bool:
    return bool(re.search(rf"(?i)(?<!\w){_TERMS.pattern(kind)}(?!\w)", text.replace("_", " ")))


def _left_out_for_terms(
    table: Table, lines: dict[int, list[str]], roles: dict[str, int], field: str, notes: Notices
) -> list[int]:
    """A free bet, a boost or an each-way bet pays otherwise than its odds say."""
    left_out: set[int] = set()
    # An unknown side is refused, and boosted odds are read.
    settled = {roles.get("side"), roles.get("boosted_odds")}
    for kind in _TERMS:
        named = {i for i in range(table.width) if _names_terms(kind, table.name(i))}
        marked = {
            line: f"{table.name(i)}: {cell}"
            for line, cells in lines.items()
            for i, cell in enumerate(cells[: table.width])
            if i not in settled
            if (_is_tick(cell) if i in named else _names_terms(kind, cell))
        }
        if marked:
            text = next(iter(marked.values()))
            reply = reply_to("slip_terms", ("plain", "skip"), notes, field, name=kind, text=text)
            left_out.update(marked if reply == "skip" else ())
    if left_out and len(left_out) == len(lines):
        raise InputError("slip_none_left")
    return sorted(left_out)


def _is_tick(cell: str) -> bool:
    is_zero = is_number(cell) and not read_number(cell, Quantity.RATIO).value
    return not (cell in BLANKS or is_zero or _WORDS["slip ticks"].meaning(cell))


def _keep_chance_or_edge(
    columns: dict[str, list[str]], header: str, field: str, notes: Notices
) -> None:
    """Where a row has both, the chance is the more exact. If they disagree, the user chooses."""
    bets = _bets(columns)
    both = {at for at, bet in enumerate(bets) if bet["edge"] and any(map(bet.get, _CHANCES[:2]))}
    dropped: Sequence[str] = ["edge"]
    lays = [SIDES.meaning(bet.get("side", "")) == "lay" for bet in bets]
    is_ev = _speaks_of("expected", header)
    if wrong := [at + 1 for at in sorted(both) if not edge_follows(bets[at], lays[at], not is_ev)]:
        options = ("chance", "edge")
        if reply_to("slip_differ", options, notes, field, text=header, bet=wrong[0]) == "edge":
            dropped = _CHANCES[:2]
    for role in filter(columns.__contains__, dropped):
        columns[role] = ["" if at in both else cell for at, cell in enumerate(columns[role])]


def _as_shares(cells: list[str], role: str, header: str, field: str, notes: Notices) -> list[str]:
    """Bare numbers are percentages or fractions. An edge may also count the stake: 105%, 1.05."""
    numbers = {cell: read_number(cell, Quantity.RATIO) for cell in cells if is_number(cell)}
    if not numbers:
        return cells
    bare = [abs(n.value) for n in numbers.values() if n.value and not n.percent]
    most = max(bare, default=0)
    marked, is_edge = bool(re.search(r"(?i)%|pct|percent", header)), role == "edge"
    # Nobody lists an edge of 0.05%, unless among others in percent. But 0.2 may be 0.2% or 20%.
    is_slim = is_edge and most and (most >= 0.25 or 10 * min(bare) >= 1 or "%" in "".join(cells))
    fits = {
        "percent": marked or is_slim or not 0 < most < 1,
        "fraction": 0 < most < 1 or (is_edge and most and not marked),
        "return": is_edge and all(80 < n.value < 200 for n in numbers.values()),
        "multiple": is_edge and most and all(0.8 < n.value < 2 for n in numbers.values()),
    }
    units = [unit for unit in _UNITS if fits[unit] and not (marked and unit == "multiple")]
    scale, shift = _UNITS[reply_to("slip_unit", units, notes, field, name=role, text=header)]
    shares = {c: f"{n.value * (1 if n.percent else scale) + shift:f}%" for c, n in numbers.items()}
    return [shares.get(cell, cell) for cell in cells]


def _follow_header(columns: dict[str, list[str]], header: str) -> None:
    """It may say what bare prices are, “American odds” or “Price (¢)”, and that they are lays."""
    said = {_WORDS["slip prices"].meaning(word) for word in words(header.replace("¢", " cents"))}
    unit = next((_PRICES[notation] for notation in _PRICES if notation in said), r"\g<0>")
    columns["odds"] = [re.sub(r"^[\d.,]+$", unit, cell) for cell in columns["odds"]]
    if "lay" in said:
        columns.setdefault("side", ["lay"] * len(columns["odds"]))


def _name_matches(columns: dict[str, list[str]], field: str, notes: Notices) -> None:
    """Bets on one pair of teams, or else on one player, are on one match."""
    roles = ("occasion", "home", "away", "player", "market")
    occasion, home, away, player, market = (columns.pop(role, []) for role in roles)
    handicap = columns.pop("handicap", [])
    events = [cell.casefold() for cell in occasion if cell]
    in_doubt = len({*events}) < len(events) and not market and "event" not in columns
    kinds = ["match", "one_winner"] if in_doubt else ["match"]
    if reply_to("slip_event", kinds, notes, field, scope=str(events)) == "one_winner":
        columns["event"], occasion = occasion, []
    if match := occasion or _joined(home, away, between=" – ") or player:
        columns.setdefault("moves_with", match)
    if names := _joined(player, market, columns.get("name", []), handicap, between=" "):
        columns["name"] = names


def _joined(*columns: list[str], between: str) -> list[str]:
    return [between.join(filter(None, cells)) for cells in zip(*filter(None, columns), strict=True)]
