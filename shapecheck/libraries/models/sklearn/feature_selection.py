"""Keeping some of the features."""

from _shapecheck import surely
from numpy._shapecheck import shaped, some

from ._estimators import Estimator, Transformer


class _Selector(Transformer):
    scores_ = pvalues_ = ranking_ = property(Estimator._for_each_feature)

    def _learn(self, X, y):
        self._width = some(self.n_features_in_)

    def get_support(self, indices=False):
        return shaped((self._width,), "int64") if indices else shaped((self.n_features_in_,), "bool")


class SelectKBest(_Selector):
    _is_supervised = True

    def __init__(self, score_func=None, k=10):
        self.k, self._params = k, score_func

    def _learn(self, X, y):
        if surely(isinstance(self.k, int)):
            self._width = min(self.k, self.n_features_in_)
        elif not surely(self.k == "all"):
            super()._learn(X, y)


class SelectPercentile(_Selector):
    pass


class VarianceThreshold(_Selector):
    pass
