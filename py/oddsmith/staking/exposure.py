"""What the stakes on one market come to: each outcome's profit, the worst loss and the cash.

An exchange nets a market's bets before it holds money and takes commission, so all three are
maxima of sums. Each maximum becomes one more variable that may not fall below any of its sums,
and then everything is linear.
"""

from collections.abc import Sequence

import numpy as np

from oddsmith.staking.interior_point import Floats
from oddsmith.staking.slip import Market, SlipRow


class Exposure:
    """Linear forms in the market's variables: its stakes, and then its maxima."""

    def __init__(self, slip: Sequence[SlipRow], market: Market) -> None:
        bets = [slip[index].wager for index in market.rows]
        count = len(bets)
        self.width = count + (len(market.chances) + 1) * len(market.exchanges) + 1
        self.maxima: list[Floats] = []  # for each, the forms of which it is the largest
        self._stakes = count
        profits, cash = np.zeros((len(market.chances), self.width)), np.zeros(self.width)
        for column, (bet, results) in enumerate(zip(bets, market.results, strict=True)):
            profits[:, column] = [float(bet.profits[result]) for result in results]
        cash[:count] = 1
        loss, all_can_lose = cash.copy(), (profits[:, :count] == -1).all(axis=1).any()
        for columns in market.exchanges:
            net, (nothing, backed) = np.zeros_like(profits), np.zeros((2, self.width))
            backed[[column for column in columns if not bets[column].lay]] = 1  # paid up front
            for column in columns:
                net[:, column] = [float(bets[column].gross[r]) for r in market.results[column]]
            profits[:, columns], cash[columns] = net[:, columns], 0
            cash += self._largest(np.vstack([-net, backed]))
            if rate := float(bets[columns[0]].commission):
                profits -= [self._largest(np.array([rate * won, nothing])) for won in net]
        if not all_can_lose:
            loss = self._largest(-profits)
        self.width = count + len(self.maxima)
        self.maxima = [forms[:, : self.width] for forms in self.maxima]
        self.profits = profits[:, : self.width]
        self.loss, self.cash = loss[: self.width], cash[: self.width]

    def _largest(self, forms: Floats) -> Floats:
        top: Floats = forms.max(axis=0)
        if (forms == top).all(axis=1).any():  # one form is the largest at any stakes
            return top
        self.maxima.append(forms)
        return np.eye(1, self.width, self._stakes + len(self.maxima) - 1).ravel()

    def variables(self, stakes: Floats, margin: float = 0) -> Floats:
        """The stakes, and each maximum so far above its value."""
        values = np.zeros(self.width)
        values[: self._stakes] = stakes
        for place, forms in enumerate(self.maxima, self._stakes):
            values[place] = (forms @ values).max() + margin
        return values

    def limits(self) -> Floats:
        """Forms that are at most 0 while every maximum is large enough."""
        own = np.eye(self.width)[self._stakes :]
        below = [forms - unit for forms, unit in zip(self.maxima, own, strict=True)]
        return np.vstack([np.zeros((0, self.width)), *below])
