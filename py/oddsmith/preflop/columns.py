"""Named tuples of arrays that share their first axis."""

from collections.abc import Iterable
from typing import Any, TypeVar

import numpy as np

T = TypeVar("T", bound=tuple[Any, ...])


def picked(columns: T, rows: Any) -> T:
    return type(columns)(*(column[rows] for column in columns))


def joined(parts: Iterable[T]) -> T:
    first, *rest = parts
    return type(first)(*map(np.concatenate, zip(first, *rest, strict=True)))
