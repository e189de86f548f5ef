"""The user's figures: kept on the device, never mixed up with the example's, never lost unseen."""

import json

from playwright.sync_api import expect

from sitebuild.tools import SINGLE_FILE
from support.app import PHONE
from support.grids import MANY, cells, paste, table_shows
from support.storage import fill_storage, restore, trouble

RISK, LOG = "bankroll.risk", "bankroll.results"
LARGE_LOG = b"Hands,Profit\n" + b"1000,40\n1000,-30\n" * 10_000
READABLE = "async () => [...Object.keys(localStorage), ...await indexedDB.databases()]"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {get() { throw new Error("blocked") }});
}"""


def backup_of(app):
    app.page.click("footer a[href='#/data']")
    return app.download("common.data.download")


def test_the_answer_names_the_examples_that_it_rests_on(app):
    assert app.open(RISK).example_note == app.text("common.example.whole")
    labels = {
        name: app.field(name).locator(".label").inner_text() for name in ("win_rate", "std_dev")
    }
    note = app.type(win_rate="7").example_note
    assert labels["std_dev"] in note
    assert labels["win_rate"] not in note
    assert "example" in app.field("std_dev").get_attribute("class")
    assert "example" not in app.field("win_rate").get_attribute("class")
    answer = app.answer
    app.page.click(".example-note button")
    assert (app.example_note, app.answer) == ("", answer)


def test_a_paste_replaces_an_example_and_never_lands_inside_it(app):
    box = app.open(LOG).page.locator("textarea.pasted").first
    box.click()
    box.click()
    app.page.evaluate("navigator.clipboard.writeText('Hands,Profit')")
    box.press("ControlOrMeta+V")
    expect(box).to_have_value("Hands,Profit")


def test_a_log_that_was_pasted_over_comes_back(app):
    answer = app.open(LOG).type(session_log="Hands,Profit\n1000,40\n2000,-30").headline
    assert app.type(session_log="Hands,Profit\n1500,25\n3000,-75").headline != answer
    assert app.press("common.undo").headline == answer


def test_figures_carried_from_the_example_log_never_become_mine_unasked(app):
    app.open(RISK).type(win_rate="3,5").go_to(LOG).page.click(".answer button.primary")
    app.page.wait_for_selector(f"[data-panel='{RISK}']")
    expect(app.page.locator(".ownership")).to_contain_text(app.text("common.borrowed.example"))
    assert app.value("win_rate") != "3,5"
    app.new_tab().close()
    assert app.open(RISK).value("win_rate") == "3,5"


def test_the_example_button_can_be_undone_even_after_a_reload(app):
    answer = app.open(RISK).type(win_rate="3,5").answer
    assert app.press("common.reset").answer != answer
    assert app.reload().press("common.undo").answer == answer
    assert (app.value("win_rate"), app.page.inner_text(".ownership")) == ("3,5", "")
    # A late Undo does not lose what was typed in between.
    app.press("common.reset").type(win_rate="7")
    assert app.press("common.undo").value("win_rate") == "3,5"
    assert app.press("common.redo").value("win_rate") == "7"


def test_figures_and_a_large_file_outlive_the_browser_tab_and_a_backup(visit):
    app = visit().open(RISK).type(win_rate="3,5")
    app.go_to(LOG).attach("session_log", LARGE_LOG)
    answer = app.headline
    app.new_tab().close()
    assert app.open(LOG).headline == answer
    backup = backup_of(app)
    app.press("common.data.forget").press("common.data.forget_yes")
    expect(app.page.locator(".notice.good")).to_be_visible()
    assert app.page.evaluate("Object.keys(localStorage)") == []
    assert app.go_to(RISK).value("win_rate") != "3,5"

    for damaged in (backup[:-9], b'{"format":"oddsmith-backup","version":3}'):
        restore(app, damaged)
        expect(app.page.locator(".about .notice.bad")).to_contain_text("Nothing was changed")
    restore(app, backup)
    app.press("common.data.restore_yes")
    expect(app.page.locator(".notice.good")).to_be_visible()
    assert app.go_to(LOG).reload().headline == answer
    assert app.go_to(RISK).value("win_rate") == "3,5"


def test_a_saved_set_comes_back_and_its_deletion_can_be_undone(app):
    app.open(RISK).type(win_rate="3").save_as("game", "<i>Friday").type(win_rate="8")
    assert app.reload().load_saved("game", "<i>Friday").value("win_rate") == "3"
    app.saved("game").get_by_role("button", name="Delete").click()
    app.press("common.undo")
    assert app.type(win_rate="1").load_saved("game", "<i>Friday").value("win_rate") == "3"


def test_two_browser_tabs_share_their_edits(app):
    app.open(RISK)
    first = app.new_tab()
    app.open(RISK).type(std_dev="77")
    first.locator("[name=win_rate]").fill("6")
    for page in (first, app.page):
        expect(page.locator("[name=win_rate]")).to_have_value("6")
        expect(page.locator("[name=std_dev]")).to_have_value("77")
    first.close()
    assert (app.reload().value("win_rate"), app.value("std_dev")) == ("6", "77")


def test_a_damaged_entry_is_named_and_not_replaced_by_the_example(app):
    label = app.open(RISK).type(std_dev="77").field("std_dev").locator(".label").inner_text()
    app.page.evaluate("""() => {
        const key = Object.keys(localStorage).find(key => key.endsWith("/std_dev"));
        localStorage[key] = localStorage[key].replace("77", "17");
    }""")
    assert (app.reload().state, app.value("std_dev")) == ("refused", "")
    expect(trouble(app)).to_contain_text(label)
    app.type(std_dev="80")
    expect(trouble(app)).to_be_empty()


def test_full_storage_is_reported_and_the_old_value_stays(app):
    app.open(RISK).type(win_rate="3")
    app.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    assert app.type(win_rate="4").state == "answered"
    expect(trouble(app)).to_contain_text("full or blocked")
    assert app.reload().value("win_rate") == "3"


def test_with_storage_blocked_the_page_says_so_and_a_reload_keeps_the_open_panel(app):
    app.page.add_init_script(BLOCK_STORAGE)
    app.open(RISK).type(win_rate="3").page.wait_for_url("**win_rate=3*")
    expect(trouble(app)).to_contain_text("full or blocked")
    assert app.reload().value("win_rate") == "3"
    app.page.click("#language")
    assert "риск" in app.headline.lower()


def test_a_failed_write_or_restore_leaves_all_that_was_kept(app):
    app.open(RISK).type(win_rate="3").go_to("icm.equity")
    paste(app, "stacks", MANY)
    kept = app.headline
    backup = json.loads(backup_of(app))
    fill_storage(app.open("icm.equity").reload())
    paste(app, "stacks", MANY.replace("P", "Q"))
    assert app.headline != kept
    expect(trouble(app)).to_contain_text("full or blocked")
    assert app.reload().headline == kept

    restore(app, json.dumps(backup | {"work": []}).encode())
    expect(app.page.locator(".about .notice.bad")).to_contain_text("not a whole")
    restore(app, json.dumps(backup | {"work": {"game": {"std_dev": "1", "risk": "2"}}}).encode())
    app.press("common.data.restore_yes")
    expect(app.page.locator(".about .notice.bad")).to_contain_text("no room")
    assert app.open("icm.equity").reload().headline == kept
    assert app.go_to(RISK).value("win_rate") == "3"


def test_a_value_that_no_control_can_show_costs_only_its_field(app):
    backup = json.loads(backup_of(app.open(RISK)))
    work = {"game": {"win_rate": {"a": 1}, "std_dev": "77"}, "tournament": {"stacks": [None]}}
    restore(app, json.dumps(backup | {"work": work}).encode(), confirm=True)
    assert (app.go_to(RISK).value("win_rate"), app.value("std_dev")) == ("", "77")
    assert app.go_to("icm.call").state == "refused"
    expect(trouble(app)).to_contain_text("Win rate; Stacks")
    app.open(fragment="#/bankroll/results?v=1&log_added=x,&log_date_order=auto")
    expect(app.page.locator("#view > .notice, #storage-trouble .notice").last).to_be_visible()


def test_a_bookmark_opens_my_own_figures(app):
    bookmark = app.open(RISK).type(win_rate="3").settled().page.url
    app.type(win_rate="4").new_tab().close()
    app.page.goto(bookmark)
    app.settled().type(std_dev="70").new_tab().close()
    assert (app.open(RISK).value("win_rate"), app.value("std_dev")) == ("4", "70")


def test_the_single_file_leaves_nothing_for_other_files_until_the_user_chooses(visit):
    app = visit(SINGLE_FILE.as_uri()).open("icm.equity")
    paste(app, "stacks", MANY)
    kept = app.headline
    assert app.reload().headline == kept
    first = app.new_tab()
    app.page.goto(app.address + "#/about")
    assert app.page.evaluate(READABLE) == []
    app.page.close()
    app.page = first
    app.press("common.storage.keep_on_device")
    expect(trouble(app)).to_be_empty()
    app.new_tab().close()
    assert app.open("icm.equity").headline == kept


def test_carries_change_only_what_they_are_about_and_can_all_be_undone(app):
    app.open("bankroll.move_down").type(big_blind="1", win_rate="2").type(bankroll="40 buy-ins")
    cells(app.choose(stakes="listed"), "levels").nth(1).fill("9")
    for profit in (160, 180):
        log = "Hands,Profit,Big blind\n" + f"1000,{profit},0.5\n1000,-140,0.5\n" * 15
        app.go_to(LOG).press("common.reset").attach("session_log", log.encode()).settled()
        app.page.click(".answer button.primary")
        app.page.wait_for_selector(f"[data-panel='{RISK}']")
    assert (app.value("win_rate"), app.value("bankroll")) == ("4", "4000")
    expect(cells(app.go_to("bankroll.move_down"), "levels").nth(1)).to_have_value("9")
    app.go_to(RISK).press("common.undo").press("common.undo")
    assert (app.value("win_rate"), app.value("big_blind")) == ("2", "1")


def test_a_later_lobby_replaces_the_players_left(app):
    app.open("icm.equity")
    for left in ("12", "5"):
        paste(app, "stacks", f"Players left: {left}\nAverage stack: 4000\nAnna 5000\nBob 3000")
        assert app.settled().value("players_left") == left
    assert app.value("total_chips") == "20000"


def test_a_russian_phone_shows_decimal_commas_and_whole_names(visit):
    app = visit(language="ru", width=PHONE).open("icm.deal")
    paste(app, "stacks", "Konstantinopolsky 9297.5\nBob 3000")
    paste(app.settled(), "payouts", "1st $6,700.50\n2nd $100")
    table_shows(app, "stacks", "Konstantinopolsky 9297,5 Bob 3000")
    table_shows(app, "payouts", "1 $6700,50 2 $100")
    name = app.settled().page.locator("[data-table=icm-deal] tbody span").first
    lines = """it => {
        const range = new Range();
        range.selectNode(it.firstChild);
        return range.getClientRects().length;
    }"""
    assert name.evaluate(lines) == 1
