"""Perceptrons of several layers."""

from ._estimators import MultiClassifier, MultiRegressor


class MLPClassifier(MultiClassifier):
    pass


class MLPRegressor(MultiRegressor):
    pass
