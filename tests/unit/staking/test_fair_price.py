"""`staking.fair_price` as a caller sees it."""

import pytest

from oddsmith import InputError, api
from support.pasting import codes


def fair_price(line, **more):
    return api.call("staking.fair_price", {"line": line, "odds": 2.1, **more})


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
    assert codes(reply) == ["bet_has_no_edge"]


@pytest.mark.parametrize(
    ("line", "more", "refusal"),
    [
        pytest.param("2 " * 6000, {}, ("line", "line_too_long", None), id="long"),
        ("7/4", {}, ("line", "too_few", None)),
        ("2.10 3.80", {}, ("line", "line_lacks_outcome", None)),
        ("1.8 draw 2.1", {}, ("line", "not_odds", 2)),
        ("1.8 2.1", {"outcome": 3}, ("outcome", "outcome_not_in_line", None)),
    ],
)
def test_a_faulty_line_is_refused(line, more, refusal):
    with pytest.raises(InputError) as error:
        fair_price(line, **more)
    assert (error.value.field, error.value.code, error.value.row) == refusal


@pytest.mark.parametrize(
    ("line", "code"), [("2.02 2.0", "line_without_margin"), ("1.7 1.8", "line_margin_high")]
)
def test_an_unusual_line_earns_a_warning(line, code):
    assert code in codes(fair_price(line))


def test_an_unsigned_price_in_an_american_line_is_american():
    reply = api.call("staking.fair_price", {"line": "-125 113", "odds": 2})
    assert reply["margin"] == pytest.approx(125 / 225 + 100 / 213 - 1)
