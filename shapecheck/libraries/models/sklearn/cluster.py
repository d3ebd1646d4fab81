"""Clustering."""

from _shapecheck import surely
from numpy._shapecheck import refuses, shaped

from ._estimators import Estimator


class _Clustering(Estimator):
    labels_ = property(lambda self: shaped((self._fitted_rows,)))

    def fit_predict(self, X, y=None, **params):
        return self.fit(X).labels_

    def predict(self, X, **params):
        return self._for_each_row(X)


class KMeans(_Clustering):
    cluster_centers_ = property(lambda self: shaped((self._centres, self.n_features_in_)))

    def __init__(self, n_clusters=8, **params):
        self.n_clusters, self._params = n_clusters, params

    def _learn(self, X, y):
        self._centres, rows = self.n_clusters, self._fitted_rows
        if surely(self._centres > rows):
            refuses(False, "{} clusters cannot be found among {} samples", self._centres, rows)

    def transform(self, X):
        return self._for_each_row(X, self._centres)

    def fit_transform(self, X, y=None, **params):
        return self.fit(X).transform(X)


class MiniBatchKMeans(KMeans):
    def _learn(self, X, y):
        self._centres = self.n_clusters  # a later batch may be smaller


class AffinityPropagation(_Clustering):
    pass


class AgglomerativeClustering(_Clustering):
    pass


class Birch(_Clustering):
    pass


class DBSCAN(_Clustering):
    pass


class HDBSCAN(_Clustering):
    pass


class MeanShift(_Clustering):
    pass


class OPTICS(_Clustering):
    pass


class SpectralClustering(_Clustering):
    pass
