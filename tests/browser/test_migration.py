"""All that the release of work 1 stored opens whole. Never edit the fixtures.

`work-v1.json` was taken from that release's page: what two users left in localStorage and
IndexedDB, their backups, the links that they copied, and what each tab told them.
"""

import base64
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sitebuild.tools import SINGLE_FILE
from support.grids import table_shows
from support.storage import fill_storage, restore, trouble

FIXTURES = Path(__file__).parent / "fixtures"
LARGE_LOG = base64.b64encode(b"Hands,Profit,Big blind\n" + b"1000,40,1\n1000,-30,1\n" * 4000)
USERS = json.loads((FIXTURES / "work-v1.json").read_bytes().replace(b"LARGE_LOG", LARGE_LOG))
PLANT = """async ({local, large}) => {
    const done = (request) => new Promise((resolve) => { request.onsuccess = resolve });
    const opening = indexedDB.open("oddsmith");
    opening.onupgradeneeded = () => opening.result.createObjectStore("work1");
    await done(opening);
    for (const [key, value] of Object.entries(large)) {
        const writing = opening.result.transaction("work1", "readwrite");
        await done(writing.objectStore("work1").put(value, key));
    }
    Object.assign(localStorage, local);
}"""


def plant(app, user):
    app.page.goto(app.address + "#/about")
    app.page.wait_for_selector(".about")
    app.page.evaluate(PLANT, USERS[user])


def figures(text):
    return set(re.findall(r"\d[\d,.]*\d", text))


def is_as_before(app, user, panel):
    if panel == "pushfold.review":  # its example has changed, and only the prizes were typed
        assert app.value("payouts") == "50 30 20"
    else:
        assert figures(USERS[user]["says"][panel]) <= figures(app.answer), panel


def answers_as_before(app, user, panels=None):
    for panel in panels or USERS[user]["says"]:
        if app.open(panel).state == "asking":  # the large log swings too little for a real game
            app.reply("Yes")
        is_as_before(app, user, panel)


@pytest.mark.parametrize("user", USERS)
def test_stored_work_gives_the_same_answers_and_is_moved_once(app, user):
    plant(app, user)
    app.page.reload()
    answers_as_before(app, user)
    assert app.page.evaluate("Object.keys(localStorage).filter(k => k.includes('work1'))") == []
    app.new_tab().close()
    answers_as_before(app, user, ["icm.deal", "bankroll.results"])
    expect(trouble(app)).to_be_empty()


@pytest.mark.parametrize("user", USERS)
def test_a_backup_and_its_links_give_the_same_answers(app, user):
    app.open("icm.equity")
    for panel, link in USERS[user]["links"].items():
        if "_omitted" not in link:
            app.page.evaluate("location.hash = '#/about'")
            app.page.wait_for_selector(".about")
            is_as_before(app.open(fragment=link), user, panel)
    restore(app, json.dumps(USERS[user]["backup"]).encode(), confirm=True)
    answers_as_before(app, user)


def test_saved_sets_the_last_undo_and_the_examples_marks_come_along(app):
    plant(app, "pasted")
    app.page.reload()
    assert app.open("bankroll.risk").press("common.undo").value("win_rate") == "6"
    assert app.load_saved("game", "Friday").value("big_blind") == "NL50"
    app.open("icm.equity").press("common.reset").load_saved("structure", "Sunday")
    table_shows(app, "payouts", "1 $2000 2 $1400 3 $900")
    plant(app, "edited")
    app.page.reload()
    assert "Payouts, 2 rows" in app.open("icm.equity").example_note


def test_with_no_room_the_old_entries_stay_until_the_new_ones_are_written(app):
    plant(app, "pasted")
    fill_storage(app)
    for _ in range(2):
        app.page.reload()
        answers_as_before(app, "pasted", ["icm.call", "bankroll.results"])
        expect(trouble(app)).to_contain_text("full or blocked")


def test_a_damaged_old_entry_costs_only_its_field(app):
    plant(app, "edited")
    app.page.evaluate("""() => {
        localStorage["oddsmith.work1/field/tournament/all_in"] = '{"value":"%E0%A4"}';
        localStorage["oddsmith.work1/field/game/sold"] = '{"value":"40"';
    }""")
    app.page.reload()
    answers_as_before(app, "edited", ["icm.deal", "bankroll.move_down"])
    expect(trouble(app)).to_contain_text("could not be read")


def test_the_single_file_offers_to_take_what_is_already_on_the_device_off_it(visit):
    app = visit(SINGLE_FILE.as_uri())
    plant(app, "pasted")
    app.page.reload()
    answers_as_before(app, "pasted", ["bankroll.risk"])
    app.press("common.storage.keep_in_tab")
    expect(trouble(app)).to_be_empty()
    assert app.page.evaluate("Object.keys(localStorage)") == []
    app.page.reload()
    answers_as_before(app, "pasted", ["icm.call", "bankroll.results"])


def test_the_first_backup_fixture(app):
    """exp(-2 × 4 × 3000 / 85²) is 3.61%."""
    restore(app.open("bankroll.risk"), (FIXTURES / "backup-v1.json").read_bytes(), confirm=True)
    assert "3.61%" in app.go_to("bankroll.risk").headline
    assert app.load_saved("game", "Friday").value("win_rate") == "2"
