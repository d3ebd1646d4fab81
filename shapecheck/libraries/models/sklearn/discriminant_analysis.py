"""Discriminant analysis."""

from _shapecheck import surely
from numpy._shapecheck import some

from ._estimators import Classifier


class LinearDiscriminantAnalysis(Classifier):
    def __init__(self, *args, n_components=None, **params):
        self.n_components, self._params = n_components, (args, params)

    def _learn(self, X, y):
        super()._learn(X, y)
        is_given = surely(isinstance(self.n_components, int))
        self._width = self.n_components if is_given else some(self.n_features_in_)

    def transform(self, X):
        return self._for_each_row(X, self._width)

    def fit_transform(self, X, y):
        return self.fit(X, y).transform(X)


class QuadraticDiscriminantAnalysis(Classifier):
    pass
