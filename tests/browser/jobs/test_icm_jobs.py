"""Whole jobs on the single file, from a blank start. The players are made up."""

from fractions import Fraction

from playwright.sync_api import expect

from sitebuild.tools import SINGLE_FILE
from support.app import PHONE
from twins import icm as slow


def test_agree_a_five_way_deal_with_500_left_to_play_for(visit):
    names, stacks = ["Otter", "Wren", "Fox", "Owl", "Jay"], [410, 295, 180, 75, 40]
    app = visit(SINGLE_FILE.as_uri(), width=PHONE, offline=True).open()
    app.go_to("icm.deal").type(
        stacks="\n".join(f"{name} {chips}k" for name, chips in zip(names, stacks, strict=True)),
        payouts="€4,200 €2,800 €1,900 €1,300 €950",
        set_aside="500",
        step="10",
    )
    exact = slow.equities(stacks, [3700, 2800, 1900, 1300, 950])
    shares = slow.largest_remainder(exact, stacks, Fraction(10))
    assert f"takes €{int(shares[0]):,} of €10,650" in app.headline
    app.press("icm.deal.copy")
    expect(app.page.get_by_role("button", name="Copied")).to_be_visible()
    assert app.clipboard().splitlines() == [
        "Deal by ICM",
        *(f"{name}: €{int(share):,}" for name, share in zip(names, shares, strict=True)),
        "Total: €10,650",
        "Left for the winner: €500",
    ]


def test_decide_on_a_call_on_the_bubble_of_a_180_player_tournament(visit):
    app = visit(SINGLE_FILE.as_uri(), width=PHONE, offline=True).open()
    app.go_to("icm.call").type(
        stacks="Otter 21000\nWren 4000\nFox 12000\nMe 7000\nOwl 9000\nJay 8000"
    )
    percentages = [30, 20, 11.4, 7.4, 5.8, 4.3, 3, 2.2, 1.5] + [0.95] * 9 + [0.65] * 9
    app.type(payouts="\n".join(f"{share}%" for share in percentages))
    app.type(prize_pool="1800", players_left="28", total_chips="270,000")
    app.settled().choose(hero="Me", villain="Otter", big_blind_player="Me")
    app.choose(unlisted="equal", against="equity")
    app.type(small_blind="300", big_blind="600", ante="50", equity="48")

    prizes, others = [18 * share for share in percentages], [9500] * 22
    fold = slow.equity_by_polynomial([22150, 3950, 11650, 6350, 8950, 7950, *others], prizes, 3)
    win = slow.equity_by_polynomial([14000, 3950, 11650, 14500, 8950, 7950, *others], prizes, 3)
    assert fold / win > 0.48 > 6350 / 14500
    assert app.headline == f"Fold. You need {fold / win:.1%} equity to call, and have 48.0%."
    assert app.table("icm-call")[:3] == [
        ["Fold", "6,350", f"{fold:.2f}"],
        ["Call and win", "14,500", f"{win:.2f}"],
        ["Call and lose", "0", "0.00"],
    ]
    assert "22 unlisted players are assumed" in app.answer
