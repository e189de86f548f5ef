"""drand beacons and Vx signatures, against real ones."""

import json
import sys

import pytest

from oddsmith import api
from oddsmith.views.crash.catalogue import catalogue
from twins import crash as twin

pytestmark = pytest.mark.slow

# Duel's rounds 829,099 to 829,101, from data/ of github.com/ProvablyFair-org/duel-crash.
DUEL = [
    (
        "3c9c71aa9ffa2691d29fd754cb0caf8ce1fa87d57804196967de81088fab1d23",
        "b18fa6dc92304844fc4e868d708953e6b628b3f88d4381249d32264df1bfe5bc"
        "20aa0905e57fe54063010881767fd56d",
        27798178,
        2.81,
    ),
    (
        "bcab4a378ed50c5ed7f11bf282989cf4e3a61a99e845d6beadf64e4259ca85b2",
        "94eb0ae0069459bae7e748c109c6955a6d2d0c87b0a239c269970dbf3ec35929"
        "2f4f74abf1c63915eb01e453aa0e5ee5",
        27798188,
        4.63,
    ),
    (
        "1aa2cdf89e4a343ff87506dfbb9b499d6c0d611b42c4a492d03142c5b19b15ad",
        "84bc2ddf291e7996c6c9d6d791e24d9e3aa69ea279e220d755d0a0222b900eac"
        "6c81f9473ab755d751ed07a473be98c7",
        27798200,
        2.64,
    ),
]
ROUNDS = [dict(zip(("seed", "beacon", "beacon_round", "shown"), row, strict=True)) for row in DUEL]


def verify(**request):
    return api.call("crash.verify", {"scheme": "duel", **ROUNDS[0], **request})


def test_a_real_beacon_is_drands_and_has_its_time():
    limit = sys.getrecursionlimit()
    reply = verify()
    assert (reply["beacon_ok"], reply["beacon_published"]) == (True, 1776197898)
    assert (reply["warnings"], sys.getrecursionlimit()) == ([], limit)
    assert verify(beacon_round=None)["beacon_ok"] is None


@pytest.mark.parametrize(
    "change",
    [
        {"beacon_round": 27798179},
        {"beacon": "9" + DUEL[0][1][1:]},
        {"beacon": "c0" + "00" * 47},
        {"beacon": "80" + "00" * 47},
        {"beacon": "bf" * 48},
    ],
    ids=["another round", "its negative", "infinity", "outside the group", "beyond the field"],
)
def test_any_other_value_fails(change):
    reply = verify(**change, shown=None)
    assert (reply["beacon_ok"], reply["verdict"]) == (False, "failed")


def test_a_nested_history_has_its_beacons_checked_on_request():
    def audit(numbers, **request):
        results = [
            {"serverSeed": seed, "serverSeedHash": twin.sha(bytes.fromhex(seed))}
            | {"drandRandomness": beacon, "drandRoundId": number, "crashPoint": shown}
            for (seed, beacon, _, shown), number in zip(DUEL, numbers, strict=True)
        ]
        rounds = [{"roundId": n, "result": result} for n, result in enumerate(results, 829099)]
        text = json.dumps({"meta": {"tags": ["a", "b", "c", "d"]}, "rounds": rounds})
        reply = api.call("crash.audit", {"scheme": "duel", "text": text, **request})
        return (
            reply["verdict"],
            [(p["kind"], p["row"]) for p in reply["problems"]],
            reply["warnings"],
        )

    assert audit([27798178, 27798188, 27798200], check_signatures=True) == ("verified", [], [])
    wrong = [27798178, 27798189, 27798200]
    assert audit(wrong, check_signatures=True)[:2] == ("failed", [("signature", 2)])
    twice = audit([27798179, 27798188, 27798201], check_signatures=True)
    assert twice[1] == [("signature", 1), ("signature", 3)]
    assert [warning["code"] for warning in audit(wrong)[2]] == ["values_on_trust"]


def test_a_vx_signature_belongs_to_its_own_game():
    request = catalogue()["bustabit-vx"]["example"]["values"] | {"scheme": "bustabit-vx"}
    assert api.call("crash.verify", request)["signature_ok"] is True
    other = api.call("crash.verify", request | {"seed": "ab" * 32, "shown": "", "commitment": ""})
    assert (other["signature_ok"], other["verdict"]) == (False, "failed")
