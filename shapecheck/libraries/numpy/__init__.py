"""NumPy. Importing this package fills its tables; NumPy itself is not imported."""

from . import (  # noqa: F401 (importing a module fills its tables)
    creation,
    fft,
    files,
    functional,
    grids,
    joining,
    layout,
    linalg,
    modelling,
    ndarray,
    operators,
    polynomials,
    products,
    random,
    reductions,
    scalar_types,
    selection,
    statistics,
    ufuncs,
)
