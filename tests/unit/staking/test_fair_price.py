"""`staking.fair_price` as a caller sees it."""

import pytest

from oddsmith import InputError, api
from support.asking import assert_asks
from support.pasting import codes
from support.views import call_with_view


def fair_price(line, **more):
    return call_with_view("staking.fair_price", {"line": line, **more})


@pytest.mark.parametrize(
    "line",
    [
        "1.8 2.1",
        "1,80  2,10",
        "1,8; 2,1",
        "1,8, 2,1",
        "1.8,2.1",
        "1.8/2.1",
        " 1.8\r\n2.1\r\n",
        "1.8\t2.1",
        "[1.8, 2.1]",
        "-125 +110",
        "−125\u00a0+110",
        "-125/+110",
        "- 125 + 110",
        "4/5 11/10",
        "4/5 / 11/10",
        "4 to 5, 11 to 10",
        "@1.8 @ 2.1",
        ["4/5", 2.1],
    ],
)
def test_a_line_is_read_as_people_write_it(line):
    assert fair_price(line, method="proportional")["fair_chances"] == pytest.approx(
        [7 / 13, 6 / 13]
    )


@pytest.mark.parametrize("method", ["power", "proportional", "shin", "additive", "worst"])
def test_an_even_line_is_exactly_even(method):
    reply = fair_price("-110 -110", odds="evens", method=method, outcome=2)
    assert (reply["win_probability"], reply["edge"]) == (0.5, 0)
    assert reply["margin"] == pytest.approx(1 / 21)


@pytest.mark.parametrize(
    ("line", "more", "refusal"),
    [
        pytest.param("2 " * 6000, {}, ("line", "line_too_long", None), id="long"),
        ("7/4", {}, ("line", "too_few", None)),
        ("2.10 3.80", {}, ("line", "line_lacks_outcome", None)),
        ("1.8 draw 2.1", {}, ("line", "not_odds", 2)),
        ("1.8 2.1", {"push_is": "refund"}, ("push_probability", "push_needs_chance", None)),
        ("2 4 4", {"push_probability": 0.2}, ("push_probability", "push_given_twice", None)),
        ("2 4 4", {"push_is": "refund", "outcome": 2}, ("outcome", "push_is_outcome", None)),
        (None, {"legs": "2 2; 2.1 3.8"}, ("legs", "line_lacks_outcome", 2)),
        (
            None,
            {"legs": "2 2; 2 2", "push_is": "refund"},
            ("push_is", "parlay_without_pushes", None),
        ),
        ("1.8 2.1", {"outcome": 3}, ("outcome", "outcome_not_in_line", None)),
    ],
)
def test_a_faulty_line_is_refused(line, more, refusal):
    with pytest.raises(InputError) as error:
        fair_price(line, **more)
    assert (error.value.field, error.value.code, error.value.row) == refusal


def test_a_high_margin_and_a_rare_edge_earn_a_warning():
    assert codes(fair_price("1.7 1.8")) == ["line_margin_high"]
    assert codes(fair_price("1.95 1.95", odds=3.9)) == ["edge_rare"]
    assert codes(fair_price("2.00 3.60 4.20", odds=4.6, outcome=3)) == []


@pytest.mark.parametrize(
    ("line", "odds", "edge"),
    [("2.02 2.02", 2.1, 0.05), ("2 4 4", 4.2, 0.05), ("2 4 4", 4.2, 1.1), ("2 2", "110", 0.05)],
)
def test_a_doubtful_line_or_price_is_asked_about(line, odds, edge):
    request = {"line": line, "odds": odds}
    assert_asks("staking.fair_price", request, lambda r: r["edge"] == pytest.approx(edge))


def test_an_unsigned_price_in_an_american_line_is_american():
    reply = api.call("staking.fair_price", {"line": "-125 113", "odds": 2})
    assert reply["margin"] == pytest.approx(125 / 225 + 100 / 213 - 1)
    assert fair_price("-110 -110", odds="110")["edge"] == pytest.approx(0.05)
    assert fair_price("100 300 300")["fair_chances"] == [0.5, 0.25, 0.25]
    assert fair_price("1.25 5.25 105")["fair_chances"][2] == pytest.approx(1 / 105)


@pytest.mark.parametrize(
    ("kind", "on_draw", "fair"),
    [("refund", 0, 1.5), ("half_won", 0.35, 1.4), ("half_lost", -0.5, 1.75)],
)
def test_a_three_way_line_gives_the_chance_of_the_push(kind, on_draw, fair):
    reply = fair_price("1.9 3.8 3.8", odds=1.7, push_is=kind, method="proportional")
    assert [reply["win_probability"], reply["push_probability"]] == pytest.approx([0.5, 0.25])
    assert reply["edge"] == pytest.approx(0.5 * 0.7 + 0.25 * on_draw - 0.25)
    assert reply["fair_odds"] == pytest.approx(fair) and reply["view"]["carry"] is None


def test_a_push_thins_the_edge_over_a_line_on_the_same_handicap():
    reply = fair_price("1.95 1.95", odds=2.1, push_probability="26%")
    assert [reply["edge"], reply["kelly_fraction"]] == pytest.approx([0.05 * 0.74, 0.05 / 1.1])


@pytest.mark.parametrize("field", ["legs", "line"])
@pytest.mark.parametrize(
    "text",
    [
        "-125/+105, -150/+130",
        "-125/+105,-150/+130",
        "−125/105; −150/130",
        "-125 / +105\n-150 / +130\n",
        "1.8/2.05, 1.6666667/2.3",
        "1,8/2,05, 1,6666667/2,3",
    ],
)
def test_a_boosted_parlay(field, text):
    request = {field: text, "odds": "+200", "boost": "25%", "method": "proportional"}
    reply = api.call("staking.fair_price", request)
    chance = 2.05 / (1.8 + 2.05) * 2.3 / (5 / 3 + 2.3)
    assert [reply["edge"], reply["fair_odds"]] == pytest.approx(
        [3.5 * chance - 1, 1 / chance], 1e-6
    )
    assert codes(reply) == ["legs_independent"]


def test_without_a_price_there_are_fair_odds_and_no_edge():
    reply = api.call(
        "staking.fair_price", {"legs": [{"line": "2 4 4", "outcome": 3}, {"line": "2 2"}]}
    )
    assert (reply["fair_odds"], reply["edge"], reply["stake"]) == (8, None, None)


@pytest.mark.parametrize("field", ["line", "legs"])
@pytest.mark.parametrize(
    "legs",
    [
        "-125 +105, -150 +130",
        "-125/+105 -150/+130",
        "1,8 2,05; 1,66667 2,3",
        "1.8/2.05 1.66667/2.3",
    ],
)
def test_legs_are_never_taken_for_one_market(field, legs):
    reply = api.call("staking.fair_price", {field: legs, "method": "proportional"})
    assert reply["win_probability"] == pytest.approx(2.05 / 3.85 * 2.3 / (2.3 + 5 / 3), abs=1e-6)


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ({"line": "1.8 2.05 1.667 2.3"}, "line_is_several"),
        ({"line": "2.5 1.91 1.95"}, "line_is_several"),  # with the total's own number
        ({"line": "1.30 1.33 1.80"}, "line_is_several"),  # double chances
        ({"line": "1.8 2.1", "odds": "1.85/2.05"}, "not_odds"),
        ({"line": "52¢ 50¢", "odds": "48"}, "which_odds"),
    ],
)
def test_prices_that_cannot_be_what_they_seem_get_no_answer(more, code):
    with pytest.raises(InputError) as error:
        api.call("staking.fair_price", more)
    assert error.value.code == code
