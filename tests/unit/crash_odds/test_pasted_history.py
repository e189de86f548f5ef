import json

import pytest

from oddsmith import InputError
from oddsmith.api.notes import Notes
from oddsmith.reading.crash.multipliers import read_multipliers
from oddsmith.work import finish
from support.views import call_with_view

CENTS = [113, 201, 100, 123456, 200, 1999, 0, 450, 10520, 101, 199, 333]
POINTS = [f"{cents / 100:.2f}" for cents in CENTS]
COMMAS = [point.replace(".", ",") for point in POINTS]
NUMBERED = list(enumerate(POINTS, 9001))


def read(text):
    notes = Notes()
    cents = finish(read_multipliers(text, "multipliers", notes))
    return cents, [warning["code"] for warning in notes.warnings]


def lines(*rows):
    return "\n".join(rows)


def grid(entries, width, gap=" "):
    return lines(*(gap.join(entries[i : i + width]) for i in range(0, len(entries), width)))


@pytest.mark.parametrize(
    "text",
    [
        *(
            gap.join(POINTS)
            for gap in ("\n", "\r\n", "\r", "\n\n", " ", ", ", ",", ";", "\t", ",\n")
        ),
        *(gap.join(COMMAS) for gap in ("\n", " ", "; ", ", ")),
        *(gap.join(f"{point}x" for point in POINTS) for gap in ("", " ", ",", "\n")),
        " ".join(f"{point} х" for point in COMMAS),
        " ".join(f"x{point}" for point in POINTS),
        "".join(f"x{point}" for point in POINTS),
        lines(*(f"{cents / 100:,.2f}×" for cents in CENTS)),
        lines(*(f"{cents / 100:,.2f}".replace(",", " ").replace(".", ",") for cents in CENTS)),
        lines(*(f"{point}\n×" for point in POINTS)),
        lines(*(f"{cents / 100:g}" for cents in CENTS)),
        lines(*(f"{point}99" if float(point) else point for point in POINTS)),
        lines(*(f'"{point}"' for point in COMMAS)),
        " ".join(f"{cents / 100:,.2f}".replace(",", " ").replace(".", ",") for cents in CENTS),
        "Последние 12 раундов: " + " ".join(COMMAS),
        lines(*(f"{point}x\n10.00" for point in POINTS)),
        "my last rounds " + " ".join(POINTS),
        grid(POINTS, 5),
        grid(POINTS, 6),
        grid([f"{point}x" for point in POINTS], 3, "\t"),
        "\ufeff" + lines("Multiplier", *POINTS),
        json.dumps([cents / 100 for cents in CENTS], indent=1),
        json.dumps({"data": [{"id": n, "crashPoint": p, "hash": "ab"} for n, p in NUMBERED]}),
        lines("Cash out,Crash point,Game", *(f"1.50,{p},{n}" for n, p in reversed(NUMBERED))),
        lines("Раунд;Множитель", *(f"#{n};{p.replace('.', ',')}" for n, p in NUMBERED)),
    ],
)
def test_an_ordinary_history_reads_as_a_clean_one(text):
    assert read(text) == (CENTS, [])


@pytest.mark.parametrize("gap", [" ", ",", ", ", ";", "x", "x ", " × "])
def test_one_very_long_line_reads_whole(gap):
    for count in range(1, 400, 7):
        assert read(gap.join((POINTS * 40)[:count])) == ((CENTS * 40)[:count], [])


@pytest.mark.parametrize("gap", [" ", ",", "\t", "\n"])
def test_round_numbers_are_never_taken_for_multipliers(gap):
    text = lines(*(f"{n}{gap}{point}" for n, point in NUMBERED))
    assert read(text) == (CENTS, [])


def test_overlapping_pastes_count_each_round_once():
    rows = [f"{n},{point}" for n, point in NUMBERED]
    text = lines("round,multiplier", *rows[5:], *rows[:8])
    assert read(text) == (CENTS, ["history_rounds_repeated"])


def test_gaps_are_reported():
    rows = [f"{2 * n},{point}" for n, point in NUMBERED]
    text = lines("My history", "round,multiplier", *rows)
    assert read(text) == (CENTS, ["history_has_gaps"])


def test_whole_hundredths_are_read_as_such():
    assert read(lines(*(str(cents) for cents in CENTS))) == (CENTS, [])


@pytest.mark.parametrize(
    ("text", "code", "row"),
    [
        (lines(*POINTS[:3], "2.o1", *POINTS), "not_a_number", 4),
        (lines(*POINTS[:3], "0.57", *POINTS), "not_a_crash_point", 4),
        (lines(*POINTS, "-2"), "not_a_crash_point", 13),
        (lines(*POINTS, "$2.50"), "not_a_crash_point", 13),
        (lines(*(f"10.00\t{point}" for point in POINTS)), "which_crash_points", None),
        (lines("1.50", *(f"1.50 {point}" for point in POINTS)), "which_crash_points", None),
        (
            lines(*(f"{n}\n{point}" for n, point in NUMBERED), "9013"),
            "history_column_unknown",
            None,
        ),
        (lines("Round", *(str(n) for n, _ in NUMBERED)), "history_column_unknown", None),
        (lines("round,multiplier", "1,2.00", "2,3,50", "3,1.50"), "history_row_too_long", 2),
        (lines("round,multiplier", "1,2.00", "1,2.01"), "history_round_conflict", 2),
        (lines(*POINTS[:9]), "too_few_rounds_to_judge", None),
        pytest.param("1.5\n" * 200_001, "too_many_rounds_to_judge", None, id="long"),
        pytest.param("2 " * 5_000_000, "too_many_rounds_to_judge", None, id="wide"),
    ],
)
def test_a_history_that_cannot_be_read_is_refused_with_its_row(text, code, row):
    with pytest.raises(InputError) as refusal:
        call_with_view("crash.plausibility", {"edge": 0.02, "multipliers": text})
    error = refusal.value
    assert (error.field, error.code, error.row) == ("multipliers", code, row)
