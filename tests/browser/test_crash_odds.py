import numpy as np

from support.app import PHONE
from twins.crash_odds import draw_cents


def history(cents):
    return "\n".join(f"{value / 100:.2f}x" for value in cents)


def in_english(text):
    return text.replace(",", ".")


def test_the_odds_of_a_target_are_tonzas_published_ones(visit):
    app = visit(language="ru").open("crash.odds")
    app.type(odds_edge="2", target="5,00х", bet="10")
    assert "19.60%" in in_english(app.headline)
    rows = [[in_english(cell) for cell in row] for row in app.table("crash-odds")]
    assert ["5.00×", "19.60%", "50.00", "98.00%", "12.4"] in rows
    folded = in_english(app.page.text_content(".answer"))
    assert all(words in folded for words in ("2.97", "7 с приёма ставок", "4 с паузы"))

    app.type(target="1.005")
    assert app.state == "refused"
    assert "1.01" in in_english(app.notes("target"))
    assert app.value("target") == "1.005"


def test_the_odds_follow_the_scheme_and_every_system_loses_the_same_share(app):
    app.open("crash.odds").choose(scheme="roobet-auto")
    assert "47.76%" in app.headline  # 24/25 × 0.99 / 1.99
    assert "a higher target returns a little less" in app.answer
    assert "bust rule ends 4.00% of rounds" in app.page.text_content(".answer")

    app.choose(scheme="custom").type(edge="4", cap="50", target="3")
    assert "32.00%" in app.headline
    app.type(target="51")
    assert app.headline.endswith(" 0%.")
    assert "No round goes above 50×" in app.notes("target")

    app.page.click(".switch a[href='#/crash/systems']")
    app.page.wait_for_selector("[data-panel='crash.systems']")
    app.choose(scheme="auto").type(
        target="2", odds_edge="3", bet="5", session_rounds="100", rounds_per_hour="120"
    )
    assert app.headline.startswith("100 rounds cost 15.00 on average with flat bets")
    assert app.headline.endswith("every system loses 3% of what it bets (RTP 97%).")
    rows = {name: cells for name, *cells in app.table("crash-systems")}
    assert rows["Expected loss"][0] == "15.00"  # 100 bets of 5, at 3%
    assert rows["Cost per hour"][0] == "18.00"

    app.type(table_limit="4")
    assert app.notes("bet") == "The bet is more than the table limit."


def test_a_skimmed_history_is_flagged_and_an_honest_one_is_not(visit):
    app = visit(width=PHONE).open("crash.check").choose(scheme="tonza")
    cents = draw_cents("tonza", (2, 400), np.random.default_rng(1))
    app.type(text=history(cents[0]))
    assert app.headline.startswith("Nothing")
    assert "does not prove the game fair" in app.answer
    assert app.table("crash-checks")[0][:2] == ["Instant crashes", str((cents[0] == 100).sum())]

    app.type(text=history(cents.min(axis=0)))
    assert app.headline == "Something unusual in 400 rounds."
    assert "This alone does not show cheating" in app.answer
    app.check()

    app.type(text=history(cents[0, :20]) + "\nabout 2")
    assert app.notes("text") == "Row 21: “about 2” is not a number."

    cents = draw_cents("blaze", 200_000, np.random.default_rng(1))
    app.choose(scheme="blaze")
    app.attach("text", ("Crash point\n" + history(cents)).encode())
    assert app.headline.startswith("Nothing")
    assert app.headline.endswith("in 200,000 rounds.")
    assert app.table("crash-checks")[0][1] == f"{(cents <= 100).sum():,}"
