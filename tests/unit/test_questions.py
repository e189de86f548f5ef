import pytest

from oddsmith import InputError, api
from support.asking import outcomes, question

RISK = {"win_rate": 2, "std_dev": 100}
BET = {"odds": 2, "win_probability": 0.6}


def test_a_number_with_two_readings_offers_both():
    request = RISK | {"bankroll": "1.500"}
    assert [c["label"] for c in question("bankroll.risk", request).choices] == ["1.5", "1500"]
    assert [r["read"]["bankroll"] for r, _ in outcomes("bankroll.risk", request)] == [1.5, 1500]


def test_a_second_question_keeps_the_first_reply():
    request = {"win_rate": "1.500", "std_dev": 100, "bankroll": "2.500"}
    read = [
        (r["read"]["win_rate"], r["read"]["bankroll"])
        for r, _ in outcomes("bankroll.risk", request)
    ]
    assert sorted(read) == [(1.5, 2.5), (1.5, 2500), (1500, 2.5), (1500, 2500)]


def test_a_question_about_one_entry_of_a_list_sets_the_whole_list():
    request = {"bets": [BET, BET | {"commission": "0.5"}]}
    edges = [reply["edges"] for reply, _ in outcomes("staking.portfolio", request)]
    assert edges == [pytest.approx([0.2, 0.197]), pytest.approx([0.2, -0.1])]


def test_a_plain_refusal_has_no_choices():
    with pytest.raises(InputError) as refused:
        api.call("bankroll.risk", RISK | {"bankroll": "plenty"})
    assert refused.value.choices == []


@pytest.mark.parametrize(
    "spec", ["x", {"stacks": {}}, {"bankroll": {"colour": 1}}, {"bankroll": {"decimal_mark": ";"}}]
)
def test_a_spec_is_a_closed_list(spec):
    with pytest.raises(InputError) as refused:
        api.call("bankroll.risk", RISK | {"bankroll": 1000, "spec": spec})
    assert refused.value.field == "spec"
