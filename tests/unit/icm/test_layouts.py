"""One known table of stacks, and one of prizes, written in many generated layouts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.pasting import assert_is_read, assert_is_read_or_asked

TABLE = [("Otter", 1_250_000), ("Blue Heron", 87_500), ("fox77", 43_000), ("Ёж", 9_050), ("M", 800)]
PRIZES = [(1, 1, 12_500), (2, 2, 7_400), (3, 5, 950)]
STYLES = ["{}", "{:,}", "{:_}"]
TITLES = [
    *("Final table", "Day 2", "Level 18 - Blinds 5,000/10,000", "Main Event 2025", "Entries: 412"),
    *("Финальный стол", "2025-03-01", "Buy-in: $109", "Club night"),
]
DOUBTFUL_TITLES = ["Thursday Thrill $1,050 NLH", "Otter Cup 2025", "Running 4h 12m", "Ante 500"]
STRAYS = {"Country": "DE FR US BR NO", "Table": "3 3 7 7 7", "Knockouts": "4 0 12 1 2"}
CELL_GAPS = ["\t", ";", " | ", ",", "\n", "   "]


@st.composite
def layouts(draw, header, rows, totals, doubtful):
    """The rows under some of a lobby's titles, columns, delimiters and totals.

    Only a doubtful layout has further columns without a header, or a title that reads as a row.
    """
    header, rows = list(header), [list(row) for row in rows]
    gap = draw(st.sampled_from([*CELL_GAPS, " ", ": ", " - "]))
    headed = draw(st.booleans())
    strays = st.lists(st.sampled_from(sorted(STRAYS)), unique=True, max_size=2)
    for stray in (
        draw(strays) if gap in CELL_GAPS and (headed or (doubtful and gap != "\n")) else ()
    ):
        at = draw(st.integers(1, len(header)))
        for row, cell in zip([header, *rows], [stray, *STRAYS[stray].split()], strict=False):
            row.insert(at, cell)
    quoted = (lambda cell: f'"{cell}"' if "," in cell else cell) if gap == "," else str
    lines = [gap.join(map(quoted, row)) for row in [header] * headed + rows]
    titles = draw(st.lists(st.sampled_from(TITLES), unique=True, max_size=2))
    titles += draw(st.lists(st.sampled_from(DOUBTFUL_TITLES), max_size=int(doubtful)))
    footer = draw(st.lists(st.sampled_from(totals), max_size=1))
    lines = [*titles, *lines, *(gap.join(map(quoted, row)) for row in footer)]
    return draw(st.sampled_from(["\n", "\r\n", "\n\n"])).join(lines)


def spelled(style, amount):
    return style.format(amount).replace("_", "\u00a0")


@st.composite
def stack_layouts(draw, doubtful):
    style, ranked = draw(st.sampled_from(STYLES)), draw(st.booleans())
    header = draw(st.sampled_from([("#", "Player", "Chips"), ("Место", "Игрок", "Стек")]))
    rows = [(str(n), name, spelled(style, chips)) for n, (name, chips) in enumerate(TABLE, 1)]
    total = spelled(style, sum(chips for _, chips in TABLE))
    totals = [(label, total) for label in ("Total", "Totals", "Всего фишек", "Sum")]
    return draw(
        layouts(header[not ranked :], [row[not ranked :] for row in rows], totals, doubtful)
    )


@st.composite
def prize_layouts(draw, doubtful):
    style = draw(st.sampled_from(["", "$"])) + draw(st.sampled_from(STYLES))
    mark = draw(st.sampled_from([str, lambda n: ["1st", "2nd", "3rd", "4th", "5th"][n - 1]]))
    rows = [
        ("-".join(map(mark, sorted({first, last}))), spelled(style, prize))
        for first, last, prize in PRIZES
    ]
    header = draw(st.sampled_from([("Place", "Prize"), ("Место", "Выплата")]))
    totals = [(label, spelled(style, 22_750)) for label in ("Total", "Prize pool", "Итого")]
    return draw(layouts(header, rows, totals, doubtful))


@pytest.mark.parametrize("doubtful", [False, True])
@settings(max_examples=300)
@given(data=st.data())
def test_one_table_in_any_layout(doubtful, data):
    check = assert_is_read_or_asked if doubtful else assert_is_read
    check("stacks", data.draw(stack_layouts(doubtful)), [chips for _, chips in TABLE])


@pytest.mark.parametrize("doubtful", [False, True])
@settings(max_examples=300)
@given(data=st.data())
def test_one_list_of_prizes_in_any_layout(doubtful, data):
    check = assert_is_read_or_asked if doubtful else assert_is_read
    check("payouts", data.draw(prize_layouts(doubtful)), [12_500, 7_400, 950, 950, 950])
