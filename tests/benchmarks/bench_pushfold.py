"""The solver with ICM and its pricing, against the plain JavaScript staking loop."""

from benchmarks.harness import STAKING_LOOP

STACKS = [11500, 7000, 23000, 9500, 4500, 17000, 12500, 8000, 15000]
DEEPER = [21500, 12000, 29000, 17500, 9500, 27000, 15500, 23000, 19000]
PRIZES = [900, 640, 460, 330, 240, 175, 130, 95, 70]
BLINDS = {"small_blind": 500, "big_blind": 1000, "ante": 125}
FIELD = {
    "players_left": 1000,
    "average_stack": 12000,
    "payouts": [round(20_000 / place**0.8) for place in range(1, 151)],
}


def rows(bench):
    def table(seats, stacks=STACKS):
        return BLINDS | {"stacks": stacks[:seats], "payouts": PRIZES[:seats]}

    def settled(tool, request, leak):
        assert bench.reply(tool, request)["exploitability"] < leak
        return bench.ours(tool, request)

    def solving(seats, **changes):
        return settled("pushfold.solve", table(seats) | changes, 0.0004)

    def raising(seats, **changes):
        return settled("preflop.solve", table(seats, DEEPER) | changes, 0.003)

    chart = bench.ours("pushfold.chart", table(9) | {"player": 3})
    jobs = {
        "Push/fold, heads-up": (solving(2), 0.04),
        "Push/fold, six seats": (solving(6), 0.2),
        "Push/fold, nine seats": (solving(9), 0.5),
        "Push/fold, nine seats in a field of 1,000": (solving(9, **FIELD), 2),
        "Push/fold, nine seats and one hand to come": (solving(9, future_hands=1), 2),
        "Push/fold, four seats and two hands to come": (solving(4, future_hands=2), 2),
        "Push/fold chart, nine seats": (chart, 2),
        "Preflop with raises, heads-up": (raising(2, stacks=[25000, 25000]), 0.1),
        "Preflop with raises, six seats": (raising(6), 0.8),
        "Preflop with raises, nine seats": (raising(9), 2.5),
    }
    yield from bench.compare_several(jobs, STAKING_LOOP, bench.staking_loop, runs=3, warm_ups=0)
