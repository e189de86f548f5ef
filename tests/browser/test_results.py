import io
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

from support.app import PHONE

SAMPLES = Path(__file__).parents[1] / "unit" / "results" / "samples"


def column(app, role):
    return app.settled().page.locator(f"select[data-role={role}]")


def taken_for(app, role):
    return column(app, role).locator("option:checked").inner_text()


def test_a_russian_excel_file_gives_an_hourly_rate_for_the_calculator(visit, language):
    saved = (SAMPLES / "sessions_ru.csv").read_text(encoding="utf-8").replace("₽", "руб.")
    app = visit(language=language, width=PHONE).open("bankroll.results")
    app.attach("session_log", saved.encode("cp1251"))
    assert {"en": "+1.25 bb an hour over 20 hours", "ru": "+1,25 bb в час за 20 часов"}[
        language
    ] in app.headline
    assert taken_for(app, "cash_out") == "Кэшаут, руб."
    app.check()
    app.press("bankroll.results.carry").page.wait_for_selector("[data-panel='bankroll.risk']")
    assert app.value("hourly_rate") == "125"
    assert 0 < int(app.value("hours_played")) <= 20
    assert app.state == "answered"


def test_unknown_columns_are_mapped_by_hand_and_forgotten_with_the_table(app):
    app.open("bankroll.results").type(
        session_log="Lvl,<b>Vol</b>,Delta\nNL50,1000,50\nNL50,500,-20\nNL50,300,<i>oops</i>"
    )
    assert "No column was recognised as the result" in app.answer
    column(app, "profit").select_option(label="Delta")
    assert "Cash sessions need their length" in app.answer
    column(app, "hands").select_option(label="<b>Vol</b>")
    assert "+2 per 100 hands" in app.headline
    column(app, "stakes").focus()
    column(app, "stakes").select_option(label="Lvl")
    assert "+4 bb/100 over 1,500 hands" in app.headline
    expect(column(app, "stakes")).to_be_focused()
    app.page.locator("[data-source=text] summary").click()
    expect(app.page.locator("[data-source=text] .unused")).to_contain_text("<i>oops</i>")
    app.check()
    app.type(session_log="Profit,Stakes,Hands\n30,NL100,1000\n-20,NL100,1000")
    assert "+0.5 bb/100" in app.headline


def test_a_file_with_both_games_shows_either_and_carries_the_roi(app):
    app.open("bankroll.results").attach(
        "session_log", (SAMPLES / "bankroll_tracker.csv").read_bytes()
    )
    assert "converted to EUR" in app.answer
    app.page.get_by_role("button", name="Show the tournaments (2)").click()
    assert "+113.3% over 2 tournaments" in app.headline
    app.press("bankroll.results.carry").page.wait_for_selector("[data-panel='bankroll.risk']")
    carried = [app.value(name) for name in ("roi", "buy_in")]
    assert (carried, app.state) == (["113.33", "50"], "answered")
    assert "Entries to play" in app.go_to("bankroll.swings").example_note


def test_a_log_that_cannot_tell_a_winner_gets_the_same_verdict_when_carried(app):
    rows = "11,0,2000\n" * 255 + "11,22,2000\n" * 40 + "109,0,2000\n" * 4 + "109,4000,2000"
    app.open("bankroll.results").type(session_log="Buy-in,Prize,Entrants\n" + rows)
    assert "cannot tell a winner from a loser" in app.answer
    assert "With every entry counted alike" in app.answer
    app.press("bankroll.results.carry").page.wait_for_selector("[data-panel='bankroll.risk']")
    assert "cannot tell a winner from a loser" in app.answer


def add(app, kind, **cells):
    app.press(f"common.results.add.{kind}")
    for role, text in cells.items():
        app.page.locator(f"[data-typed={role}]").fill(text)
    app.press("common.results.add.save")
    expect(app.page.locator("[data-typed]")).to_have_count(0)


def test_a_half_typed_result_outlasts_a_reload_until_it_is_cancelled(app):
    app.open("bankroll.results").press("common.results.add.session")
    profit = app.page.locator("[data-typed=profit]")
    profit.fill("+41,5")
    app.reload()
    expect(profit).to_have_value("+41,5")
    app.press("common.results.add.cancel").reload()
    expect(profit).to_have_count(0)


def test_a_log_is_kept_and_added_to_without_counting_twice(app):
    session = {"date": "2025-02-09", "stakes": "NL50", "hands": "1000", "profit": "-3"}
    add(app.open("bankroll.results"), "session", **session)
    assert "over 1,000 hands" in app.headline  # nothing is added to the example
    log = "Date,Stakes,Hands,Profit\n2025-01-03,NL50,900,40\n2025-01-20,NL25,500,-10\n"
    app.type(session_log=log)
    newer = log + "2025-02-09,NL50,1000,-3\n2025-02-11,NL50,600,7"
    file = {"name": "newer.csv", "mimeType": "text/csv", "buffer": newer.encode()}
    app.page.locator("[data-field=log_added] input[type=file]").set_input_files(file)
    expect(app.page.locator(".log-added li")).to_have_count(2)
    assert "over 3,000 hands" in app.settled().reload().headline
    assert [row[:3] for row in app.table("results-groups")] == [
        ["Jan 2025", "2", "1,400"],
        ["Feb 2025", "2", "1,600"],
    ]
    assert "NL50" not in app.page.url
    app.check()
    app.page.locator(".log-added button").first.click()
    assert "over 2,400 hands" in app.headline


def test_the_closing_line_stands_beside_the_results_and_is_what_is_carried(app):
    rows = "2.1,2.0,10,won\n2.1,2.1,10,lost\n2.1,2.0,10,won\n2.1,2.1,10,won\n2.1,2,10,lost\n" * 20
    app.open("staking.results").type(bet_log="Odds,Closing odds,Stake,Result\n" + rows)
    assert [row[2] for row in app.table("results-closing")] == ["+26.0%", "+3.0%"]
    assert "a margin of 3.0% would leave you no edge" in app.answer
    app.type(log_closing_margin="0").check()
    app.page.get_by_role("button", name="Size my stakes for the closing line's +3.0%").click()
    app.page.wait_for_selector("[data-panel='staking.simulate']")
    assert (app.value("odds"), app.value("edge")) == ("2.1", "3")


def test_a_bet_log_gives_a_yield_two_futures_and_the_calculators_inputs(visit, language):
    app = visit(language=language, width=PHONE).open("staking.results")
    app.type(bet_log="Odds,Stake,Result\n" + "2.10,10,won\n2.10,10,lost\n" * 50 + "2,10,open")
    assert {"en": "+5.0% over 100 bets", "ru": "+5,0% за 100 ставок"}[language] in app.headline
    assert [row[1] for row in app.table("results-settlements")] == ["50", "50"]
    assert len(app.table("results-left-out")) == 1
    # After one more bet, 10 is lost or 11 is won.
    app.type(bets="1")
    bad, good = (row[1:] for row in app.table("results-compared")[1:3])
    assert [cell.replace(",", ".") for cell in bad + good] == ["−10.00"] * 2 + ["+11.00"] * 2
    app.check()
    app.page.locator(".answer .actions .primary").click()
    app.page.wait_for_selector("[data-panel='staking.simulate']")
    assert [app.value(name) for name in ("odds", "edge")] == ["2.1", "5"]
    assert 85 < int(app.value("bets_logged")) <= 100
    assert app.value("bets") == "1"


def test_a_hundred_thousand_rows_load_with_progress_and_a_workbook_is_read(app):
    app.open("staking.results")
    app.attach("bet_log", b"Odds,Stake,Result\n" + b"2.10,10,won\n2.10,10,lost\n" * 50_000)
    expect(app.page.locator("progress")).to_be_visible()
    assert "+5.0% over 100,000 bets" in app.headline
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [("Odds", "Stake", "Result"), (2.125, 10, "won"), (2, 10, "lost")]:
        book.active.append(row)
    book.save(saved)
    app.attach("bet_log", saved.getvalue(), "bets.xlsx")
    assert "+6.3% over 2 bets" in app.headline
    app.attach("bet_log", b"PK\x03\x04" + bytes(100), "bets.xlsx")
    assert "CSV" in app.notes("bet_log")
    expect(app.page.locator("select[data-role]:visible")).to_have_count(0)
