"""The solver alone, on a game that is not hold'em: Kuhn, A simplified two-person poker (1950)."""

import numpy as np
import pytest

from oddsmith.preflop.sequences import FIRST, Sequences, Side
from oddsmith.preflop.solver import Estimate, Evaluation, Pace, Solver
from oddsmith.work import finish

# The first player opens, and may face a bet after checking. The second faces a check or a bet.
CHECK, BET, FOLD_LATER, CALL_LATER, CHECK_BACK, STAB, FOLD, CALL = range(8)
JACK, QUEEN, KING = range(3)
DEALT = (1 - np.eye(3)) / 2  # [own card][other card]
WINS = np.sign(np.subtract.outer(range(3), range(3))) * DEALT
PACE = Pace((100,) * 20, goal=2e-4)


class Kuhn:
    def __init__(self):
        self.sequences = Sequences(np.arange(8) // 2, np.array([FIRST, CHECK, FIRST, FIRST]))
        self.players, self.sides = np.array([0, 0, 1, 1]), [Side(slice(0, 4)), Side(slice(4, 8))]
        self.hands, self.weights = np.full(3, 1 / 3), np.ones((8, 3))

    def observe(self, side, weights):
        self.weights[self.sides[side].moves] = weights

    def prospects(self):
        met, won = self.weights @ DEALT, self.weights @ WINS.T
        now = [
            won[CHECK_BACK],
            met[FOLD] + 2 * won[CALL],
            -met[STAB],
            2 * won[STAB],
            won[CHECK],
            met[FOLD_LATER] + 2 * won[CALL_LATER],
            -met[BET],
            2 * won[BET],
        ]
        reach = np.array([np.ones(3), met[STAB], met[CHECK], met[BET]])
        return now / reach.repeat(2, axis=0), reach

    def estimate(self, side):
        now, reach = self.prospects()
        spots = slice(2 * side, 2 * side + 2)
        return Estimate(now[self.sides[side].moves], reach[spots], reach[spots].mean(axis=1))

    def evaluate(self, play, slips):
        yield 0
        self.weights = self.sequences.weights(play + slips)
        now, reach = self.prospects()
        met = reach * [np.ones(3), play[CHECK], np.ones(3), np.ones(3)] / 3
        values = self.sequences.back_up(now.copy(), reach, play)
        worth = (values * play)[:2].sum() / 3
        often = met.sum(axis=1)
        return Evaluation(now, reach, met / often[:, None], often, often, worth)


def solved(locked=None):
    return finish(Solver(Kuhn(), locked or {}, np.ones((8, 3))).solve(PACE))


def test_it_finds_kuhns_equilibrium():
    trial = solved()
    play, bluff = trial.play, trial.play[BET, JACK]
    assert trial.leak < 0.001
    assert trial.evaluation.equity == pytest.approx(-1 / 18, abs=0.001)
    assert play[BET] == pytest.approx([bluff, 0, 3 * bluff], abs=0.02)
    assert play[CALL_LATER] == pytest.approx([0, bluff + 1 / 3, 1], abs=0.02)
    assert play[STAB] == pytest.approx([1 / 3, 0, 1], abs=0.02)
    assert play[CALL] == pytest.approx([0, 1 / 3, 1], abs=0.02)


def test_a_player_who_calls_only_with_the_king_is_always_bluffed():
    play = solved({CALL: [0, 0, 1]}).play
    assert play[CALL].tolist() == [0, 0, 1]
    assert play[BET, JACK] == 1
