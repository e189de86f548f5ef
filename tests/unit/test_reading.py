from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsmith import InputError
from oddsmith.api.notes import Notes
from oddsmith.api.readers import exact_share
from oddsmith.reading.hashes import read_hash
from oddsmith.reading.lists import list_readings
from oddsmith.reading.numbers import Quantity, column_mark, read_number
from oddsmith.reading.odds import read_odds


def code_of(read, *arguments):
    with pytest.raises(InputError) as refusal:
        read(*arguments)
    return refusal.value.code


@pytest.mark.parametrize("quantity", Quantity)
@pytest.mark.parametrize(
    ("text", "value"),
    {
        "5000": "5000", "5 000": "5000", "5\u00a0000": "5000", "5\u2009000": "5000",
        "74.600.000": "74600000", "1,234.50": "1234.5", "1.234,50": "1234.5", "1'000": "1000",
        "1’000.5": "1000.5", "2,5": "2.5", "1 500 ₽": "1500", "1 500 руб.": "1500",
        "12.5k": "12500", "1.2M": "1200000", "1.250M": "1250000", "52,5%": "52.5", "−3": "-3",
        "(12.50)": "-12.5", "($12.50)": "-12.5", "-$20": "-20", "$-20": "-20", "2.31×": "2.31",
        "2.31x": "2.31", "x2.31": "2.31", "5к": "5000", "2,31х": "2.31", "#1 234": "1234",
        "0.125": "0.125", "0,500": "0.5", ".5": "0.5", "5.": "5", "1e3": "1000", " +7 ": "7",
        "1234,567": "1234.567", "12.500%": "12.5", "1,00,000": "100000", "20 USD": "20",
        "20.25-": "-20.25", "１２３．５": "123.5",
    }.items(),
)  # fmt: skip
def test_a_number_with_one_reading_is_read_alike_everywhere(text, value, quantity):
    number = read_number(text, quantity)
    assert (number.value, number.guessed) == (Decimal(value), False)


@pytest.mark.parametrize(
    ("text", "quantity", "value", "guessed"),
    [
        ("1,500", Quantity.COUNT, 1500, False),
        ("1.500", Quantity.COUNT, 1500, False),
        ("1,500", Quantity.RATIO, 1.5, False),
        ("1,500", Quantity.MONEY, 1500, False),
        ("1.500", Quantity.MONEY, 1500, True),
        ("$1,500", Quantity.MONEY, 1500, False),
        ("$700.000", Quantity.MONEY, 700_000, False),
        ("2.125", Quantity.MEASURE, 2.125, True),
    ],
)
def test_an_ambiguous_number_is_settled_by_its_quantity(text, quantity, value, guessed):
    number = read_number(text, quantity)
    assert (number.value, number.ambiguous, number.guessed) == (value, True, guessed)


@pytest.mark.parametrize(
    ("text", "value", "currency"),
    [
        ("$(20.00)", -20, "$"), (" $ (20.00)", -20, "$"), ("$    (1,020.50)", -1020.5, "$"),
        ("($20.00)", -20, "$"), ("(20,00 €)", -20, "€"), ("(20,00) €", -20, "€"),
        ("USD (20)", -20, "usd"), ("$      20.00 ", 20, "$"), ("-£    20.00", -20, "£"),
        ("€    -20,00", -20, "€"), ("-   1 020,00 ₽ ", -1020, "₽"), ("€ 20,00-", -20, "€"),
        ("20,00- €", -20, "€"), (" $ -   ", 0, "$"), ("$-", 0, "$"), (" -   € ", 0, "€"),
        ("-   р.", 0, "р."),
    ],
)  # fmt: skip
def test_the_accounting_format_is_read(text, value, currency):
    number = read_number(text, Quantity.MONEY)
    assert (number.value, number.currency) == (value, currency)


@pytest.mark.parametrize("text", ["-", "$", "$()", "(-20)", "-(20)", "$(20", "$($20)", "(20)-"])
def test_half_an_accounting_figure_is_no_number(text):
    assert code_of(read_number, text, Quantity.MONEY) == "not_a_number"


def test_a_column_keeps_one_convention():
    assert read_number("1,500", Quantity.MONEY, column_mark(["1,500", "2,5"])).value == 1.5
    assert read_number("1,500", Quantity.RATIO, column_mark(["1,500", "2.5"])).value == 1500
    assert read_number("1.500", Quantity.MEASURE, column_mark(["1.200.000"])).value == 1500
    mixed = column_mark(["1,500", "2,5", "2.5"])
    assert read_number("1,500", Quantity.MONEY, mixed).guessed


@pytest.mark.parametrize(
    "raw",
    ["", "abc", "1 5", "1,23,4", "1.2.3", "1,234,5", "--3", "nan", "5 5%", "²", True, None, []],
)
def test_what_is_no_number_is_refused(raw):
    assert code_of(read_number, raw, Quantity.MONEY) == "not_a_number"


def test_a_number_has_limits():
    assert code_of(read_number, "1" * 101, Quantity.COUNT) == "number_too_long"
    for raw in ("1e19", "1e-19", 1e300, 10**5000, "1e9999"):
        assert code_of(read_number, raw, Quantity.COUNT) == "number_out_of_scale"


@given(st.integers(0, 10**14), st.sampled_from([",.", ".,", " ,", " .", "'.", "\u202f,"]))
def test_money_written_in_any_convention_reads_back(cents, marks):
    text = f"{cents // 100:,}".replace(",", marks[0]) + f"{marks[1]}{cents % 100:02}"
    assert read_number(text, Quantity.MONEY).value * 100 == cents


@pytest.mark.parametrize(
    ("text", "values"),
    {
        "50/30/20": [50, 30, 20], "50%, 30%, 20%": [50, 30, 20], "50,30,20": [50, 30, 20],
        "500 300 200\n": [500, 300, 200], "5 000 3 000": [5000, 3000], "5 000\t300": [5000, 300],
        "5 000; 3 000;": [5000, 3000], "$50\r\n\r\n$30\r\n": [50, 30], "5k 3k": [5000, 3000],
        "1 500 ₽ 900 ₽": [1500, 900], "$1 500 $900": [1500, 900], "$500 300 200": [500, 300, 200],
        "5,000 3,000": [5000, 3000], "50 % 30 %": [50, 30], "1,000,000": [1_000_000],
        "1 500 ₽": [1500], "[5, 3]": [5, 3], "10 000 5 000 2 500": [10_000, 5000, 2500],
        "120 000 80 500": [120_000, 80_500], "1 500": [1500], "5,000,3,000": [5000, 3000],
        "50 100 25 200 75": [50, 100, 25, 200, 75],
    }.items(),
)  # fmt: skip
def test_lists_split_as_people_mean_them(text, values):
    [entries] = list_readings(text)
    assert [read_number(entry, Quantity.COUNT).value for entry in entries] == values


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "5 000 300 200": "5 000;300;200", "500,300,200": "500;300;200", "65,35": "65;35",
        "12 500 7 300": "12 500;7 300", "2 500 1 500 900": "2 500;1 500;900",
        "10 500 300": "10;500;300",
    }.items(),
)  # fmt: skip
def test_a_list_with_two_readings_offers_each(text, meant):
    assert meant.split(";") in list_readings(text)
    assert len(list_readings(text)) > 1


def test_the_fewest_entries_can_rule_a_reading_out():
    assert list_readings("150 000 100 000", 2) == [["150 000", "100 000"]]
    assert list_readings("5000,3000", 2) == [["5000", "3000"]]
    assert list_readings("1 250 000 750 000", 2) == [["1 250 000", "750 000"]]
    assert list_readings("40 120", 2) == [["40", "120"]]


def test_a_share_may_be_a_simple_fraction():
    def read(text):
        return exact_share(at_most=1).now(text, "share", Notes())

    assert [read(text) for text in ("1/2", "¼", " 2 / 3 ")] == [0.5, 0.25, Fraction(2, 3)]
    assert {code_of(read, text) for text in ("45/55", "1/0", "1½", "1/2%")} == {"not_a_number"}
    assert code_of(read, "7/4") == "share_above_maximum"


@pytest.mark.parametrize(
    ("raw", "decimal"),
    {
        "1.91": "1.91", "2,00": "2", "1,909": "1.909", "+150": "2.5", "-110": "21/11", -200: "1.5",
        "−110": "21/11", "+1,200": "13", "7/4": "2.75", "Evens": "2", "35%": "20/7", 1.91: "1.91",
    }.items(),
)  # fmt: skip
def test_odds_in_every_notation(raw, decimal):
    assert read_odds(raw).decimal == Fraction(decimal)


def test_doubtful_and_impossible_odds():
    assert read_odds("110") == (110, False, True)
    codes = [code_of(read_odds, raw) for raw in ("1", "0/5", "100%", "+50", "7/0", "0%", "long")]
    assert codes == ["odds_too_low"] * 3 + ["american_too_small"] + ["not_odds"] * 3


def test_a_hash_survives_copying():
    assert read_hash(" 0xAB CD\r\nef\u200b01 ", 8) == "abcdef01"
    assert code_of(read_hash, "abc") == "hash_length"
    assert code_of(read_hash, "abcо" * 16) == "not_hex"


@pytest.mark.parametrize(
    ("text", "decimal"), [("(-110)", "21/11"), ("(+150)", "5/2"), ("(2.5)", "5/2")]
)
def test_brackets_around_odds_mean_nothing(text, decimal):
    assert read_odds(text).decimal == Fraction(decimal)
