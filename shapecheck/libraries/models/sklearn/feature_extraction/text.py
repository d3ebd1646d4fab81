"""Counts of words."""

from _shapecheck import surely
from numpy._shapecheck import lend, shaped, some

from .._validation import Matrix, count_of
from ..base import BaseEstimator, TransformerMixin


class CountVectorizer(BaseEstimator, TransformerMixin):
    def __init__(self, *args, max_features=None, **params):
        self.max_features, self._params = max_features, (args, params)

    def _set(self, name, value):
        self.max_features, self._params = None, (self._params, value)

    def fit(self, raw_documents, y=None):
        lend(self._params)
        is_limited = surely(isinstance(self.max_features, int)) and surely(
            "vocabulary" not in self._params[1]
        )
        self._width = some(self.max_features if is_limited else None, 1)
        return self

    def transform(self, raw_documents):
        """Iterating over a frame gives the names of its columns, and they become the documents."""
        lend(self._params)
        is_frame = surely(getattr(type(raw_documents), "_form", None) == "frame")
        return Matrix(raw_documents.shape[1] if is_frame else count_of(raw_documents), self._width)

    def get_feature_names_out(self, input_features=None):
        return shaped((self._width,), "str")


class TfidfVectorizer(CountVectorizer):
    pass
