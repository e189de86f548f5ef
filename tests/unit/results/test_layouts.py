"""One known log, written in many layouts. Each gives the truth, or asks with it on offer."""

import csv
import io
import json
import random

import pytest
from pytest import approx

from support.asking import outcomes
from support.logs import as_call, bets, poker, warned

# Odds, stake, share won or lost. By hand: 75 - 40 + 18 - 25 + 0 + 15 - 10 + 8.
BETS = [(2.5, 50, 1), (1.8, 40, -1), (1.9, 20, 1), (3, 25, -1), (2, 30, 0), (4, 10, 0.5)]
BETS += [(2.2, 20, -0.5), (1.25, 32, 1)]
WORDS = {
    1: ["Won", "W", "Выигрыш", "ganhou", "Won {win}", "Win 2-1", "✅", "Got there", "Not lost"],
    -1: [
        "Lost",
        "L",
        "не зашла",
        "perdeu",
        "Lost ${stake}",
        "Lost 1-2",
        "Didn't win",
        "Nearly won",
    ],
    0: ["Push", "Void", "Возврат", "Stake back"],
    0.5: ["Half won", "W/2", "win/void", "Partial win"],
    -0.5: ["Half lost", "½ L", "Проигрыш 50%", "Partial loss"],
}
# Buy-in, top-up, cash-out, hours. By hand: 150 - 180 + 60 + 110 - 200 + 95.5.
SESSIONS = [(200, 0, 350, 4), (200, 100, 120, 3), (200, 0, 260, 5), (300, 200, 610, 6)]
SESSIONS += [(200, 0, 0, 2), (100, 50, 245.5, 4)]
# Buy-in, fee, re-entries, prize, bounties. By hand: -11 + 56 - 28 - 55 + 39 - 11.
ENTRIES = [(10, 1, 0, 0, 0), (20, 2, 1, 80, 20), (10, 1, 2, 0, 5), (50, 5, 0, 0, 0)]
ENTRIES += [(10, 1, 0, 50, 0), (10, 1, 0, 0, 0)]
# Each of these may cost one question. A layout without them is right at once.
DOUBTFUL = "Got there|Not lost|Nearly won|Stake back|Partial win|Partial loss|Verdict|Delta"
DOUBTFUL += "|Came back|Mult|Punt|Sat with|Extra|Added|Left with|Fee|Rake|Рейк|Juice|Got|Heads"
DOUBTFUL = DOUBTFUL.split("|")
SMALL_SAMPLE = {"log_few_bets", "log_few_sessions", "log_few_tournaments", "log_field_assumed"}


def bet_columns(rng):
    words = {share: rng.choice(options) for share, options in WORDS.items()}
    profits = [round(s * share * (o - 1 if share > 0 else 1), 2) for o, s, share in BETS]
    said = [words[k].format(win=round(s * (o - 1), 2), stake=s) for o, s, k in BETS]
    outcomes = {
        "Result|Status|W/L/P|Результат|Esito|Verdict": said,
        "Profit|P/L|P&L (EUR)|Прибыль|Lucro|Delta": profits,
        "Payout|Return|Выплата|Came back": [p + b[1] for p, b in zip(profits, BETS, strict=True)],
    }
    to_win = {"To win|Win|Potential": [round(s * (o - 1), 2) for o, s, _ in BETS]}
    american = [f"{100 * (o - 1) if o >= 2 else -100 / (o - 1):+.4f}" for o, _, _ in BETS]
    return profits, {
        "Odds|Price|Кэф|Quota|Decimal_Odds|Mult": rng.choice([[b[0] for b in BETS], american]),
        "Stake|Risk|Wager|Сумма|Einsatz|Stake_EUR|Punt": [b[1] for b in BETS],
        **dict(rng.sample(list(outcomes.items()), rng.randint(1, 3))),
        **(to_win if rng.random() < 0.3 else {}),
    }


def session_columns(rng):
    paid, more, out, hours = zip(*SESSIONS, strict=True)
    profits = [c - a - b for a, b, c, _ in SESSIONS]
    return profits, {
        "Buy-in|Buy|In|Закуп|Sat with": paid,
        "Top-up|Reload|Rebuys|Докупка|Extra|Added": more,
        "Cash out|Out|Cash|Кэшаут|Left with": out,
        "Hours|Duration|Часы|Horas": hours,
        "Stakes|Game|Лимит": [rng.choice(["1/2", "NL200", "PLO5 $1/$2"])] * len(paid),
        **({"Profit|Net|Result|Итог": profits} if rng.random() < 0.4 else {}),
    }


def tournament_columns(rng):
    paid, fees, again, prizes, bounties = zip(*ENTRIES, strict=True)
    joined = {"Buy-in|BI|Бай-ин": [f"{a}+{b}" for a, b, *_ in ENTRIES]}
    apart = {"Buy-in|Entry|Взнос": paid, "Fee|Rake|Рейк|Juice": fees}
    return [d + e - (a + b) * (1 + c) for a, b, c, d, e in ENTRIES], {
        **rng.choice([joined, apart]),
        "Re-entries|Rebuys|Ре-энтри|Extra bullets": again,
        "Prize|Winnings|Призовые|Prêmio|Got": prizes,
        "Bounties|KO|Баунти|Heads": bounties,
        "Game|Tournament|Name": [rng.choice(["PLO8", "$11 NLHE", "Total Eclipse"])] * len(paid),
    }


def written(rng, profits, named):
    count = len(profits)
    strays = {
        "Date|Дата|When": [f"2025-03-{13 + day}" for day in range(count)],
        "Notes": [rng.choice(["", "lost a flip", "won 50", "total mess"]) for _ in profits],
        "Balance|Bankroll|Total": [round(1000 + sum(profits[: i + 1]), 2) for i in range(count)],
        "#|No": list(range(1, count + 1)),
        "Mood|Temperature": [rng.randint(1, 30) for _ in profits],
    }
    named |= dict(rng.sample(list(strays.items()), rng.randint(0, 4)))
    columns = [[rng.choice(names.split("|")), *map(str, cells)] for names, cells in named.items()]
    rng.shuffle(columns)
    header, *rows = zip(*columns, strict=True)
    if rng.random() < 0.15:
        records = [{"entry": dict(zip(header, row, strict=True))} for row in rows]
        return json.dumps({"sizes": [1, 2] * 9, "data": {"rows": records}}, ensure_ascii=False)
    delimiter = rng.choice(",;\t")
    if delimiter == ";":
        rows = [[cell.replace(".", ",") for cell in row] for row in rows]
    titles = rng.choice([[], [["My log 2025"]], [["Exported", "2025-04-01"], []]])
    totals = rng.choice([[], [[rng.choice(["Totals", "Итого:", "Grand total"]), sum(profits)]]])
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([*titles, header, *rows, *totals])
    return text.getvalue()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tool", "columns", "truth"),
    [(bets, bet_columns, 41), (poker, session_columns, 35.5), (poker, tournament_columns, -10)],
)
def test_any_layout_gives_the_truth_or_asks_with_the_truth_among_its_choices(tool, columns, truth):
    for seed in range(60):
        rng = random.Random(seed)
        text = written(rng, *columns(rng))
        steps = sum(word in text for word in DOUBTFUL)
        replies = outcomes(*as_call(tool, text), steps=steps)
        reply = next((r for r, _ in replies if r["profit"] == approx(truth, abs=0.02)), None)
        assert reply, text
        assert warned(reply) <= SMALL_SAMPLE, text
