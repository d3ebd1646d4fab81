"""Nearest neighbours."""

from numpy._shapecheck import shaped

from ._estimators import Classifier, Estimator, MultiClassifier, MultiRegressor
from ._validation import refused


class NearestNeighbors(Estimator):
    def __init__(self, n_neighbors=5, **params):
        self.n_neighbors, self._params = n_neighbors, params

    def kneighbors(self, X=None, n_neighbors=None, return_distance=True):
        rows = self._fitted_rows if X is None else self._rows_in(X)
        if rows is None:
            return refused()
        sizes = rows, self.n_neighbors if n_neighbors is None else n_neighbors
        return (shaped(sizes), shaped(sizes, "int64")) if return_distance else shaped(sizes, "int64")


class KNeighborsClassifier(NearestNeighbors, MultiClassifier):
    pass


class KNeighborsRegressor(NearestNeighbors, MultiRegressor):
    _keeps_a_column = True


class KernelDensity(Estimator):
    def score_samples(self, X):
        return self._for_each_row(X)

    def sample(self, n_samples=1, random_state=None):
        return shaped((n_samples, self.n_features_in_))


class NearestCentroid(Classifier):
    pass
