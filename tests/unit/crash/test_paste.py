"""`crash.check`: whatever a site gives is recognised, and only what is missing is asked for."""

import json

import pytest

from oddsmith import InputError
from oddsmith.crash.schemes import SCHEMES
from support.asking import assert_asks, outcomes, question
from support.views import call_with_view
from twins import crash as twin

# Stake's 32.85× of published_rounds.jsonl.
SEED = "f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c"
BEFORE, SALT = twin.sha(SEED), twin.SALTS["stake"]
STREAK = [2.4, 5.1, 1.3, 3.3, *[1.2, 1.75, 1.04, 1.5, 1.31, 1.9] * 2, 2.2, 1.6, 7.5, 2.8]


def check(text, **request):
    return call_with_view("crash.check", {"text": text, **request})


def gist(reply):
    return reply["kind"], reply["scheme"], reply["verdict"], reply["needs"]


@pytest.mark.parametrize(
    "text",
    [
        f"{SEED} 32.85",
        f"32,85×\n{SEED.upper()}\n",
        f"Crash\n32.85 ×\n12/03/2025 22:41:07\nHash\n{SEED}\nSeed\n{SALT}\nVerify",
        f"Game #4,411,020\nBusted at: 32.85x\nDate: Mon, 3 Mar 2025\nHash: {SEED}",
        f"Bet 5.00\nCashed out at 1.50x\nPayout: 7.50\nCrashed at 32.85x\nGame hash: {SEED}",
        f"Раунд 4411020\nКоэффициент: 32,85х\nХеш раунда: {SEED}",
        f"https://example.org/verify?game=crash&hash={SEED}&result=32.85",
        f"hash,crash point\n{SEED},32.85",
        json.dumps({"data": {"crashGame": {"crashpoint": 32.8512, "hash": {"hash": SEED}}}}),
    ],
)
def test_one_round_however_it_is_copied(text):
    assert gist(check(text)) == ("round", "stake", "partial", ["commitment"])


@pytest.mark.parametrize(
    "text",
    [
        f"{BEFORE}\n{SEED}\n32.85x",
        f"Hash: {BEFORE}\nServer seed: {SEED}\nResult: 32.85",
        f"seed={SEED} previous hash={BEFORE} multiplier=32.85",
    ],
)
def test_a_seed_is_told_from_its_hash(text):
    assert gist(check(text)) == ("round", "stake", "verified", [])


def test_only_what_is_missing_is_asked_for():
    alone = check(f"{SEED[:40]}\n{SEED[40:]}")
    assert gist(alone) == ("rounds", None, None, ["shown", "scheme"])
    offered = dict(zip(*alone["view"]["options"].values(), strict=True))
    assert all(offered[SCHEMES[name].title] == twin.chained(name, SEED) for name in twin.SALTS)
    added = {"seed": SEED, "shown": "32,85"}
    assert gist(check(SEED, added=added)) == ("round", "stake", "partial", ["commitment"])
    assert check(SEED, added=added | {"commitment": BEFORE})["verdict"] == "verified"
    assert check(SEED, scheme="tonza")["needs"] == ["round"]
    assert check(f"{SEED}\n1.50x\n32.86x", scheme="stake")["needs"] == ["shown", "commitment"]


def test_added_values_count_only_for_their_own_round_and_never_over_the_paste():
    added = {"seed": SEED, "shown": "9.99"}
    assert check(BEFORE, added=added, scheme="stake")["verdict"] == "computed"
    assert check(f"{SEED} 32.85x", added=added)["view"]["shown_ok"]


def test_a_site_is_not_guessed_from_a_fit_that_luck_could_give():
    seed = next(s for n in range(999) if twin.chained("stake", s := twin.sha(str(n))) == "1.00")
    request = {"text": f"{seed} {twin.sha(seed)} 1.00x"}
    assert_asks("crash.check", request, lambda reply: gist(reply)[1:3] == ("stake", "verified"))


def test_a_dialog_that_names_its_site_can_fail():
    assert gist(check(f"Hash {SEED}\nSeed {SALT}\nResult 32.86x"))[1:3] == ("stake", "failed")


@pytest.mark.parametrize(
    "text",
    [
        "my bet was 25.00 and the hash was {}",
        "я вывел на 1,80х, хеш {}",
        "Balance: 152.30\nHash: {}",
        "Crash\nBalance\n152.30\nHash\n{}",
        "12.50 USD\nHash: {}",
        "Max multiplier: 10000x\nHash {}",
        "Bet\n10.00\nMultiplier\n2.00×\nPayout\n20.00\nHash\n{}",
    ],
)
def test_a_figure_that_may_not_be_the_crash_point_accuses_nobody(text):
    reply = check(text.format(SEED), scheme="stake")
    assert gist(reply) == ("round", "stake", "computed", ["shown", "commitment"])
    assert reply["sources"]["text"]["unused_columns"]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("it went to 32.85x, hash {}", "partial"),
        ("Bet 5.00, and it crashed at 32.86x, hash {}", "failed"),
        ("Multiplier: 32.86x\nHash: {}", "failed"),
        ("Round 41 328.50x\n{}", "failed"),
        ("> Hash: “{}”\n> Result: 32.85x", "partial"),
    ],
)
def test_a_figure_counts_if_it_is_labelled_alone_or_right(text, verdict):
    assert check(text.format(SEED), scheme="stake")["verdict"] == verdict


@pytest.mark.parametrize("form", ["Result: {point}\nHash: {seed}", "{point}\n{seed}"])
@pytest.mark.parametrize("point", ["105 710,05х", "105\xa0710.05x"])
def test_spaces_may_mark_a_crash_points_thousands(form, point):
    # Game 105,710.05× of published_rounds.jsonl.
    seed = "7d58fa510e6ad19a5c2a08302906110702ad354c3d275592068bc3df9cd7fd1d"
    assert check(form.format(point=point, seed=seed), scheme="bustabit-2018")["view"]["shown_ok"]


@pytest.mark.parametrize(
    "line",
    [
        "{place}. {seed} - {shown}x\n",
        "{on_page},{seed},{shown}\n",
        "{seed},{shown},{players}\n",
        "game {round} bet 5.00 cashout 2.00 crashed at {shown} hash {seed}\n",
        "{{'id': {round}, 'hash': '{seed}', 'bust': {shown}}}\n",
        "Crash\nGame #{round}\nCrashed at {shown}x\nHash\n{seed}\nSeed\n" + SALT + "\n",
        "{seed}:{shown}\n",
        "{seed} {shown}x ",
    ],
)
def test_a_history_of_an_unnamed_site_however_it_is_copied(line):
    text = "".join(
        line.format(place=n + 1, on_page=n % 7 + 1, players=1200 + 37 * n % 111, **row)
        for n, row in enumerate(twin.chain_history("stake", 14))
    )
    reply = check(text)
    assert (reply["rounds"], *gist(reply)) == (14, "history", "stake", "verified", [])


def test_two_rounds_with_the_same_payout_are_not_one_round_twice():
    rows = [f"{row['seed']},{row['shown']},0" for row in twin.chain_history("stake", 2)]
    assert gist(check("\n".join(rows))) == ("history", "stake", "verified", [])


def test_a_players_cash_outs_are_not_taken_for_crash_points():
    def bets(won):
        rows = [
            {"Bet": "10.00", "Multiplier": row["shown"], "Payout": "0", "Hash": row["seed"]}
            | (won if float(row["shown"]) >= 3 else {})
            for row in twin.chain_history("stake", 20)
        ]
        return twin.as_table(rows)

    assert check(bets({"Payout": "30.00"}))["verdict"] == "verified"
    cashed = bets({"Multiplier": "3.00", "Payout": "30.00"})
    assert check(cashed, scheme="stake")["kind"] == "bets"
    for tool, field in (("crash.audit", "text"), ("crash.plausibility", "multipliers")):
        with pytest.raises(InputError) as refusal:
            call_with_view(tool, {field: cashed, "scheme": "stake"})
        assert refusal.value.code == "crash_points_are_cash_outs"


@pytest.mark.parametrize("count", [0, 2, 3])
def test_aviators_dialog(count):
    seed, players = (
        "Zx9QuietHeron0123456",
        ["k3JdPq0aZr-4411", "WmxTTebQrsAbcd", "p0Lm2Nq8Rs-12"][:count],
    )
    shown = twin.aviator(seed, players)
    lines = [f"Player N{n}:\nd***{n}\nSeed:\n{player}" for n, player in enumerate(players, 1)]
    head = f"Aviator\nROUND 5120044\n{shown}x\n14:02:11\nServer Seed:\nMade by us\n{seed}"
    foot = f"Combined SHA512 Hash:\nThe seeds above, combined\n{'ab' * 64}\nHex:\nabababababab0"
    text = "\n".join([head, "Client Seed:\nMade by the players", *lines, foot])
    reply = check(text)
    assert (reply["scheme"], reply["view"]["shown_ok"]) == ("aviator", True)


def test_a_history_finds_its_site_or_its_own_salt():
    rounds = twin.chain_history("bcgame-2020", 20, newest=5_000_000)
    for count in (2, 9):
        reply = check(twin.as_table(rounds[:count], "\t", header=False))
        assert gist(reply) == ("history", "bcgame-2020", "verified", [])
    for row in rounds:
        row["shown"] = twin.tonza(row["seed"], 0, "0.04", lambda seed, _: twin.sign("sky", seed))
    lost = check(rounds)
    assert (lost["needs"], lost["view"]["carry"]["scheme"]) == (["scheme"], "custom")
    assert check(rounds[:9], salt="sky")["verdict"] == "partial"
    found = check(rounds, salt="sky")
    assert (found["verdict"], found["scheme"]["edge"], found["scheme"]["chain"]) == (
        "verified",
        0.04,
        True,
    )


def test_an_unlisted_site_gets_no_verdict_but_its_hash_is_still_checked():
    reply = check(f"Lucky Jet\nServer seed: {SEED}\nHash: {BEFORE}\nCoefficient: 31.85")
    assert (reply["verdict"], reply["view"]["commitments_held"]) == (None, 1)
    assert check("JetX\n1.20x 3.41x 1.07x")["rounds"] == 3


def test_an_unlisted_name_does_not_stop_a_formula_that_fits():
    seed, players = "Zx9QuietHeron0123456", ["k3JdPq0aZr", "otter"]
    lines = [f"Server seed: {seed}", *(f"Client seed: {player}" for player in players)]
    text = "\n".join(["Lucky Jet", *lines, f"Result: {twin.aviator(seed, players)}x"])
    assert gist(check(text))[1:3] == ("aviator", "partial")


@pytest.mark.parametrize(
    "line", ["Player: Blaze", "Player\nBlaze", "Blaze\t100\tbits", "Player Dice"]
)
def test_a_players_name_is_no_site_and_no_game(line):
    assert gist(check(f"{line}\nHash: {SEED}\nCrashed at: 32.85x"))[1:3] == ("stake", "partial")


def test_a_games_number_is_read_from_its_address():
    reply = check(f"https://www.bustabit.com/game/12637699\nHash: {SEED}")
    assert (reply["scheme"], reply["view"]["values"]["round"]) == ("bustabit-2025", "12637699")


def test_a_historys_salt_column_is_used():
    rounds = twin.chain_history("stake", 20)
    for row in rounds:
        row["shown"] = twin.tonza(row["seed"], 0, "0.04", lambda seed, _: twin.sign("sky", seed))
    reply = check(twin.as_table([row | {"salt": "sky"} for row in rounds]))
    assert (reply["verdict"], reply["scheme"]["salt"]) == ("verified", "sky")


@pytest.mark.parametrize(("bust", "verdicts"), [(3285, {"partial"}), (3286, {"failed"})])
def test_one_crash_point_in_hundredths_is_proved_or_asked_about(bust, verdicts):
    request = {"text": json.dumps({"site": "stake", "hash": SEED, "bust": bust})}
    assert {reply["verdict"] for reply, _ in outcomes("crash.check", request)} == verdicts


def test_a_seed_beside_a_hash_that_it_does_not_match_is_called_out():
    reply = check(f"stake.com\nSeed: {SEED}\nHash: {twin.sha('other')}\nCrash point: 32.85x")
    assert (reply["verdict"], reply["view"]["commitment_ok"]) == ("failed", False)


@pytest.mark.parametrize("label", ["Преимущество казино этого раунда", "Edge for the round"])
def test_a_rounds_own_edge_is_kept_or_asked_for(label):
    text = f"Tonza\nСид раунда: {SEED}\nНомер раунда: 7\nТочка краха: {twin.tonza(SEED, 7, '0.03')}"
    added = {"seed": SEED, "commitment": BEFORE}
    assert check(f"{text}\n{label}: 3 %", added=added)["verdict"] == "verified"
    assert check(text, added=added)["needs"] == ["edge"]
    assert check(text, added=added | {"edge": "3"})["verdict"] == "verified"


def test_twelve_low_rounds_picked_from_a_day_are_no_alarm():
    reply = call_with_view("crash.plausibility", {"edge": 0.02, "multipliers": STREAK})
    runs = [1.0] + [0.0] * 11  # the chance of each length of the current run, with none of 12 yet
    for _ in range(1000):
        runs = [0.49 * sum(runs), *(0.51 * run for run in runs[:-1])]
    assert reply["streak_chance"] == pytest.approx(1 - sum(runs))
    assert (reply["flagged"], reply["longest_low_streak"]) == (False, 12)
    odds = call_with_view("crash.odds", {"edge": 0.02, "target": 2, "losses": 12})
    assert odds["streak_chance"] == reply["streak_chance"]
    assert check("1.2 1.5 1.1 1.9 1.33", edge=0.02)["view"]["streak"]["length"] == 5
    for rigged in ([1.5, 1.2, 1.9] * 8, [1.0] * 12 + [2.5] * 8):
        assert call_with_view("crash.plausibility", {"edge": 0.02, "multipliers": rigged})[
            "flagged"
        ]


def test_a_damaged_noted_hash_is_left_out():
    reply = check(f"{SEED} 32.85x", noted=["oops", [BEFORE], BEFORE])
    assert (reply["verdict"], reply["warnings"][0]["values"]) == ("verified", {"count": 2})


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("is it rigged?", "nothing_to_check"),
        ("это подкрутка?", "nothing_to_check"),
        ("Проиграл 5000 за 2 часа, это подкрутка?", "nothing_to_check"),
        ("I lost 300 in 40 rounds at 2x and never won", "nothing_to_check"),
        (f"Previous hash: {BEFORE}\nBusted at: 32.85x", "seed_missing"),
        (f"Stake Limbo\nHash: {SEED}\nClient seed: a\nNonce: 4\nResult: 2.71x", "seed_missing"),
        (f"Provably fair\nMines\nServer seed: {SEED}\nResult: 32.85", "game_not_covered"),
        (f"https://example.org/?game=dice&serverSeed={SEED}&nonce=2", "game_not_covered"),
        (f"BC.Game Limbo\nServer seed: {SEED}\nResult: 32.85", "game_not_covered"),
        (f"Hash: {SEED[:63]}", "hash_length"),
        (SALT, "hash_is_published"),
        (f"{SEED}\n{twin.sha('other')}", "which_seed"),
    ],
)
def test_refusals(text, code):
    with pytest.raises(InputError) as refusal:
        check(text)
    assert (refusal.value.field, refusal.value.code) == ("text", code)


def test_a_site_chosen_earlier_does_not_judge_another_sites_round():
    assert check(f"Lucky Jet\n{SEED}\n1.50x", scheme="stake")["verdict"] is None
    assert gist(check(f"stake.com\n{SEED}\n32.85x", scheme="blaze"))[1:3] == ("stake", "partial")
    assert gist(check(f"{SEED}\n32.85x", usual_scheme="blaze"))[1:3] == ("stake", "partial")
    conflict = question("crash.check", {"text": f"{SEED}\n32.85x", "scheme": "blaze"})
    assert [choice["label"] for choice in conflict.choices[:2]] == ["Blaze", "Stake"]


def test_a_round_fails_under_the_usual_site_only_once_the_user_says_that_it_is_from_there():
    request = {"text": f"{SEED}\n32.86x", "usual_scheme": "stake"}
    first = question("crash.check", request).choices[0]
    assert (first["label"], check(**request, **first["set"])["verdict"]) == ("Stake", "failed")


@pytest.mark.parametrize("scheme", ["stake", "roobet-2020", "blaze"])
def test_an_honest_site_is_not_flagged_for_an_edge_that_was_guessed(scheme):
    reply = check("\n".join(row["shown"] for row in twin.chain_history(scheme, 4000)))
    assert reply["warnings"][0]["code"] == "edge_assumed"
    assert not reply["view"]["plausibility"]["flagged"]


def test_what_was_not_checked_is_counted_and_never_verified():
    rounds = twin.chain_history("stake", 9)
    rounds[3]["seed"] = "not-a-hash-at-all"
    reply = check(twin.as_table(rounds))
    assert (reply["verdict"], reply["sources"]["text"]["unused_lines"][0]["line"]) == ("partial", 5)
    extra = check(f"Hash: {SEED}\nPrevious hash: {BEFORE}\nResult: 32.85\nNext {twin.sha('other')}")
    assert (extra["scheme"], extra["verdict"]) == ("stake", "partial")
    games = [{"gameId": n, "bust": None if n == 7 else 1.5 + n} for n in range(1, 13)]
    assert check({"games": games})["sources"]["text"]["unused_count"] == 1
