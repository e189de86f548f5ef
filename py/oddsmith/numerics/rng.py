"""Internal: the one seeded source of randomness.

Everything comes from PCG64's raw output, the only stream that NumPy promises not to change. Words
and uniforms are the same to the bit natively and in WebAssembly. Normals pass through
`log` and `cos`, so they may differ in the last bit.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

DEFAULT_SEED = 1

Shape: TypeAlias = int | tuple[int, ...]


class Rng:
    """A stream of draws. Each draw uses whole words, so batches of any size give the same run."""

    def __init__(self, seed: int = DEFAULT_SEED) -> None:
        self._bits = np.random.PCG64(seed)

    def words(self, shape: Shape) -> NDArray[np.uint64]:
        """64 random bits each."""
        return self._bits.random_raw(shape)

    def reserve(self, words: int) -> "Rng":
        """A stream of the next so many words, which this one then skips."""
        reserved = Rng()
        reserved._bits.state = self._bits.state
        self._bits.advance(words)
        return reserved

    def uniforms(self, shape: Shape) -> NDArray[np.float64]:
        """From 0 up to, but never, 1."""
        top = (self.words(shape) >> np.uint64(11)).view(np.int64)
        return top.astype(np.float64) * 2.0**-53

    def normals(self, shape: Shape) -> NDArray[np.float64]:
        """Standard normal, by the Box-Muller transform."""
        pairs = self.uniforms((shape, 2) if isinstance(shape, int) else (*shape, 2))
        radius = np.sqrt(-2 * np.log1p(-pairs[..., 0]))
        normals: NDArray[np.float64] = radius * np.cos(2 * np.pi * pairs[..., 1])
        return normals
