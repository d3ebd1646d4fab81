"""Mixtures of Gaussians."""

from numpy._shapecheck import shaped

from ._estimators import Estimator


class GaussianMixture(Estimator):
    means_ = property(lambda self: shaped((self.n_components, self.n_features_in_)))
    weights_ = property(lambda self: shaped((self.n_components,)))

    def __init__(self, n_components=1, **params):
        self.n_components, self._params = n_components, params

    def predict(self, X):
        return self._for_each_row(X)

    score_samples = predict

    def predict_proba(self, X):
        return self._for_each_row(X, self.n_components)

    def fit_predict(self, X, y=None):
        return self.fit(X).predict(X)

    def sample(self, n_samples=1):
        return shaped((n_samples, self.n_features_in_)), shaped((n_samples,))


class BayesianGaussianMixture(GaussianMixture):
    pass
