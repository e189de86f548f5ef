import io
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

from support.app import PHONE

SAMPLES = Path(__file__).parents[1] / "unit" / "results" / "samples"


def column(app, number):
    select = app.settled().page.locator(f"select[data-column='{number}']")
    select.evaluate("it => { const fold = it.closest('details'); if (fold) fold.open = true; }")
    return select


def choose(app, label):
    app.settled().page.locator(".answer .choices").get_by_role("button", name=label).click()
    return app


def rows(app):
    app.settled().page.locator("details:has(> .log-rows)").evaluate("it => { it.open = true; }")
    return app.page.locator(".log-rows li")


def test_a_russian_excel_file_gives_an_hourly_rate_for_the_calculator(visit, language):
    saved = (SAMPLES / "sessions_ru.csv").read_text(encoding="utf-8").replace("₽", "руб.")
    app = visit(language=language, width=PHONE).open("bankroll.results")
    app.attach("session_log", saved.encode("cp1251"))
    assert {"en": "+1.25 bb an hour over 20 hours", "ru": "+1,25 bb в час за 20 часов"}[
        language
    ] in app.headline
    assert column(app, 5).input_value() == "cash_out"
    app.check()
    app.press("bankroll.results.carry").page.wait_for_selector("[data-panel='bankroll.risk']")
    assert app.value("hourly_rate") == "125"
    assert 0 < int(app.value("hours_played")) <= 20
    assert app.state == "answered"


def test_unknown_columns_are_mapped_by_hand_and_forgotten_with_the_table(app):
    app.open("bankroll.results").type(
        session_log="Lvl,<b>Vol</b>,Delta\nNL50,1000,50\nNL50,500,-20\nNL50,300,<i>oops</i>"
    )
    assert "oops" in choose(app, "“Delta” is the profit").answer
    assert "+15 a session" in choose(app, "Leave out 1 line").headline
    column(app, 2).select_option("hands")
    assert "+2 per 100 hands" in app.headline
    column(app, 1).focus()
    column(app, 1).select_option("stakes")
    assert "+4 bb/100 over 1,500 hands" in app.headline
    expect(column(app, 1)).to_be_focused()
    expect(app.page.locator(".log-roles").first).to_contain_text("<b>Vol</b>1000500300")
    assert "Leave out 1 line" in app.reload().answer
    app.page.locator("[data-source=text] summary").click()
    expect(app.page.locator("[data-source=text] .unused")).to_contain_text("<i>oops</i>")
    app.check()
    app.type(session_log="Profit,Stakes,Hands\n30,NL100,1000\n-20,NL100,1000")
    assert "+0.5 bb/100" in app.headline


def test_another_log_under_the_same_header_does_not_take_the_last_ones_options(app):
    log = "Hands,Profit\n1000,40\n2000,-30\n1500,80"
    assert (
        "+4 bb/100"
        in app.open("bankroll.results").type(session_log=log, log_big_blind="0.5").headline
    )
    assert "+5 bb/100" in app.type(session_log=log + "\n500,35").headline
    app.type(session_log="Hands,Profit\n5000,900\n2500,-300\n2500,750")
    assert "+13.5 per 100 hands" in app.headline
    assert "+5 bb/100" in app.press("common.undo").headline

    head = "Odds,Stake,Result\n"
    app.go_to("staking.results").type(bet_log=head + "0.8,10,won\n0.9,10,lost", log_commission="5")
    assert "−12.0%" in app.choose(odds_format="hong_kong").headline
    assert "+50.0%" in app.type(bet_log=head + "3.5,20,lost\n3,20,won").headline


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
    assert "does not prove a winner" in app.answer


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
    choose(app.type(session_log=log), "Yes, keep them")
    newer = log + "2025-02-09,NL50,1000,-3\n2025-02-11,NL50,600,7"
    file = {"name": "newer.csv", "mimeType": "text/csv", "buffer": newer.encode()}
    app.page.locator("[data-field=log_added] input[type=file]").set_input_files(file)
    expect(app.page.locator(".log-added li")).to_have_count(1)
    assert "over 3,000 hands" in app.settled().reload().headline
    assert [row[:3] for row in app.table("results-groups")] == [
        ["Jan 2025", "2", "1,400"],
        ["Feb 2025", "2", "1,600"],
    ]
    assert "NL50" not in app.page.url
    app.check()
    app.page.locator(".log-added button").first.click()
    assert "over 2,400 hands" in app.headline


def test_the_closing_line_stands_beside_the_results(app):
    rows = "2.1,2.0,10,won\n2.1,2.1,10,lost\n2.1,2.0,10,won\n2.1,2.1,10,won\n2.1,2,10,lost\n" * 20
    app.open("staking.results").type(bet_log="Odds,Closing odds,Stake,Result\n" + rows)
    assert "no edge until the bookmaker's margin comes off" in app.answer
    app.type(log_closing_margin="0").check()
    assert [row[2] for row in app.table("results-closing")] == ["+26.0%", "+3.0%"]


def test_a_bet_log_gives_a_yield_and_two_futures(visit, language):
    app = visit(language=language, width=PHONE).open("staking.results")
    app.type(bet_log="Odds,Stake,Result\n" + "2.10,10,won\n2.10,10,lost\n" * 50 + "2,10,open")
    assert {"en": "+5.0% over 100 bets", "ru": "+5,0% за 100 ставок"}[language] in app.headline
    assert [row[1] for row in app.table("results-settlements")] == ["50", "50"]
    # After one more bet, 10 is lost or 11 is won.
    app.type(bets="1")
    bad, good = (row[1:] for row in app.table("results-compared")[1:3])
    assert [cell.replace(",", ".") for cell in bad + good] == ["−10.00"] * 2 + ["+11.00"] * 2
    app.check()


def test_a_hundred_thousand_rows_load_with_progress_and_a_workbook_is_read(app):
    app.open("staking.results")
    app.attach("bet_log", b"Odds,Stake,Result\n" + b"2.10,10,won\n2.10,10,lost\n" * 50_000)
    expect(app.page.locator("[data-panel] progress")).to_be_visible()
    assert "+5.0% over 100,000 bets" in app.headline
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [("Odds", "Stake", "Result"), (2.125, 10, "won"), (2, 10, "lost")]:
        book.active.append(row)
    book.save(saved)
    app.attach("bet_log", saved.getvalue(), "bets.xlsx")
    assert "+6.3% over 2 bets" in app.headline
    app.attach("bet_log", b"PK\x03\x04" + bytes(100), "bets.xlsx")
    assert "CSV" in app.notes("bet_log")
    expect(app.page.locator("select[data-column]:visible")).to_have_count(0)


BETS = "Date,Odds,Stake,Result\n2025-01-03,+150,10,won"
BETS += "\n2025-01-04,-110,30,lost\n2025-01-05,+100,10,won"


def test_a_row_is_corrected_or_removed_and_stays_so_when_the_text_grows(app):
    app.open("staking.results").type(bet_log=BETS)
    rows(app).nth(1).get_by_role("button", name="Correct").click()
    app.page.locator("[data-typed=stake]").fill("5")
    app.press("common.results.add.change")
    expect(rows(app).nth(1)).to_contain_text("corrected")
    assert "+80.0% over 3 bets" in app.headline
    rows(app).first.get_by_role("button", name="Remove").click()
    assert "+66.7% over 2 bets" in app.headline
    app.check()
    app.type(bet_log=BETS + "\n2025-01-06,+100,5,lost")
    assert "+25.0% over 3 bets" in app.settled().reload().headline


def test_a_typed_result_is_checked_follows_the_log_and_is_not_kept_unasked(app):
    app.open("staking.results").type(bet_log=BETS).settled().press("common.results.add.bet")
    for role, text in {"odds": "250", "stake": "10", "profit": "abc"}.items():
        app.page.locator(f"[data-typed={role}]").fill(text)
    app.press("common.results.add.save")
    expect(app.page.locator(".log-additions .error")).to_contain_text("Profit: “abc”")
    app.page.locator("[data-typed=profit]").fill("")
    app.press("common.results.add.save")
    expect(rows(app)).to_have_count(4)
    assert "+33.3% over 4 bets" in app.headline
    app.type(bet_log="Odds,Stake,Result\n3,10,won\n2,10,lost")
    assert "+50.0% over 2 bets" in choose(app, "No, remove them").headline


def test_changing_the_bankroll_sends_the_rows_and_not_the_file(app):
    app.open("staking.results").attach("bet_log", BETS.encode()).settled()
    app.page.evaluate(
        """() => {
          const encode = TextEncoder.prototype.encodeInto;
          window.sent = [];
          TextEncoder.prototype.encodeInto = function (text, room) {
            sent.push(text);
            return encode.call(this, text, room);
          };
        }"""
    )
    app.type(bankroll="777").settled()
    [request] = [
        text for text in app.page.evaluate("sent") if '"bankroll":"777"' in text and "rows" in text
    ]
    assert "base64" not in request


def test_two_tabs_that_add_to_one_log_lose_nothing(app):
    app.open("staking.results").type(bet_log=BETS).settled()
    first = app.new_tab()
    tabs = {first: "20", app.open("staking.results").settled().page: "30"}
    for tab, stake in tabs.items():
        app.page = tab
        app.press("common.results.add.bet")
        app.page.locator("[data-typed=odds]").fill("+100")
        app.page.locator("[data-typed=stake]").fill(stake)
    for tab in tabs:
        tab.locator("[data-typed=stake]").press("Enter")
    expect(rows(app)).to_have_count(5)
    assert "+45.0% over 5 bets" in app.settled().reload().headline


CRASH_BETS = "Game,Bet,Multiplier,Payout\n" + "Crash,10,2.00,20\nCrash,10,0,0\n" * 3


def test_a_log_of_crash_bets_is_taken_to_the_crash_box(app):
    def take():
        app.press("staking.results.to_crash").page.wait_for_selector("[data-panel='crash.check']")
        assert "What is this game’s house edge?" in app.answer  # asked only of bets

    app.open("staking.results").type(bet_log=CRASH_BETS)
    take()
    own = app.go_to("staking.results").type(bet_log=BETS).headline
    file = {"name": "crash.csv", "mimeType": "text/csv", "buffer": CRASH_BETS.encode()}
    app.page.locator(".log-additions input[type=file]").set_input_files(file)
    take()
    assert app.go_to("staking.results").headline == own


def test_the_volume_that_it_takes_to_tell_is_never_less_than_was_played(app):
    # Sessions of 1,000 hands win 5.17 bb/100 with a deviation near 100.3: (1.96 × 100.3 / 5.17)².
    log = "Hands,Profit,Big blind\n" + "1000,367.7,1\n1000,-264.3,1\n" * 71
    assert "over 142,000 hands" in app.open("bankroll.results").type(session_log=log).headline
    assert "about 150,000 hands in all" in app.answer


def test_stakes_are_advised_only_on_a_proven_edge(app):
    header, won, lost = "Odds,Stake,Result\n", "2,10,won\n", "2,10,lost\n"
    app.open("staking.results").type(bet_log=header + (won * 3 + lost * 2) * 4)
    assert "Your edge is unproven" in app.answer and "at your odds" not in app.answer
    app.type(bet_log=header + (won * 3 + lost * 2) * 100)
    assert "of Kelly at your odds" in app.answer and "unproven" not in app.answer


def test_a_bare_stake_is_the_big_blind_in_a_typed_session_as_on_risk(app):
    app.open("bankroll.results").press("common.results.add.session")
    for role, text in {"profit": "100", "stakes": "50", "hands": "100"}.items():
        app.page.locator(f"[data-typed={role}]").fill(text)
    app.press("common.results.add.save")
    expect(app.page.locator(".headline")).to_contain_text("+2 bb/100")
    app.go_to("bankroll.risk").type(big_blind="50", win_rate="5", std_dev="100", bankroll="150000")
    assert "4.98%" in app.headline  # exp(−2 × 5 × 3000 / 100²)
