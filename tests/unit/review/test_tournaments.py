"""Which prizes, field and bounties each tournament of a review is judged by."""

import pytest

from oddsmith import InputError, api
from support.asking import question
from support.histories import NAMES, Deal, as_file, write
from support.nights import (
    FOLD,
    GG_SUMMARY,
    STARS_SUMMARY,
    WINAMAX_SUMMARY,
    ggpoker,
    queens_folded,
    review,
    solved_loss,
)
from support.pasting import codes
from support.views import call_with_view


def near(loss):
    """Both solvers stop early, and a review's sooner."""
    return pytest.approx(loss, rel=0.05)


def loss_of(reply):
    return reply["decisions"][0]["loss"]


def ladder_of(text):
    (card,) = call_with_view("pushfold.review", {"text": text})["view"]["tournaments"]
    return card, api.call("icm.equity", {"stacks": [1], "payouts": card["payouts"]})["read"][
        "payouts"
    ]


def test_the_loss_is_the_solvers_with_prizes_a_field_and_bounties():
    field = {"payouts": [500, 300, 200], "players_left": 5, "average_stack": 12_000}
    reply = review([queens_folded(bounties=[10, 5, 5])], **field)
    assert loss_of(reply) == near(solved_loss(**field, bounties=[10, 5, 5]))
    assert codes(reply) == []


def test_each_tournament_has_its_own_prizes_and_units_are_never_added():
    deals = [queens_folded(number=n, tournament=3100199 + n) for n in (1, 2, 3)]
    files = [as_file(write("PokerStars", deals)), as_file(STARS_SUMMARY.format(entrants=6))]
    own = [{"id": "#3100201", "payouts": "1st €70\n2nd €30"}]
    reply = api.call("pushfold.review", {"text": files, "tournaments": own})
    assert [(t["prizes"], t["field"]) for t in reply["tournaments"]] == [
        ("summary", "whole"),
        ("own", "table"),
        ("none", None),
    ]
    expected = [solved_loss(payouts=[1035.1, 18.9]), solved_loss(payouts=[70, 30]), solved_loss()]
    assert [total["unit"] for total in reply["totals"]] == ["$", "€", "chips"]
    assert [total["loss"] for total in reply["totals"]] == near(expected)


@pytest.mark.parametrize("payouts", ["65% 35%", [65, 35]])
def test_shares_of_different_pools_are_not_added(payouts):
    deals = [queens_folded(number=n, tournament=n) for n in (1, 2)]
    assert [it["tournament"] for it in review(deals, payouts=payouts)["totals"]] == ["1", "2"]
    assert len(review(deals, payouts="$65 $35")["totals"]) == 1


@pytest.mark.parametrize("on_card", [True, False])
def test_a_card_with_payouts_keeps_the_players_left_and_the_bounties(on_card):
    field = {"players_left": 6, "total_chips": 60_000, "bounty_pool": 120}
    own = {"id": 3100200, "payouts": [100, 60, 40], **(field if on_card else {})}
    reply = review([queens_folded()], tournaments=[own], **({} if on_card else field))
    assert loss_of(reply) == near(solved_loss(payouts=[100, 60, 40], **field))


def test_a_call_on_a_satellites_bubble_is_a_blunder():
    moves = [(0, "all"), (1, FOLD), (2, 20_000)]
    deal = Deal([20_000] * 3, moves, hero=2, cards="As Kd")
    own = {"id": 3100200, "payouts": "1-5: $500"}
    reply = review([deal], tournaments=[own], players_left=6, total_chips=75_000)
    # Ace-king loses a third of the time to any two cards, and the seat was all but won.
    assert (reply["decisions"][0]["best"], loss_of(reply) > 100) == ("fold", True)


def test_a_summarys_pool_is_paid_out_as_usual_and_marked_as_assumed():
    summary = GG_SUMMARY.format(name="Evening Otter", buy_in="$9.2+$0.8", place=64)
    card, prizes = ladder_of(f"{ggpoker([queens_folded()])}\n\n{summary}")
    assert (card["name"], card["prizes"], card["entrants"]) == ("Evening Otter", "assumed", 120)
    assert prizes == api.call("icm.payouts", {"entrants": 120, "prize_pool": 1104})["payouts"]
    assert sum(prizes) == pytest.approx(1104)


def test_an_assumed_ladder_pays_hero_if_the_summary_did_and_only_then():
    hands = write("Winamax", [queens_folded()]) + "\n\n"
    assert len(ladder_of(hands + WINAMAX_SUMMARY)[1]) == 40
    unpaid = WINAMAX_SUMMARY.replace("40th", "25th").replace("You won 15€", "")
    assert len(ladder_of(hands + unpaid)[1]) == 24


def test_a_satellite_gets_its_seats_or_no_ladder():
    text = f"{write('Winamax', [queens_folded()])}\n\n{WINAMAX_SUMMARY}"
    assert ladder_of(text.replace("Noon", "Qualif. Ticket 50€"))[1] == [50] * 36
    reply = api.call("pushfold.review", {"text": text.replace("Type : normal", "Type : qualifier")})
    assert reply["decisions"][0]["unit"] == "chips"


@pytest.mark.parametrize(("old", "new"), [("$1,035.10 (98%)", "still playing"), ("  2: W", "")])
def test_a_summary_without_every_prize_gives_its_pool(old, new):
    reply = review([queens_folded()], summary=STARS_SUMMARY.format(entrants=6).replace(old, new))
    assert codes(reply) == ["review_prizes_assumed"]


def test_payouts_in_percent_take_the_cards_pool_or_the_summarys():
    own = [{"id": "3100200", "prize_pool": 300}]
    reply = review([queens_folded()], payouts="65% 35%", prize_pool=50, tournaments=own)
    assert loss_of(reply) == near(solved_loss(payouts=[195, 105]))
    running = STARS_SUMMARY.format(entrants=3).replace("$18.90 (2%)", "still playing")
    reply = review([queens_folded()], summary=running, payouts="65% 35%")
    assert loss_of(reply) == near(solved_loss(payouts=[685.1, 368.9]))


def test_one_table_of_many_is_never_taken_for_the_field():
    reply = review([queens_folded()], summary=STARS_SUMMARY.format(entrants=45))
    assert (reply["decisions"][0]["unit"], codes(reply)) == ("chips", ["review_field_unknown"])
    tables = [queens_folded(number=n, names=[f"{name}{n}" for name in NAMES]) for n in range(4)]
    assert codes(review(tables, payouts=[65, 35])) == ["review_field_unknown"]


def test_a_player_who_sits_down_came_from_another_table():
    joined = Deal([9000, 11_000, 10_000, 7000], [(0, FOLD), (1, FOLD), (2, FOLD)], 0, number=2)
    assert codes(review([queens_folded(), joined], payouts=[65, 35])) == ["review_field_unknown"]


def test_a_verdict_that_the_players_left_decide_says_so():
    """With one player to go, only a fold is right. With a few more, ace-king must call."""
    moves = [(0, "all"), (1, FOLD), (2, FOLD)]
    folds = [
        Deal([10_000] * 3, moves, hero=2, cards=cards, number=number)
        for number, cards in enumerate(["As Ad", "7c 2d"])
    ]
    summary = STARS_SUMMARY.format(entrants=45).replace("$18.90 (2%)", "still playing")
    reply = review(folds, summary=summary, payouts="1-12: $100")
    assert [(it["depends_on"], it["mistake"]) for it in reply["decisions"]] == [
        ("field", False),
        (None, False),
    ]


def test_a_knockouts_name_asks_for_its_bounties():
    request = {"text": ggpoker([queens_folded()], "Bounty Hunters $10"), "payouts": "$70 $30"}
    asked = question("pushfold.review", request)
    assert (asked.code, asked.values["name"]) == ("review_bounties_needed", "Bounty Hunters $10")
    reply = api.call("pushfold.review", request | asked.choices[0]["set"])
    assert loss_of(reply) == near(solved_loss(payouts=[70, 30]))


def test_typed_bounties_are_whole_or_the_half_that_ggpoker_shows():
    own = [{"id": 3100200, "payouts": "$70 $30", "bounty_pool": 60}]
    request = {"text": ggpoker([queens_folded()], "Bounty Hunters $10"), "tournaments": own}
    choices = question("pushfold.review", request).choices
    losses = [loss_of(api.call("pushfold.review", request | it["set"])) for it in choices]
    assert losses == near([solved_loss(payouts="$70 $30", bounty_pool=it) for it in (120, 60)])


def test_without_its_bounties_a_loose_call_is_no_mistake():
    moves = [(0, "all"), (1, FOLD), (2, 9000)]
    text = ggpoker([queens_folded(moves=moves, cards="Js 8d")], "Bounty Hunters $10")
    (decision,) = api.call("pushfold.review", {"text": text, "without_bounties": True})["decisions"]
    assert (decision["best"], decision["mistake"], decision["depends_on"]) == (
        "fold",
        False,
        "bounties",
    )


def test_the_buy_in_gives_a_fixed_bounty():
    text = write("PokerStars", [queens_folded()]).replace("$9+$1", "$6+$3+$1")
    reply = api.call("pushfold.review", {"text": text, "payouts": "$12 $6"})
    assert loss_of(reply) == near(solved_loss(payouts=[12, 6], bounties=[3] * 3, bounty_paid=1))


def test_ggpokers_pool_holds_its_bounties():
    summary = GG_SUMMARY.format(name="Bounty Hunters $10", buy_in="$4.6+$0.8+$4.6", place=64)
    deal = queens_folded(stacks=[20_000] * 3)
    card, prizes = ladder_of(f"{ggpoker([deal], 'Bounty Hunters $10')}\n\n{summary}")
    assert (card["bounties"], sum(prizes)) == ("buy_in", pytest.approx(120 * 4.6))


def test_one_field_for_several_tournaments_earns_a_warning():
    deals = [queens_folded(number=n, tournament=n) for n in (1, 2)]
    shared = {"payouts": [65, 35], "total_chips": 30_000}
    assert "review_field_shared" in codes(review(deals, **shared))
    own = [{"id": 2, "total_chips": 45_000}]
    assert "review_field_shared" not in codes(review(deals, **shared, tournaments=own))


def test_figures_that_do_not_fit():
    reply = review([queens_folded()], payouts=[65, 35], players_left=2, average_stack=100)
    assert reply["skipped"] == [{"hand": "1", "code": "review_field_misfit"}]
    with pytest.raises(InputError) as refused:
        review([queens_folded()], tournaments=[{"id": 3100200, "payouts": "90% 60%"}])
    assert (refused.value.field, refused.value.row) == ("tournaments", 1)
