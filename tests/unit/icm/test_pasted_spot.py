"""A pasted hand sets up Call or fold by itself, or says why it cannot."""

import pytest

from oddsmith import InputError, api
from support.four_handed import stars_hand
from support.views import call_with_view

HERON_IN = "Heron: raises 24450 to 24950 and is all-in"
WREN_IN = "Wren: raises 4450 to 4950 and is all-in"
RANGES = {"villain_range": "30%", "third_range": "10%"}


def call(text, **more):
    return api.call("icm.call", {"stacks": text, "payouts": [500, 300, 200]} | more)


def carry(text):
    return call_with_view("icm.read", {"stacks": text})["view"]["carry"]


def test_a_limper_leaves_dead_chips_and_the_bounties_count():
    text = stars_hand("Wren: calls 500", HERON_IN, "Fox: folds", bounty="$30")
    typed = {"hero": 3, "villain": 1, "small_blind": 250, "small_blind_player": 2, "ante": 50}
    typed |= {"big_blind": 500, "big_blind_player": 3, "folded_bets": {4: 500}}
    typed |= {"bounties": [30] * 4, "hand": "AKs", "villain_range": "20%"}
    reply = call(text, villain_range="20%")
    assert reply["money"] == call([25000, 20000, 10000, 5000], **typed)["money"]
    assert (reply["chips"]["fold"], reply["chips"]["win"]) == (9450, 20850)
    assert {"one_table_only", "players_behind"} <= {it["code"] for it in reply["warnings"]}
    assert carry(text) == {
        "small_blind": "250",
        "small_blind_player": "Fox",
        "ante": "50",
        "ante_from": "everyone",
        "big_blind": "500",
        "big_blind_player": "Otter",
        "hero": "Otter",
        "hand": "AhKh",
        "villain": "Heron",
        "folded_bets": {"Wren": "500"},
        "line": [
            {"player": "Wren", "move": "call"},
            {"player": "Heron", "move": "all_in"},
            {"player": "Fox", "move": "fold"},
        ],
    }


def test_hero_raised_and_faces_a_shove():
    actions = ["Wren: raises 500 to 1000", "Heron: raises 23950 to 24950 and is all-in"]
    reply = call(stars_hand(*actions, "Fox: folds", "Otter: folds", hero="Wren"))
    assert (reply["to_call"], reply["chips"]["fold"], reply["chips"]["win"]) == (3950, 3950, 10850)


@pytest.mark.parametrize("bet", ["Heron: raises 11500 to 12000", "Heron: raises 9000 to 9500"])
def test_a_raise_of_nearly_all_of_heros_chips_is_an_all_in(bet):
    assert call(stars_hand("Wren: folds", bet, "Fox: folds"))["to_call"] == 9450


def test_a_player_who_called_all_in_is_in_the_pot():
    text = stars_hand(WREN_IN, "Heron: calls 2950 and is all-in", "Fox: folds", Heron=3000)
    reply = call(text, **RANGES)
    assert (reply["to_call"], reply["chips"]["win"]) == (4450, 18300)
    assert carry(text)["third_player"] == "Heron"


@pytest.mark.parametrize(
    ("actions", "hero", "code"),
    [
        (["Wren: folds", HERON_IN], "Wren", "hero_folded"),
        ([WREN_IN, "Heron: folds"], "Wren", "hero_moved_in"),
        (["Wren: folds", "Heron: raises 500 to 1000", "Fox: folds"], "Otter", "no_all_in"),
        ([WREN_IN, "Heron: calls 4950", "Fox: folds"], "Otter", "caller_has_chips"),
        ([WREN_IN, "Heron: folds", "Fox: folds"], None, "hand_has_no_hero"),
        (
            [
                WREN_IN,
                "Heron: raises 20000 to 24950 and is all-in",
                "Fox: calls 19700 and is all-in",
            ],
            "Otter",
            "too_many_all_in",
        ),
    ],
)
def test_a_hand_without_a_call_says_why_and_carries_no_all_in_player(actions, hero, code):
    text = stars_hand(*actions, hero=hero)
    with pytest.raises(InputError) as refused:
        call(text)
    assert refused.value.code == code
    assert "villain" not in carry(text)
    assert carry(text)["big_blind"] == "500"


def test_a_hero_whom_the_blind_put_all_in_had_no_decision():
    with pytest.raises(InputError, match="no decision"):
        call(stars_hand("Wren: folds", HERON_IN, "Fox: folds", Otter=550))


@pytest.mark.parametrize(
    ("raiser", "actions"),
    [
        ("Heron", ["Heron: raises 500 to 1000", "Fox: folds"]),
        ("Fox", ["Heron: folds", "Fox: raises 500 to 1000"]),
    ],
)
def test_a_small_raise_that_covers_hero_is_an_all_in_to_call(raiser, actions):
    carried = carry(stars_hand("Wren: folds", *actions, Otter=1050))
    assert carried["villain"] == raiser
    assert {"player": raiser, "move": "raise", "to": 2} in carried["line"]


def test_another_player_as_hero_gets_neither_the_cards_nor_the_bet_of_the_first():
    actions = ["Wren: raises 500 to 1000", "Heron: raises 23950 to 24950 and is all-in"]
    text = stars_hand(*actions, "Fox: folds", "Otter: folds", hero="Wren")
    reply = call(text, hero="Otter", villain_range="20%")
    # Otter has posted 550. A win doubles 10,000, and takes Wren's 1,050 and Fox's 300.
    assert (reply["to_call"], reply["chips"]["fold"], reply["chips"]["win"]) == (9450, 9450, 21350)
    assert (reply["equity"], reply["money"]["best"]) == (None, None)


def test_the_hand_fills_in_the_rest_whoever_is_named():
    text = stars_hand("Wren: calls 500", HERON_IN, "Fox: folds")
    assert call(text, villain="Heron")["chips"] == call(text)["chips"]
    # Against Fox the limp is gone: a win doubles 10,000, and takes two antes of 50.
    assert call(text, villain="Fox")["chips"]["win"] == 20_100


@pytest.mark.parametrize("tool", ["icm.call", "pushfold.solve"])
def test_one_blind_typed_over_a_hand_does_not_mix_two_levels_in_silence(tool):
    request = {"stacks": stars_hand("Wren: folds", HERON_IN, "Fox: folds"), "payouts": [65, 35]}
    with pytest.raises(InputError, match="give all three"):
        api.call(tool, request | {"big_blind": 1000})
    assert api.call(tool, request | {"small_blind": 500, "big_blind": 1000, "ante": 100})


def test_a_straddled_hand_is_not_solved_without_its_straddle():
    text = stars_hand().replace("*** HOLE", "Wren: posts straddle 1000\n*** HOLE")
    with pytest.raises(InputError) as refused:
        api.call("pushfold.solve", {"stacks": text})
    assert refused.value.code == "further_blinds"
    cautions = call_with_view("icm.read", {"stacks": text})["view"]["cautions"]
    assert [it["code"] for it in cautions["no_solve"]] == ["further_blinds"]


def test_a_short_big_blind_who_paid_the_ante_first_is_not_priced_as_another_pot():
    text = stars_hand(WREN_IN, hero="Heron", Otter=700)
    text = "\n".join(line for line in text.split("\n") if "the ante" not in line)
    text = text.replace("Fox: posts", "Otter: posts the ante 500\nFox: posts")
    text = text.replace("big blind 500", "big blind 200 and is all-in")
    text = text.replace("4450 to 4950", "4500 to 5000")
    with pytest.raises(InputError) as refused:
        call(text, **RANGES)
    assert (refused.value.field, refused.value.code) == ("ante", "antes_differ")
    assert call(text, ante=500, **RANGES)["to_call"] == 5000
