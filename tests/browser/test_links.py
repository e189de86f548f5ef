"""Links that users have saved open whole for good. Add to the fixtures; never edit a line.

What each must say is a published figure, a closed form, or the size of a built-in example.
"""

import json
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import pytest
from playwright.sync_api import expect

from sitebuild.tools import SINGLE_FILE
from support.app import panel_ids

RISK = "bankroll.risk"

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("links-v*.jsonl"))
SAVED = [json.loads(line) for f in FIXTURES for line in f.read_text(encoding="utf-8").splitlines()]


def test_every_panel_has_a_saved_link():
    saved = {link["link"][2:].partition("?")[0].replace("/", ".") for link in SAVED}
    assert saved >= set(panel_ids())


@pytest.mark.parametrize("calculator", ["icm", "pushfold", "bankroll", "staking", "crash"])
def test_a_saved_link_keeps_its_inputs_and_its_answer(app, calculator):
    for saved in [saved for saved in SAVED if saved["link"].startswith(f"#/{calculator}/")]:
        link = saved["link"]
        app.page.goto(app.address + "#/about")
        app.page.wait_for_selector(".about")
        if app.open(fragment=link).state == "idle":
            app.run()
        assert saved["says"] in app.headline, link


def copy_link(app):
    link = app.press("common.copy_link").clipboard()
    return link[link.index("#") :]


def test_a_link_shows_its_own_figures_and_overwrites_mine_only_when_asked(visit):
    sender = visit().open(RISK).type(win_rate="3,5", std_dev="85 ")
    link, answer = copy_link(sender), sender.answer
    assert "risk=5" in link  # a default is in it too
    app = visit().open(RISK).type(win_rate="9")
    assert app.open(fragment=link).answer == answer
    assert app.example_note == sender.example_note
    assert (app.type(std_dev="70").reload().value("std_dev"), app.value("win_rate")) == (
        "70",
        "3,5",
    )
    app.page.go_back()
    expect(app.page.locator("[name=win_rate]")).to_have_value("9")
    assert app.open(fragment=link).press("common.borrowed.leave").value("win_rate") == "9"
    assert app.open(fragment=link).press("common.borrowed.keep").reload().answer == answer
    assert app.press("common.undo").value("win_rate") == "9"


def test_a_link_that_was_cut_short_gets_no_answer(app):
    new = copy_link(app.open(RISK).type(win_rate="3,5"))
    old = next(saved["link"] for saved in SAVED if saved["link"].startswith("#/icm/equity"))
    cuts = [new[:end] for end in range(new.index("?") + 1, len(new), 7)]
    cuts += [old[:end] for end in range(old.index("?") + 1, old.rindex("&"), 7)]
    for fragment in [*cuts, new.replace("3%2C5", "3%2C6")]:
        app.page.goto(app.address + "#/about")
        assert app.open(fragment=fragment).state == "idle", fragment
        expect(app.page.locator("#view > .notice")).to_contain_text("This link is damaged")
    assert app.open(RISK).value("win_rate") == "3,5"


def test_a_link_that_cannot_be_understood_says_so(app):
    for fragment in ("#/bankroll/risk?v=9&win_rate=1", "#/constructor", "#/%E0%A4/x?%"):
        app.open(fragment=fragment)
        expect(app.page.locator("#view > .notice")).to_contain_text("could not be opened")
        assert app.page.url.endswith(fragment)


def test_a_link_from_the_single_file_holds_no_path_and_opens_when_pasted(visit):
    app = visit(SINGLE_FILE.as_uri()).open(RISK).type(win_rate="3,5")
    assert app.press("common.copy_link").clipboard().startswith("oddsmith.html#/bankroll/risk?")
    app.type(win_rate="9").go_to("icm.equity").page.keyboard.press("ControlOrMeta+V")
    expect(app.page.locator("[name=win_rate]")).to_have_value("3,5")


def test_a_link_with_ten_thousand_levels_is_refused_and_the_page_stays_small(app):
    saved = next(s["link"] for s in SAVED if s["link"].startswith("#/bankroll/move_down?v=1"))
    path, _, query = saved.partition("?")
    level = "big_blind=1&win_rate=5&std_dev=90&from_bankroll={}"
    levels = "&".join(level.format(number) for number in range(10_000))
    fields = dict(parse_qsl(query, keep_blank_values=True)) | {"levels": levels}
    assert app.open(fragment=f"{path}?{urlencode(fields)}").state == "refused"
    assert "The limit is" in app.answer
    assert app.page.locator("input").count() < 500


def test_an_address_opened_just_after_typing_is_not_written_over(app):
    # The timers that typing sets run out before the browser announces the new address.
    type_and_go = """to => {
        const [timers, real] = [[], setTimeout];
        window.setTimeout = (run) => void timers.push(run);
        document.querySelector("[data-field=bankroll] input").focus();
        document.execCommand("insertText", false, "7");
        window.setTimeout = real;
        location.hash = to;
        for (const run of timers) run();
    }"""
    for address, panel in [("#/crash", "crash.check"), ("#/icm/deal", "icm.deal")]:
        app.open("bankroll.risk").page.evaluate(type_and_go, address)
        expect(app.page.locator(".panel")).to_have_attribute("data-panel", panel)
