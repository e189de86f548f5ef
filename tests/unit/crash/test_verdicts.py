"""Over generated sites: an honest one is never `failed`, and an altered one never `verified`."""

import hmac
import random
from decimal import Decimal

import pytest

from oddsmith import api
from oddsmith.crash.schemes import SCHEMES
from support.asking import outcomes
from support.audits import without
from twins import crash as twin

SITES = range(24)
ERAS = [
    (own, other)
    for own in twin.SALTS
    for other in twin.SALTS
    if own != other and SCHEMES[own].site == SCHEMES[other].site
]


def alter(rounds, rng):
    row = rng.choice([row for row in rounds if Decimal(row["shown"]) > Decimal("1.02")])
    old = Decimal(row["shown"])
    lower = (old * Decimal(rng.random())).quantize(old)
    row["shown"] = str(rng.choice([old - Decimal("0.01"), old + Decimal("0.01"), max(1, lower), 1]))
    row["shown"] = f"{Decimal(row['shown']):.2f}"
    return rounds.index(row) + 1


def committed(rounds):
    return [row | {"commitment": twin.sha(row["seed"])} for row in rounds]


def verdicts(rounds, word):
    """By the paste box, and by finding the scheme and then checking all the rounds with it."""
    text = twin.as_table(rounds)
    found = api.call("crash.identify", {"rounds": text, "salt": word})
    assert found["found"]
    audited = api.call("crash.audit", {"scheme": found["scheme"], "text": text})
    pasted = api.call("crash.check", {"text": text, "salt": word})
    return found["outliers"], {audited["verdict"], pasted["verdict"]}


@pytest.mark.slow
@pytest.mark.parametrize("site", SITES)
def test_a_site_with_its_own_edge_bits_cap_and_bust_rule(site):
    rng = random.Random(site)
    shown, word = twin.made_up_site(rng)
    rounds = twin.site_history(shown, rng.choice([15, 60, 200]), rng)
    outliers, honest = verdicts(rounds, word)
    assert "failed" not in honest
    assert len(outliers) <= 3
    assert "failed" not in api.call("crash.audit", {"scheme": "tonza", "text": rounds}).values()
    row = alter(rounds, rng)
    outliers, altered = verdicts(rounds, word)
    assert row in outliers
    assert "verified" not in altered


def test_few_rounds_cannot_vouch_for_the_edge_that_was_solved_from_them():
    rounds = twin.tonza_history(40, edge="0.035")
    scheme = api.call("crash.identify", {"rounds": rounds[:8]})["scheme"]
    same = api.call("crash.audit", {"scheme": scheme, "text": committed(rounds[:8])})
    assert same["verdict"] == "partial"
    assert "scheme_from_few_rounds" in [warning["code"] for warning in same["warnings"]]
    longer = api.call("crash.audit", {"scheme": scheme, "text": committed(rounds)})
    assert longer["verdict"] == "verified"


def test_an_edge_that_one_altered_round_decides_verifies_nothing():
    """Rounds that 3.1% and 3% give alike, and one that was altered to fit 3%."""
    pairs = zip(*(twin.tonza_history(60, edge=edge) for edge in ("0.031", "0.03")), strict=True)
    alike, altered = [], []
    for honest, other in pairs:
        (alike if honest == other else altered).append(other)
    rounds = committed([*alike[:19], altered[0]])
    assert "verified" not in verdicts(rounds, "")[1]


@pytest.mark.slow
def test_a_few_rounds_that_pin_down_no_rule_accuse_nobody():
    """A fine edge, a cap and a bust rule may each show in just one round of the same list."""
    rng = random.Random(1)
    for _ in range(60):
        shown, word = twin.made_up_site(rng)
        request = {"text": twin.site_history(shown, 12, rng), "salt": word}
        assert api.call("crash.check", request)["verdict"] != "failed"


@pytest.mark.slow
@pytest.mark.parametrize("scheme", twin.SALTS)
def test_a_listed_site_with_one_altered_round_fails(scheme):
    rng = random.Random(scheme)
    for attempt in range(5):
        rounds = without(twin.chain_history(scheme, 80, tag=str(attempt)), "round")
        assert api.call("crash.check", {"text": rounds})["verdict"] == "verified"
        row = alter(rounds[1:-1], rng) + 1
        reply = api.call("crash.audit", {"scheme": scheme, "text": rounds})
        assert [mismatch["row"] for mismatch in reply["mismatches"]] == [row]
        allowed = (
            ["failed"] if scheme in ("stake", "blaze", "gamdom") else ["failed", "inconclusive"]
        )
        assert {reply["verdict"], api.call("crash.check", {"text": rounds})["verdict"]} <= {
            *allowed
        }


@pytest.mark.parametrize(("own", "chosen"), ERAS)
def test_the_wrong_era_accuses_nobody(own, chosen):
    rounds = without(twin.chain_history(own, 30), "round")
    for row in rounds:
        for previous in (None, twin.previous(own, row["seed"])):
            request = {"scheme": chosen, "commitment": previous, **row}
            assert api.call("crash.verify", request)["verdict"] != "failed"
    for count in (1, 2, 9):
        mixed = rounds[:count] + without(twin.chain_history(chosen, 30, tag="earlier"), "round")
        assert api.call("crash.audit", {"scheme": chosen, "text": mixed})["verdict"] != "failed"


def test_a_salt_that_nobody_has_published_yet_accuses_nobody():
    rounds = twin.chain_history("stake", 40)
    for row in rounds[:6]:
        row["shown"] = twin.chained("gamdom", row["seed"])
    assert api.call("crash.audit", {"scheme": "stake", "text": rounds})["verdict"] == "inconclusive"


@pytest.mark.parametrize("scheme", [name for name, s in SCHEMES.items() if s.confirmed])
def test_a_full_figure_that_is_a_cent_off_fails(scheme):
    values, shown, _ = SCHEMES[scheme].example
    request = {name: value for name, value in values._asdict().items() if value}
    request |= {
        "scheme": scheme,
        "shown": str(Decimal(shown) + Decimal("0.01")),
        "beacon_round": None,
    }
    assert api.call("crash.verify", request)["verdict"] == "failed"


@pytest.mark.parametrize(
    ("shown", "verdict"),
    [
        *(
            (s, "inconclusive")
            for s in ("105.7k", "106k", "105,710", "105710x", "105710.1", 105710)
        ),
        *((s, "failed") for s in ("105710.00", "105710.06", "105.9k", "95k", 105710.04)),
    ],
)
def test_a_shortened_multiplier_fails_only_where_its_digits_differ(shown, verdict):
    # Game 105,710.05× of published_rounds.jsonl, whose previous hash settles the era.
    seed = "7d58fa510e6ad19a5c2a08302906110702ad354c3d275592068bc3df9cd7fd1d"
    request = {"scheme": "bustabit-2018", "seed": seed, "commitment": twin.sha(seed)}
    assert api.call("crash.verify", request | {"shown": shown})["verdict"] == verdict


def test_a_hash_from_the_wrong_row_of_the_history_is_a_slip():
    rounds = twin.chain_history("stake", 9)
    for other in (0, 3, 4, 6, 8):
        request = {"scheme": "stake", **rounds[4], "commitment": rounds[other]["seed"]}
        assert api.call("crash.verify", request)["verdict"] == "inconclusive"


def test_the_number_or_the_previous_hash_settles_the_era():
    request = {"scheme": "bcgame-auto", "seed": SCHEMES["bcgame-2023"].example.values.seed}
    assert api.call("crash.verify", request | {"round": 9_292_552})["multiplier"] == "2.10"
    seed = twin.sha("era")
    request = {"scheme": "bustabit-auto", "seed": seed, "commitment": twin.sha(seed)}
    assert api.call("crash.verify", request)["multiplier"] == twin.chained("bustabit-2018", seed)


@pytest.mark.parametrize(("tool", "more"), [("crash.verify", {}), ("crash.chain", {"count": 1})])
def test_an_era_that_nothing_settles_is_asked_about(tool, more):
    seed = twin.sha("era")
    request = {"scheme": "roobet-auto", "seed": seed, **more}
    replies = [reply for reply, asked in outcomes(tool, request) if asked]
    given = [reply.get("multiplier") or reply["multipliers"][0] for reply in replies]
    assert given == [twin.chained(era, seed) for era in ("roobet-2023", "roobet-2020")]


@pytest.mark.parametrize("scheme", ["bustabit-2025", "bcgame-2023", "stake"])
def test_the_newest_round_is_not_put_down_to_an_earlier_era(scheme):
    rounds = without(twin.chain_history(scheme, 200), "round")
    rounds[0]["shown"] = "44.44"
    for order in (rounds, rounds[::-1]):
        assert api.call("crash.check", {"text": twin.as_table(order)})["verdict"] == "failed"


def test_one_lowered_round_is_not_taken_for_a_cap():
    rounds = committed(twin.tonza_history(20, edge="0.03"))
    highest = max(rounds, key=lambda row: float(row["shown"]))
    assert float(highest["shown"]) > 10
    highest["shown"] = "10.00"
    outliers, found = verdicts(rounds, "")
    assert outliers == [rounds.index(highest) + 1]
    assert "verified" not in found


@pytest.mark.parametrize(("message", "name"), [("crash:{}", "sha512"), ("round_{}", "sha256")])
def test_the_search_knows_more_messages_and_both_hashes(message, name):
    def digest(seed, number):
        return hmac.new(seed.encode(), message.format(number).encode(), name).hexdigest()

    assert verdicts(committed(twin.tonza_history(20, digest=digest)), "") == ([], {"verified"})


def test_limbo_numbers_its_bets_anew_under_each_pair_of_seeds():
    rounds = [
        {
            "Server seed": seed,
            "Client seed": "otter",
            "Nonce": n,
            "Result": twin.limbo(seed, "otter", n),
        }
        for seed in (twin.sha("first"), twin.sha("second"))
        for n in range(1, 7)
    ]
    reply = api.call("crash.check", {"text": twin.as_table(rounds)})
    assert (reply["scheme"], reply["verdict"]) == ("stake-limbo", "partial")
    rounds[3]["Result"] = "44.44"
    assert api.call("crash.check", {"text": twin.as_table(rounds)})["verdict"] == "failed"


def test_a_round_outside_the_table_keeps_it_from_being_verified():
    first, *rounds = twin.chain_history("stake", 12)
    text = f'{{"latest": {{"hash": "{first["seed"]}", "crash": 9}}, "games": {rounds}}}'
    reply = api.call("crash.audit", {"scheme": "stake", "text": text.replace("'", '"')})
    assert (reply["rounds"], reply["verdict"]) == (11, "partial")
    assert "hashes_unused" in [warning["code"] for warning in reply["warnings"]]
