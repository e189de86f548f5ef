"""A range: a weight from 0 to 1 for each of the 169 starting hands, in the order of the grid."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple, TypeAlias

from oddsmith.poker.cards import ALL_COMBOS, COMBOS, HANDS, RANKS, hand_index

Range: TypeAlias = tuple[float, ...]

_BEST_FIRST = """
    AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o KJo
    55 QJs K9s A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 A4o K6s
    K8o Q8s A3o K5s J9s Q9o JTo K7o A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s Q5s T8s K4o
    J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s T7s J6s K2o 22 Q2s Q5o J5s T8o J7o Q4o 97s J4s T6s J3s Q3o
    98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s 76s J3o 87o T2s 85s 96o J2o T5o
    94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o 75o 82s 73s 93o 65o 53s
    63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s 43o 72o 52o 62o 42o 32o
"""
RANKING = tuple(map(HANDS.index, _BEST_FIRST.split()))
"""The hands' places in the grid, by all-in equity against one random hand, the best first."""

# The hands that `+` or `-` can join: the pairs, and each top card's suited and offsuit hands.
_RUNS = [[rank * 2 for rank in RANKS]] + [
    [high + low + kind for low in RANKS[i + 1 :]] for kind in "so" for i, high in enumerate(RANKS)
]


class Term(NamedTuple):
    """The hands that one name stands for: `77`, `AKs`, `AK`, or `Kx` with any lower card."""

    high: int  # a place in `RANKS`, so the ace is 0
    low: int | None  # None for `x`
    suited: bool | None = None  # None for both kinds, and for a pair

    def hands(self) -> list[int]:
        lows = range(self.high + 1, len(RANKS)) if self.low is None else [self.low]
        kinds = (True, False) if self.suited is None else (self.suited,)
        return sorted({hand_index(self.high, low, kind) for low in lows for kind in kinds})

    def and_better(self) -> list[int]:
        """`+` raises a pair or `Kx` up to the aces, and otherwise the lower card."""
        if self.low is None or self.low == self.high:
            return self.through(self._replace(high=0, low=self.low and 0))
        return self.through(self._replace(low=self.high + 1))

    def through(self, other: "Term") -> list[int]:
        """`A5s-A2s` keeps the top card; `77-44`, `T9s-65s` and `Kx-Tx` keep the gap. Else none."""
        top, bottom = sorted((self, other), key=lambda term: (term.high, term.low or 0))
        highs, steps = range(top.high, bottom.high + 1), []
        if top.low is None and bottom.low is None:
            steps = [top._replace(high=high) for high in highs]
        elif top.low is not None and bottom.low is not None:
            if (gap := top.low - top.high) == bottom.low - bottom.high:
                steps = [top._replace(high=high, low=high + gap) for high in highs]
            elif gap and top.high == bottom.high:
                steps = [top._replace(low=low) for low in range(top.low, bottom.low + 1)]
        return [hand for step in steps for hand in step.hands() if top.suited == bottom.suited]


def best(wanted: float) -> Range:
    """The whole hands from the top of `RANKING` that come nearest to this share; AA at least."""
    weights, held = [0.0] * len(HANDS), 0
    for hand in RANKING if wanted else ():
        if held and held + COMBOS[hand] / 2 > wanted * ALL_COMBOS:
            break
        weights[hand], held = 1.0, held + COMBOS[hand]
    return tuple(weights)


def write_range(weights: Iterable[float]) -> str:
    """Every hand by name, as most programs import it: `AA,AQs:0.75`. Weights keep three places."""
    return ",".join(
        hand if w == 1 else f"{hand}:{w:g}" for hand, w in _rounded(weights).items() if w
    )


def short_range(weights: Iterable[float]) -> str:
    """The same range as players write it: `77+, A5s-A2s, KQo:0.5`."""
    weight = _rounded(weights)
    if set(weight.values()) == {1}:
        return "100%"
    terms = []
    for row in _RUNS:
        for value, run in groupby(row, weight.get):
            first, *rest = run
            term = (
                first if not rest else f"{rest[-1]}+" if first == row[0] else f"{first}-{rest[-1]}"
            )
            if value:
                terms.append(term if value == 1 else f"{term}:{value:g}")
    return ", ".join(terms)


def _rounded(weights: Iterable[float]) -> dict[str, float]:
    """`round` is slow in the page, and nearly every weight is 0 or 1."""
    pairs = zip(HANDS, map(float, weights), strict=True)
    return {hand: w if w in (0, 1) else round(w, 3) for hand, w in pairs}
