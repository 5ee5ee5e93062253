"""Names for the kinds of array, and two small tools."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Bytes: TypeAlias = NDArray[np.uint8]
Mask: TypeAlias = NDArray[np.bool_]
Reals: TypeAlias = NDArray[np.floating[Any]]
Wholes: TypeAlias = NDArray[np.integer[Any]]


def ramp(values: Reals, zero: float, one: float) -> Reals:
    """A soft threshold: 0 up to `zero`, 1 from `one` on, and straight between. It may fall."""
    return np.minimum(np.maximum((values - zero) / (one - zero), 0), 1)


def quantile(values: Reals, share: float) -> float:
    """The nearest value. numpy's own imports `numpy.ma`, which is slow to load in a browser."""
    rank = round(share * (values.size - 1))
    return float(np.partition(values, rank, axis=None)[rank])
