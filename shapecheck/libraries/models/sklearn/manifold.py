"""Embeddings."""

from numpy._shapecheck import shaped

from ._estimators import Projection


class TSNE(Projection):
    embedding_ = property(lambda self: shaped((self._fitted_rows, self._width)))

    def __init__(self, n_components=2, **params):
        super().__init__(n_components, **params)


class Isomap(TSNE):
    pass


class LocallyLinearEmbedding(TSNE):
    pass


class MDS(TSNE):
    pass


class SpectralEmbedding(TSNE):
    pass
