"""Estimators in a row, and side by side."""

from _shapecheck import known, surely, unknown
from numpy._shapecheck import shaped

from ._validation import Matrix, count_of, is_sparse, settings, sizes_of
from .base import BaseEstimator
from .utils import Bunch


class Pipeline(BaseEstimator):
    def __init__(self, steps, *args, **options):
        self.steps = steps

    named_steps = property(lambda self: Bunch(**dict(self.steps)))
    classes_ = property(lambda self: self[-1].classes_)

    def __len__(self):
        return len(self.steps)

    def __getitem__(self, key):
        if isinstance(key, slice):
            return Pipeline(self.steps[key])
        return self._part(key) if isinstance(key, str) else self.steps[key][1]

    def _part(self, name):
        return dict(self.steps)[name]

    def _set(self, name, value):
        if name in dict(self.steps):
            self.steps = [(own, value if own == name else step) for own, step in self.steps]
        else:
            setattr(self, name, value)

    def set_output(self, *, transform=None):
        for _, step in self.steps:
            if not is_skipped(step):
                step.set_output(transform=transform)
        return self

    def _fitted_through(self, steps, X, y, params):
        if not surely(not params):  # they are for the steps, whose methods may need them
            return unknown("a pipeline that is given parameters for its steps")(self, X)
        for _, step in steps:
            X = fit_transform(step, X, y)
        return X

    def _through(self, steps, X):
        for _, step in steps:
            X = X if is_skipped(step) else step.transform(X)
        return X

    def fit(self, X, y=None, **params):
        X = self._fitted_through(self.steps[:-1], X, y, params)
        if not is_skipped(self[-1]):
            self[-1].fit(X, y)
        return self

    def fit_transform(self, X, y=None, **params):
        return self._fitted_through(self.steps, X, y, params)

    def fit_predict(self, X, y=None, **params):
        X = self._fitted_through(self.steps[:-1], X, y, params)
        return self[-1].fit_predict(X, y)

    def transform(self, X, **params):
        return self._through(self.steps, X)

    def inverse_transform(self, X, **params):
        for _, step in self.steps[::-1]:
            X = X if is_skipped(step) else step.inverse_transform(X)
        return X

    def predict(self, X, **params):
        return self[-1].predict(self._through(self.steps[:-1], X), **params)

    def predict_proba(self, X, **params):
        return self[-1].predict_proba(self._through(self.steps[:-1], X), **params)

    def decision_function(self, X, **params):
        return self[-1].decision_function(self._through(self.steps[:-1], X), **params)

    def score(self, X, y=None, **params):
        return self[-1].score(self._through(self.steps[:-1], X), y, **params)


class FeatureUnion(BaseEstimator):
    _output = "default"

    def __init__(self, transformer_list, *args, **options):
        self.transformer_list = transformer_list

    def _part(self, name):
        return dict(self.transformer_list)[name]

    def _set(self, name, value):
        unknown("a union whose parts were replaced")(self, value)

    def set_output(self, *, transform=None):
        self._output = transform
        return self

    def _kept(self):
        return [
            step for _, step in self.transformer_list if not surely(isinstance(step, str) and step == "drop")
        ]

    def fit(self, X, y=None, **params):
        self.fit_transform(X, y)
        return self

    def fit_transform(self, X, y=None, **params):
        return side_by_side([fit_transform(step, X, y) for step in self._kept()], X, self._output)

    def transform(self, X, **params):
        parts = [X if is_skipped(step) else step.transform(X) for step in self._kept()]
        return side_by_side(parts, X, self._output)


def is_skipped(step):
    return step is None or surely(isinstance(step, str))


def fit_transform(step, X, y):
    if is_skipped(step):
        return X
    if surely(hasattr(type(step), "fit_transform")):
        return step.fit_transform(X, y)
    return step.fit(X, y).transform(X)


def side_by_side(parts, X, output):
    shapes = [sizes_of(part) for part in parts]
    is_plain = known(len(parts)) and surely(output == settings["output"] == "default")
    if not is_plain or not all(shape is not None and len(shape) == 2 for shape in shapes):
        return unknown("features that are not known")
    sizes = shapes[0][0] if shapes else count_of(X), sum(shape[1] for shape in shapes)
    return Matrix(*sizes) if any(map(is_sparse, parts)) else shaped(sizes)


def named(steps):
    """By their classes, and numbered where a class comes twice."""
    names = [step if isinstance(step, str) else type(step).__name__.lower() for step in steps]
    if not known(names):
        return [(unknown("the name of a step"), step) for step in steps]
    return [
        (name if names.count(name) == 1 else f"{name}-{names[: at + 1].count(name)}", step)
        for at, (name, step) in enumerate(zip(names, steps))
    ]


def make_pipeline(*steps, **options):
    return Pipeline(named(steps))


def make_union(*transformers, **options):
    return FeatureUnion(named(transformers))
