"""A transformer for each group of columns."""

from _shapecheck import known, surely, unknown
from numpy._shapecheck import lend, refuses, shaped, some

from ._validation import count_of, is_table, refused, sizes_of
from .base import BaseEstimator, clone
from .pipeline import fit_transform, is_skipped, named, side_by_side


class ColumnTransformer(BaseEstimator):
    _output = "default"

    def __init__(self, transformers, remainder="drop", **options):
        self.transformers, self.remainder = transformers, remainder

    def _part(self, name):
        return {own: step for own, step, _ in self.transformers}[name]

    def _set(self, name, value):
        unknown("a transformer whose parts were replaced")(self, value)

    def set_output(self, *, transform=None):
        self._output = transform
        return self

    def fit(self, X, y=None, **params):
        self.fit_transform(X, y)
        return self

    def fit_transform(self, X, y=None, **params):
        groups = [(step, _listed(columns)) for _, step, columns in self.transformers]
        sizes = sizes_of(X)
        if sizes is None or len(sizes) != 2 or not known([columns for _, columns in groups]):
            return self._not_followed()
        self._groups = [(clone(step), columns) for step, columns in groups if _is_used(step, columns)]
        self._was_table, self.n_features_in_ = is_table(X), sizes[1]
        parts = [fit_transform(step, _picked(X, columns), y) for step, columns in self._groups]
        self._rest = self._width_of_rest([columns for _, columns in groups])
        return self._joined(parts, X)

    def _not_followed(self):
        lend(self.transformers, self.remainder)
        self._groups = self._rest = unknown("columns that are not known")
        return self._groups

    def _width_of_rest(self, groups):
        if surely(self.remainder == "drop"):
            return 0
        lend(self.remainder)
        used = {key for columns in groups for key in (columns if isinstance(columns, list) else [columns])}
        is_plain = all(type(key) is str for key in used) or all(type(key) is int and key >= 0 for key in used)
        return (
            self.n_features_in_ - len(used)
            if is_plain and surely(self.remainder == "passthrough")
            else some()
        )

    def _joined(self, parts, X):
        return side_by_side([*parts, shaped((count_of(X), self._rest))], X, self._output)

    def transform(self, X, **params):
        sizes = sizes_of(X)
        if sizes is None or len(sizes) != 2 or not surely(isinstance(self._groups, list)):
            lend(self.transformers, self.remainder)
            return unknown("columns that are not known")
        message = "ColumnTransformer was fitted for {} features, but gets {}"
        is_by_name = is_table(X) and self._was_table
        if not is_by_name and refuses(
            sizes[1] == self.n_features_in_, message, self.n_features_in_, sizes[1]
        ):
            return refused()
        parts = [(step, _picked(X, columns)) for step, columns in self._groups]
        return self._joined([part if is_skipped(step) else step.transform(part) for step, part in parts], X)


def _listed(columns):
    is_many = surely(isinstance(columns, tuple | range)) or surely(
        getattr(type(columns), "_form", None) == "index"
    )
    return list(columns) if is_many else columns


def _is_used(step, columns):
    is_dropped = surely(isinstance(step, str) and step == "drop")
    return (
        not is_dropped
        and columns != []
        and not (isinstance(columns, list) and all(key is False for key in columns))
    )


def _picked(X, columns):
    if not is_table(X):
        return shaped(sizes_of(X))[:, columns]
    is_named = isinstance(columns[0] if isinstance(columns, list) else columns, str)
    return X[columns] if is_named else X.iloc[:, columns]


def make_column_transformer(*transformers, **options):
    steps = named([step for step, _ in transformers])
    return ColumnTransformer([(*step, columns) for step, (_, columns) in zip(steps, transformers)], **options)
