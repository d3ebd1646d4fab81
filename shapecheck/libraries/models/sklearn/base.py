"""The classes that estimators are built on, ours and a program's own."""

import copy

from _shapecheck import data, known, surely, unknown

from ._validation import counts_differ


class BaseEstimator:
    _anyone_changes_it = True

    def __getattr__(self, name):
        return unknown(f"scikit-learn's {type(self).__name__}.{name} is not modelled")

    def get_params(self, deep=True):
        return unknown("the parameters of an estimator")

    def set_params(self, **params):
        if not known(list(params)):
            return unknown("parameters that are not known")(self)
        for path, value in params.items():
            name, _, rest = path.partition("__")
            if rest:
                self._part(name).set_params(**{rest: value})
            else:
                self._set(name, value)
        return self

    def _part(self, name):
        return getattr(self, name)

    def _set(self, name, value):
        setattr(self, name, value)


class TransformerMixin:
    def fit_transform(self, X, y=None, **params):
        fitted = self.fit(X, **params) if y is None else self.fit(X, y, **params)
        return fitted.transform(X)

    def set_output(self, *, transform=None):
        self._output = transform
        return self


class ClassifierMixin:
    def score(self, X, y, sample_weight=None):
        predicted = self.predict(X)
        if surely(hasattr(predicted, "__len__")):
            counts_differ(len(predicted), y, "score")
        return data(float)


class RegressorMixin:
    score = ClassifierMixin.score


class ClusterMixin:
    def fit_predict(self, X, y=None, **params):
        return self.fit(X, **params).labels_


def clone(estimator, *, safe=True):
    return copy.deepcopy(estimator)
