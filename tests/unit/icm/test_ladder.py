"""The payout generator, against its promises and against published ladders."""

from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsmith import InputError, api
from oddsmith.icm.ladder import ladder


def payouts(entrants, prize_pool, **more):
    return api.call("icm.payouts", {"entrants": entrants, "prize_pool": prize_pool} | more)[
        "payouts"
    ]


@given(st.integers(2, 100_000), st.integers(50, 10**6), st.data())
def test_prizes_are_round_never_rise_and_add_up(entrants, cents_each, data):
    pool = Fraction(entrants * cents_each, 100)
    paid = data.draw(st.none() | st.integers(1, min(entrants, 5000)))
    step = data.draw(st.sampled_from([None, Fraction(1, 4), Fraction(5), Fraction(20)]))
    least = data.draw(st.none() | st.integers(1, 3 * cents_each).map(lambda n: Fraction(n, 100)))
    lowest = -(-(least or step or 0) // step) * step if step else least or 0
    if lowest * (paid or 1) > pool:
        with pytest.raises(InputError, match="does not cover"):
            ladder(entrants, pool, paid, least, step)
        return
    prizes = ladder(entrants, pool, paid, least, step)
    tiers = list(dict.fromkeys(prizes))
    assert (sum(prizes), tiers) == (pool, sorted(tiers, reverse=True))
    assert len(prizes) == (paid or len(prizes)) <= entrants
    assert not any(prize % (step or Fraction(1, 100)) for prize in tiers[1:])
    assert prizes[-1] == lowest if least and len(prizes) > 1 else prizes[-1] > 0


# Shares of the pool in percent, by place. The World Series' are from press reports, the Sunday
# Million's from PokerStars' blog, and the small fields' from vegaspoker247.com's table.
@pytest.mark.parametrize(
    ("entrants", "paid", "published"),
    [
        (9, 3, {1: 50, 2: 30, 3: 20}),
        (28, 5, {1: 40, 2: 24, 3: 16, 4: 12, 5: 8}),
        (60, 9, {1: 30, 2: 20, 3: 12, 4: 10, 5: 8, 6: 6.5}),
        (7221, 1084, {1: 12.0, 9: 1.47, 10: 1.22, 1084: 0.0221}),  # Main Event 2017
        (7819, 1170, {561: 0.03, 1039: 0.021}),  # a Sunday Million of 2014
        (93_016, None, {1: 8.11, 2: 5.55}),  # its anniversary in 2020
    ],
)
def test_the_shape_is_near_published_ladders(entrants, paid, published):
    prizes = payouts(entrants, 100 * entrants)
    assert len(prizes) == pytest.approx(paid or 0.15 * entrants, rel=0.005)
    shares = {place: prizes[min(place, len(prizes)) - 1] / entrants for place in published}
    assert shares == pytest.approx(published, rel=0.3)


def test_a_club_night_in_banknotes():
    prizes = payouts(23, "$1,155", paid=5, min_cash=60, step=20)
    assert (len(prizes), prizes[-1], sum(prizes)) == (5, 60, 1155)
    assert [prize % 20 for prize in prizes] == [15, 0, 0, 0, 0]


def test_cents_add_up_as_written():
    assert sum(Decimal(str(prize)) for prize in payouts(180, "40.95")) == Decimal("40.95")


@pytest.mark.parametrize(
    ("more", "field"),
    [({"paid": 11}, "paid"), ({"paid": 3, "min_cash": 40}, "min_cash"), ({"step": 101}, "step")],
)
def test_what_the_pool_cannot_pay_is_refused(more, field):
    with pytest.raises(InputError) as refused:
        payouts(10, 100, **more)
    assert refused.value.field == field
