"""The ICM tabs, used as a player would. Names and hands are made up."""

import csv
import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from support.app import PHONE, plain
from support.four_handed import stars_hand
from support.grids import cells, paste, table_shows


def digits(text):
    return int(re.sub(r"\D", "", text))


def chosen(app, name):
    return plain(app.settled().field(name).locator("option:checked").inner_text())


def row_button(app, name):
    return app.page.locator("[data-rows=stacks]").get_by_role("button", name=name)


def test_the_2016_wsop_final_table(visit, language):
    """The equities that hochgepokert.com published on 29 July 2016."""
    app = visit(language=language).open("icm.equity")
    app.type(
        stacks="74.600.000\n67.925.000\n49.375.000\n43.325.000\n31.600.000\n27.300.000\n"
        "26.175.000\n10.175.000\n6.150.000",
        payouts="$8,000,000\n$4,658,452\n$3,451,175\n$2,574,808\n$1,934,579\n$1,463,906\n"
        "$1,250,000\n$1,100,000\n$1,000,000",
    )
    assert {"en": "Player 1, is worth $4,089,787", "ru": "(Игрок 1) стоит 4 089 787 $"}[
        language
    ] in app.headline
    published = [4089787, 3918533, 3375798, 3172393, 2729587, 2547844, 2498299, 1677554]
    shown = [digits(row[1]) for row in app.table("icm-equity")]
    assert max(abs(a - b) for a, b in zip(shown, published, strict=False)) <= 1
    assert [digits(cell) for cell in app.table("icm-places")[0][1:3]] == [100, 222]


def test_a_pasted_hand_sets_up_the_spot_and_leaves_nothing_of_the_last(visit):
    app = visit(width=PHONE).open("icm.call")
    paste(app, "payouts", "1st $2,000\n2nd $1,400\n3rd $900")
    limped = ["Wren: calls 500", "Heron: raises 24450 to 24950 and is all-in", "Fox: folds"]
    paste(app, "stacks", stars_hand(*limped, "Otter: folds", "Wren: folds", bounty="$30"))
    table_shows(app, "stacks", "Heron 25000 $30 Fox 20000 $30 Otter 10000 $30 Wren 5000 $30")
    assert "Heron is all-in, and Otter must call 9,450 to win 11,400" in app.answer
    assert "Bounties of $120.00 are in play" in app.answer
    assert "taken as everyone left" in app.notes("players_left")
    assert (app.example_note, app.value("hand"), app.value("villain_range")) == ("", "AhKh", "")
    assert app.table("icm-seats")[0] == ["Wren", "CO", "5,000", "10.0", "550"]
    assert app.type(villain_range="any two").headline.startswith("Fold with AKs. It has 67.0%")
    assert "Counted as bet so far: Wren 500." in app.answer
    app.field("hero").locator("select").select_option(label="Fox")
    assert "Fox must call" in app.answer and "bet so far" not in app.answer
    assert "Counted as bet so far: Wren 500." in app.press("common.undo").answer
    assert "Bounties of $120.00 are in play" in app.go_to("icm.pressure").answer

    paste(app.go_to("icm.call"), "stacks", "Heron 9000\nFox 8000\nOtter 7000\nWren 6000")
    table_shows(app, "stacks", "Heron 9000 Fox 8000 Otter 7000 Wren 6000")
    assert "must call 6,450 to win 7,900" in app.answer  # without the last hand's limp
    assert "Nobody has entered" in app.go_to("pushfold.solve").field("line").inner_text()
    app.go_to("icm.call")

    called = [
        "Wren: raises 4450 to 4950 and is all-in",
        "Heron: raises 20000 to 24950 and is all-in",
    ]
    paste(app, "stacks", stars_hand(*called, "Fox: folds"))
    expect(app.field("third_player").locator("option:checked")).to_have_text("Heron")
    assert "Give a range for each" in app.notes("villain_range")
    app.type(villain_range="30%").type(third_range="TT+ AK")
    assert "Wren and Heron are all-in, and Otter must call 9,450 to win 15,850" in app.answer
    assert "Bounties" not in app.answer

    paste(
        app,
        "stacks",
        stars_hand("Wren: folds", "Heron: raises 500 to 1000", "Fox: folds", "Otter: folds"),
    )
    expect(app.field("villain")).to_contain_text("you folded before facing an all-in")
    assert app.state == "refused"


def test_players_stay_the_same_people_when_rows_move_or_go(app):
    app.open("icm.call")
    paste(app, "stacks", "Ann 9000\nBob 8000\nCyd 7000\nDee 6000\nEve 5000")
    table_shows(app, "stacks", "Ann 9000 Bob 8000 Cyd 7000 Dee 6000 Eve 5000")
    app.settled().choose(hero="Dee", villain="Cyd", big_blind_player="Dee")
    app.go_to("icm.deal").choose(method="offer").settled()
    expect(cells(app, "offer").first).to_have_attribute("placeholder", re.compile(r"\d"))
    cells(app, "offer").nth(2).fill("300")
    assert (
        "700.00 of 1,000.00 remains, and is split by ICM"
        in app.settled().field("offer").inner_text()
    )

    row_button(app, "Remove row 1").click()
    row_button(app, "Move row 3 up").click()
    shares = {row[0][:3]: row[1][:6] for row in app.table("icm-deal")}
    assert (list(shares), shares["Cyd"]) == (["Bob", "Dee", "Cyd", "Eve"], "300.00")
    app.reload().go_to("icm.call")
    assert (chosen(app, "hero"), chosen(app, "villain")) == ("Dee", "Cyd")
    assert "Cyd is all-in, and Dee must call 4,000" in app.answer

    paste(app, "stacks", "Eve 100k\nCyd 50k\nDee 70k")
    table_shows(app, "stacks", "Eve 100000 Cyd 50000 Dee 70000")
    assert "Cyd is all-in, and Dee must call 48,000" in app.answer
    row_button(app, "Remove row 2").click()
    assert (app.state, chosen(app, "villain")) == ("refused", "Choose…")

    paste(app, "stacks", "9000\n8000\n7000\n6000")
    expect(app.field("hero")).to_contain_text("Player 4")
    app.choose(hero="Player 3", villain="Player 2", big_blind_player="Player 3")
    row_button(app, "Remove row 1").click()
    assert "Player 1 is all-in, and Player 2 must call 5,000" in app.answer
    assert app.type(stacks="8000\n7500\n6000\n5000").state == "refused"  # they are new people


def test_a_deal_from_the_pool_to_the_table_on_a_phone(visit):
    app = visit(width=PHONE).open("icm.equity").type(players_left="28", average_stack="30000")
    assert "24 of the players left are missing" in app.go_to("icm.deal").answer
    app.type(players_left="").press("icm.fields.payouts.presets.two").field("paid_in")
    for box, text in zip(cells(app, "paid_in").all(), ["20", "50", "10", "100"], strict=False):
        box.fill(text)
    assert "of 2,000.00" in app.headline
    app.save_as("structure", "Friday").type(stacks="Ann 1\nBob 1", payouts="$5,199.50 $2,800.50")
    assert "Everyone has $2,800.50 locked up" in app.answer

    app.load_saved("structure", "Friday").type(set_aside="5%", tip="100").choose(method="offer")
    assert "takes 900 of 1,800" in app.headline
    for box in cells(app, "offer").all():
        box.fill("950")
    assert "100 more than the 1,800" in app.settled().field("offer").inner_text()
    fault = "This offer does not add up: it pays 1,900, and there is 1,800 to share."
    app.press("icm.deal.copy")
    expect(app.page.get_by_role("button", name="Copied")).to_be_visible()
    lines = ["Ann: 950", "Bob: 950", "Total: 1,900", "Left for the winner: 100", "Tip: 100"]
    assert app.clipboard().splitlines() == ["Deal as offered", *lines, fault]
    app.press("icm.deal.show_large")
    expect(app.page.get_by_role("dialog")).to_contain_text(f"{fault}Ann950Bob950")
    app.press("icm.deal.close").page.emulate_media(media="print")
    expect(app.page.locator(".deal-text")).to_contain_text(fault)
    app.page.emulate_media(media="screen")


def test_a_large_deal_is_not_cut_off_on_a_phone(visit):
    app = visit(width=PHONE).open("icm.deal")
    paste(app, "stacks", "Featherstonehaugh 1250000\nWren 830500\nFox 95000")
    paste(app.settled(), "payouts", "$125,400 $83,250 $51,000", cell=1)
    assert "259,650" in app.headline
    frame = app.page.locator("[data-table=icm-deal] .scroller")
    assert frame.evaluate("it => it.scrollWidth <= it.clientWidth")


def test_a_range_is_edited_by_touch_keyboard_drag_and_slider(visit):
    app = visit(width=PHONE, has_touch=True).open("icm.call").type(villain_range="KK+", hand="QQ")
    editor = app.settled().field("villain_range")
    text, hand = editor.locator("textarea"), lambda name: editor.locator(f"[data-hand='{name}']")
    expect(editor.locator("[aria-selected=true]")).to_have_text(["AA", "KK"])
    hand("QQ").tap()
    expect(text).to_have_value("QQ+")
    for key in ("ArrowRight", "ArrowDown", "Space"):
        hand("QQ").page.keyboard.press(key)
    expect(text).to_have_value("JJ+")
    hand("AKs").drag_to(hand("AQs"))
    expect(text).to_have_value("JJ+, AQs+")
    editor.locator("[type=range]").fill("100")
    assert app.headline.startswith("Call with QQ. It has 79.9% equity")  # against a random hand
    expect(editor.locator("[aria-selected=true]")).to_have_count(169)
    assert "“AZs” is not a hand" in app.type(villain_range="22+ AZs").notes("villain_range")


def test_twenty_thousand_stacks_in_call_or_fold(app):
    app.open("icm.call")
    paste(app, "stacks", "\n".join(f"Player {n}: {30_000 + n}" for n in range(1, 20_001)))
    expect(app.field("stacks")).to_contain_text("Rows 1 to 12 of 20,000")
    app.settled().type(hero="20000", villain="1", big_blind_player="Player 20000")
    assert "Player 1 is all-in, and Player 20000 must call 28,001" in app.answer
    cells(app, "stacks").nth(1).fill("12000")
    assert "Player 20000 must call 10,000" in app.answer
    assert app.page.evaluate("document.querySelectorAll('.panel *').length") < 3000


def test_a_list_shows_as_a_table_or_as_text_and_loses_no_keystroke(app):
    app.open("icm.equity")
    for box, text in [(1, "900"), (3, "800"), (5, "700"), (6, "Eve")]:
        cells(app, "stacks").nth(box).fill(text)
    for box in (1, 3):
        cells(app, "payouts").nth(box).fill("450")
    assert "Stacks, 1 row; Payouts, 1 row" in app.example_note
    row_button(app, "Move row 4 up").click()
    assert "Stacks, 1 row; Small blind" in app.reload().go_to("pushfold.solve").example_note
    expect(app.field("stacks").locator("input.figure.example")).to_have_value("13000")
    app.go_to("icm.equity").page.get_by_role("button", name="They are mine too").click()
    cells(app, "stacks").nth(1).fill("901")
    assert (app.example_note, app.page.locator("input.figure.example").count()) == ("", 0)

    paste(app, "stacks", "Otter\t5k\nWren\t3k")
    paste(app, "payouts", "1st 50\n2nd-3rd 25")
    table_shows(app, "payouts", "1 50 2-3 25")
    table_shows(app, "stacks", "Otter 5000 Wren 3000")
    expect(app.field("stacks").locator("textarea")).to_be_hidden()

    app.press("icm.fields.stacks.add").page.keyboard.type("Fox 7")
    assert "Row 3, Chips" in app.notes("stacks")
    expect(cells(app, "stacks").last).to_have_attribute("aria-invalid", "true")
    app.page.keyboard.press("Tab")
    for key in "2,000":  # each answered, or refused, before the next
        app.page.keyboard.type(key)
        app.settled()
    expect(cells(app, "stacks").last).to_be_focused()
    equities = [["Otter", "37.50"], ["Wren", "32.50"], ["Fox 7", "30.00"]]
    assert [row[:2] for row in app.table("icm-equity")] == equities

    paste(app, "stacks", "no:\nchips:")
    expect(app.field("stacks").locator("textarea")).to_have_value("no:\nchips:")
    app.press("common.undo")
    app.field("stacks").get_by_role("button", name="As text").click()
    assert app.value("stacks") == "Otter: 5000\nWren: 3000\nFox 7: 2,000"
    expect(cells(app, "stacks").first).to_be_hidden()


def test_names_stay_text_in_the_page_the_link_and_a_spreadsheet(visit, language):
    names = ["=1+1", "<img src=x>", '@a&b#"c"']
    for_spreadsheet = ["'=1+1", "<img src=x>", '\'@a&b#"c"']
    text = "\n".join(f"{name}: {9 - row}000" for row, name in enumerate(names))
    app = visit(language=language).open("icm.equity").type(stacks=text)
    assert "=1+1" in app.headline
    link = app.press("common.copy_link").clipboard()
    assert not re.search(r'[<>" ]', link)

    app.page.goto("about:blank")
    app.open(fragment=link[link.index("#") :])
    for panel, table in [("equity", "icm-equity"), ("pressure", "icm-bubble-factor")]:
        assert [row[0] for row in app.go_to(f"icm.{panel}").table(table)] == names
        assert app.page.locator(".panel img").count() == 0
        shown = app.page.locator(f"[data-table={table}]")
        shown.evaluate("table => table.closest('details')?.setAttribute('open', '')")
        shown.get_by_role("button", name=app.text("common.table.copy")).click()
        expect(shown.get_by_role("button", name=app.text("common.copied"))).to_be_visible()
        with app.page.expect_download() as download:
            shown.get_by_role("button", name=app.text("common.table.download")).click()
        saved = download.value.path().read_text(encoding="utf-8-sig")
        for sheet, delimiter in [
            (app.clipboard(), "\t"),
            (saved, {"en": ",", "ru": ";"}[language]),
        ]:
            header, *rows, note = csv.reader(sheet.splitlines(), delimiter=delimiter)
            assert app.text("icm.fields.payouts.label") in note[0]  # they are the example's
            assert [row[0] for row in rows] == for_spreadsheet
            assert panel != "pressure" or header[1:] == for_spreadsheet
    app.go_to("icm.call").choose(hero=names[1], villain=names[0], big_blind_player=names[1])
    for panel in ("icm.deal", "icm.call"):
        assert "<img src=x>" in app.go_to(panel).answer
        assert app.page.locator(".panel img").count() == 0


def test_a_structure_file_a_preset_and_a_large_field(app):
    app.open("icm.equity").attach("payouts", b'{"structures":[{"prizes":{"1":900.0,"2":600.0}}]}')
    table_shows(app, "payouts", "1 900 2 600")
    app.press("icm.fields.payouts.presets.three")
    app.type(prize_pool="20000", stacks="Otter 5000", players_left="20000", average_stack="5000")
    app.choose(unlisted="equal")
    assert app.headline == "Otter’s stack is worth 1.0000."
    assert "19,999 unlisted players are assumed" in app.answer

    app.type(players_left="", average_stack="", payouts="100")
    app.type(stacks="\n".join(str(chips) for chips in range(1, 400)))
    assert "Player 399, is worth 0.5000" in app.headline
    assert app.table("icm-equity")[39][1] == "0.0501"


def test_pressure_and_a_call(app):
    app.open("icm.pressure").type(stacks="1000 1000 1000", payouts="300 300")
    assert app.table("icm-bubble-factor")[0] == ["Player 1", "—", "2.00", "2.00"]
    assert app.table("icm-required-equity")[2] == ["Player 3", "66.7%", "66.7%", "—"]
    app.type(stacks="1000000; 1000000; 1; 1", payouts="1-3: 100")
    assert app.table("icm-bubble-factor")[0][2:] == ["no gain"] * 3
    assert "a win gains nothing" in app.answer

    # The hand that docs/icm.md works out.
    app.go_to("icm.call").type(stacks="Otter 5000\nWren 3000\nFox 2000", payouts="70 30")
    app.settled().choose(against="equity", small_blind_player="Fox", big_blind_player="Wren")
    app.choose(hero="Wren", villain="Otter")
    app.type(small_blind="200", big_blind="400", ante="100", equity="45")
    assert app.headline == "Fold. You need 55.8% equity to call, and have 45.0%."
    assert app.table("icm-call")[:2] == [
        ["Fold", "2,500", "29.39"],
        ["Call and win", "6,300", "52.70"],
    ]
    assert chosen(app, "hero") == "Wren"


def test_released_links_with_bets_bounties_and_an_offer_keep_their_answers(app):
    """The call's figure is the release's, which did not count a hand's bounties."""

    def opened(panel, **fields):
        app.page.goto("about:blank")
        return app.open(fragment=f"#/icm/{panel}?{urlencode({'v': 1} | fields)}")

    call = {"stacks": stars_hand(bounty="$30"), "payouts": "500 300 200", "hero": 3, "villain": 1}
    call |= {"small_blind": 250, "small_blind_player": "villain", "big_blind": 500, "equity": 60}
    call |= {"big_blind_player": "hero", "ante": 500, "ante_from": "big_blind", "hero_bet": 1000}
    call |= {"folded_bet": "1,000", "folded_player": 4, "unlisted": "spread", "bounty": ""}
    assert opened("call", **call).headline == "Fold. You need 65.8% equity to call, and have 60.0%."
    assert (
        "Bounties of 15.00 are in play, and a knockout pays 100%"
        in opened(
            "call", **call | {"villain": 4, "folded_bet": "", "small_blind_player": 2, "bounty": 15}
        ).answer
    )

    deal = {"stacks": "Ann 5000\nBob 3000\nCyd 2000", "payouts": "5000 3000 2000", "step": 1}
    opened("deal", **deal, method="offer", offer="4 000; 3 200; 2 800")
    table_shows(app, "offer", "4000 3200 2800")
    row_button(app, "Move row 2 up").click()
    assert "Ann, takes 4,000 of 10,000" in app.headline


def test_a_deal_prints_on_one_page(app):
    app.open("icm.deal").type(set_aside="100", payouts="1st $9,000\n2nd-100th $500")
    for players in (4, 12, 13, 100):
        app.type(stacks="\n".join(f"Blue Heron {n}: {n * n}000" for n in range(1, players + 1)))
        assert f"Blue Heron {players}" in app.headline
        for paper in ("A4", "Letter"):
            pdf = app.page.pdf(
                format=paper, margin=dict.fromkeys(("top", "bottom", "left", "right"), "1cm")
            )
            assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1, (players, paper)
