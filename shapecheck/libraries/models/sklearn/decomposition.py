"""Projections onto fewer components."""

from _shapecheck import surely
from numpy._shapecheck import refuses, shaped, some

from ._estimators import Estimator, Projection
from ._validation import refused


class PCA(Projection):
    n_components_ = property(lambda self: self._width)
    explained_variance_ = explained_variance_ratio_ = singular_values_ = property(
        lambda self: shaped((self._width,))
    )
    mean_ = property(Estimator._for_each_feature)

    def _learn(self, X, y):
        rows, width, wanted = self._fitted_rows, self.n_features_in_, self.n_components
        if surely(isinstance(wanted, int)):
            message = "PCA cannot find {} components in {} samples of {} features"
            self._width = wanted
            if refuses(wanted <= width, message, wanted, rows, width) or refuses(
                wanted <= rows, message, wanted, rows, width
            ):
                self._width = refused()
        else:
            is_full = wanted is None and surely("svd_solver" not in self._params[1])
            self._width = min(rows, width) if is_full else some(width)


class TruncatedSVD(Projection):
    def __init__(self, n_components=2, **params):
        super().__init__(n_components, **params)

    def _learn(self, X, y):
        _at_most_the_rank(self)


class FactorAnalysis(Projection):
    def _learn(self, X, y):
        _at_most_the_rank(self)


class FastICA(FactorAnalysis):
    pass


class KernelPCA(Projection):
    def _learn(self, X, y):
        self._width = some(self._fitted_rows)  # components of no variance may be dropped


class LatentDirichletAllocation(Projection):
    def __init__(self, n_components=10, **params):
        super().__init__(n_components, **params)


def _at_most_the_rank(model):
    wanted, sizes = model.n_components, (model._fitted_rows, model.n_features_in_)
    fits = surely(isinstance(wanted, int)) and all(surely(wanted <= size) for size in sizes)
    model._width = wanted if fits else some(None, 1)


class IncrementalPCA(Projection):
    pass


class NMF(Projection):
    pass
