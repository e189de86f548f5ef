"""Weighted sums of rows, by a pattern that is known beforehand.

This is a sparse matrix's product. `np.add.reduceat` does the same three times slower in the page.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Indexes: TypeAlias = NDArray[np.intp]
Array: TypeAlias = NDArray[np.float64]

_FEW = 400  # terms that cost less than sorting sums by their length would


class Sums:
    """Term t adds the row `sources[t]` to the sum for `keys[t]`."""

    def __init__(self, keys: Indexes, sources: Indexes) -> None:
        order = np.argsort(keys, kind="stable")
        distinct, starts, counts = np.unique(keys[order], return_index=True, return_counts=True)
        # Sums of like length are padded to one length, with terms that weigh nothing.
        few = len(distinct) * counts.max(initial=0) <= _FEW
        classes = np.zeros(len(counts)) if few else np.ceil(np.log2(counts))
        self._blocks, found = [], [distinct[:0]]
        for length in np.unique(classes):
            like = classes == length
            steps = np.arange(counts[like].max())
            terms = order[np.minimum(starts[like, None] + steps, len(order) - 1)]
            self._blocks.append((terms, sources[terms], 1.0 * (steps < counts[like, None])))
            found.append(distinct[like])
        self.keys: Indexes = np.concatenate(found)

    def of(self, rows: Array, weights: Array | None = None) -> Array:
        """A row for each of `keys`. `weights` has one for each term."""
        sums, start = np.empty((len(self.keys), rows.shape[1])), 0
        for terms, sources, real in self._blocks:
            factors = real if weights is None else weights.take(terms) * real
            part = sums[start : start + len(terms)]
            np.einsum("kt,ktc->kc", factors, rows.take(sources, 0), out=part)
            start += len(terms)
        return sums
