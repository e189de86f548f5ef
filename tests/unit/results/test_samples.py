"""Each source's made-up sample file, against figures worked out from its rows on paper."""

import base64
import csv
import io
import json
import re
import subprocess
import sys
from datetime import date
from math import sqrt
from pathlib import Path

import pytest
from pytest import approx

from sitebuild.tools import ROOT
from support.logs import left_out
from support.views import call_with_view

SAMPLES = Path(__file__).parent / "samples"
BET_LOGS = {"pikkit", "betfair", "bets_en", "bets_ru"}
# What the user replies to the question that each of these asks.
SAID = {
    "sharkscope": {"currency": "USD"},
    "betfair": {"commission": 0},
    "tournaments_en": {"spec": {"text": {"conventions": {"fee": "added"}}}},
}


def answer(name, content=None, **fields):
    content = content or (SAMPLES / f"{name}.csv").read_bytes()
    request = {"text": {"base64": base64.b64encode(content).decode()}, **fields}
    request = SAID.get(name, {}) | request
    if name in BET_LOGS:
        return call_with_view("staking.results", {"bets": 10, "paths": 20, **request})
    return call_with_view("bankroll.results", request)


def spread(results, volumes):
    rate = sum(results) / sum(volumes)
    squares = sum(n * (x / n - rate) ** 2 for x, n in zip(results, volumes, strict=True))
    return sqrt(squares / (len(results) - 1))


def test_sharkscope_results_are_before_the_rake_and_newest_first():
    reply = answer("sharkscope")
    profits, costs = [-5.5, 77.4, -22, -11, 22.6, -11], [5.5, 11, 22, 11, 5.5, 11]
    in_buy_ins = [profit / cost for profit, cost in zip(profits, costs, strict=True)]
    assert reply["tournaments"]["roi"] == approx(50.5 / 66)
    assert reply["tournaments"]["average_roi"] == approx(sum(in_buy_ins) / 6)
    assert reply["tournaments"]["std_dev"] == approx(spread(in_buy_ins, [1] * 6))
    assert reply["view"]["curve"]["profit"] == approx([0, -5.5, 71.9, 49.9, 49.9, 38.9, 61.5, 50.5])
    assert (reply["currency"], reply["max_drawdown"]) == ("USD", 33)
    assert left_out(reply) == {"row_other_currency": [6]}
    assert answer("sharkscope", rates="EUR 1,1")["profit"] == 50.5 - 11


def test_poker_bankroll_tracker_holds_both_games_a_deposit_and_its_own_rates():
    reply = answer("bankroll_tracker")
    blinds, hours = [-40, 50, -70, -61, 125], [5, 3, 4, 2, 6]
    assert reply["cash"] == approx(
        {
            "per": "hour",
            "unit": "bb",
            "win_rate": 4 / 20,
            "std_dev": spread(blinds, hours),
            "sample": 20,
            "big_blind": 2,
        }
    )
    assert (reply["profit"], reply["max_drawdown"]) == (-80 + 120 - 140 - 30.5 + 250, 170.5)
    assert left_out(reply) == {"row_title": [1], "row_tournament": [4, 8], "row_transfer": [5]}
    assert answer("bankroll_tracker", per="hands")["cash"]["sample"] == approx(5.1)
    tournaments = answer("bankroll_tracker", game="tournament")["tournaments"]
    assert (tournaments["roi"], tournaments["entries"]) == (approx(170 / 150), 3)


def test_online_sessions_are_converted_across_stakes_and_weighted_by_hands():
    reply = answer("sessions_en")
    blinds, hundreds = [120, -124, 283, -170.5, -40, 221.5], [12, 4, 25, 9, 5, 15]
    assert reply["cash"]["win_rate"] == approx(290 / 70)
    assert reply["cash"]["std_dev"] == approx(spread(blinds, hundreds))
    assert (reply["cash"]["big_blind"], reply["profit"], reply["max_drawdown"]) == (0.5, 95, 125.25)
    assert left_out(reply) == {"row_transfer": [5]}


def test_russian_live_sessions_from_buy_ins_and_cash_outs():
    reply = answer("sessions_ru")
    assert reply["cash"]["win_rate"] == approx(25 / 20)
    assert reply["cash"]["std_dev"] == approx(spread([65, -80, 55, -100, 85], [4.5, 3, 6, 2.5, 4]))
    assert (reply["currency"], reply["profit"], reply["max_drawdown"]) == ("RUB", 8000, 10000)


def test_tournaments_count_fees_re_entries_and_bounties():
    tournaments = answer("tournaments_en")["tournaments"]
    assert (tournaments["cost"], tournaments["entries"]) == (44 + 11 + 33 + 55 + 22, 8)
    assert tournaments["roi"] == approx((15.5 + 96 + 61.5 + 40 - 165) / 165)
    in_buy_ins = [-28.5 / 22, -1, 63 / 11, -1, 79.5 / 22]
    assert tournaments["std_dev"] == approx(spread(in_buy_ins, [2, 1, 3, 1, 1]))


def settlements(reply):
    return {name: tuple(kind.values()) for name, kind in reply["settlements"].items()}


def test_pikkit_leaves_open_bets_out_and_refunds_out_of_the_yield():
    reply = answer("pikkit")
    assert settlements(reply) == {
        "won": (1, 100, 90),
        "cashed_out": (1, 40, 12.5),
        "lost": (2, 60, -60),
        "push": (1, 50, 0),
        "void": (1, 50, 0),
    }
    assert (reply["yield"], reply["bets"]) == (approx(42.5 / 200), 4)
    assert reply["average_odds"] == approx((1.9 + 2.1 + 2.4 + 6.5) / 4)
    assert reply["view"]["curve"]["profit"] == [0, 90, 40, 52.5, 42.5]
    assert left_out(reply) == {"row_open_bet": [2]}


def test_a_betfair_lay_risks_its_liability():
    reply = answer("betfair")
    assert settlements(reply) == {"won": (3, 1000 + 50 + 20, 575), "lost": (2, 30 + 40, -70)}
    assert reply["average_odds"] == approx((1.5 + 2 + 3 / 2 + 3.5 + 5 / 4) / 5)
    assert (reply["yield"], reply["currency"]) == (approx(505 / 1140), "GBP")


def test_profit_comes_from_the_odds_in_any_notation():
    reply = answer("bets_en")
    assert reply["view"]["curve"]["profit"] == approx([0, 100, 60, 105, 75, 110])
    assert (reply["yield"], reply["rows_used"]) == (approx(110 / 330), 7)


def test_a_russian_payout_includes_the_stake():
    reply = answer("bets_ru")
    assert reply["view"]["curve"]["profit"] == [0, 850, -650, 250, -250, -550]
    assert (reply["staked"], reply["settlements"]["void"]["profit"]) == (6000, 0)


@pytest.mark.parametrize(
    ("tool", "name"), [("bankroll.results", "sessions_ru"), ("staking.results", "pikkit")]
)
def test_the_command_takes_a_file(tool, name):
    command = [sys.executable, "-m", "oddsmith", tool, "--text", f"@{SAMPLES / name}.csv"]
    printed = subprocess.run(command, cwd=ROOT / "py", capture_output=True, check=True).stdout
    assert json.loads(printed)["profit"] == answer(name)["profit"]


# Ordinary variants of each sample


def load(name):
    text = (SAMPLES / f"{name}.csv").read_text(encoding="utf-8-sig")
    rows = csv.reader(io.StringIO(text), delimiter=";" if name.endswith("_ru") else ",")
    return [row for row in rows if not row[0].startswith("---")]


def save(rows, delimiter=",", encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue().encode(encoding)


def rewritten(rows, pattern, change):
    return [rows[0], *([re.sub(pattern, change, cell) for cell in row] for row in rows[1:])]


def redated(rows, style):
    def day(match):
        return style(date.fromisoformat(match[0]))

    rows = rewritten(rows, r"^(\d\d)\.(\d\d)\.(\d{4})", r"\3-\2-\1")
    rows = rewritten(rows, r"^(\d\d)/(\d\d)/(\d{4})", r"\3-\1-\2")
    return save(rewritten(rows, r"^\d{4}-\d\d-\d\d", day))


def windows_1251(rows):
    def spelled(cell):
        return cell.replace("₽", "руб.").replace("£", "GBP")

    return save([map(spelled, row) for row in rows], ";", "cp1251", lineterminator="\r\n")


def with_total(rows, label):
    def value(cell):
        plain = cell.replace(",", "" if "." in cell else ".").replace("(", "-")
        return float(re.sub(r"[ )]", "", plain) or 0)

    def total(cells):
        try:
            return round(sum(map(value, cells)), 2)
        except ValueError:
            return ""

    return [*rows, [label, *map(total, list(zip(*rows[1:], strict=True))[1:])]]


VARIANTS = {
    "commas": save,
    "semicolons": lambda rows: save(rows, ";"),
    "tabs": lambda rows: save(rows, "\t"),
    "all quoted": lambda rows: save(rows, quoting=csv.QUOTE_ALL),
    "Windows line ends and a mark": lambda rows: save(
        rows, ",", "utf-8-sig", lineterminator="\r\n"
    ),
    "UTF-16": lambda rows: save(rows, "\t", "utf-16"),
    "UTF-16 without a mark": lambda rows: save(rows, ";", "utf-16-le"),
    "Windows-1251": windows_1251,
    "decimal commas": lambda rows: save(rewritten(rows, r"^(\(?-?\d+)\.(\d+\)?)$", r"\1,\2"), ";"),
    "typographic minus": lambda rows: save(rewritten(rows, r"^-(?=\d)", "−")),
    "no-break spaces": lambda rows: save(rewritten(rows, r"(?<=\d) (?=\d{3}$)", "\u00a0")),
    "a title": lambda rows: save([["My results, 2025"], ["Exported", "2025-07-01"], [], *rows]),
    "a separator line": lambda rows: b"sep=;\n" + save(rows, ";"),
    "empty rows": lambda rows: save([*rows[:3], [], [""] * 5, *rows[3:], [""] * 5]),
    "a total": lambda rows: save(with_total(rows, "Total")),
    "a Russian total": lambda rows: save(with_total(rows, "ИТОГО:"), ";"),
    "a total without a label": lambda rows: save(with_total(rows, "")),
    "a repeated header": lambda rows: save([*rows[:3], rows[0], *rows[3:]]),
    "capitals": lambda rows: save([map(str.upper, row) for row in rows]),
    "small letters": lambda rows: save([map(str.lower, row) for row in rows]),
    "padded cells": lambda rows: save([[f" {cell} " for cell in row] for row in rows], ";"),
    "columns reversed": lambda rows: save([row[::-1] for row in rows]),
    "empty margins": lambda rows: save([["", *row, ""] for row in rows]),
    "rows reversed": lambda rows: save([rows[0], *rows[:0:-1]]),
    "dates with points": lambda rows: redated(rows, lambda day: f"{day:%d.%m.%Y}"),
    "day first": lambda rows: redated(rows, lambda day: f"{day:%d/%m/%y}"),
    "month first": lambda rows: redated(rows, lambda day: f"{day.month}/{day.day}/{day.year}"),
    "month names": lambda rows: redated(rows, lambda day: f"{day:%B %d, %Y}"),
    "JSON": lambda rows: json.dumps(
        [dict(zip(rows[0], r, strict=True)) for r in rows[1:]]
    ).encode(),
}


def figures(reply):
    """All but what names lines and columns, which a variant moves."""
    kept = {key: reply[key] for key in reply.keys() - {"columns", "view", "sources"}}
    return kept | {"curve": reply["view"]["curve"]["profit"], "roles": set(reply["columns"])}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("name", sorted(path.stem for path in SAMPLES.iterdir()))
def test_an_ordinary_variant_gives_the_clean_files_result(name, variant):
    assert figures(answer(name, VARIANTS[variant](load(name)))) == figures(answer(name))
