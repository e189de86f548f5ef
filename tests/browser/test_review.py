"""Review, from dropped files to the solver, and Drill. Every hand is made up."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from support.app import PHONE
from support.grids import cells, paste
from support.histories import Deal, write
from support.nights import FOLD, GG_SUMMARY, ggpoker, pokernow, queens_folded, review, solved_loss
from support.storage import restore

REVIEW, DRILL = "pushfold.review", "pushfold.drill"
# Counts the workers that the page starts.
WATCH = """
window.workers = 0;
window.Worker = class extends Worker { constructor(...it) { super(...it); window.workers++; } };
"""


def choose_files(app, files):
    chosen = [
        {"name": name, "mimeType": "text/plain", "buffer": it.encode() if type(it) is str else it}
        for name, it in files.items()
    ]
    app.field("text").locator("input[type=file]").set_input_files(chosen)
    expect(app.field("text").locator(".file-name")).to_contain_text(re.compile(r"\w"))


def amount(text):
    return float(re.search(r"\d+[.,]\d+", text)[0].replace(",", "."))


def unfold(app, words):
    app.page.locator(".answer summary", has_text=words).click()


def aces_folded(count):
    moves = [(0, "all"), *((player, FOLD) for player in range(1, 6))]
    deals = [Deal([9000 + n] * 6, moves, hero=5, cards="As Ad", number=n) for n in range(count)]
    return write("Winamax", deals)


def test_a_night_of_files_with_prizes_for_one_tournament(visit, language):
    app = visit(language=language, width=PHONE).open(REVIEW)
    deep = Deal([90_000] * 3, [(0, 1000), (1, FOLD), (2, 1000)], hero=2, number=3)
    stars = write("PokerStars", [queens_folded(), deep, queens_folded(number=4)])[:-120]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("gg.txt", ggpoker([queens_folded(tournament=77, number=2)]))
    choose_files(app, {"stars.txt": stars.encode("utf-16"), "gg.zip": packed.getvalue()})
    card = app.field("tournaments").locator("[data-id='77']")
    expect(card).to_contain_text("Evening Otter")
    assert [row[-1] for row in app.table("review-mistakes")] == ["1", "TM2"]
    unfold(app, app.text(f"{REVIEW}.tables.skipped"))
    assert [row[1:] for row in app.table("review-skipped")] == [
        [app.text("messages.review_deep"), "3"]
    ]

    card.locator("summary").click()
    figures = {"payouts": "$50 $30 $20 $10", "players_left": "5", "total_chips": "50000"}
    for name, text in figures.items():
        card.locator(f"[data-column={name}]").fill(text)
    expect(card).to_contain_text(app.text(f"{REVIEW}.prizes.own"))
    (cost,) = (row[2] for row in app.table("review-mistakes") if row[-1] == "TM2")
    assert amount(cost) == pytest.approx(solved_loss(**figures), rel=0.05)
    assert cost in app.headline
    app.check()

    app.page.locator("tr", has_text="TM2").locator(".hole-cards").click()
    app.press(f"{REVIEW}.open").page.wait_for_selector("[data-panel='pushfold.solve']")
    assert "QQ" in app.headline
    assert amount(app.headline) == pytest.approx(amount(cost), rel=0.05)
    prizes = app.field("payouts").locator("input[data-column=prize]")
    assert [it.input_value() for it in prizes.all()][:4] == ["$50", "$30", "$20", "$10"]
    assert app.example_note == ""


def test_a_hand_is_shown_move_by_move_with_both_of_its_decisions(app):
    moves = [(0, 2300), (1, FOLD), (2, "all"), (0, FOLD)]
    choose_files(app.open(REVIEW), {"a.txt": ggpoker([Deal([20_000] * 3, moves, 0, "Ks Kd")])})
    assert app.headline.startswith("1 mistake in 2 decisions")
    hand = app.page.locator(".played-hand")
    expect(hand).to_contain_text("Folded; a call is better")
    expect(hand.locator(".pot")).to_contain_text("22.8")
    for _ in range(3):
        app.press(f"{REVIEW}.back")
    expect(hand.locator(".pot")).to_contain_text("1.5")
    expect(hand.locator(".move-costs [aria-current]")).to_contain_text("Raise to 2.3")


def test_a_summary_gives_the_prizes_and_the_players_left(app):
    deal = Deal([20_000] * 3, [(0, "all"), (1, FOLD), (2, 20_000)], hero=2, cards="7c 2d")
    summary = GG_SUMMARY.format(name="Evening Otter", buy_in="$9.2+$0.8", place=64)
    choose_files(app.open(REVIEW), {"hands.txt": ggpoker([deal]), "summary.txt": summary})
    assert "$" in app.headline
    assert "About 64 left. Prizes assumed: 18 paid." in app.answer


def test_a_knockout_asks_for_its_bounties_and_whether_they_are_halves(app):
    choose_files(app.open(REVIEW), {"a.txt": ggpoker([queens_folded()], "Bounty Hunters $10")})
    assert (app.state, "“Bounty Hunters $10” is a knockout" in app.answer) == ("asking", True)
    card = app.field("tournaments").locator("details[open]")
    card.locator("[data-column=payouts]").fill("$70 $30")
    card.locator("[data-column=bounty_pool]").fill("30")
    app.reply("The cash half")
    expected = solved_loss(payouts="$70 $30", bounty_pool=60)
    assert amount(app.headline) == pytest.approx(expected, rel=0.05)


def test_a_pokernow_log_asks_who_you_are(app):
    choose_files(app.open(REVIEW), {"poker_now_log.csv": pokernow(shown=False)})
    assert app.reply("Wren").headline.endswith("in 1 decision.")


def test_the_examples_hand_is_still_an_example_in_the_solver(app):
    app.open(REVIEW).press(f"{REVIEW}.open").page.wait_for_selector("[data-panel='pushfold.solve']")
    assert app.text("icm.fields.payouts.label") in app.example_note


def test_mistakes_appear_while_the_rest_are_solved_and_it_can_be_cancelled(app):
    choose_files(app.open(REVIEW), {"long.txt": aces_folded(1500)})
    expect(app.page.locator(".answer .waiting")).to_contain_text(re.compile(r"Solved [1-9]"))
    expect(app.page.locator(".hole-cards").first).to_contain_text("A♠")
    expect(app.field("tournaments")).to_contain_text("1,500 hands")
    assert app.press("common.cancel").state == "idle"


def test_further_workers_share_the_hands_and_a_reload_needs_none(app):
    app.page.add_init_script(
        WATCH + "Object.defineProperty(navigator, 'hardwareConcurrency', {value: 2})"
    )
    choose_files(app.open(REVIEW), {"night.txt": aces_folded(26)})
    headline = app.headline
    assert (headline.startswith("26 mistakes in 26"), app.page.evaluate("workers")) == (True, 2)
    assert (app.reload().headline, app.page.evaluate("workers")) == (headline, 1)


def move(app, words):
    app.page.locator(".drill-moves button", has_text=words).tap()
    return app.settled()


def progress(app):
    unfold(app, "Your progress")
    return app.table("drill-progress")


def test_a_mistake_is_drilled_with_a_thumb_until_it_is_learnt_and_backed_up(visit):
    app = visit(width=PHONE, has_touch=True).open(REVIEW)
    choose_files(app, {"a.txt": ggpoker([queens_folded()])})
    app.press(f"{REVIEW}.drill").page.wait_for_selector(f"[data-panel='{DRILL}']")
    assert re.match(r"Q\S+Q", app.headline)
    cost = amount(move(app, "Fold").headline)
    assert cost == pytest.approx(solved_loss() / 1000, rel=0.05)
    expect(app.page.locator(".move-grid [data-hand=QQ]")).to_have_attribute("data-look", "call")
    app.check()
    for _ in range(2):
        assert re.match(r"Q\S+Q", move(app, "Next hand").headline)
        assert move(app, "Call").headline.startswith("Right")
    assert not re.match(r"Q\S+Q", move(app, "Next hand").headline)
    assert progress(app)[0][:3] == ["Facing an all-in", "2 of 3", "2 of 3"]

    link = app.press("common.copy_link").clipboard()
    app.open(fragment=link[link.index("#") :]).press("common.borrowed.keep").press("common.reset")
    app.settled().page.click("footer a[href='#/data']")
    backup, other = app.download("common.data.download"), visit().open(DRILL)
    restore(other, backup, confirm=True)
    assert progress(other.open(DRILL))[0][:3] == ["Facing an all-in", "—", "2 of 3"]


def test_a_drilled_mistake_takes_the_prizes_of_its_latest_review(visit):
    app = visit(has_touch=True)

    def drilled():
        app.settled().press(f"{REVIEW}.drill").page.wait_for_selector(f"[data-panel='{DRILL}']")
        return amount(move(app.settled(), "Fold").headline)

    choose_files(app.open(REVIEW), {"a.txt": ggpoker([queens_folded()])})
    in_chips = drilled()
    card = app.go_to(REVIEW).field("tournaments").locator("[data-id='3100200']")
    card.locator("summary").click()
    card.locator("[data-column=payouts]").fill("$50 $30 $20")
    expect(card).to_contain_text(app.text(f"{REVIEW}.prizes.own"))
    [under_icm] = review([queens_folded()], payouts=[50, 30, 20])["decisions"]
    assert drilled() == pytest.approx(under_icm["big_blinds"], rel=0.05) != in_chips


def test_a_deal_that_is_missed_at_my_table_comes_back(visit):
    app = visit(has_touch=True).open(DRILL)
    asked, missed = [], None
    while missed is None or len(asked) < missed + 5:
        asked.append((app.headline[0], app.page.inner_text(".poker-table .pot")))
        is_back = "You missed this one before" in app.answer
        app.page.locator(".drill-moves button").first.tap()
        if missed is None and "costs" in app.headline:
            missed = len(asked) - 1
        move(app, "Next hand")
    assert is_back
    assert asked[-1][1] == asked[missed][1]


def test_my_table_outlasts_two_hands_opened_in_a_row(app):
    paste(app.open("icm.equity"), "stacks", "Anna 5000\nBob 3000\nCyd 2000")
    paste(app.settled(), "payouts", "1st 900\n2nd 100")
    own = app.headline
    choose_files(app.go_to(REVIEW), {"night.txt": aces_folded(2)})
    for row in (0, 1):
        app.go_to(REVIEW).page.locator("[data-table=review-mistakes] .hole-cards").nth(row).click()
        app.press(f"{REVIEW}.open").page.wait_for_selector("[data-panel='pushfold.solve']")
        expect(cells(app, "stacks").first).to_have_value("Otter")
    assert app.go_to("icm.equity").press("common.undo").press("common.undo").headline == own
