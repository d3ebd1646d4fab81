"""Ridge regression with a kernel."""

from ._estimators import MultiRegressor


class KernelRidge(MultiRegressor):
    _keeps_a_column = True
