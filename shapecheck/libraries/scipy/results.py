"""What the model files under `models/scipy/` make their results with."""

from __future__ import annotations

from ...interpreter.api import Array, Value
from ..arguments import Sizes
from ..binding import Table
from ..numpy.library import NUMPY, new


@Table(NUMPY, "scipy._shapecheck").function("shaped")
def shaped(shape: Sizes, source: Value = None) -> Array:
    """An array of this shape. Its dtype is known only if it is computed from a `source` of float64."""
    return new(shape, "float64" if isinstance(source, Array) and source.dtype == "float64" else None)
