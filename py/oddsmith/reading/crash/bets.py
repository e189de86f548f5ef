"""A player's own bets on a crash game: each stake, what came back, and what it aimed at."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache, partial
from typing import TypeAlias

from oddsmith.crash.bets import MOST_BETS, Bet
from oddsmith.errors import InputError, Question
from oddsmith.reading.account import Account
from oddsmith.reading.asking import reply_to
from oddsmith.reading.crash.columns import Columns, Headers
from oddsmith.reading.crash.titles import GAMES
from oddsmith.reading.crash.values import BET_ROLES, look_of
from oddsmith.reading.lists import which_mark
from oddsmith.reading.numbers import Mark, Number, Quantity, is_number, read_number
from oddsmith.reading.tables import BLANKS, Row, Table, match_columns
from oddsmith.reading.vocabulary import currency_sign, vocabularies
from oddsmith.work import Work, each

_Figures: TypeAlias = dict[str, Decimal]
_Reader: TypeAlias = Callable[[str, bool], Number | None]  # of a cell, which is money or not
_WORDS = vocabularies("crash")["crash bets"]
_MONEY = ("stake", "payout", "win", "profit")


def is_crash_log(table: Table) -> bool:
    """Whether a log of bets is from a crash game, by its headers or the game that it names."""
    found = match_columns(table.header or [], _WORDS)
    games = table.sample(found["game"]) if "game" in found else []
    named = bool(games) and all(GAMES.meaning(game) in ("crash", "limbo") for game in games)
    return named or ("of_crash" in found and "of_sport" not in found)


def read_bets(headers: Headers) -> Work[list[Bet]]:
    table, field, notes = headers.table, headers.field, headers.notes
    if not headers.holds_bets:
        raise InputError("bets_need_columns")
    if len(table.rows) > MOST_BETS:
        raise InputError("too_many", limit=MOST_BETS, count=len(table.rows))
    number = cache(partial(_number, headers.mark(*headers.named(*_MONEY))))
    _refuse_mixtures(headers, number)
    for cell in (cell for i in headers.named(*_MONEY) for cell in dict.fromkeys(table.column(i))):
        if (amount := number(cell, True)) and amount.guessed:
            raise which_mark(cell, Quantity.MONEY, field, notes)
    columns, account, bets = _columns(headers, number), Account("bets"), []
    rows = yield from each(partial(_figures, columns, number), table.rows)
    proofs = {_includes_stake(figures) for figures in rows if figures} - {None}
    if "win" in columns and len(proofs) != 1 and not {"payout", "profit"} & set(columns):
        proofs = {_ask(headers, "win", "gross", "net") == "gross"}
    for row, figures in zip(table.rows, rows, strict=True):
        text = " ".join(row.cells)
        if notes.spec(field).get("lines", {}).get(str(row.line)) == "skip":
            account.skip(row.line, text, "crash_bet_left_out")
        elif figures and not row.cells[table.width :] and (bet := _bet(figures, proofs != {False})):
            bets.append(bet)
        else:
            skip = notes.offer("leave_crash_bet_out", field, {"lines": {str(row.line): "skip"}})
            raise Question("crash_bet_unreadable", [skip], field, row.number, text=text)
    if not bets:
        raise InputError("empty_table")
    account.count = len(bets)
    table.account_for(columns.values(), account)
    notes.account(field, account)
    return bets


def _columns(headers: Headers, number: _Reader) -> Columns:
    """A “cash-out” may be a multiplier or money, and a “result” may be a word."""
    columns = {r: i for r in (*BET_ROLES, "multiplier", "shown") for i in headers.named(r)[:1]}
    for index in headers.named(""):
        if headers.mostly(index, lambda cell: _WORDS.meaning(cell) in ("won", "lost")):
            columns["outcome"] = index
    for role in {"cash_out", "payout"} & set(columns):
        if headers.mostly(columns[role], lambda cell: look_of(cell) == "marked"):
            columns.setdefault("cashed_out", columns.pop(role))
    if "cash_out" in columns:
        rows = [_figures(columns, number, row) or {} for row in headers.table.rows[:200]]
        under_stake = any(0 < row.get("cash_out", 0) <= row["stake"] for row in rows if row)
        times = under_stake or {"payout", "win", "profit"} & set(columns)
        money = not times and (
            {"multiplier", "cashed_out"} & set(columns)
            or _ask(headers, "cash_out", "multiplier", "amount") == "amount"
        )
        columns.setdefault("payout" if money else "cashed_out", columns.pop("cash_out"))
    return columns


def _number(mark: Mark, cell: str, money: bool) -> Number | None:
    cell = "0" if cell in BLANKS else cell.removesuffix("bits").removesuffix("bit")
    how = (Quantity.MONEY, mark) if money else (Quantity.RATIO, None)
    return read_number(cell, *how) if is_number(cell) else None


def _figures(columns: Columns, number: _Reader, row: Row) -> _Figures | None:
    """None if an amount or an outcome cannot be read."""
    read = {role: number(row.cells[index], role in _MONEY) for role, index in columns.items()}
    if "outcome" in columns and (word := _WORDS.meaning(row.cells[columns["outcome"]])):
        read["outcome"] = Number(Decimal(word == "won"))
    if not all(read.get(role, True) for role in (*_MONEY, "outcome")):
        return None
    return {role: found.value if found else Decimal(0) for role, found in read.items()}


def _includes_stake(figures: _Figures) -> bool | None:
    """Whether a payout does, if the row's multiplier proves either."""
    stake, paid = figures["stake"], figures.get("payout") or figures.get("win") or Decimal(0)
    aims = filter(None, map(figures.get, ("cashed_out", "multiplier", "target")))
    ways = ((aim - (not gross), gross) for aim in aims for gross in (True, False))
    return next((gross for times, gross in ways if paid and _near(stake * times, paid)), None)


def _near(exact: Decimal, written: Decimal) -> bool:
    return abs(exact - written) <= min(Decimal("0.01"), exact / 100)


def _bet(figures: _Figures, gross: bool) -> Bet | None:
    """None if the row is no settled bet."""
    stake, get = abs(figures["stake"]), figures.get
    aims = [aim for role in ("cashed_out", "target") if (aim := get(role, Decimal(0))) > 1]
    paid, reached = get("payout", get("win")), get("shown", get("multiplier"))
    if paid is not None and not get("profit"):  # some sites write a loss as a negative payout
        back = paid + stake * (not gross) if paid > 0 else Decimal(0)
    elif get("profit"):
        back = stake + figures["profit"]
    elif "outcome" in figures:  # a win at no stated cash-out cannot be counted
        back = stake * figures["outcome"] * (aims[0] if aims else 1)
    elif reached is not None:
        back = stake * next((aim for aim in aims if aim <= reached), 0)
    else:
        back = stake * get("cashed_out", Decimal(1))
    if not stake or back < 0 or 0 < back <= stake:
        return None
    stated = (aim for aim in (*aims, reached) if aim and _near(stake * aim, back))
    return Bet(stake, back, next(stated, back / stake) if back else next(iter(aims), None))


def _refuse_mixtures(headers: Headers, number: _Reader) -> None:
    """One total needs one player and one currency, and one edge needs one game."""
    table, found = headers.table, match_columns(headers.table.header or [], _WORDS)
    stakes = (number(cell, True) for cell in set(table.column(headers.named("stake")[0])))
    signs = {currency_sign(stake.currency) for stake in stakes if stake}
    for kinds in (signs, set(table.column(found["currency"])) if "currency" in found else signs):
        if len(named := sorted({kind.upper() for kind in kinds} - {""})) > 1:
            raise InputError("crash_bets_in_two_currencies", text=", ".join(named))
    if any(len(set(table.column(index))) > 1 for index in headers.named("player")):
        raise InputError("crash_bets_of_several_players")
    for game in set(table.column(found["game"])) if "game" in found else ():
        if GAMES.meaning(game) == "other":
            raise InputError("game_not_covered", text=game)


def _ask(headers: Headers, role: str, *ways: str) -> str:
    scope, text = "\t".join(headers.table.header or ()), headers.table.name(headers.named(role)[0])
    said = {"name": role, "scope": scope, "text": text}
    return reply_to("which_bet_column", ways, headers.notes, headers.field, **said)
