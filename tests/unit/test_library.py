"""The tools as Python functions, given what a Python user holds."""

import doctest
import io
import re
import subprocess
import sys
from collections import namedtuple
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import oddsmith
from oddsmith import InputError, api
from oddsmith.api.tools import find_tool, function_name, result_name, tool_names
from oddsmith.library import functions
from sitebuild.tools import ROOT

# Heads-up, each has second prize and their share of the 20 that first adds.
HEADS_UP = pytest.approx([55, 45])
LOG = "Date,Hours,Profit\n2026-01-05,2.5,120\n2026-01-09,1.5,-80\n2026-01-12,4,40\n"


@pytest.fixture
def pd():
    return pytest.importorskip("pandas")


def hourly(log):
    result = oddsmith.bankroll_results(log)
    return result.profit, result.cash.sample


@pytest.mark.parametrize(
    "stacks",
    [
        (3000, 1000),
        np.array([3000, 1000], dtype=np.int32),
        np.array([0.3, 0.1], dtype=np.float32),
        [np.int64(3000), Decimal("1000.000")],
        [Decimal("1.500"), Fraction(1, 2)],
        range(3, 0, -2),
        {"Otter": 3000, "Wren": 1000}.values(),
        [{"name": "Otter", "chips": np.int64(3000)}, {"name": "Wren", "chips": Decimal(1000)}],
        b"Otter 3,000\r\nWren 1,000",
    ],
    ids=range(9),
)
def test_numbers_and_lists_of_any_type_give_one_answer(stacks):
    assert oddsmith.icm_equity(stacks=stacks, payouts=(60, 40)).equity == HEADS_UP
    assert api.call("icm.equity", {"stacks": stacks, "payouts": (60, 40)})["equity"] == HEADS_UP


@pytest.mark.parametrize("stacks", [{3000, 1000}, np.array([3000, np.nan]), object(), 1j])
def test_what_is_no_list_of_stacks_is_refused(stacks):
    with pytest.raises(InputError) as refused:
        oddsmith.icm_equity(stacks=stacks, payouts=[60, 40])
    assert refused.value.field == "stacks"


def test_a_log_comes_as_a_path_bytes_a_stream_or_records(tmp_path):
    (path := tmp_path / "log.csv").write_text(LOG, encoding="utf-16")
    records = [
        {"date": date(2026, 1, day), "hours": timedelta(hours=hours), "profit": Decimal(profit)}
        for day, hours, profit in [(5, 2.5, 120), (9, 1.5, -80), (12, 4, 40)]
    ]
    logs = [LOG, path, LOG.encode(), io.StringIO(LOG), io.BytesIO(LOG.encode()), records]
    assert [hourly(log) for log in logs] == [(80, 8)] * len(logs)
    with pytest.raises(InputError, match=r"text: The file .*absent"):
        hourly(tmp_path / "absent.csv")


def test_frames_and_series_go_in_with_their_index(pd):
    frame = pd.read_csv(io.StringIO(LOG), parse_dates=["Date"]).assign(Notes=[None, "tired", None])
    assert hourly(frame) == hourly(frame.set_index("Date")) == hourly(frame[::-1]) == (80, 8)
    named = pd.Series({"Otter": 3000, "Wren": 1000})
    for stacks in (named, dict(named), named.rename("chips"), named.rename("chips").to_frame()):
        result = oddsmith.icm_equity(stacks=stacks, payouts=pd.Series([60, 40]))
        assert (result.names, result.equity) == (["Otter", "Wren"], HEADS_UP)


@pytest.mark.parametrize("tool", tool_names())
def test_every_result_has_its_type_and_a_table(tool, pd):
    result = getattr(oddsmith, function_name(tool))(**find_tool(tool).example)
    assert type(result) is getattr(oddsmith, result_name(tool))
    assert not pd.DataFrame(result.table()).empty


def test_a_table_has_a_row_for_each_player(pd):
    table = pd.DataFrame(
        oddsmith.icm_equity(stacks="Otter 3000\nWren 1000", payouts="60/40").table()
    )
    assert (list(table.names), list(table.equity)) == (["Otter", "Wren"], HEADS_UP)


def test_a_question_is_answered_with_keywords():
    game = {"win_rate": 2, "std_dev": 100, "bankroll": "2.500"}
    with pytest.raises(InputError) as asked:
        oddsmith.bankroll_risk(**game)
    thousands = asked.value.choices[1]["set"]
    assert oddsmith.bankroll_risk(**game | thousands).risk_of_ruin == pytest.approx(np.exp(-1))


@pytest.mark.slow
def test_the_examples_in_the_docstrings_and_the_manual_run():
    results = [doctest.testmod(module) for module in (oddsmith, functions)]
    results += [
        doctest.testfile(str(ROOT / page), False) for page in ("README.md", "docs/python.md")
    ]
    assert [(result.failed, result.attempted > 0) for result in results] == [(0, True)] * 4


@pytest.mark.slow
def test_mypy_accepts_every_example_and_finds_a_callers_mistakes(tmp_path):
    found = doctest.DocTestFinder().find(functions)
    sources = (test.examples[0].source for test in found if test.examples)
    calls = [source.replace("result = ", "oddsmith.") for source in sources]
    assert len(calls) == len(tool_names())
    mistakes = [
        "oddsmith.icm_equity(stacks=[1], payout=[1])",
        "oddsmith.icm_equity(stacks=5, payouts=[1])",
        "oddsmith.icm_equity(stacks=[1], payouts=[1]).equities",
        "oddsmith.icm_equity(stacks=[1], payouts=[1]).equity.upper()",
        "oddsmith.icm_equities",
    ]
    (caller := tmp_path / "caller.py").write_text(
        "\n".join(["import oddsmith", *mistakes, *calls]), encoding="utf-8"
    )
    command = [sys.executable, "-m", "mypy", caller]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert set(re.findall(r":(\d+): error", said)) == {"2", "3", "4", "5", "6"}, said


def test_records_come_in_each_usual_form():
    rows = [(2.5, 20, "won"), (2.0, 20, "lost")]
    bet = namedtuple("bet", "odds stake result")
    for log in (
        [bet(*row) for row in rows],
        np.rec.fromrecords(rows, names=bet._fields),
        [bet(*row)._asdict() | {"profit": float("nan")} for row in rows],
    ):
        assert oddsmith.staking_results(log, paths=10).profit == 10


def test_a_slips_table_names_its_bets():
    bets = [{"name": "Owls", "odds": 3, "edge": 0.04, "win_probability": float("nan")}]
    result = oddsmith.staking_portfolio(bets=bets)
    assert [(row["names"], row["stakes"]) for row in result.table()] == [
        ("Owls", pytest.approx(0.02))
    ]
    assert result == oddsmith.staking_portfolio(bets=bets)


def test_a_files_name_is_not_read_as_its_text():
    with pytest.raises(InputError, match="Path"):
        oddsmith.staking_results("bets.csv")
