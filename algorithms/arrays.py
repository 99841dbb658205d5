"""Array types and small helpers shared by the algorithms."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
A = TypeVar("A", bound=np.ndarray)


def frozen(array: A) -> A:
    """Make the array read-only, so that a step handed out cannot change afterwards."""
    array.flags.writeable = False
    return array


def log(probabilities: Array) -> Array:
    """Natural logarithm, with ln 0 = -inf and no warning."""
    with np.errstate(divide="ignore"):
        return np.log(probabilities)
