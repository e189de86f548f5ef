"""Players stay who they are, a paste changes only what it is about, and Undo brings all back."""

import json

from playwright.sync_api import expect

from support.app import PHONE, plain
from support.four_handed import stars_hand
from support.grids import cells, paste, table_shows

THREE = "Anna 5000\nBob 3000\nCyd 2000"


def chosen(app, name):
    return plain(app.settled().field(name).locator("option:checked").inner_text())


def as_text(app, name):
    app.settled().field(name).get_by_role("button", name="As text").click()
    return app.field(name).locator("textarea")


def delete_first_line(box):
    box.press("ControlOrMeta+Home")
    box.press("Shift+ArrowDown")
    box.press("Delete")


def test_you_stay_the_same_person_under_text_edits_and_a_second_paste(app):
    paste(app.open("icm.call"), "stacks", THREE + "\nDee 1500")
    app.settled().choose(hero="Cyd", villain="Bob", big_blind_player="Cyd").type(big_blind="200")
    delete_first_line(as_text(app, "stacks"))
    assert (chosen(app, "hero"), chosen(app, "villain")) == ("Cyd", "Bob")
    paste(app.reload(), "stacks", "Cyd 2500\nEve 900\nBob 6000")
    assert (chosen(app, "hero"), chosen(app, "villain")) == ("Cyd", "Bob")

    paste(app, "stacks", "9000\n8000\n7000")
    assert chosen(app, "hero") == "Choose…"
    delete_first_line(as_text(app.choose(hero="Player 2"), "stacks"))
    assert chosen(app, "hero") == "Player 1"


def test_a_new_name_is_a_new_player_and_gets_nobodys_share(app):
    paste(app.open("icm.deal"), "stacks", THREE)
    app.settled().choose(method="offer")
    cells(app, "offer").first.fill("500")
    assert "Anna, takes 500.00" in app.headline
    cells(app.reload(), "stacks").first.fill("Fred")
    assert "Fred, takes 383.93" in app.headline  # ICM of 50/30/20 for these stacks
    assert "Anna, takes 500.00" in app.press("common.undo").headline


def test_a_pasted_column_fills_that_column_and_a_line_of_prizes_the_list(app):
    paste(app.open("icm.equity"), "stacks", THREE)
    paste(app.settled(), "stacks", "7 000\n2 000\n1 000", cell=1)
    table_shows(app, "stacks", "Anna 7000 Bob 2000 Cyd 1000")
    paste(app.press("icm.fields.stacks.more"), "stacks", "$30\n$45\n", cell=2)
    assert "Row 3, Bounty" in app.notes("stacks")
    cells(app, "stacks").last.fill("$10")
    table_shows(app, "stacks", "Anna 7000 $30 Bob 2000 $45 Cyd 1000 $10")

    paste(app, "payouts", "$900 $600 $300", cell=1)
    table_shows(app, "payouts", "1 $900 2 $600 3 $300")
    paste(app, "payouts", "1-2: $530")
    table_shows(app, "payouts", "1-2 $530")
    app.press("icm.fields.payouts.add")
    app.page.keyboard.type("$100.5")
    assert "$1,160.50" in app.answer


def test_what_a_paste_says_beats_what_an_earlier_one_left(app):
    spot = {
        "handdata": {"stacks": [900000, 700000, 400000], "blinds": [40000, 20000, 5000]},
        "eqmodel": {"otherstacks": [3000, 1000], "structure": {"prizes": {"1": 70, "2": 30}}},
    }
    paste(app.open("icm.call"), "stacks", stars_hand())
    app.settled().field("stacks").locator("input[type=file]").set_input_files(
        {"name": "hand.json", "mimeType": "text/plain", "buffer": json.dumps(spot).encode()}
    )
    table_shows(app, "payouts", "1 70 2 30")
    held = [app.value(name) for name in ("big_blind", "small_blind", "ante", "players_left")]
    assert held == ["400", "200", "50", "5"]
    sent = {"stacks": [9000, 7000, 4000, 3000, 1000], "payouts": [70, 30]}
    assert f"{app.call('icm.equity', sent)['equity'][0]:.2f}" in app.go_to("icm.equity").headline
    paste(app, "stacks", THREE)
    assert (app.settled().value("players_left"), "45.18" in app.headline) == ("", True)


def test_a_player_who_was_out_of_the_hand_stays_out_when_a_stack_is_edited(app):
    seat = "Seat 9: Lark (8000 in chips) out of hand (moved from another table into small blind)\n"
    lines = stars_hand().splitlines(keepends=True)
    last = max(i for i, line in enumerate(lines) if "in chips" in line)
    paste(
        app.open("pushfold.solve"),
        "stacks",
        "".join([*lines[: last + 1], seat, *lines[last + 1 :]]),
    )
    expect(app.field("sitting_out").get_by_label("Lark")).to_be_checked()
    app.go_to("icm.call").choose(villain="Heron")
    seats = [row[:2] for row in app.table("icm-seats")]
    cells(app, "stacks").nth(1).fill("26000")
    assert [row[:2] for row in app.table("icm-seats")] == seats
    assert [seat for _, seat in seats] == ["BTN", "SB", "BB", "CO", "—"]


def test_the_examples_figures_never_pass_as_mine_in_text_a_copy_or_on_show(app):
    box = as_text(app.open("icm.deal"), "stacks")
    box.press("ControlOrMeta+End")
    box.press_sequentially("\n=1+1: 9000")
    assert "Stacks, 4 rows; Payouts" in app.example_note
    app.press("icm.deal.copy")
    expect(app.page.get_by_role("button", name="Copied")).to_be_visible()
    *_, formula, _, note = app.clipboard().splitlines()
    assert (formula[:6], "example’s figures for: Stacks" in note) == ("'=1+1:", True)
    app.press("icm.deal.show_large")
    expect(app.page.get_by_role("dialog")).to_contain_text(note)
    app.press("icm.deal.close")


def test_undo_goes_back_any_number_of_steps_and_leaves_other_typing_alone(visit):
    app = visit(width=PHONE).open("icm.deal")
    paste(app, "stacks", THREE)
    paste(app.settled(), "payouts", "1st 900\n2nd 100")
    app.settled().press("icm.fields.payouts.presets.two").press("icm.fields.payouts.presets.three")
    for _ in range(2):
        app.field("stacks").get_by_role("button", name="Remove row 1").click()
    expect(app.page.locator(".undo-offer")).to_contain_text("Changed: Stacks")
    app.type(tip="10").reload()
    for _ in range(4):
        app.press("common.undo")
    table_shows(app, "stacks", THREE)
    table_shows(app, "payouts", "1 900 2 100")
    table_shows(app.press("common.redo"), "payouts", "1 65% 2 35%")
    assert app.value("tip") == "10"


def test_a_paste_that_raises_a_question_lands_in_the_grid_once_answered(app):
    paste(app.open("icm.equity"), "stacks", "15 000 3 500 900\n", cell=1)
    assert app.reload().state == "asking"
    first, second = app.page.locator(".choices button").all_inner_texts()[:2]
    app.reply(first)
    read = [box.input_value() for box in cells(app, "stacks").all()]
    app.press("common.change_reply").reply(second)
    assert [] != [box.input_value() for box in cells(app, "stacks").all()] != read


def test_a_file_chosen_while_python_loads_takes_the_examples_answer_away(app):
    app.page.route("**/*.wasm", lambda route: None)
    app.open("icm.equity").attach("stacks", THREE.encode())
    expect(app.page.locator(".answer")).to_have_text(app.text("common.loading"))
    app.page.unroute("**/*.wasm")
    table_shows(app.reload(), "stacks", THREE)
