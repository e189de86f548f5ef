"""Call or fold with cards: against one range, and against two."""

import random

import pytest

from oddsmith import InputError, api
from oddsmith.poker.cards import INDEX
from support.views import call_with_view
from twins import icm as slow

PRIZES = [50, 30, 20]
SPOT = {
    "stacks": [2000, 5000, 3000, 1200],
    "payouts": PRIZES,
    "hero": 3,
    "villain": 1,
    "small_blind": 100,
    "small_blind_player": "before_big_blind",
    "big_blind": 200,
    "big_blind_player": 3,
}


def worth(stacks):
    return float(slow.equities(stacks, PRIZES)[2])


def test_a_tie_splits_the_pot():
    """Aces against aces tie on 95.65% of boards, and each wins 2.17%."""
    reply = api.call("icm.call", SPOT | {"hand": "AsAh", "villain_range": "AA"})
    win, lose = worth([0, 4900, 5100, 1200]), worth([4100, 4900, 1000, 1200])
    call = 0.956516 * worth([2050, 4900, 3050, 1200]) + 0.021742 * (win + lose)
    assert reply["equity"] == pytest.approx(0.5)
    assert reply["money"]["call"] == pytest.approx(call, abs=1e-4)
    assert reply["money"]["fold"] == pytest.approx(worth([2300, 4900, 2800, 1200]))


def test_the_calling_range_holds_the_hands_that_gain():
    reply = call_with_view("icm.call", SPOT | {"villain_range": "QQ+"})
    assert (reply["calling_range"], reply["equity"], reply["money"]["best"]) == ("AA", None, None)
    kings = api.call("icm.call", SPOT | {"villain_range": "QQ+", "hand": "KK"})
    assert kings["money"]["gain"] == reply["hand_gains"][INDEX["KK"]] < 0 < kings["chips"]["gain"]
    assert reply["risk_premium"] == pytest.approx(reply["money"]["required_equity"] - 1800 / 4100)
    seats = [(it["position"], it["big_blinds"], it["put_in"]) for it in reply["view"]["seats"]]
    assert seats == [("CO", 6, 0), ("BTN", 10, 2000), ("SB", 25, 100), ("BB", 15, 200)]


def test_limpers_leave_their_chips():
    chips = api.call("icm.call", SPOT | {"folded_bets": {"4": 200, "2": 200}})["chips"]
    assert (chips["fold"], chips["win"]) == (2800, 5400)


@pytest.mark.slow
def test_a_pot_of_three_agrees_with_dealing_it_out():
    evaluate = pytest.importorskip("phevaluator").evaluate_cards
    request = {"third_player": 4, "hand": "JJ", "villain_range": "AK", "third_range": "99-77"}
    money = api.call("icm.call", SPOT | request | {"bounties": [0, 0, 0, 10], "prize_pool": 100})[
        "money"
    ]
    deck = [
        rank + suit
        for rank in "AKQJT98765432"
        for suit in "cdhs"
        if rank + suit not in ("Jc", "Jd")
    ]
    rng, deals, endings = random.Random(1), 20_000, {"call": {}, "fold": {}}
    for _ in range(deals):
        pair = rng.choice("987")
        hands = {2: ["Jc", "Jd"], 0: [rank + rng.choice("cdhs") for rank in "AK"]}
        hands[3] = [pair + suit for suit in rng.sample("cdhs", 2)]
        board = [card for card in rng.sample(deck, 9) if card not in hands[0] + hands[3]][:5]
        rank = {player: evaluate(*cards, *board) for player, cards in hands.items()}
        for action, stacks, pots in [
            ("call", [0, 4900, 1000, 0], [(3700, (0, 2, 3)), (1600, (0, 2))]),
            ("fold", [800, 4900, 2800, 0], [(2700, (0, 3))]),
        ]:
            main = min(pots[0][1], key=rank.get)
            for chips, able in pots:
                stacks[min(able, key=rank.get)] += chips  # a tie is too rare here to matter
            ending = (*stacks, main)
            endings[action][ending] = endings[action].get(ending, 0) + 1
    for action, counts in endings.items():
        total = 0
        for (*stacks, main), count in counts.items():
            cash = 5 * (not stacks[3])
            total += count * (worth(stacks) + cash * (main == 2) + stacks[2] / 11200 * (10 - cash))
        assert money[action] == pytest.approx(total / deals, abs=0.35)


def test_of_two_who_go_out_together_the_larger_stack_finishes_higher():
    """With deuces against aces and kings, hero mostly goes out beside the kings."""
    request = {"payouts": [100, 40, 0], "hero": 1, "villain": 2, "third_player": 3, "hand": "22"}
    request |= {"villain_range": "AA", "third_range": "KK"}
    larger, smaller = (
        api.call("icm.call", request | {"stacks": [chips, 9000, 1000]})["money"]["lose"]
        for chips in (1001, 999)
    )
    assert larger - smaller == pytest.approx(40 * 0.67 / 0.85, abs=2)


@pytest.mark.parametrize(("hand", "villain", "third"), [("AA", "KK", "QQ"), ("JTs", "AA", "AA")])
def test_narrow_ranges_in_a_pot_of_three_agree_with_another_evaluator(hand, villain, third):
    evaluate = pytest.importorskip("phevaluator").evaluate_cards
    request = {"third_player": 4, "hand": hand, "villain_range": villain, "third_range": third}
    reply, rng, won = api.call("icm.call", SPOT | request), random.Random(2), []
    own = [hand[0] + "c", hand[1] + ("c" if hand[2:] else "d")]
    deck = [rank + suit for rank in "AKQJT98765432" for suit in "cdhs" if rank + suit not in own]
    for _ in range(20_000):
        second = rng.sample([villain[0] + suit for suit in "cdhs"], 2)
        last = rng.sample([third[0] + it for it in "cdhs" if third[0] + it not in second], 2)
        board = [card for card in rng.sample(deck, 9) if card not in second + last][:5]
        ranks = [evaluate(*cards, *board) for cards in (own, second, last)]
        won.append((ranks[0] == min(ranks)) / ranks.count(min(ranks)))
    assert reply["equity"] == pytest.approx(sum(won) / len(won), abs=0.01)
    assert not reply["warnings"]


def test_a_blind_that_is_all_in_holds_any_two_cards():
    spot = SPOT | {"stacks": [2000, 100, 3000, 1200], "hand": "AQs", "villain_range": "20%"}
    named = api.call("icm.call", spot | {"third_player": 2, "third_range": "any two"})
    assert api.call("icm.call", spot)["money"] == named["money"]


@pytest.mark.parametrize(
    ("sent", "field", "code"),
    [
        ({"equity": 0.5, "villain_range": "AA"}, "equity", "only_one"),
        ({"villain_range": "22+ AZs"}, "villain_range", "not_in_a_range"),
        ({"villain_range": "0%"}, "villain_range", "empty_range"),
        ({"third_player": 4, "equity": 0.5}, "villain_range", "ranges_needed"),
        ({"third_player": 4, "villain_range": "AA"}, "third_range", "ranges_needed"),
        ({"third_range": "AA"}, "third_player", "poster_needed"),
        ({"third_player": 1}, "third_player", "same_player"),
        ({"folded_bets": {"3": 400}}, "folded_bets", "dead_chips_in_hand"),
        ({"villain": None}, "villain", "required"),
    ],
)
def test_refusals(sent, field, code):
    with pytest.raises(InputError) as refused:
        api.call("icm.call", SPOT | sent)
    assert (refused.value.field, refused.value.code) == (field, code)
