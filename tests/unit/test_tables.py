import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsmith import InputError
from oddsmith.reading.files import decode
from oddsmith.reading.names import clean_name
from oddsmith.reading.stakes import read_buy_in, read_stake
from oddsmith.reading.tables import match_columns, read_table
from oddsmith.reading.vocabulary import summary_of
from oddsmith.work import finish

NAMES = {"name": ["player", "игрок"], "chips": ["chips", "stack", "фишки"]}


def read(text, names=NAMES):
    return finish(read_table(text, names))


def cells(table):
    return [row.cells for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "Player,Chips\nOtter,5000\nWren,3000",
        "\ufeffPLAYER; CHIPS;\r\nOtter;5000;\r\n;;\r\nWren;3000;\r\n",
        "Final table, 2026\nExported today\n\nplayer\tchips\nOtter\t5000\nWren\t3000\nTotal\t8000",
        'sep=;\n"Player";"Chips"\n"Otter";"5000"\nPlayer;Chips\n"Wren";"3000"\nИтого:;8000',
        ",Report,\n,Player,Chips\n,Otter,5000\n,Wren,3000",
        "| Player | Chips |\n|---|---|\n| Otter | 5000 |\n| Wren | 3000 |",
        "Player   Chips\nOtter    5000\nWren     3000",
        '{"a": {"b": [{"player": "Otter", "chips": 5000}, {"chips": 3000, "player": "Wren"}]}}',
        '{"player": "Otter", "chips": 5000}\n{"player": "Wren", "chips": 3000}\n',
    ],
)
def test_one_table_saved_in_many_ways(text):
    table = read(text)
    assert match_columns(table.header, NAMES) == {"name": 0, "chips": 1}
    assert cells(table) == [["Otter", "5000"], ["Wren", "3000"]]
    assert [row.number for row in table.rows] == [1, 2]


def test_what_is_set_aside_is_listed_with_its_line():
    table = read("My table\nPlayer,Chips\nOtter,5000\n\nWren,3000\nTotal,8000")
    assert [(line, reason) for line, reason, *_ in table.aside] == [(1, "title"), (6, "total")]
    assert [row.line for row in table.rows] == [3, 5]


def test_a_decimal_comma_is_no_delimiter():
    assert cells(read("Result\n1,83\n2,29")) == [["1,83"], ["2,29"]]
    assert cells(read("7 1,83 x\n8 2,29 x")) == [["7", "1,83x"], ["8", "2,29x"]]
    assert read("a;b\n1;1,500\n2;2,5").mark(1) == ","


def test_an_unknown_header_is_still_a_header_and_data_is_never_one():
    assert read("Who,How many\nOtter,5\nWren,3").header == ["Who", "How many"]
    assert read("Otter,5\nWren,3").header is None


def test_a_damaged_row_is_kept_for_the_caller_to_report():
    assert cells(read("Player,Chips\nOtter\nWren,3,000\nOwl,1"))[:2] == [
        ["Otter", ""],
        ["Wren", "3", "000"],
    ]


def test_a_stray_quote_does_not_swallow_rows():
    with pytest.raises(InputError, match="line 2"):
        read('Player,Chips\n"Otter,5000\nWren,3000\nOwl,1')


def test_columns_match_whatever_their_unit_and_the_best_name_wins():
    assert match_columns([" Stack (bb) ", "ИГРОК", "Chips"], NAMES) == {"name": 1, "chips": 2}
    assert match_columns([" Stack (bb) "], NAMES) == {"chips": 0}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"]
)
def test_files_in_the_encodings_that_excel_saves(encoding):
    text = "Игрок;Фишки\r\nВыдра;5 000,50\r\n"
    assert decode(text.encode(encoding)) == text


def test_a_western_file_is_not_taken_for_russian():
    assert decode("Stake (£),José\n".encode("cp1252")) == "Stake (£),José\n"


def test_a_damaged_workbook_is_told_how_to_become_csv():
    with pytest.raises(InputError, match="or CSV"):
        decode(b"PK\x03\x04" + bytes(100))


@given(st.text('ab1 ,;\t\n"{}[]:|-', max_size=60))
def test_any_text_is_a_table_or_an_input_error(text):
    try:
        table = read(text)
    except InputError:
        return
    assert table.rows
    assert all(len(row.cells) >= table.width for row in table.rows)


@pytest.mark.parametrize(
    "text",
    [
        "```csv\nPlayer,Chips\nOtter,5000\nWren,3000\n```\n",
        "Player,Chips\n-,(pcs)\nOtter,5000\nWren,3000",
        "# Exported: 2026-01-02\nPlayer,Chips\n\x1b[32mOtter\x1b[0m,5000\nWren,3000",
    ],
)
def test_what_a_chat_a_terminal_or_an_export_adds_is_not_data(text):
    assert cells(read(decode(text.encode()))) == [["Otter", "5000"], ["Wren", "3000"]]


@pytest.mark.parametrize("inner", ["|", ";", "\t"])
def test_a_delimiter_inside_every_row_of_a_comma_table_is_text(inner):
    table = read(f"Player,Chips,Note\nOtter,5000,a{inner}b\nWren,3000,c{inner}d")
    assert table.column(2) == [f"a{inner}b", f"c{inner}d"]


def test_decimal_commas_do_not_outvote_semicolons():
    assert cells(read("1,5;2,5;3,5\n4,5;5,5;6,5"))[0] == ["1,5", "2,5", "3,5"]


@pytest.mark.parametrize(
    ("row", "is_total"),
    [
        ("Total,,8000", True),
        ("Итого за май,,8000", True),
        ("May total,-,8000", True),
        ("Total,won,8000", False),
        ("Total Eclipse,3,8000", False),
    ],
)
def test_a_total_is_told_from_a_row_that_starts_with_the_word(row, is_total):
    assert len(read(f"Player,Note,Chips\nOtter,a,5000\n{row}").rows) == 2 - is_total


def test_a_last_column_without_a_name_is_part_of_the_table():
    assert read("Player,Chips,\nOtter,5000,a\nWren,3000,b").header == ["Player", "Chips", ""]


def test_one_damaged_byte_does_not_turn_utf8_into_another_encoding():
    assert decode("Игрок;Фишки\nВыдра;5\nЦапля".encode()[:-1]).startswith("Игрок;Фишки")


def test_a_web_page_named_as_a_workbook_is_told_how_to_become_csv():
    with pytest.raises(InputError, match="CSV"):
        decode(b"<html><table><tr><td>1</td></tr></table></html>")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1\n" * 600_000, "table_too_large"),
        ("player,chips" + ",a" * 400 + "\n1,2" * 20_000, "table_too_large"),
        ("\n" * 2_000_000 + "1", "table_too_large"),
        ("1," * 600 + "1", "table_too_wide"),
        ("1," * 600_000, "table_line_too_long"),
    ],
    ids=["rows", "cells", "blanks", "columns", "line"],
)
def test_a_table_past_a_limit_is_refused(text, code):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert refusal.value.code == code


def test_json_too_large_to_hold_is_refused_before_it_is_parsed():
    with pytest.raises(InputError) as caught:
        finish(read_table("[" + "[1]," * 1_100_000))
    assert caught.value.code == "table_too_many_values"


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ["Ян", "Выдра", "Otter;500 р"]),
        ("cp1252", ["Jürgen", "José", "Größe", "Posição", "ÅÄÖs x é Müller Jörg", "Mise €"]),
    ],
)
def test_one_short_name_shows_the_code_page(encoding, names):
    assert [decode(f"{name};5".encode(encoding)) for name in names] == [f"{n};5" for n in names]


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def test_a_workbook_gives_the_sheet_that_has_the_headers_and_names_the_others():
    rows = [["Player", "Chips", "When"], [], ["Otter, B", 1.234, datetime(2025, 3, 4)]]
    table = read(decode(workbook(Notes=[["a", 1]] * 9, Final=rows, Earlier=rows[:1])))
    assert table.rows == [(1, 3, ["Otter, B", "1.2340", "2025-03-04"])]
    assert [cell.value for cell in table.rows[0].cells[1:]] == [1.234, datetime(2025, 3, 4)]
    assert list(table.other_parts) == ["Notes", "Earlier"]


@pytest.mark.parametrize(
    ("value", "style", "cell"),
    [
        (2.5, "?/?", "5/2"),
        (3, "# ?/?", "3/1"),
        (-20, "_-* #,##0.00\\ _€_-", "-20"),
        (20, "#,##0.00\\ [$€-407]", "20€"),
        (20, '#,##0\\ "руб."', "20руб."),
        (20, "[$-409]0.0;[Red]0.0", "20"),
        (150, "+0;-0", "+150"),
        (0.025, "0.0%", "2.5%"),
        (1.25, "[h]:mm", "30:00:00"),
        (0.1875, "h:mm", "04:30:00"),
        ("=1+1", "General", "#FORMULA"),
    ],
)
def test_a_workbooks_cell_means_what_the_sheet_shows(value, style, cell):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Player", "Note", "Chips"])
    book.active.append(["Otter", None, value])
    book.active["C2"].number_format = style
    book.save(saved)
    assert cells(read(decode(saved.getvalue()))) == [["Otter", "", cell]]


def test_an_archive_of_archive_too_many_is_refused_unlisted():
    with pytest.raises(InputError) as caught:
        decode(b"PK\x03\x04" + b"PK\x01\x02" * 50_001)
    assert caught.value.code == "archive_too_many"


def test_objects_in_a_string_or_a_list_of_a_row_become_columns():
    table = read('[{"chips": 5, "player": "{\\"id\\": 7}", "seeds": [{"seed": "a"}]}]')
    assert (table.header, cells(table)) == (
        ["chips", "player.id", "seeds.1.seed"],
        [["5", "7", "a"]],
    )


def test_an_archive_gives_its_text_files():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("a.csv", "Player,Chips\nOtter,5")
        archive.writestr("b.csv", "Player,Chips\nWren,3")
    assert cells(read(decode(saved.getvalue()))) == [["Otter", "5"], ["Wren", "3"]]


@pytest.mark.parametrize(
    "text",
    [
        '{"sizes": [1, 2, 3], "seats": [{"a": {"player": "O", "chips": 5}}, {"a": {"chips": 3}}]}',
        '{"tables": [{"n": 1, "seats": [{"chips": 5}]}, {"n": 2, "seats": [{"chips": 3}]}]}',
        '{"s1": {"player": "O", "chips": 5}, "s2": {"player": "W", "chips": 3}}',
        '[{"player": "O", "chips": 5, "log": [{"chips": 9}]}, {"player": "W", "chips": 3}]',
    ],
)
def test_nested_json(text):
    table = read(text)
    assert table.column(match_columns(table.header, NAMES)["chips"]) == ["5", "3"]


def test_of_several_unknown_lists_none_is_taken():
    with pytest.raises(InputError) as caught:
        read('{"blinds": [200, 100], "streets": [3, 3, 2]}')
    assert caught.value.code == "json_without_rows"


def test_the_words_of_a_total():
    totals = ["Totals", "Total chips:", "Grand Total", "Prize pool", "ИТОГО за май 2025", "Summe"]
    assert {summary_of(label) for label in totals} == {"total"}
    assert {summary_of(label) for label in ["Avg. stack", "Средний стек"]} == {"average"}
    assert {summary_of(label) for label in ["Total Eclipse", "May", "Chips", "5"]} == {None}


def test_a_name_cannot_reverse_the_figures_beside_it():
    assert clean_name(" Otter\u202e\x07\tB ") == "Otter B"
    assert "\u202e" not in str(InputError("not_a_number", text="5\u202e"))


def test_a_buy_in_and_its_fee():
    written = ["109", "$100+$9", "50 + 50 + 9", "0,90+0,10", "Freeroll"]
    parts = [(109, None), (109, 9), (109, 9), (1, pytest.approx(0.1)), (0, None)]
    read = [read_buy_in(text) for text in written]
    assert [(each.total, each.fee and float(each.fee)) for each in read] == parts
    for text in ("100+", "100+9 turbo", "100+-9", "5%"):
        with pytest.raises(InputError):
            read_buy_in(text)


@pytest.mark.parametrize(
    ("big_blind", "written"),
    [
        (0.5, ["NL50", "nl 50", "50NL", "PLO50", "0,25/0,50", "$0.25/$0.50 Zoom", "NL50-6max"]),
        (0.5, [".25/.50", "0.25-0.5", "нл50", "NL50 6 max", "$0.50 NL (6 max)", "$50 NL"]),
        (2, ["1/2", "NL 1/2", "€1/€2", "1/2/5", "NL200", "PLO5 1/2", "$1/$2 No Limit Hold'em"]),
        (2, ["1/2 NLH Bellagio", "Wynn 1/2 Hold'em", "$1/$2 @ Aria", "1/2 NL ($300 max)"]),
        (0.5, ["NL50 PokerStars"]),
        (None, ["PLO5 Aria", "1/2 day", "NLH 100 Turbo", "100/200 NL tournament"]),
        (10, ["NL1k", "5/10 NLH"]),
        (1000, ["500/1,000", "500/1000 ₽"]),
        (None, ["50", "$2 NL", "No Limit", "NLH 6-max", "NLH 9 max", "2025-01-02", "02.Jan"]),
        (None, ["0/0", "PLO5", "PLO8", "1/2 hour", "NL50 and NL100", "$11 NLHE Turbo"]),
    ],
)
def test_stakes(big_blind, written):
    assert [(read_stake(cell) or [None])[0] for cell in written] == [big_blind] * len(written)
