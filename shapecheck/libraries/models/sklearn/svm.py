"""Support vector machines."""

from ._estimators import Classifier, Regressor
from .ensemble import IsolationForest


class OneClassSVM(IsolationForest):
    pass


class LinearSVC(Classifier):
    pass


class NuSVC(Classifier):
    pass


class SVC(Classifier):
    pass


class LinearSVR(Regressor):
    pass


class NuSVR(Regressor):
    pass


class SVR(Regressor):
    pass
