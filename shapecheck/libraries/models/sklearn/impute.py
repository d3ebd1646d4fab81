"""Filling gaps."""

from _shapecheck import surely
from numpy._shapecheck import some

from ._estimators import Estimator, Transformer
from ._validation import is_table


class SimpleImputer(Transformer):
    """A column with no value at all is dropped."""

    statistics_ = property(Estimator._for_each_feature)

    def __init__(self, *args, strategy="mean", add_indicator=False, keep_empty_features=False, **params):
        self.strategy, self.add_indicator, self.keep_empty_features = (
            strategy,
            add_indicator,
            keep_empty_features,
        )
        self._has_own_gaps, self._params = bool(args) or "missing_values" in params, params

    def _learn(self, X, y):
        if not surely(not self.add_indicator):
            self._width = some(None, 1)
        elif not surely(self.keep_empty_features):
            is_counted = is_table(X) and surely(self.strategy != "constant" and not self._has_own_gaps)
            is_counted = is_counted and surely(not self.keep_empty_features)
            self._width = X._columns_with_values() if is_counted else some(self.n_features_in_)


class KNNImputer(SimpleImputer):
    pass
