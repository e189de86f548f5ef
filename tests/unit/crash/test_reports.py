"""A report repeats its whole check. The files in reports/ were saved by version 0.1.0."""

import json
import textwrap
from pathlib import Path

import pytest

from oddsmith import InputError, api
from support.asking import outcomes, question
from support.audits import altered, audit, without
from support.views import call_with_view
from twins import crash as twin

SAVED = Path(__file__).with_name("reports")
SAME = ("rounds", "mismatches", "problems", "verdict")


def mailed(report):
    wrapped = [part for line in report.splitlines() for part in textwrap.wrap(line, 70) or [""]]
    quoted = "\r\n".join(f"> > {line}" for line in wrapped)
    return f"Hello,\r\n\r\nOn 3 March, Otter wrote:\r\n{quoted}\r\n\r\n-- \r\nHeron [support] {{1}}"


def report_of(reply):
    return f"Oddsmith crash report, format 2\nVerdict\n-------\n{reply['view']['report']}\n"


def repeat(text):
    return api.call("crash.audit", {"text": text})


def codes(reply):
    return [warning["code"] for warning in reply["warnings"]]


def histories():
    long = twin.chain_history("stake", 2500)
    long[2299]["shown"] = "44.44"
    yield audit(long)
    high = max(long, key=lambda row: float(row["shown"]))
    long[2299]["shown"] = twin.chained("stake", long[2299]["seed"])
    high["shown"] = f"{float(high['shown']) / 1000:.1f}k"
    yield audit(long)
    yield audit(without(altered("bustabit-2018")[0], "round"), "bustabit-auto")
    yield audit(twin.tonza_history(12, edge="0.0275"), "tonza", edge="2.75%")
    layout = {"version": 1, "key": "{seed}", "message": "a [b] > {round}", "edge": 0.02}
    rounds = twin.tonza_history(12, digest=lambda seed, n: twin.sign(seed, f"a [b] > {n}"))
    rounds[2]["shown"], rounds[7]["shown"] = "?", "44.44"
    yield audit(rounds, layout)


@pytest.mark.slow
def test_a_report_gives_the_same_check_also_inside_an_email():
    replies = list(histories())
    verdicts = [reply["verdict"] for reply in replies]
    assert verdicts == ["failed", "inconclusive", "failed", "partial", "failed"]
    for reply in replies:
        for text in (report_of(reply), mailed(report_of(reply))):
            again = repeat(text)
            assert [again[key] for key in SAME] == [reply[key] for key in SAME]
            pasted = api.call("crash.check", {"text": text, "scheme": "blaze"})
            assert (pasted["report"], pasted["verdict"]) == (True, reply["verdict"])


def test_the_report_of_one_round_gives_its_verdict():
    row = altered()[0][4]
    report = report_of(call_with_view("crash.verify", {"scheme": "stake", **row}))
    assert (
        repeat(report)["verdict"]
        == api.call("crash.check", {"text": report})["verdict"]
        == "failed"
    )


def test_a_report_that_lost_rounds_is_not_verified():
    report = report_of(audit(twin.chain_history("stake", 30)))
    assert repeat(report)["verdict"] == "verified"
    cut = repeat(report[:-500])
    assert (cut["verdict"], codes(cut)) == ("partial", ["report_cut"])


@pytest.mark.parametrize("send", [str, mailed])
@pytest.mark.parametrize(
    ("name", "rounds", "row"), [("bustabit", 12, 5), ("custom-ru", 12, 5), ("round", 1, 1)]
)
def test_format_1_still_opens(name, rounds, row, send):
    reply = repeat(send((SAVED / f"{name}.txt").read_text(encoding="utf-8")))
    assert (reply["rounds"], reply["verdict"]) == (rounds, "failed")
    assert [mismatch["row"] for mismatch in reply["mismatches"]] == [row]
    assert "report_cut" not in codes(reply)


@pytest.mark.parametrize("send", [str, mailed])
def test_format_1_says_that_it_was_cut_and_keeps_the_fault_beyond(send):
    """The file is without its 2,000 lines of rounds, which are written here as they were."""
    rounds = twin.chain_history("stake", 2000)
    lines = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rounds)
    reply = repeat(send((SAVED / "long.txt").read_text(encoding="utf-8") + lines))
    assert (reply["verdict"], reply["mismatches"][0]["row"]) == ("failed", 2300)
    assert reply["warnings"][0]["values"] == {"count": 2001, "limit": 2500}


@pytest.mark.parametrize(
    ("text", "field", "code"),
    [
        ("Oddsmith crash report, format 3\n", "text", "report_too_new"),
        ("Oddsmith crash report, format 2\nVerdict", "text", "report_damaged"),
        ("Oddsmith crash report, format 1\nVerdict", "text", "report_damaged"),
        (f"{twin.sha('a')},1.50", "scheme", "required"),
    ],
)
def test_refusals(text, field, code):
    with pytest.raises(InputError) as refusal:
        repeat(text)
    assert (refusal.value.field, refusal.value.code) == (field, code)


def test_of_several_reports_the_user_chooses_one():
    replies = [audit(altered()[0]), audit(twin.chain_history("stake", 12))]
    request = {"text": mailed("\n".join(map(report_of, replies)))}
    assert question("crash.audit", request).code == "which_report"
    verdicts = [reply["verdict"] for reply, _ in outcomes("crash.audit", request)]
    assert verdicts == ["failed", "verified"]
