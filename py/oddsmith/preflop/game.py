"""A tree and the value of its endings, as the solver wants them."""

import numpy as np

from oddsmith.poker.matchups import Array
from oddsmith.preflop.payoffs import Payoffs
from oddsmith.preflop.sketch import ANY_TWO, STRENGTH, Sketch
from oddsmith.preflop.tree import Tree
from oddsmith.preflop.values import Evaluator

_FIRST_GUESS: Array = 1 / (1 + np.exp(3 - 20 * STRENGTH))  # about the best quarter of hands


class Preflop(Sketch):
    def __init__(self, tree: Tree, payoffs: Payoffs) -> None:
        super().__init__(tree, payoffs)
        self.tree, self.payoffs = tree, payoffs
        self.sequences, self.sides, self.hands = tree.sequences, tree.sides, ANY_TWO
        self.evaluate = Evaluator(tree, payoffs).evaluate
        self.players = tree.table_of[: len(tree.spots)] * tree.seats + tree.seat_of

    def first_guess(self) -> Array:
        """The odds of each move. An all-in is unlikely where a player has other ways in."""
        odds = np.where(self.tree.folds[:, None], 1 - _FIRST_GUESS, _FIRST_GUESS)
        odds[[rows[-1] for rows in self.tree.rows if len(rows) > 2]] *= 0.1
        return odds
