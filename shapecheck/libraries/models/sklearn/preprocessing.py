"""Scalers and encoders."""

import math

from _shapecheck import known, surely, unknown
from numpy._shapecheck import lend, shaped, some

from ._estimators import Scaler, Transformer
from ._validation import column_length, is_sparse, is_table, refused, rows_and_width, sizes_of
from .base import BaseEstimator, TransformerMixin


class StandardScaler(Scaler):
    mean_ = var_ = Scaler.scale_
    _keeps_sparse = property(lambda self: not surely(self.with_mean))

    def __init__(self, *args, with_mean=True, **params):
        self.with_mean, self._params = with_mean, params


class MinMaxScaler(Scaler):
    min_ = data_min_ = data_max_ = data_range_ = Scaler.scale_


class MaxAbsScaler(Scaler):
    _keeps_sparse = True


class RobustScaler(StandardScaler):
    def __init__(self, *args, with_centering=True, **params):
        super().__init__(with_mean=with_centering)


class PowerTransformer(Transformer):
    _keeps_sparse = False


class QuantileTransformer(Transformer):
    pass


class Normalizer(Transformer):
    def transform(self, X, *args, **options):
        """It needs no fitting."""
        return super().transform(X) if "n_features_in_" in vars(self) else normalize(X)


class Binarizer(Normalizer):
    pass


class OrdinalEncoder(Transformer):
    _keeps_sparse = False


class PolynomialFeatures(Transformer):
    def __init__(self, degree=2, interaction_only=False, include_bias=True, **params):
        self.degree, self.interaction_only, self.include_bias = degree, interaction_only, include_bias
        self._params = params

    def _learn(self, X, y):
        width, degree = self.n_features_in_, self.degree
        if not (known((width, degree, self.interaction_only, self.include_bias)) and isinstance(degree, int)):
            self._width = some(None, 1)
        elif self.interaction_only:
            self._width = sum(math.comb(width, k) for k in range(1, degree + 1)) + self.include_bias
        else:
            self._width = math.comb(width + degree, degree) - 1 + self.include_bias


class OneHotEncoder(Transformer):
    _keeps_sparse = False

    def __init__(
        self, *args, drop=None, sparse_output=True, sparse=True, handle_unknown="error", dtype=None, **params
    ):
        self.drop, self.sparse_output, self._params = drop, sparse_output and sparse, (args, params)

    def _learn(self, X, y):
        is_plain = is_table(X) and surely(self._params == ((), {})) and surely(self.drop in (None, "first"))
        self._width = (
            X._categories() - (self.n_features_in_ if self.drop else 0) if is_plain else some(None, 1)
        )

    def transform(self, X):
        return self._result(X, self._rows_in(X), self._width, not surely(not self.sparse_output))


class KBinsDiscretizer(Transformer):
    def __init__(self, *args, encode="onehot", **params):
        self.encode, self._params = encode, params

    def _learn(self, X, y):
        self._width = None if surely(self.encode == "ordinal") else some(None, 1)

    def transform(self, X):
        return self._result(X, self._rows_in(X), self._width, not surely(self.encode != "onehot"))


class LabelEncoder(BaseEstimator):
    classes_ = property(lambda self: shaped((self._classes,), "object"))

    def fit(self, y):
        column_length(y, "LabelEncoder")
        self._classes = len(y.unique()) if is_table(y) and y.ndim == 1 else some(None, 1)
        return self

    def transform(self, y):
        length = column_length(y, "LabelEncoder")
        return refused() if length is None else shaped((length,), "int64")

    def fit_transform(self, y):
        return self.fit(y).transform(y)

    def inverse_transform(self, y):
        length = column_length(y, "LabelEncoder")
        return refused() if length is None else shaped((length,), "object")


class LabelBinarizer(BaseEstimator, TransformerMixin):
    """Two classes give one column."""

    def __init__(self, *args, sparse_output=False, **params):
        self.sparse_output = sparse_output

    def fit(self, y):
        classes = y.nunique() if is_table(y) and y.ndim == 1 else some()
        self._width = (1 if classes <= 2 else classes) if known(classes) else some(None, 1)
        return self

    def transform(self, y):
        sizes = sizes_of(y)
        if not surely(not self.sparse_output):
            return unknown("labels that may be sparse")
        return shaped((sizes[0] if sizes else some(), self._width))


class FunctionTransformer(BaseEstimator, TransformerMixin):
    def __init__(self, func=None, inverse_func=None, *, validate=False, kw_args=None, **params):
        self.func, self.inverse_func, self.validate, self.kw_args = func, inverse_func, validate, kw_args

    def fit(self, X, y=None):
        if self.inverse_func is not None:
            lend(self.func, self.inverse_func)  # they are tried against each other
        return self

    def transform(self, X):
        if not surely(not self.validate):
            X = scale(X)
        return X if self.func is None else self.func(X, **(self.kw_args or {}))

    def inverse_transform(self, X):
        return X if self.inverse_func is None else unknown("an inverse function")(self.inverse_func, X)


def scale(X, *args, **options):
    sizes = sizes_of(X)
    return unknown("samples that are not known") if sizes is None or is_sparse(X) else shaped(sizes)


minmax_scale = maxabs_scale = robust_scale = scale


def normalize(X, *args, return_norm=False, **options):
    if rows_and_width(X, "normalize") is None:
        return refused()
    return scale(X) if surely(not return_norm) else unknown("samples and their norms")


binarize = normalize
