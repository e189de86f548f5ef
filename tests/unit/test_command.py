import base64
import contextlib
import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from oddsmith import InputError, api
from sitebuild.tools import ROOT
from support.checkout import copy_sources

MODULE = (sys.executable, "-m", "oddsmith")
GAME = ["--win-rate", "5", "--std_dev=100"]
LOG = b"Hours,Profit\n2,120\n3,-80\n"
E_TO_THE_MINUS_2 = 0.1353352832366127


def oddsmith(*arguments, stdin=b"", path=ROOT / "py", program=MODULE, encoding="utf-8"):
    environment = os.environ | {"PYTHONPATH": str(path), "PYTHONIOENCODING": encoding}
    command = [*program, *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, env=environment)
    return done.returncode, done.stdout.decode(encoding), done.stderr.decode(encoding)


def risk(*arguments, **options):
    status, out, error = oddsmith("bankroll.risk", *arguments, **options)
    assert (status, error) == (0, "")
    return json.loads(out)["risk_of_ruin"]


def test_a_request_comes_as_flags_as_json_or_from_a_file(tmp_path):
    (tmp_path / "roll.txt").write_text("2 000\r\n", encoding="utf-16")
    request = json.dumps({"win_rate": 5, "std_dev": 100, "bankroll": 2000})
    answers = [
        risk(*GAME, "--bankroll", "2,000"),
        risk(*GAME, "--bankroll", f"@{tmp_path / 'roll.txt'}"),
        risk(stdin=request.encode("utf-8-sig")),
    ]
    assert answers == pytest.approx([E_TO_THE_MINUS_2] * 3)


def test_a_value_may_start_with_a_minus():
    assert risk("--win-rate", "-1,5", "--std-dev", "90", "--bankroll", "10") == 1


@pytest.mark.parametrize(
    ("arguments", "stdin", "said"),
    [
        (["bankroll.risk", *GAME, "--risk", "lots"], b"", "risk: “lots” is not a number."),
        (["bankroll.risk", *GAME, "--blinds", "2"], b"", "blinds: This tool has no field"),
        (["bankroll.risk", *GAME, "--win-rate", "6"], b"", "win_rate: This field is given twice"),
        (["bankroll.risk", *GAME, "--bankroll", "@absent.csv"], b"", "bankroll: The file"),
        (["bankroll.risk"], b"{win_rate", "request: This looks like JSON, but breaks at line 1"),
        (["bankroll.risk"], b"[1]", "request: A request must be a JSON object"),
        (["bankroll.risk"], b"[" * 100_000, "request: "),
        (["bankroll.rsk"], b"", "tool: There is no tool called “bankroll.rsk”. Try: bankroll.risk"),
        (
            ["bankroll.risk", "--winrate", "5"],
            b"",
            "winrate: This tool has no field called “--winrate”. Try: --win-rate",
        ),
        (["bankroll.results", "--text", "absent.csv"], b"", "text: The file “absent.csv” cannot"),
        (["bankroll.results", "absent"], b"", "text: The file “absent” cannot"),
        (["bankroll.risk", *GAME, "7"], b"", "request: “7” belongs to no flag"),
    ],
    ids=range(12),
)
def test_bad_input_exits_with_2_and_names_the_cause(arguments, stdin, said):
    status, out, error = oddsmith(*arguments, stdin=stdin)
    assert (status, out) == (2, "")
    assert error.startswith("oddsmith: " + said)


def test_the_main_file_is_a_plain_argument_a_flag_or_standard_input(tmp_path):
    (log := tmp_path / "my sessions").write_bytes(LOG)
    ways = [[log], ["--text", log], [f"--text=@{log}"], ["--game", "cash", log], ["-"]]
    replies = [json.loads(oddsmith("bankroll.results", *way, stdin=LOG)[1]) for way in ways]
    assert [reply["profit"] for reply in replies] == [40] * len(ways)


def test_json_lines_get_a_line_each_and_a_refusal_keeps_its_place():
    good = json.dumps({"win_rate": 5, "std_dev": 100, "bankroll": 2000})
    status, out, error = oddsmith(
        "bankroll.risk", stdin=f"{good}\n{{oops\n\n{{}}\n{good}\n".encode()
    )
    first, broken, empty, last = map(json.loads, out.splitlines())
    assert first["risk_of_ruin"] == last["risk_of_ruin"] == pytest.approx(E_TO_THE_MINUS_2)
    assert (broken["error"]["code"], empty["error"]["code"]) == ("bad_json", "required")
    assert (status, error.count("\n")) == (2, 2)


def test_csv_holds_the_main_table_and_keeps_names_as_text():
    stacks = json.dumps([{"name": "=1+1", "chips": 3000}, {"name": "Wren", "chips": 1000}])
    out = oddsmith("icm.equity", "--stacks", stacks, "--payouts", "60/40", "--csv")[1]
    rows = [(row["names"], float(row["equity"])) for row in csv.DictReader(out.splitlines())]
    assert rows == [("'=1+1", pytest.approx(55)), ("Wren", pytest.approx(45))]


@pytest.mark.parametrize(("shown", "status"), [("1.08", 0), ("9.75", 1)])
def test_a_failed_crash_verdict_exits_with_1(shown, status):
    published = "6b07ad6b291aca9e72d0a279c40aa797d9dc7bb0ca5970a96c403cb08a08835e"
    flags = [
        "--scheme",
        "bustabit-2018",
        "--round",
        "9000000",
        "--seed",
        published,
        "--shown",
        shown,
    ]
    assert oddsmith("crash.verify", *flags)[0] == status


def test_in_a_pipe_a_question_lists_the_flags_that_answer_it():
    status, out, error = oddsmith("bankroll.risk", *GAME, "--bankroll", "2.000")
    assert (status, out) == (2, "")
    flags = shlex.split(error.splitlines()[-1].partition(": ")[2])
    assert risk(*GAME, "--bankroll", "2.000", *flags) == pytest.approx(E_TO_THE_MINUS_2)


def test_at_a_terminal_a_question_is_asked_and_the_answer_is_a_table():
    main, terminal = pytest.importorskip("pty").openpty()
    os.write(main, b"2\n")
    stacks = ["--stacks", "[b]Otter: 3000\nWren: 1000", "--payouts", "600/400"]
    for arguments in (["bankroll.risk", *GAME, "--bankroll", "2.000"], ["icm.equity", *stacks]):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
        subprocess.run([*MODULE, *arguments], cwd=ROOT / "py", check=True, **streams)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):  # how a closed terminal ends
        while more := os.read(main, 4096):
            shown += more
    words = re.sub(r"\x1b\[[0-9;?]*[a-z]", "", shown.decode()).split()
    assert words[words.index("risk_of_ruin") + 1] == "0.1353"
    assert "550.00" in words[words.index("[b]Otter") : words.index("Wren")]


def test_help_comes_from_the_declarations():
    assert "bankroll.risk" in oddsmith("--help")[1]
    assert "--std-dev" in oddsmith("bankroll.risk", "--help")[1]


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252", "ascii"])
def test_a_pipe_in_a_windows_code_page_gets_help_errors_and_replies(encoding):
    status, out, _ = oddsmith("crash.odds", "--help", encoding=encoding)
    assert status == 0
    assert "--edge" in out
    assert "\\u" not in out
    sent = json.dumps({"win_rate": 5, "std_dev": 100, "risk": "≥Жé"}).encode()
    status, _, error = oddsmith("bankroll.risk", stdin=sent, encoding=encoding)
    shown = {"cp1251": "“>=Ж\\xe9”", "cp1252": "“>=\\u0416é”", "ascii": '">=\\u0416\\xe9"'}
    assert status == 2
    assert shown[encoding] in error
    sent = json.dumps({"stacks": "Ёж: 3\nJosé: 1", "payouts": "8"}).encode()
    _, out, _ = oddsmith("icm.equity", stdin=sent, encoding=encoding)
    assert json.loads(out)["names"] == ["Ёж", "José"]


def test_an_input_error_carries_field_code_values_and_row():
    with pytest.raises(InputError) as refusal:
        api.call("bankroll.risk", {"win_rate": 5, "std_dev": "-3"})
    error = refusal.value
    assert (error.field, error.code, error.row) == ("std_dev", "not_above", None)
    assert error.values == {"value": -3, "limit": 0}


def test_a_reply_says_how_typed_fields_were_read():
    reply = api.call("bankroll.risk", {"win_rate": "2,5", "std_dev": 90, "bankroll": "1,500"})
    assert reply["read"] == {"win_rate": 2.5, "bankroll": 1500}


def test_a_file_past_the_limit_is_refused():
    file = {"base64": base64.b64encode(b"1" * (41 * 2**20)).decode()}
    with pytest.raises(InputError, match=r"win_rate: .* 40 MB"):
        api.call("bankroll.risk", {"win_rate": file, "std_dev": 90})


@pytest.mark.slow
def test_the_wheel_installs_the_package_and_the_command(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    alone = ["--no-deps", "--no-index"]
    source, installed = copy_sources(tmp_path / "source"), tmp_path / "installed"
    subprocess.run(
        [*pip, "wheel", *alone, "--no-build-isolation", "-w", tmp_path, source], check=True
    )
    subprocess.run(
        [*pip, "install", *alone, "--target", installed, *tmp_path.glob("*.whl")], check=True
    )
    assert not (installed / "sitebuild").exists()
    tables = {path.name for path in ROOT.glob("py/oddsmith/data/*.*")}
    assert {path.name for path in installed.glob("oddsmith/data/*.*")} == tables
    command = shutil.which("oddsmith", path=installed / "bin")
    answer = risk(*GAME, "--bankroll", "2000", path=installed, program=[command])
    assert answer == pytest.approx(E_TO_THE_MINUS_2)


def test_standard_input_that_is_no_json_is_the_main_file():
    status, out, _ = oddsmith("bankroll.results", stdin=LOG)
    assert (status, json.loads(out)["profit"]) == (0, 40)


def test_a_flag_without_its_value_is_refused():
    status, _, error = oddsmith("bankroll.risk", "--bankroll", *GAME)
    assert (status, error.strip()) == (2, "oddsmith: bankroll: A value is needed here.")
