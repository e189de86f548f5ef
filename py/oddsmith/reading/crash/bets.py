"""A player's own bets on a crash game: each stake, what came back, and what it aimed at."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache, partial

from oddsmith.crash.bets import MOST_BETS, Bet
from oddsmith.errors import InputError, Question
from oddsmith.reading.account import Account
from oddsmith.reading.crash.columns import Headers
from oddsmith.reading.crash.titles import GAMES
from oddsmith.reading.crash.values import BET_ROLES, LABELS, look_of
from oddsmith.reading.numbers import Mark, Quantity, is_number, read_number
from oddsmith.reading.spec import convention
from oddsmith.reading.tables import BLANKS, Row, Table, match_columns
from oddsmith.reading.vocabulary import currency_sign
from oddsmith.work import Work, each

_Cells = dict[str, Decimal]
_MONEY = ("stake", "payout", "win", "profit")
_SPORTS = {"sports": ["odds", "event", "selection", "match", "market", "событие", "матч", "исход"]}


def is_crash_log(table: Table) -> bool:
    """Whether a log of bets is from a crash game, by its headers or the game that it names."""
    header = table.header or []
    roles = match_columns(header, {r: LABELS[r] for r in ("shown", "target", "number")})
    games = table.sample(roles["number"]) if "number" in roles else []
    if games and all(GAMES.meaning(game) in ("crash", "limbo") for game in games):
        return True
    marks = ("multiplier", "множитель", "x", "@", "cashed out at", "auto cash out", "автовывод")
    telling = "shown" in roles or match_columns(header, {"crash": marks})
    return bool(telling and not match_columns(header, _SPORTS))


def holds_bets(headers: Headers) -> bool:
    return bool(headers.named("stake") and headers.named(*BET_ROLES[1:]))


def refuse_cash_outs(headers: Headers) -> None:
    """A list of bets has a “multiplier” too, which would accuse an honest site."""
    if holds_bets(headers) and not headers.named("shown"):
        raise InputError("crash_points_are_cash_outs")


def read_bets(headers: Headers) -> Work[list[Bet]]:
    table, field, notes = headers.table, headers.field, headers.notes
    if not holds_bets(headers):
        raise InputError("bets_need_columns")
    if len(table.rows) > MOST_BETS:
        raise InputError("too_many", limit=MOST_BETS, count=len(table.rows))
    columns, account = _columns(headers), Account("bets")
    _refuse_mixtures(headers, columns["stake"])
    if "cash_out" in columns:
        raise _ask(headers, "cash_out", columns["cash_out"], "multiplier", "amount")
    number = cache(partial(_number, mark=headers.mark(*headers.named(*_MONEY))))
    rows = yield from each(partial(_cells, columns, number), table.rows)
    proofs = {_gross(cells) for cells in rows if cells} - {None}
    said = convention(notes.spec(field), "win", "gross", "net")
    if "win" in columns and not (said or len(proofs) == 1 or {"payout", "profit"} & set(columns)):
        raise _ask(headers, "win", columns["win"], "gross", "net")
    bets, gross = [], said == "gross" if said else proofs != {False}
    for row, cells in zip(table.rows, rows, strict=True):
        if notes.spec(field).get("lines", {}).get(str(row.line)) == "skip":
            account.skip(row.line, " ".join(row.cells), "crash_bet_left_out")
        elif cells and len(row.cells) == table.width and (bet := _bet(cells, columns, gross)):
            bets.append(bet)
        else:
            skip = notes.offer("leave_crash_bet_out", field, {"lines": {str(row.line): "skip"}})
            raise Question(
                "crash_bet_unreadable", [skip], field, row.number, text=" ".join(row.cells)
            )
    if not bets:
        raise InputError("empty_table")
    account.count = len(bets)
    notes.account(field, account)
    return bets


def _columns(headers: Headers) -> dict[str, int]:
    """A cash-out or a payout is a multiplier if it is marked ×, and else money beside one."""
    roles = (*BET_ROLES, "multiplier", "shown")
    columns = {role: i for role in roles for i in reversed(headers.named(role))}
    for role in {"cash_out", "payout"} & set(columns):
        if headers.mostly(columns[role], lambda cell: look_of(cell) == "marked"):
            columns.setdefault("cashed_out", columns.pop(role))
    said = convention(headers.notes.spec(headers.field), "cash_out", "multiplier", "amount")
    if "cash_out" in columns and (said == "multiplier" or {"payout", "win"} & set(columns)):
        columns.setdefault("cashed_out", columns.pop("cash_out"))
    elif "cash_out" in columns and (said or {"multiplier", "cashed_out"} & set(columns)):
        columns["payout"] = columns.pop("cash_out")
    return columns


def _number(cell: str, quantity: Quantity, mark: Mark = None) -> Decimal:
    return read_number(cell, quantity, mark if quantity is Quantity.MONEY else None).value


def _cells(columns: dict[str, int], number: Callable[..., Decimal], row: Row) -> _Cells | None:
    """None if an amount cannot be read."""
    filled = {role: row.cells[i] for role, i in columns.items() if row.cells[i] not in BLANKS}
    if "stake" not in filled or not all(is_number(filled[r]) for r in _MONEY if r in filled):
        return None
    kinds = {r: Quantity.MONEY if r in _MONEY else Quantity.RATIO for r in filled}
    return {role: number(cell, kinds[role]) for role, cell in filled.items() if is_number(cell)}


def _gross(cells: _Cells) -> bool | None:
    """Whether a win includes its stake, if the row's multiplier proves either."""
    paid = cells.get("payout") or cells.get("win") or cells.get("profit", 0) + cells["stake"]
    for times in filter(None, map(cells.get, ("cashed_out", "multiplier", "target"))):
        for gross in (True, False) if times > 1 else ():
            if paid != cells["stake"] * gross and _near(
                cells["stake"] * (times - (not gross)), paid
            ):
                return gross
    return None


def _near(exact: Decimal, written: Decimal) -> bool:
    return abs(exact - written) <= min(Decimal("0.01"), exact / 100)


def _bet(cells: _Cells, columns: dict[str, int], gross: bool) -> Bet | None:
    """None if the row is no settled bet."""
    stake, target, taken = abs(cells["stake"]), cells.get("target"), cells.get("cashed_out")
    if "profit" in cells and (cells["profit"] or not {"payout", "win"} & set(columns)):
        back = stake + cells["profit"]
    elif {"payout", "win"} & set(columns):  # some sites write a lost stake as a negative payout
        back = max(cells.get("payout", cells.get("win", Decimal(0))), Decimal(0))
        back += stake if back and not gross else 0
    elif "shown" in cells and (target or taken):
        back = stake * (aim := taken or target or 0) * (cells["shown"] >= aim)
    elif "cashed_out" in columns:
        back = stake * (taken or 0)
    else:
        return None
    if not stake or back < 0 or 0 < back <= stake:
        return None
    if not back:
        return Bet(stake, back, next((aim for aim in (target, taken) if aim and aim > 1), None))
    aims = filter(None, (taken, target, cells.get("multiplier")))
    return Bet(stake, back, next((aim for aim in aims if _near(stake * aim, back)), back / stake))


def _refuse_mixtures(headers: Headers, stakes: int) -> None:
    """One total needs one currency, and one edge needs one game."""
    table = headers.table
    written = {cell for cell in table.column(stakes) if is_number(cell)}
    signs = {currency_sign(read_number(cell, Quantity.MONEY).currency) for cell in written}
    for kinds in (signs, *(set(table.column(i)) for i in headers.named("currency"))):
        if len(named := sorted({kind.upper() for kind in kinds} - {""})) > 1:
            raise InputError("crash_bets_in_two_currencies", text=", ".join(named))
    games = match_columns(table.header or [], {"game": LABELS["number"]}).values()
    for game in (game for index in games for game in set(table.column(index))):
        if GAMES.meaning(game) == "other":
            raise InputError("game_not_covered", text=game)


def _ask(headers: Headers, name: str, column: int, *ways: str) -> Question:
    field, header = headers.field, "\t".join(headers.table.header or ())
    offer = headers.notes.offer
    choices = [offer(f"{name}_is_{way}", field, {"conventions": {name: way}}) for way in ways]
    return Question(
        "which_bet_column", choices, field, scope=header, text=headers.table.name(column)
    )
