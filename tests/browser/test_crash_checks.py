"""The paste box, and the tabs that check a round, a history and a chain."""

import json
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from support.app import PHONE
from twins import crash as twin

# bustabit's game 12,637,697, from github.com/deduzzo/bustabit-scripts.
REAL = "d6b07ab62a0cd455ffd2eb97144f9b5fd7f1ac406929d3ebffa8408b0c59c02a"
SEED = twin.sha("made up")
NOTED = Path(__file__).with_name("fixtures") / "crash-noted-v1.json"


def fragment(link):
    return link[link.index("#") :]


def note(app, text):
    app.field("noted").locator("textarea").fill(text)
    app.press("crash.noted.add")


def answer_with(app, text):
    app.settled().page.locator(".ask input").fill(text)
    return app.press("crash.check.ask.add")


def test_the_box_works_out_what_it_was_given_and_asks_for_the_rest(visit):
    app = visit()
    assert app.open("crash").headline.startswith("Verified: the seed gives 32.85×")
    sites = app.field("scheme").locator("option").all_inner_texts()
    assert [site for site in sites if "bustabit" in site] == ["bustabit"]
    assert "Where did that round crash?" in app.type(text=REAL.upper()).headline
    assert "Only the arithmetic" in answer_with(app, "2,82x").reply("bustabit").headline
    assert answer_with(app, twin.sha(bytes.fromhex(REAL))).headline.startswith("Verified")
    assert (app.value("text"), app.value("scheme")) == (REAL.upper(), "auto")
    assert "house edge is 1% (RTP 99%)" in app.answer
    link = fragment(app.press("common.copy_link").clipboard())
    assert visit().open(fragment=link).headline.startswith("Verified")

    app.type(text=f"Lucky Jet\nServer seed: {SEED}\nHash: {twin.sha(SEED)}")
    assert "not listed" in app.headline
    assert "SHA-256 of their seeds: 1 of 1" in app.answer
    assert not app.field("added").is_visible()
    streak = "2.4 5.1 1.3 3.3 " + "1.2 1.75 1.04 1.5 1.31 1.9 " * 2 + "2.2 1.6 7.5 2.8"
    app.type(text=streak, known_edge="2")
    assert app.headline.startswith(
        "A streak of 12 under 2.00× is normal: a fair game shows one in 14"
    )


def test_a_found_scheme_is_saved_and_no_other_tab_changes_it(app):
    def rounds(count, tag):
        layout = {"edge": "0.04", "digest": lambda seed, n: twin.sign(seed, f"sky:{n}")}
        return twin.as_table(twin.tonza_history(count, tag, **layout))

    app.open("crash.check").type(text=rounds(9, "first"))
    assert app.headline == "No known formula fits these rounds."
    assert app.type(word="sky").headline.startswith("9 of 9 multipliers")
    app.save_as("site", "Sky").choose(scheme="blaze").reload().load_saved("site", "Sky")
    app.go_to("crash.odds").type(other_edge="1")
    assert "49.50%" in app.headline
    app.go_to("crash.chain").choose(scheme="stake").go_to("crash.check")
    assert app.type(text=rounds(2, "next")).headline.startswith("2 of 2 multipliers")


def test_a_night_of_bets_is_answered_and_plain_words_get_guidance(visit):
    app = visit(language="ru", width=PHONE).open("crash.check")
    assert app.value("text").startswith("Коэффициент")
    assert "список своих ставок" in app.type(text="это подкрутка?").answer
    app.type(text="Ставка;Множитель;Выплата\n100;0,00x;0\n100;2,00x;200\n100;0,00x;0\n100;0,00x;0")
    # 0.51⁴ + 4 × 0.49 × 0.51³
    assert "200,00 за 4 ставки" in app.reply("RTP 98").headline
    assert "32,8%" in app.headline
    assert "взято 2,00×" in app.answer
    assert "бесплатная помощь" in app.answer
    app.check()
    assert "как вы указали" in answer_with(app, "5").answer


def test_a_cut_report_says_so_first_and_a_long_one_is_written_on_request(app):
    app.open("crash.check").attach(
        "text", twin.as_table(twin.chain_history("stake", 10_001)).encode()
    )
    assert app.headline.startswith("10,001 rounds check out")
    report = app.press("crash.report.prepare").download("crash.report.save")
    app.attach("text", report[:20_000], "half.txt")
    assert app.headline.startswith("This report is cut short")


def test_a_history_shows_its_altered_row_which_leaves_nothing_behind(visit):
    rounds = twin.chain_history("stake", 30)
    rounds = [row | {"commitment": twin.sha(row["seed"])} for row in rounds]
    right, rounds[20]["shown"] = rounds[20]["shown"], "44.44"
    rounds[3]["shown"] = "<i>soon"
    app = visit(language="ru", width=PHONE).open("crash.check")
    app.type(text=twin.as_table([*rounds, rounds[0]], "\t"))
    assert app.headline == "Проверку не прошёл 1 раунд из 30. Ещё 1 строку прочитать не удалось."
    found = app.table("crash-problems")
    assert [row[0] for row in found] == ["21", "3", "31"]
    assert right in found[0][2].replace(",", ".")
    app.page.click(".provenance summary")
    expect(app.page.locator(".provenance")).to_contain_text("<i>soon")
    app.check()

    app.press("crash.history.open_round").page.wait_for_selector("[data-panel='crash.verify']")
    assert app.headline.startswith("Не сходится")
    app.type(seed=REAL)
    assert (app.value("shown"), app.value("commitment")) == ("", "")
    app.choose(scheme="bustabit-auto").type(
        round="12 637 697", shown="2,82x", stake="10", cash_out="2.5"
    )
    assert app.headline == "Сид даёт 2,82× — как в истории. Проверена только арифметика."
    assert "принести 25," in app.answer
    assert twin.sign(twin.SALTS["bustabit-2025"], bytes.fromhex(REAL)) in app.page.text_content(
        ".working"
    )


def test_one_round_follows_its_site_and_is_never_judged_by_an_example(app):
    def asked():
        return app.page.locator(".field:visible").evaluate_all(
            "all => all.map(f => f.dataset.field)"
        )

    assert app.open("crash.verify").type(seed=SEED).state == "refused"
    assert app.press("common.reset").choose(scheme="duel").headline.startswith("Verified")
    assert asked() == ["scheme", "seed", "shown", "beacon", "beacon_round", "commitment"]
    assert "published on 2026-04-14 20:18:18 UTC" in app.answer
    app.go_to("crash.odds").choose(scheme="stake").go_to("crash.verify")
    assert "example for Duel" in app.headline

    app.choose(scheme="tonza").type(
        seed=SEED, round="77", shown=twin.tonza(SEED, 78), commitment=""
    )
    assert app.headline.startswith("Inconclusive")
    left = app.page.evaluate("""() => {
        document.querySelector(".hints button").click();
        return document.querySelectorAll(".headline").length;
    }""")
    assert (left, app.value("round")) == (0, "78")
    assert "as shown" in app.headline

    words = '<b>it\'s</b> "x":'
    shown = twin.tonza(SEED, 5, "0.04", lambda seed, n: twin.sign(seed, f"{words}{n}"), last=True)
    assert "{nonce}" in app.choose(scheme="custom", bits="last52").type(message="{nonce}").notes(
        "message"
    )
    app.type(message=words + "{round}", edge="4", round="5", shown=shown)
    headline = app.headline
    assert f"{shown}× as shown" in headline
    assert words + "5" in app.page.text_content(".working")
    report = app.download("crash.report.save").decode()
    for title in ("The working", "A standalone Python script"):
        app.page.get_by_text(title, exact=True).click()
    script = app.download("crash.verify.script.save")
    printed = subprocess.check_output([sys.executable, "-I", "-"], input=script).decode()
    assert printed.splitlines() == [f"multiplier: {shown}", "matches the site: True"]
    link = next(line for line in report.splitlines() if line.startswith("http"))
    assert app.press("common.reset").open(fragment=fragment(link)).headline == headline


def test_a_new_round_is_never_judged_by_the_values_of_the_last(app):
    newest, before = twin.chain_history("stake", 2)
    app.open("crash.verify").type(seed=SEED + "0", shown=newest["shown"], commitment=before["seed"])
    assert app.choose(scheme="stake").type(seed=SEED).headline.startswith("Verified")
    assert "Nothing was checked against it" in app.type(seed=REAL).headline
    assert app.press("common.undo").headline.startswith("Verified")

    site = app.go_to("crash.chain").field("scheme").locator("option:checked")
    expect(site).to_have_text("The example’s: bustabit 2018")
    app.type(chain_seed=SEED, chain_round="900")
    expect(site).to_have_text("Not chosen")
    app.choose(scheme="bustabit-auto").type(chain_seed=REAL)
    assert "2.82×" in app.reply("2025").headline

    rounds = twin.as_table(twin.tonza_history(6, edge="0.05"))
    app.go_to("crash.check").choose(scheme="auto").type(known_edge="5", text=rounds)
    assert app.type(text=twin.as_table(twin.tonza_history(8, edge="0.05"))).value("known_edge")
    app.type(text=twin.as_table(twin.tonza_history(8, "next", edge="0.03")))
    assert app.headline.startswith("8 of 8 multipliers")


def test_a_seed_that_is_rubbed_out_or_pasted_after_takes_its_values_with_it(app):
    shown = twin.chained("stake", SEED)
    box = app.open("crash.verify").choose(scheme="stake").field("seed").locator("[name=seed]")
    for steps in ([SEED[:n] for n in range(63, -1, -1)], [SEED + REAL]):
        app.type(seed=SEED, shown=shown)
        for text in [*steps, REAL]:
            box.fill(text)
        assert "Nothing was checked against it" in app.headline


def test_the_salt_of_one_site_does_not_hide_the_next(app):
    app.open("crash.check").type(text=twin.as_table(twin.tonza_history(6)), word="skyhigh")
    app.type(text=f"Hash: {REAL}\nCrashed at: 2.82x")
    assert app.value("word") == ""
    assert "2.82×" in app.reply("bustabit").headline


def test_noted_hashes_of_version_1_are_kept_and_matched(app):
    stored = json.loads(NOTED.read_text(encoding="utf-8"))
    stored["hashes"] += [None, {"hash": [SEED], "time": "2025-03-15T00:00:00Z"}]
    app.page.add_init_script(f"localStorage['oddsmith.crash.noted'] ??= `{json.dumps(stored)}`")
    assert "that you noted on Mar 1" in app.open("crash.verify").choose(scheme="tonza").answer
    note(app, "abc")
    expect(app.page.get_by_text("A hash has 64 hexadecimal digits")).to_be_visible()
    note(app, twin.sha(SEED).upper() + " ")
    app.type(seed=SEED, round="9", shown=twin.tonza(SEED, 9), commitment="")
    assert app.headline.startswith("Verified")
    app.field("noted")
    assert "Only the arithmetic" in app.press("crash.noted.remove").headline
    newer = '{"version":2}'
    app.page.evaluate("text => localStorage['oddsmith.crash.noted'] = text", newer)
    note(app, SEED)
    assert app.page.evaluate("localStorage['oddsmith.crash.noted']") == newer


def test_200_000_rounds_are_listed_and_a_walk_can_be_cancelled_or_reach_a_noted_hash(app):
    def listed():
        return [[cell.replace(",", "") for cell in row] for row in app.table("crash-chain")]

    rounds = twin.chain_history("blaze", 100)
    rows = [[str(r["round"]), r["shown"] + "×", r["seed"]] for r in rounds]
    app.open("crash.chain").choose(scheme="blaze")
    app.type(chain_seed=SEED, chain_round="900000", count="200 000")
    assert "the 199,999 rounds before it" in app.headline
    assert "back in time" in app.answer
    assert listed() == rows[:50]
    assert app.page.locator("body *").count() < 3000
    app.press("common.table.next")
    assert listed() == rows[50:]
    assert "the 2 rounds before it" in app.type(count="3").headline

    app.page.click(".switch a[href='#/crash/anchor']")
    app.choose(scheme="stake").type(max_steps="200000000").press("common.run")
    expect(app.page.locator(".progress")).to_contain_text("left")
    assert "Nothing was concluded" in app.press("common.cancel").answer
    note(app, twin.chain_history("stake", 1235)[-1]["seed"])
    app.press("crash.noted.use")
    assert app.run().headline == "In 1,234 steps the chain reaches your earlier hash."
    assert "You noted it on" in app.answer
