"""The few kinds of estimator that scikit-learn's many are, as far as shapes go."""

from _shapecheck import data, surely, unknown
from numpy._shapecheck import dtype_of, lend, refuses, shaped, some

from ._validation import (
    Matrix,
    column_length,
    counts_differ,
    is_sparse,
    refused,
    rows_and_width,
    settings,
    sizes_of,
)
from .base import BaseEstimator, TransformerMixin


class Estimator(BaseEstimator):
    """A subclass names in `__init__` the parameters that decide a shape, and may define `_learn(X, y)`."""

    _is_supervised = False

    def __init__(self, *args, **params):
        self._params = args, params

    def fit(self, X, y=None, *args, **params):
        self._lend_params()
        name = type(self).__name__
        sizes = rows_and_width(X, name)
        if sizes is None or (self._is_supervised and y is not None and counts_differ(sizes[0], y, name)):
            refused()(self)
        else:
            self._fitted_rows, self.n_features_in_ = sizes
            self._learn(X, y)
        return self

    def partial_fit(self, X, y=None, *args, **params):
        if "n_features_in_" in vars(self) and self._rows_in(X) is None:
            return self
        return self.fit(X, y)

    def _learn(self, X, y):
        pass

    def _lend_params(self):
        """A kernel, a metric or an inner estimator may be the program's own."""
        lend(self._params)

    def _set(self, name, value):
        self._params = self._params, value
        setattr(self, name, value)

    def _rows_in(self, X, width=None):
        """The number of samples, or None after a finding."""
        self._lend_params()
        name, wanted = type(self).__name__, self.n_features_in_ if width is None else width
        sizes = rows_and_width(X, name)
        message = "{} was fitted for {} features, but gets {}"
        return (
            None
            if sizes is None or refuses(sizes[1] == wanted, message, name, wanted, sizes[1])
            else sizes[0]
        )

    def _for_each_row(self, X, *sizes, dtype=None):
        rows = self._rows_in(X)
        return refused() if rows is None else shaped((rows, *sizes), dtype)

    def _for_each_feature(self):
        return shaped((self.n_features_in_,))


class Predictor(Estimator):
    _is_supervised = True
    _takes_several_targets = False
    _keeps_a_column = False  # it predicts (n, 1) after being fitted to (n, 1); None if that is not settled
    _outputs = ()  # the shape of one prediction, or None

    feature_importances_ = property(Estimator._for_each_feature)

    def _learn(self, X, y):
        name, sizes = type(self).__name__, sizes_of(y)
        if not self._takes_several_targets:
            column_length(y, name)
        elif sizes is None or refuses(
            len(sizes) in (1, 2), "{} needs targets of one or two axes, but gets {}", name, sizes
        ):
            self._outputs = None
        elif len(sizes) == 1 or self._keeps_a_column or surely(sizes[1] > 1):
            self._outputs = sizes[1:]
        else:
            self._outputs = () if surely(sizes[1] == 1) and self._keeps_a_column is False else None

    def predict(self, X, *args, **options):
        if args or options or not surely(isinstance(self._outputs, tuple)):
            self._rows_in(X)
            return unknown("a prediction of targets that are not known")
        return self._for_each_row(X, *self._outputs)

    def score(self, X, y, sample_weight=None):
        if (rows := self._rows_in(X)) is not None:
            counts_differ(rows, y, "score")
        return data(float)


class Regressor(Predictor):
    pass


class MultiRegressor(Regressor):
    _takes_several_targets = True


class Classifier(Predictor):
    def _learn(self, X, y):
        super()._learn(X, y)
        is_series = surely(getattr(type(y), "_form", None) == "series")
        self._classes = y.nunique() if is_series else some(None, 1)

    @property
    def classes_(self):
        return (
            shaped((self._classes,))
            if surely(self._outputs == ())
            else unknown("the classes of several targets")
        )

    def predict_proba(self, X):
        if surely(self._outputs == ()):
            return self._for_each_row(X, self._classes)
        return self.decision_function(X)

    predict_log_proba = predict_proba

    def decision_function(self, X):
        self._rows_in(X)
        return unknown("scores, whose axes depend on the number of classes")


class MultiClassifier(Classifier):
    _takes_several_targets = True


class Transformer(Estimator, TransformerMixin):
    """It keeps the number of features, unless `_learn` sets `_width`."""

    _output = "default"
    _keeps_sparse = True

    def fit(self, X, y=None, *args, **params):
        self._width = None
        super().fit(X, y)
        if self._width is None:
            self._width = self.n_features_in_
        return self

    def transform(self, X, *args, **options):
        return self._result(X, self._rows_in(X), self._width)

    def inverse_transform(self, X, *args, **options):
        return self._result(X, self._rows_in(X, self._width), self.n_features_in_)

    def get_feature_names_out(self, input_features=None):
        return shaped((self._width,), "str")

    def _result(self, X, rows, width, is_sparse_anyway=False):
        if rows is None:
            return refused()
        if not surely(self._output == settings["output"] == "default"):
            return unknown("the output of a transformer that may be a frame")
        if is_sparse_anyway or (self._keeps_sparse and (is_sparse(X) or sizes_of(X) is None)):
            return Matrix(rows, width)
        return shaped((rows, width), self._dtype_from(X))

    def _dtype_from(self, X):
        return None


class Scaler(Transformer):
    _keeps_sparse = False
    scale_ = property(Estimator._for_each_feature)

    def _dtype_from(self, X):
        return dtype_of(X) if dtype_of(X) in ("float32", "float64") else None

    def inverse_transform(self, X, *args, **options):
        """It only broadcasts, so one feature's scale serves for any number."""
        sizes = rows_and_width(X, type(self).__name__)
        if sizes is None or (surely(self._width > 1) and self._rows_in(X) is None):
            return refused()
        return self._result(X, *sizes)


class Projection(Transformer):
    """It gives `n_components` features."""

    _keeps_sparse = False
    components_ = property(lambda self: shaped((self._width, self.n_features_in_)))

    def __init__(self, n_components=None, *args, **params):
        self.n_components, self._params = n_components, (args, params)

    def _learn(self, X, y):
        self._width = self.n_components if surely(isinstance(self.n_components, int)) else some(None, 1)
