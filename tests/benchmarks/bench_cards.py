"""The equity of three ranges, which is dealt and not looked up."""

from benchmarks.harness import STAKING_LOOP


def rows(bench):
    ours = bench.ours("cards.equity", {"ranges": ["77+, AJ+", "22+, A2s+, KTs+, A9o+", "35%"]})
    yield bench.compare("Equity of three ranges", STAKING_LOOP, ours, bench.staking_loop, 0.3)
