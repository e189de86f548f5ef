"""Endings priced in one batch, against the same priced one at a time."""

import random

import numpy as np
import pytest

from oddsmith.icm import batch
from oddsmith.icm.equity import equities
from oddsmith.icm.field import unseen_stacks
from oddsmith.preflop.betting import Rules
from oddsmith.preflop.settling import FOLDED, Showdowns, settle_all, worth
from oddsmith.preflop.table import PokerTable
from oddsmith.preflop.tree import Tree
from oddsmith.work import finish
from support.dealt_hands import worth_after


@pytest.mark.parametrize(
    ("others", "prizes"),
    [
        ([], [50, 30, 20]),
        ([], [1] * 9),
        ([40], [9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1]),
        ([2e6], [5, 3]),
        ([3000, 15000, 21000, 7000], [100]),
        ([9000] * 20, [1] * 27),
        (unseen_stacks(990, 1e7, 0.7), [1000 / place for place in range(1, 151)]),
        (unseen_stacks(150, 1e6, 0.7), [1000 / place + 20 for place in range(1, 159)]),
    ],
)
def test_a_batch_matches_icm_row_by_row(others, prizes):
    rng = np.random.default_rng(5)
    tables = rng.random((6, 10)) ** 3 * (rng.random((6, 10)) > 0.15)
    tables[0, 0], tables[1] = 1e-6, 1
    tables *= 100_000 / tables.sum(axis=1, keepdims=True)
    for stacks, ours in zip(tables, finish(batch.equities(tables, others, prizes)), strict=True):
        alone = np.array(finish(equities([*stacks, *others], prizes))[:10]) * (stacks > 0)
        assert ours == pytest.approx(alone, abs=1e-8 * max(prizes))


@pytest.mark.parametrize("seed", range(30))
def test_endings_match_the_slow_twin(seed):
    rng = random.Random(seed)
    seats = rng.randint(2, 7)
    table = PokerTable(
        [rng.choice([0.05, 0.4, 1.1, 3, 3, 7.7, 12]) for _ in range(seats)],
        rng.choice([0, 0.5]),
        1,
        rng.choice([0, 0.1, 1]),
        rng.random() < 0.5,
        rng.choice([[], [50, 30, 20], [9, 8, 7, 6, 5, 4, 3, 2]]),
        rng.choice([[], [4, 9]]),
        [rng.randint(1, 9) for _ in range(seats)],
        rng.choice([0.5, 1]),
    )
    showdowns = [
        {seat: rng.randrange(3) for seat in {*table.forced, *rng.sample(range(seats), count)}}
        for count in [1, 2, 2, *[min(seats, 3)] * 4, min(seats, 5)]
    ]
    places = np.array([[shown.get(seat, FOLDED) for seat in range(seats)] for shown in showdowns])
    bets = [
        [
            min(most, bet) if seat in shown else blind
            for seat, (most, blind) in enumerate(zip(table.most, table.blinds, strict=True))
        ]
        for shown, bet in zip(showdowns, rng.choices([2, 99], k=len(showdowns)), strict=True)
    ]
    expected = np.array([worth_after(table, *end) for end in zip(bets, showdowns, strict=True)])
    tree = Tree([table], Rules())
    settled = settle_all(tree, Showdowns(np.zeros(len(bets), int), np.array(bets), places))
    assert finish(worth(tree, settled)) == pytest.approx(expected, abs=1e-6)
