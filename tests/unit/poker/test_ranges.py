"""Ranges, read and written. Expected hands are spelled out one by one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsmith import InputError, api
from oddsmith.api.notes import Notes
from oddsmith.api.ranges import hand_range
from oddsmith.poker.cards import HANDS, share
from oddsmith.poker.equity import showdowns
from oddsmith.poker.ranges import RANKING, best, short_range, write_range
from oddsmith.reading.ranges import read_hand
from support.asking import question


def weights_of(text):
    return hand_range(may_be_empty=True).now(text, "range", Notes())


def offered(text):
    """The ranges that the choices lead to, as the reply writes them."""
    request = {"stacks": [2, 1], "payouts": [1], "hero": 1, "villain": 2, "villain_range": text}
    choices = question("icm.call", request).choices
    return [
        held(api.call("icm.call", request | it["set"])["read"]["villain_range"]) for it in choices
    ]


def held(text):
    return {h: w for h, w in zip(HANDS, weights_of(text), strict=True) if w}


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("JJ+,AQs+,KTo+", "AA KK QQ JJ AKs AQs KQo KJo KTo"),
        ("77-44", "77 66 55 44"),
        ("44 – 77", "77 66 55 44"),
        ("A5s-A2s; AK", "A5s A4s A3s A2s AKs AKo"),
        ("AQ+", "AKs AKo AQs AQo"),
        ("T9s-76s", "T9s 98s 87s 76s"),
        ("AA+ AKs+", "AA AKs"),
        ("4x", "43s 43o 42s 42o"),
        ("5xs-4xs", "54s 53s 52s 43s 42s"),
        ("a10s, kqO", "ATs KQo"),
        ("1010, 109s", "TT T9s"),
        ("КК+, АКо", "AA KK AKo"),
        ("2As", "A2s"),
        ("1.4%, QQ+", "AA KK QQ"),
        ("1,4% QQ+", "AA KK QQ"),
        ("1.4%", "AA KK QQ"),
        ("22, 2.3%", "AA KK QQ JJ TT 22"),
        ("0%", ""),
    ],
)
def test_notations(text, hands):
    assert held(text) == dict.fromkeys(hands.split(), 1)


@pytest.mark.parametrize(
    ("text", "combos"),
    [
        ("Any two", 1326),
        ("100%", 1326),
        ("100.0%, Any two", 1326),
        ("Ax+", 12 * 16),
        ("Tx+", (12 + 11 + 10 + 9 + 8) * 16),
        ("22+ 2x+", 1326),
        ("22+,A2s+,KTo+", 78 + 48 + 36),
    ],
)
def test_widths(text, combos):
    assert share(weights_of(text)) == pytest.approx(combos / 1326)


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("AA,AQs:0.75", {"AA": 1, "AQs": 0.75}),
        ("AQs:0,75, AA", {"AA": 1, "AQs": 0.75}),
        ("AQs:0,75s", {"75s": 1}),
        ("KK+:50%", {"AA": 0.5, "KK": 0.5}),
        ("AA,[50]AKo,AQs[/50],22", {"AA": 1, "AKo": 0.5, "AQs": 0.5, "22": 1}),
        ("KK+, KK:.25", {"AA": 1, "KK": 0.25}),
    ],
)
def test_weights(text, weights):
    assert held(text) == weights


@pytest.mark.parametrize(
    "term",
    [
        "AZs",
        "AAs",
        "A",
        "AKs++",
        "A5s-A2o",
        "A5s-K2s",
        "AA-A2",
        "77-44+",
        "AsAs",
        "101%",
        "AA:50",
        "[50]",
        "[/50]",
        "[",
        "15",
        "AA:",
    ],
)
def test_a_typo_is_named(term):
    with pytest.raises(InputError) as refusal:
        weights_of(f"22+, {term}")
    assert refusal.value.values["text"] == term


def test_the_best_share_is_nested_and_within_half_a_hand():
    assert sorted(RANKING) == list(range(169))
    for percent in range(1, 101):
        wider, narrower = best(percent / 100), best((percent - 1) / 100)
        assert abs(share(wider) - percent / 100) <= 6.01 / 1326
        assert all(a >= b for a, b in zip(wider, narrower, strict=True))


@given(st.lists(st.sampled_from([0, 1, 1, 1, 0.5, 0.125]), min_size=169, max_size=169))
def test_what_is_written_reads_back(weights):
    assert list(weights_of(write_range(weights))) == weights
    assert list(weights_of(short_range(weights))) == weights


def test_a_leading_width_that_disagrees_is_asked_about():
    assert held("0.5%, AA") == {"AA": 1}
    assert offered("3%, 22") == [{"22": 1}, held("3%") | {"22": 1}]


def test_a_hand_with_its_suits_is_one_combination():
    assert held("AsKh, KhAs, 7c7d 7c7h Q♥J♥") == pytest.approx(
        {"AKo": 1 / 12, "77": 2 / 6, "QJs": 1 / 4}
    )
    assert held("AKs, AsKs:0") == {"AKs": 0.75}


def test_written_forms():
    weights = weights_of("QQ+ 55-33 A5s-A4s KQo:0.5")
    assert write_range(weights) == "AA,A5s,A4s,KK,KQo:0.5,QQ,55,44,33"
    assert short_range(weights) == "QQ+, 55-33, A5s-A4s, KQo:0.5"


@pytest.mark.parametrize(
    ("text", "hand"), [("ajs", "AJs"), ("[9h Ac]", "A9o"), ("10♠10♦", "TT"), ("77", "77")]
)
def test_one_hand(text, hand):
    assert HANDS[read_hand(text)] == hand


@pytest.mark.parametrize(
    ("text", "code"), [("AK", "suited_or_offsuit"), ("3x", "not_a_hand"), ("77+", "not_a_hand")]
)
def test_one_hand_is_never_guessed(text, code):
    with pytest.raises(InputError) as refusal:
        read_hand(text)
    assert refusal.value.code == code


def test_the_ranking_is_by_exact_equity_against_a_random_hand():
    equities = [showdown.equity for showdown in showdowns([1] * 169)]
    assert [HANDS[hand] for hand in RANKING] == sorted(
        HANDS, key=lambda name: -equities[HANDS.index(name)]
    )


def test_a_plus_after_connectors_is_asked_about():
    assert offered("T9s+") == [{"T9s": 1}, dict.fromkeys(["AKs", "KQs", "QJs", "JTs", "T9s"], 1)]
