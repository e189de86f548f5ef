"""The frame's promises, tried on the risk of ruin panel."""

import pytest
from playwright.sync_api import expect

from support.app import DESKTOP, PHONE

RISK = "bankroll.risk"
IN_SIGHT = """elements => elements.some(element => {
    const {top, bottom, height} = element.getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight;
})"""


def test_the_form_and_a_loading_state_show_before_python_has_arrived(app):
    held = []
    app.page.route("**/assets/pyodide-*", lambda route: held.append(route))
    app.page.goto(app.address + "#/bankroll/risk")
    assert app.page.evaluate("typeof oddsmith.call") == "function"
    app.type(win_rate="12")
    expect(app.page.locator(".panel")).to_have_attribute("data-state", "working")
    expect(app.page.locator("footer")).to_contain_text("Starting Python")
    held[0].continue_()
    assert (app.state, app.value("win_rate")) == ("answered", "12")


def test_a_wrong_field_says_why_and_keeps_what_was_typed(visit, language):
    app = visit(language=language).open(RISK).type(std_dev="<b>9o")
    assert (
        app.notes("std_dev")
        == {"en": "“<b>9o” is not a number.", "ru": "«<b>9o» — не число."}[language]
    )
    assert app.value("std_dev") == "<b>9o"
    assert app.page.locator(".headline").count() == 0
    expect(app.field("std_dev").locator("input")).to_have_attribute("aria-invalid", "true")
    app.check()
    assert app.type(std_dev="90").notes("std_dev") == ""


def test_a_converted_field_shows_what_it_came_to(app):
    assert "Read as 2.5" in app.open("staking.solve").type(odds="+150").notes("odds")


def test_a_percent_box_adds_its_own_sign(app):
    bare = app.open(RISK).type(risk="0,5").answer
    assert app.type(risk="0.5 %").answer == bare
    assert app.type(risk="50").answer != bare


def test_each_field_opens_a_keyboard_that_can_type_it(app):
    app.open(RISK)
    modes = [app.field(n).locator("input").get_attribute("inputmode") for n in ("win_rate", "risk")]
    assert modes == [None, "decimal"]


def test_an_edit_dims_the_answer_in_the_same_instant(app):
    opacity = app.open(RISK).page.evaluate("""() => {
        const input = document.querySelector("[name=win_rate]");
        input.value = "6";
        input.dispatchEvent(new Event("input"));
        return getComputedStyle(document.querySelector(".answer")).opacity;
    }""")
    assert float(opacity) < 0.5


def test_a_fold_is_filled_in_the_instant_that_it_opens(app):
    sizes = (
        app.open("pushfold.review")
        .page.locator(".answer details.fold")
        .evaluate_all(
            """folds => folds.map(it => {
            it.firstChild.click();
            return it.textContent.length - it.firstChild.textContent.length;
        })"""
        )
    )
    assert sizes
    assert min(sizes) > 0


def test_the_focus_stays_by_the_answer_when_its_button_goes(app):
    app.page.route("**/assets/pyodide-*", lambda route: route.abort())
    assert app.open(RISK).type(win_rate="7").state == "failed"
    app.page.unroute("**/assets/pyodide-*")
    app.page.get_by_role("button", name=app.text("common.retry")).press("Enter")
    assert app.state == "answered"
    expect(app.page.locator(".result")).to_be_focused()
    app.errors.clear()  # the download that was refused


def test_the_language_follows_the_browser_and_the_switch_keeps_the_inputs(visit):
    app = visit(language="ru").open(RISK).type(win_rate="2,5")
    assert app.page.get_attribute("html", "lang") == "ru"
    app.settled().page.click("#language")
    assert "risk" in app.headline
    assert app.value("win_rate") == "2,5"
    app.page.reload()
    assert "risk" in app.headline


def test_the_theme_follows_the_device_until_it_is_chosen(visit):
    app = visit(theme="dark").open(RISK)
    assert app.page.get_attribute("html", "data-theme") == "dark"
    app.page.click("#theme")
    app.page.reload()
    assert app.settled().page.get_attribute("html", "data-theme") == "light"


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_the_headline_stays_in_sight_while_the_lowest_field_is_edited(visit, width):
    app = visit(width=width)
    app.page.set_viewport_size({"width": width, "height": 420})
    app.open(RISK).type(risk="9").settled()
    headline, peek = app.page.locator(".headline"), app.page.locator(".peek")
    either = headline.or_(peek).filter(has_text=headline.inner_text())
    app.page.wait_for_function(IN_SIGHT, arg=either.element_handles())
    if peek.is_visible():
        peek.click()
        expect(headline).to_be_in_viewport()


def test_a_cancelled_run_leaves_no_older_notes_and_cancel_is_in_sight_on_a_phone(visit):
    app = visit(width=PHONE).open("staking.simulate").type(bankroll="1,500")
    assert "Read as" in app.notes("bankroll")
    assert app.type(bets="many").notes("bets")
    app.type(bets="100000")
    expect(app.page.get_by_role("button", name="Cancel")).to_be_in_viewport()
    assert app.press("common.cancel").state == "idle"
    assert (app.notes("bets"), app.notes("bankroll")) == ("", "")


def test_what_was_read_from_a_paste_and_what_was_not_is_shown_beside_the_answer(app):
    log = "Sessions <b>2025\n\nHands,Profit,Mood\n1000,41.5,calm\n900,-12,tired\n1200,30,calm"
    app.open("bankroll.results").page.locator("textarea.pasted").first.fill(log)
    read = app.settled().page.locator(".sources")
    expect(read).to_contain_text("3 rows read")
    assert "59.50" in app.answer
    expect(read).to_contain_text("Column not used: Mood")
    read.locator("summary").click()
    expect(read).to_contain_text("Line 1: Sessions <b>2025")


def test_a_browser_that_is_too_old_is_told_so(browser, site):
    page = browser.new_page()
    page.add_init_script("delete window.DecompressionStream")
    page.goto(site)
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
    assert page.locator(".panel").count() == 0
    page.close()


def test_the_answers_strip_leaves_the_footer_free(app):
    app.open("icm.call").page.evaluate("scrollTo(0, document.body.scrollHeight)")
    link = app.page.locator("#footer a", has_text=app.text("common.data.title"))
    strip, free = app.page.locator(".dock").bounding_box(), link.bounding_box()
    assert not strip or not strip["height"] or free["y"] + free["height"] <= strip["y"]
