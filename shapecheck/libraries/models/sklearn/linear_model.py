"""Linear models."""

from _shapecheck import surely, unknown
from numpy._shapecheck import shaped, some

from ._estimators import (
    Classifier,
    MultiClassifier,
    Regressor,
)


class _Linear(Regressor):
    @property
    def coef_(self):
        if not surely(isinstance(self._outputs, tuple)):
            return unknown("the weights for targets that are not known")
        return shaped((*self._outputs, self.n_features_in_))


class _MultiLinear(_Linear):
    _takes_several_targets = True
    _keeps_a_column = None


class LinearRegression(_MultiLinear):
    _keeps_a_column = True


class _LinearClassifier(Classifier):
    coef_ = property(lambda self: shaped((some(None, 1), self.n_features_in_)))


class ElasticNet(_MultiLinear):
    pass


class Lars(_MultiLinear):
    pass


class Lasso(_MultiLinear):
    pass


class LassoLars(_MultiLinear):
    pass


class OrthogonalMatchingPursuit(_MultiLinear):
    pass


class Ridge(_MultiLinear):
    pass


class RidgeCV(_MultiLinear):
    pass


class ARDRegression(_Linear):
    pass


class BayesianRidge(_Linear):
    pass


class ElasticNetCV(_Linear):
    pass


class GammaRegressor(_Linear):
    pass


class HuberRegressor(_Linear):
    pass


class LassoCV(_Linear):
    pass


class PoissonRegressor(_Linear):
    pass


class QuantileRegressor(_Linear):
    pass


class SGDRegressor(_Linear):
    pass


class TheilSenRegressor(_Linear):
    pass


class TweedieRegressor(_Linear):
    pass


class LogisticRegression(_LinearClassifier):
    pass


class LogisticRegressionCV(_LinearClassifier):
    pass


class PassiveAggressiveClassifier(_LinearClassifier):
    pass


class Perceptron(_LinearClassifier):
    pass


class SGDClassifier(_LinearClassifier):
    pass


class RidgeClassifier(MultiClassifier):
    pass


class RidgeClassifierCV(MultiClassifier):
    pass
