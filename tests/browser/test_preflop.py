"""The Preflop calculator, as a player uses it. Heads-up figures are HoldemResources' own."""

import re

import pytest
from playwright.sync_api import expect

from oddsmith import api
from oddsmith.poker.cards import INDEX
from support.app import PHONE, panel_ids, texts
from support.grids import paste
from support.histories import Deal, write

SOLVER, CHART = "pushfold.solve", "pushfold.chart"
EXAMPLE = {"stacks": [24000, 13000, 52000, 31000], "small_blind": 1000, "big_blind": 2000}
EXAMPLE |= {"payouts": [500, 300, 200]}
NINE = [41000, 18000, 26000, 9000, 33000, 52000, 21000, 14500, 30000]


def says(app, text):
    expect(app.page.locator(".answer .headline")).to_contain_text(text)


def percentages(text):
    return [float(figure) for figure in re.findall(r"([\d.]+)%", text)]


def tap(app, key):
    app.page.click(f".answer [data-key='{key}']")
    return app.settled()


def cell(app, hand):
    return app.page.locator(f".answer [data-hand='{hand}']")


def acting(app):
    return app.settled().page.locator(".seat[aria-current] b").inner_text()


def moves(app):
    return [row[0] for row in app.table("preflop-moves")]


def seat(app, stacks, hero, name="P{}"):
    names = [name.format("abcdefghi"[row]) for row in range(len(stacks))]
    paste(app, "stacks", "\n".join(f"{who} {n}" for who, n in zip(names, stacks, strict=True)))
    return app.settled().choose(big_blind_player=names[-1], hero=names[hero])


def test_all_in_or_fold_gives_the_published_ranges_and_answers_a_lock(app):
    app.open(SOLVER).choose(play_for="chips", moves="push_or_fold")
    seat(app, [20000, 20000], hero=0)
    assert percentages(app.headline) == pytest.approx([58.3], abs=0.4)
    app.type(hand="7c2d")
    says(app, "Fold 72o")
    app.type(hand="AJ")
    expect(app.page.locator(".answer")).to_contain_text("“AJ” is not one starting hand")
    assert percentages(tap(app, "move all_in").headline) == pytest.approx([37.4], abs=0.4)

    tap(app, "ranges").page.get_by_role("group", name="Pb: Call").get_by_text("Lock").click()
    app.page.locator(".lock textarea").fill("QQ+")
    expect(app.page.locator(".lock > p")).to_have_text("Pa: All-in → Pb: All-in")
    assert percentages(tap(app.settled(), "back").headline) == [100]
    assert "1 range is locked" in app.reload().answer
    app.page.locator(".lock textarea").fill("QQ+ AZs")
    assert "AZs" in app.notes("locked")
    assert percentages(app.press("pushfold.lock.remove").headline) == pytest.approx([58.3], abs=0.4)
    says(app.choose(hero="Pb"), "Call with")
    app.press("pushfold.walk.restart").settled()
    says(tap(app, "move fold"), "nothing to decide")


def test_the_hand_is_walked_by_keyboard_and_outlasts_a_change_of_stacks(app):
    app.open(SOLVER).press("pushfold.walk.restart")
    assert (acting(app), moves(app)) == ("CO", ["Fold", "Raise to 2", "All-in"])
    app.page.focus("[data-key='move fold']")
    for position in ("BTN", "SB"):
        app.page.keyboard.press("Enter")
        assert acting(app) == position
    assert moves(app) == ["Fold", "Limp", "Raise to 3", "All-in"]
    for key in ("Tab", "Enter"):
        app.page.keyboard.press(key)
    assert (acting(app), moves(app)[0]) == ("BB", "Check")
    cell(app, "AJs").focus()
    for key in ("ArrowLeft", "Enter", "ArrowDown"):
        app.page.keyboard.press(key)
    says(app, "AQs")
    expect(cell(app, "KQs")).to_be_focused()

    assert acting(tap(app, "seat 1")) == "BTN"
    tap(app, "move all_in").field("stacks").locator("[data-column=chips]").last.fill("17000")
    assert (acting(app), app.page.inner_text(".bet[data-look=all_in]")) == ("SB", "8.5")
    assert acting(app.reload()) == "SB"
    assert "Otter: Call" in app.press("common.undo").field("line").inner_text()


def test_a_phone_shows_each_move_by_shape_and_each_value_legibly(visit):
    app = visit(width=PHONE).open(SOLVER)
    [spot] = [it for it in api.call("preflop.solve", EXAMPLE)["spots"] if it["line"] == "r4000 f f"]
    for hand in ("KQs", "AKo", "72o"):
        cell(app, hand).click()
        values = [move[INDEX[hand]] for move in spot["value"]]
        shown = [float(row[2].strip("≈ ").replace("−", "-")) for row in app.table("preflop-moves")]
        assert shown == pytest.approx([value - values[0] for value in values], abs=0.1)
        chances = [move[INDEX[hand]] for move in spot["play"]]
        usual = ["fold", "call", "all_in"][chances.index(max(chances))]
        expect(cell(app, hand).locator(".shape").first).to_have_class(f"shape {usual}")
    assert ["≈" in row[2] for row in app.table("preflop-moves")] == [False, True, False]
    assert "valued by an estimate" in app.answer
    assert "holds against looser and tighter opponents" in app.answer
    value = app.page.locator(".move-table td").last
    assert value.evaluate("cell => parseFloat(getComputedStyle(cell).fontSize)") >= 14


def test_a_verdict_that_rests_on_the_opponent_says_so(app):
    """K7o calls the equilibrium's push of 58%, and would not call one of 44%."""
    app.open(SOLVER).choose(play_for="chips", moves="push_or_fold")
    tap(seat(app, [20000, 20000], hero=0), "move all_in").type(hand="K7o")
    assert "against tighter ones folding is best" in app.answer


def test_a_pasted_hand_opens_at_my_decision_with_its_real_sizes(app):
    stacks = [19_000, 26_500, 14_000, 22_000]
    shove = [(0, "fold"), (1, 2300), (2, "fold"), (3, "all"), (1, "fold")]
    paste(
        app.open(SOLVER),
        "stacks",
        write("PokerStars", [Deal(stacks, shove, hero=3, cards="Ac Kh")]),
    )
    assert "You are fox (7) (BB, 22 bb). Blue Heron raises to 2.3" in app.answer
    assert "AKo" in app.headline
    assert "played" in app.table("preflop-moves")[-1][1]
    assert "Preflop judges" in app.go_to("icm.call").answer

    app.go_to(SOLVER).choose(moves="push_or_fold")
    assert (app.state, "all moves" in app.notes("line")) == ("refused", True)
    app.choose(moves="all")
    paste(app, "stacks", write("PokerStars", [Deal(stacks, shove, hero=1, cards="7c 2h")]))
    assert (acting(app), moves(app)) == ("BTN", ["Fold", "Call"])
    says(app, "Fold 72o")
    assert moves(tap(tap(tap(app, "back"), "back"), "back")) == ["Fold", "Raise to 2.3", "All-in"]
    assert "Nobody has entered" in seat(app, stacks, hero=0).field("line").inner_text()


def test_a_range_is_locked_deep_in_a_hand_and_kept_in_a_link(app):
    tap(app.open(SOLVER), "move all_in").type(hand="QQ")
    says(app, "Fox: Call with QQ")
    tap(app, "ranges").page.get_by_role("group", name="Wren: All-in").get_by_text("Lock").click()
    app.page.locator(".lock textarea").fill("KK+")
    says(app, "Fox: Fold QQ")
    link = app.settled().press("common.copy_link").clipboard()
    app.press("pushfold.lock.remove").page.goto(app.address + "#/about")
    assert "Wren goes all-in with 0.9%" in app.open(fragment=link[link.index("#") :]).answer
    assert "1 lock is left out" in tap(app.choose(moves="push_or_fold").settled(), "back").answer


def test_call_or_fold_finds_too_close_what_the_solver_does(app):
    """At 10 big blinds, Q6s calls the equilibrium's push at next to no gain or loss."""
    app.open(SOLVER).choose(moves="push_or_fold")
    tap(seat(app, [20000, 20000], hero=1), "move all_in").type(hand="Q6s")
    says(app, "too close to tell")
    tap(app, "ranges").page.get_by_role("group", name="Pa: All-in").get_by_text("Copy").click()
    pushed = app.clipboard()
    app.go_to("icm.call").choose(villain="Pa").type(villain_range=pushed)
    says(app, "Too close to tell with Q6s")


def test_a_first_estimate_can_be_used_while_it_is_sharpened(app):
    seat(app.open(SOLVER).choose(moves="push_or_fold"), NINE, hero=6).settled()
    # Taps within the page, as the estimate may be gone before a test could see it.
    app.page.evaluate("""() => new MutationObserver((_, watcher) => {
        if (!document.querySelector(".headline .rough")) return;
        watcher.disconnect();
        window.tappedWhile = document.querySelector(".panel").dataset.state;
        document.querySelector(".answer [data-hand=AA]").click();
    }).observe(document.querySelector(".answer"), {childList: true})""")
    assert "AA" in app.choose(moves="all").headline
    assert app.page.evaluate("tappedWhile") == "working"
    expect(app.page.locator(".rough")).to_have_count(0)


def test_the_hands_to_come_are_set_against_plain_icm(app):
    app.open(SOLVER).press("pushfold.walk.restart").choose(moves="push_or_fold", future_hands="1")
    shares = [
        api.call("pushfold.solve", EXAMPLE | {"future_hands": hands})["spots"][0]["share"] * 100
        for hands in (0, 1)
    ]
    comparison = app.settled().page.locator("[data-game=plain_icm]")
    expect(comparison).to_contain_text("By plain ICM")
    assert percentages(comparison.inner_text()) == pytest.approx(shares, abs=0.3)
    expect(tap(app, "chips").page.locator("[data-game=chips]")).to_contain_text("played for chips")


def test_a_move_that_nobody_makes_is_named_and_given_no_share(app):
    seat(app.open(SOLVER).choose(moves="push_or_fold"), [40000, 30000, 30000, 2500], hero=3)
    paste(app, "payouts", "100\n100\n100")
    tap(tap(app.settled(), "move all_in"), "move call")
    assert "Pb calls here, but would not in equilibrium" in app.answer
    assert "Pb calls with" not in app.answer
    assert "Pa goes all-in with" in app.answer


def test_the_chart_and_the_solver_show_one_spot(app):
    seat(app.open(CHART), [24000, 13000, 52000, 40000], hero=3)
    app.field("line").get_by_label("Pb").check()
    deepest = percentages(app.headline)[1]
    app.press("pushfold.chart.to_solver").page.wait_for_selector(f"[data-panel='{SOLVER}']")
    assert percentages(app.headline) == pytest.approx([deepest], abs=0.55)
    assert "Pb goes all-in" in app.answer


def test_a_nine_handed_chart_prints_on_one_page(visit):
    app = visit(language="ru").open(CHART)
    seat(app, NINE, hero=6, name="Александрина_{}").type(ante="250").settled()
    for language in ("ru", "en"):
        for paper in ("A4", "Letter"):
            margin = dict.fromkeys(("top", "bottom", "left", "right"), "15mm")
            pdf = app.page.pdf(format=paper, margin=margin)
            assert pdf.count(b"/Type /Page\n") == 1, (language, paper)
        app.page.click("#language")
        assert app.headline


def test_every_tab_says_that_it_is_for_study():
    for panel in [it for it in panel_ids() if it.startswith("pushfold.")]:
        assert "study" in texts()["en"][f"{panel}.assumes"], panel
        assert "вне игры" in texts()["ru"][f"{panel}.assumes"], panel
