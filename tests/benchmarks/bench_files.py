"""A large workbook, and files past a limit. The staking loop takes about 1.7 s."""

import base64
import io
import random
import zipfile
from datetime import datetime, timedelta

from openpyxl import Workbook

from benchmarks.harness import STAKING_LOOP

BETS = 20_000
_TIME_REFUSAL = """async request => {
    const start = performance.now();
    const error = await oddsmith.call("staking.results", request).catch(error => error);
    if (!error.field) throw new Error("It was not refused");
    return performance.now() - start;
}"""


def as_file(write):
    write(file := io.BytesIO())
    return {"base64": base64.b64encode(file.getvalue()).decode()}


def workbook(file):
    chance, book = random.Random(1), Workbook()
    book.active.append(["Date", "Event", "Bookmaker", "Odds", "Stake", "Result", "Profit"])
    for bet in range(BETS):
        odds, stake = round(chance.uniform(1.5, 4), 2), chance.randrange(5, 100)
        won = chance.random() < 1.03 / odds
        result = ["won", round(stake * (odds - 1), 2)] if won else ["lost", -stake]
        placed = datetime(2024, 1, 1) + timedelta(hours=bet)
        book.active.append([placed, f"Match {bet}", "North", odds, stake, *result])
    book.save(file)


def crowded_zip(file):
    with zipfile.ZipFile(file, "w") as archive:
        for number in range(200_000):
            archive.writestr(f"{number}.txt", "1")


def rows(bench):
    def refusal(text):
        return lambda: bench.app.evaluate(_TIME_REFUSAL, {"text": text})

    log = {"text": as_file(workbook)}
    assert bench.reply("staking.results", log)["bets"] == BETS
    jobs = {
        f"A workbook of {BETS:,} bets": (bench.ours("staking.results", log), 2),
        "Refuse 30 MB of blank lines": (
            refusal(as_file(lambda f: f.write(b"\n" * 30_000_000))),
            1.2,
        ),
        "Refuse a zip of 200,000 files": (refusal(as_file(crowded_zip)), 1.2),
    }
    yield from bench.compare_several(jobs, STAKING_LOOP, bench.staking_loop, runs=2)
