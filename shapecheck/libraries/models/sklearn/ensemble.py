"""Forests, boosting and committees."""

from numpy._shapecheck import lend, shaped

from ._estimators import Classifier, Estimator, MultiClassifier, MultiRegressor, Regressor
from ._validation import count_of, counts_differ
from .base import BaseEstimator


class _Committee:
    """Its members may be pipelines, which take samples in any form."""

    def __init__(self, *args, **params):
        self._params = args, params

    def fit(self, X, y, **params):
        lend(self._params)
        counts_differ(count_of(X), y, type(self).__name__)
        return self

    def predict(self, X, **params):
        lend(self._params)
        return shaped((count_of(X),))


class VotingClassifier(_Committee, BaseEstimator):
    pass


class VotingRegressor(_Committee, BaseEstimator):
    pass


class IsolationForest(Estimator):
    def predict(self, X):
        return self._for_each_row(X)

    decision_function = score_samples = predict

    def fit_predict(self, X, y=None, **params):
        return self.fit(X).predict(X)


class ExtraTreesClassifier(MultiClassifier):
    pass


class RandomForestClassifier(MultiClassifier):
    pass


class ExtraTreesRegressor(MultiRegressor):
    pass


class RandomForestRegressor(MultiRegressor):
    pass


class AdaBoostClassifier(Classifier):
    pass


class GradientBoostingClassifier(Classifier):
    pass


class HistGradientBoostingClassifier(Classifier):
    pass


class AdaBoostRegressor(Regressor):
    pass


class GradientBoostingRegressor(Regressor):
    pass


class HistGradientBoostingRegressor(Regressor):
    pass
