"""Checking a night's crash rounds and sending the evidence to someone with a blank profile."""

import re
import subprocess
import sys
import textwrap

from sitebuild.tools import SINGLE_FILE
from twins import crash as twin


def nights():
    """Each site's rounds, and the row that is altered."""
    yield "Stake", twin.chain_history("stake", 2500), 2300
    yield "bustabit 2025", twin.chain_history("bustabit-2025", 200, newest=12_700_200), 137
    own = {"edge": "0.0275", "digest": lambda seed, n: twin.sign(bytes.fromhex(seed), f"{n}:0")}
    yield "Custom scheme", twin.tonza_history(60, **own), 6


def test_a_report_repeats_its_check_in_a_fresh_profile(visit):
    sender, receiver = (visit(SINGLE_FILE.as_uri(), offline=True).open("crash") for _ in range(2))
    for site, rounds, row in nights():
        right, rounds[row - 1]["shown"] = rounds[row - 1]["shown"], "44.44"
        export = [{"Game": r["round"], "Bust": r["shown"] + "x", "Hash": r["seed"]} for r in rounds]
        sender.attach("text", twin.as_table(export, ";").encode("utf-8-sig"), f"{site}.csv")
        assert sender.headline == f"1 of {len(rounds):,} rounds fails a check."
        report = sender.download("crash.report.save").decode()
        assert str(SINGLE_FILE.parent) not in report

        lines = [part for line in report.splitlines() for part in textwrap.wrap(line, 72)]
        email = "\n".join(["See below.", *(f"> {line}" for line in lines), "-- ", "Otter"])
        receiver.attach("text", email.encode(), f"{site}.txt")
        assert receiver.headline == sender.headline
        assert re.search(f"^{site}[:.] ", receiver.answer, re.MULTILINE)
        ((found, _, finding),) = receiver.table("crash-problems")
        assert found == str(row)
        assert finding.startswith(f"Shown 44.44×, but the seed gives {right}×.")

    script = report[report.index("# Checks one crash round") : report.index("The data\n---")]
    printed = subprocess.check_output([sys.executable, "-I", "-c", script], text=True)
    assert printed.splitlines() == [f"multiplier: {right}", "matches the site: False"]
    link = next(line for line in report.splitlines() if "oddsmith.html#" in line)
    receiver.open(fragment=link[link.index("#") :])
    assert f"the seed gives {right}× and not the 44.44× shown" in receiver.headline
