"""A tree and the value of its endings, as the solver wants them."""

import numpy as np

from oddsmith.poker.matchups import Array
from oddsmith.preflop import values
from oddsmith.preflop.payoffs import Payoffs
from oddsmith.preflop.sketch import ANY_TWO, STRENGTH, Sketch
from oddsmith.preflop.solver import Evaluation
from oddsmith.preflop.tree import Tree
from oddsmith.work import Work

_FIRST_GUESS: Array = 1 / (1 + np.exp(3 - 20 * STRENGTH))  # about the best quarter of hands


class Preflop(Sketch):
    def __init__(self, tree: Tree, payoffs: Payoffs) -> None:
        super().__init__(tree, payoffs)
        self.tree, self.payoffs = tree, payoffs
        self.sequences, self.sides, self.hands = tree.sequences, tree.sides, ANY_TWO
        self.players = tree.table_of[: len(tree.spots)] * tree.seats + tree.seat_of

    def evaluate(self, play: Array, slips: Array) -> Work[Evaluation]:
        return values.evaluate(self.tree, self.payoffs, play, slips)

    def first_guess(self) -> Array:
        return np.where(self.tree.folds[:, None], 1 - _FIRST_GUESS, _FIRST_GUESS)
