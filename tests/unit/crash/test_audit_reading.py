"""How a pasted or saved history is read."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsmith import InputError, api
from oddsmith.views.crash.catalogue import catalogue
from support.audits import OTHER, altered, audit, problems
from twins import crash as twin


@settings(max_examples=60)
@given(
    order=st.permutations(["round", "seed", "shown", "bet", "time", "players"]),
    delimiter=st.sampled_from(",;\t|"),
    header=st.booleans(),
)
def test_columns_may_come_in_any_order_with_or_without_a_header(order, delimiter, header):
    rounds, expected = altered()
    extras = [
        {"bet": f"{5 + i % 3}.50", "time": f"2025-01-01 22:{i:02}", "players": 300 + 7 * i}
        for i in range(len(rounds))
    ]
    rows = [{name: (a | b)[name] for name in order} for a, b in zip(rounds, extras, strict=True)]
    reply = audit(twin.as_table(rows, delimiter, header))
    assert (reply["mismatches"], problems(reply)) == (expected, [("multiplier", 5)])
    assert reply["verdict"] == "failed"


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("История\n\nРаунд;Хеш;Множитель", "{round};{upper};{comma}х"),
        ("#,Game ID,Hash,Multiplier,Crash point", "{index},{round},{seed},2.00,{shown}"),
        ("#,Hash,Result", "{index},{seed},{shown}"),
        ("hash,result,multiplier", "{seed},lost,{shown}"),
        ("id,hash,bust", "{round},{seed},{cents}"),
        ("hash,seed,crash", "{seed}," + twin.SALTS["stake"] + ",{shown}"),
        ("Spiel,Kennung,Faktor", '"#{round:,}",0x{seed},"{comma}"'),
        ("", "{round}\n{shown}×\n{seed}"),
    ],
)
def test_untidy_exports_give_the_clean_result(header, line):
    rounds, expected = altered()
    forms = [
        row
        | {"upper": row["seed"].upper(), "comma": row["shown"].replace(".", ",")}
        | {"index": index, "cents": row["shown"].replace(".", "")}
        for index, row in enumerate(rounds, 1)
    ]
    reply = audit("\r\n".join([header, *(line.format(**row) for row in forms)]))
    assert (reply["rounds"], reply["mismatches"], len(reply["problems"])) == (12, expected, 1)


def test_json_and_the_command_give_the_same(tmp_path):
    rounds, expected = altered()
    games = [
        {"gameId": r["round"], "crashPoint": float(r["shown"]), "hash": r["seed"]} for r in rounds
    ]
    assert audit(json.dumps({"data": {"games": games}}))["mismatches"] == expected
    (tmp_path / "rounds.csv").write_text(twin.as_table(rounds), encoding="utf-16")
    flags = ["crash.audit", "--scheme", "stake", "--text", f"@{tmp_path / 'rounds.csv'}"]
    root = Path(api.__file__).parents[2]
    done = subprocess.run([sys.executable, "-m", "oddsmith", *flags], cwd=root, capture_output=True)
    assert (done.returncode, json.loads(done.stdout)["mismatches"]) == (1, expected)


def test_rows_that_cannot_be_read_are_reported_by_number():
    rounds, expected = altered()
    rounds[1]["seed"] = rounds[1]["seed"][:60]
    rounds[7]["shown"] = "soon"
    rounds[9]["shown"] = "1,50"
    rounds[10]["shown"] = ""
    reply = audit(rounds)
    assert [tuple(row.values()) for row in reply["unreadable"]] == [
        (2, "hash_length"),
        (8, "not_a_number"),
        (10, "round_has_extra_cells"),
        (11, "required"),
    ]
    assert (reply["rounds"], reply["mismatches"]) == (8, expected)
    assert reply["warnings"][0]["values"] == {"count": 4, "first": 2}


@pytest.mark.parametrize("scheme", ["bustabit-vx", "duel"])
@pytest.mark.parametrize("header", [True, False])
def test_values_for_each_round_are_read_from_their_columns(scheme, header):
    row = {name: v for name, v in catalogue()[scheme]["example"]["values"].items() if v}
    assert audit(twin.as_table([row], header=header), scheme)["verdict"] == "verified"


def test_aviator_takes_its_players_seeds_from_three_columns():
    players = {"Player seed 1": "Otter", "Player seed 2": "Heron", "Player seed 3": "Fox"}
    rounds = [
        {"Server seed": seed, **players, "Result": twin.aviator(seed, players.values())}
        for seed in (f"MadeUpSeed{n}" for n in range(4))
    ]
    assert audit(rounds, "aviator")["view"]["held"]["multiplier"] == 4


@pytest.mark.parametrize(
    ("text", "scheme", "code"),
    [
        ("1.5\n2.5\n3.5", "stake", "no_seed_column"),
        (f"{OTHER},1.50", "tonza", "scheme_needs_value"),
        (f"{OTHER}\n" * 200_001, "stake", "too_many"),
    ],
    ids=["no seeds", "no round numbers", "too long"],
)
def test_refusals(text, scheme, code):
    with pytest.raises(InputError) as refusal:
        audit(text, scheme)
    assert (refusal.value.field, refusal.value.code) == ("text", code)


CELLS = st.sampled_from(["", OTHER, twin.sha(OTHER), "1.50", "7", "8", "0", "2%", "seed", "x", "-"])


@settings(max_examples=150)
@given(
    header=st.lists(st.sampled_from(["seed", "hash", "round", "result", "edge", "client seeds"])),
    rows=st.lists(st.lists(CELLS, min_size=1, max_size=4), min_size=1, max_size=5),
    scheme=st.sampled_from(sorted(catalogue())),
)
def test_any_jumble_of_cells_is_accounted_for_or_refused(header, rows, scheme):
    text = "\n".join(",".join(cells) for cells in [header, *rows])
    try:
        reply = audit(text, scheme)
    except InputError as error:
        field = "text" if error.code == "which_era" else error.field
    else:
        field = "text" if reply["rounds"] == len(reply["view"]["rows"]["row"]) else None
    assert field == "text"


@pytest.mark.parametrize(
    "form",
    [
        "Round {round}\nSeed: {seed}\nResult: {shown}x\n",
        "Раунд {round}\nХеш: {hash}\nСид: {seed}\nКоэффициент: {shown}",
        "round={round} seed={seed} result={shown}",
    ],
)
def test_rounds_noted_by_hand_with_labels(form):
    rounds, mismatches = altered()
    text = "\n".join(form.format(hash=twin.sha(row["seed"]), **row) for row in rounds)
    assert audit(text)["mismatches"] == mismatches


def test_a_whole_report_of_format_1_is_read_as_its_rounds():
    rounds, mismatches = altered()
    layout = json.dumps(catalogue()["stake"]["layout"])
    head = (
        "Oddsmith crash report, format 1\n\nVerdict\n-------\n1 of 12 rounds fails a check.\n"
        f"  {json.dumps(rounds[4])}\n\nScheme\n------\n{layout}\n\nAll rounds\n----------\n"
    )
    reply = audit(head + "".join(json.dumps(row) + "\r\n" for row in rounds))
    assert (reply["rounds"], reply["mismatches"]) == (12, mismatches)


@pytest.mark.parametrize("order", [("round", "seed", "shown"), ("shown", "seed")])
def test_decimal_commas_in_a_headerless_comma_file_are_refused(order):
    rows = twin.chain_history("stake", 30)
    with pytest.raises(InputError) as refused:
        audit("\n".join(",".join(str(row[key]) for key in order) for row in rows).replace(".", ","))
    assert (refused.value.field, refused.value.code) == ("text", "crash_points_split")
