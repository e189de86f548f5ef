"""One known table of stacks, and one of prizes, written in many generated layouts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsmith import InputError
from oddsmith.api.payouts import payouts
from support.pasting import read

TABLE = [("Otter", 1_250_000), ("Blue Heron", 87_500), ("fox77", 43_000), ("Ёж", 9_050), ("M", 800)]
PRIZES = [(1, 1, 12_500), (2, 2, 7_400), (3, 5, 950)]
STYLES = ["{}", "{:,}", "{:_}"]
TITLES = [
    *("Final table", "Day 2", "Level 18 - Blinds 5,000/10,000", "Main Event 2025", "Entries: 412"),
    *("Финальный стол", "2025-03-01", "Buy-in: $109", "Thursday Thrill $1,050 NLH", "Club night"),
]
STRAYS = {"Country": "DE FR US BR NO", "Table": "3 3 7 7 7", "Knockouts": "4 0 12 1 2"}


@st.composite
def layouts(draw, header, rows, totals):
    """The rows under some of a lobby's titles, columns, delimiters and totals."""
    header, rows = list(header), [list(row) for row in rows]
    for stray in draw(st.lists(st.sampled_from(sorted(STRAYS)), unique=True, max_size=2)):
        at = draw(st.integers(0, len(header)))
        for row, cell in zip([header, *rows], [stray, *STRAYS[stray].split()], strict=False):
            row.insert(at, cell)
    gap = draw(st.sampled_from(["\t", ";", " | ", ",", "\n", " ", "   ", ": ", " - "]))
    quoted = (lambda cell: f'"{cell}"' if "," in cell else cell) if gap == "," else str
    lines = [gap.join(map(quoted, row)) for row in [header] * draw(st.booleans()) + rows]
    titles = draw(st.lists(st.sampled_from(TITLES), unique=True, max_size=2))
    footer = draw(st.lists(st.sampled_from(totals), max_size=1))
    lines = [*titles, *lines, *(gap.join(map(quoted, row)) for row in footer)]
    return draw(st.sampled_from(["\n", "\r\n", "\n\n"])).join(lines)


def spelled(style, amount):
    return style.format(amount).replace("_", "\u00a0")


@st.composite
def stack_layouts(draw):
    style, ranked = draw(st.sampled_from(STYLES)), draw(st.booleans())
    header = draw(st.sampled_from([("#", "Player", "Chips"), ("Место", "Игрок", "Стек")]))
    rows = [(str(n), name, spelled(style, chips)) for n, (name, chips) in enumerate(TABLE, 1)]
    total = spelled(style, sum(chips for _, chips in TABLE))
    totals = [(label, total) for label in ("Total", "Totals", "Всего фишек", "Sum")]
    return draw(layouts(header[not ranked :], [row[not ranked :] for row in rows], totals))


@st.composite
def prize_layouts(draw):
    style = draw(st.sampled_from(["", "$"])) + draw(st.sampled_from(STYLES))
    mark = draw(st.sampled_from([str, lambda n: ["1st", "2nd", "3rd", "4th", "5th"][n - 1]]))
    rows = [
        ("-".join(map(mark, sorted({first, last}))), spelled(style, prize))
        for first, last, prize in PRIZES
    ]
    header = draw(st.sampled_from([("Place", "Prize"), ("Место", "Выплата")]))
    totals = [(label, spelled(style, 22_750)) for label in ("Total", "Prize pool", "Итого")]
    return draw(layouts(header, rows, totals))


def true_or_said_otherwise(text, reader, figures, truth):
    """A title that was left out excuses nothing: the warning must be about the figures."""
    try:
        found, warned = read(text, reader)
    except InputError:
        return
    assert figures(found) == truth or set(warned) - {"line_not_counted"}, text


@pytest.mark.slow
@settings(max_examples=400)
@given(stack_layouts())
def test_one_table_in_any_layout_is_read_truly_refused_or_questioned(text):
    true_or_said_otherwise(text, None, lambda found: found.stacks, [chips for _, chips in TABLE])


@pytest.mark.slow
@settings(max_examples=400)
@given(prize_layouts())
def test_one_list_of_prizes_in_any_layout_is_read_truly_refused_or_questioned(text):
    truth = [12_500, 7_400, 950, 950, 950]
    true_or_said_otherwise(text, payouts(), lambda found: found.prizes, truth)
