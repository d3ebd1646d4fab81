"""Splitting samples, and fitting an estimator many times."""

import math

from _shapecheck import data, known, stream, surely, unknown
from numpy._shapecheck import lend, shaped, some

from ._validation import count_of, counts_differ, refused
from .base import BaseEstimator, clone
from .utils import common_count, some_of


def _split_sizes(count, test_size, train_size, usual_share):
    if test_size is None and train_size is None:
        test_size = usual_share
    test, train = _portion(count, test_size, math.ceil), _portion(count, train_size, math.floor)
    return count - test if train is None else train, count - train if test is None else test


def _portion(count, size, rounded):
    if size is None or surely(isinstance(size, int)):
        return size
    return rounded(size * count) if known((size, count)) else some(count, 1)


def train_test_split(*arrays, test_size=None, train_size=None, stratify=None, **options):
    if not known(len(arrays)):
        return unknown("an unknown number of arrays")
    if (count := common_count((*arrays, stratify), "train_test_split")) is None:
        return refused()
    sizes = _split_sizes(count, test_size, train_size, 0.25)
    return [some_of(array, size) for array in arrays for size in sizes]


class KFold:
    def __init__(self, n_splits=5, *args, **options):
        self.n_splits = n_splits

    def get_n_splits(self, *args, **options):
        return self.n_splits

    def _sizes(self, count):
        is_even = known((count, self.n_splits)) and count % self.n_splits == 0
        test = count // self.n_splits if is_even else some(count, 1)
        return count - test, test

    def split(self, X, y=None, groups=None):
        if (count := common_count((X, y, groups), type(self).__name__)) is None:
            return refused()
        return iter(
            stream(
                self.get_n_splits(), lambda at: tuple(shaped((size,), "int64") for size in self._sizes(count))
            )
        )


class StratifiedKFold(KFold):
    pass


class GroupKFold(KFold):
    def _sizes(self, count):
        test = some(count, 1)
        return count - test, test


class TimeSeriesSplit(KFold):
    def _sizes(self, count):
        return some(count, 1), some(count, 1)


class ShuffleSplit(KFold):
    def __init__(self, n_splits=10, test_size=None, train_size=None, **options):
        self.n_splits, self.test_size, self.train_size = n_splits, test_size, train_size

    def _sizes(self, count):
        return _split_sizes(count, self.test_size, self.train_size, 0.1)


class StratifiedShuffleSplit(ShuffleSplit):
    pass


def _try_out(estimator, X, y, who, options):
    """Copies of an estimator are fitted to parts of the samples, and scored."""
    lend(options)
    if y is not None and counts_differ(count_of(X), y, who):
        return
    if surely("params" not in options and "fit_params" not in options):
        count = some(None, 1)
        clone(estimator).fit(some_of(X, count), some_of(y, count))
    _use_again(estimator)


def _use_again(estimator):
    """Whatever its methods write to, beyond the copy itself, is no longer known."""
    unknown("an estimator that is fitted many times")(clone(estimator))


def cross_val_score(estimator, X, y=None, *, cv=None, **options):
    _try_out(estimator, X, y, "cross_val_score", {"cv": cv, **options})
    folds = 5 if cv is None else cv.get_n_splits() if surely(isinstance(cv, KFold)) else cv
    return shaped((folds if surely(isinstance(folds, int)) else some(),), "float64")


def cross_validate(estimator, X, y=None, **options):
    _try_out(estimator, X, y, "cross_validate", options)
    return unknown("the results of cross-validation")


cross_val_predict = cross_validate


class GridSearchCV(BaseEstimator):
    def __init__(self, estimator, param_grid=None, *args, **options):
        self.estimator, self._options = estimator, (args, options)
        self._grid = options.get("param_distributions") if param_grid is None else param_grid

    def fit(self, X, y=None, **params):
        lend(self._grid, self._options)
        best = clone(self.estimator)
        for grid in self._grid if surely(isinstance(self._grid, list)) else [self._grid]:
            best.set_params(**{name: unknown("a parameter that is searched for") for name in grid})
        if surely(not params) and (y is None or not counts_differ(count_of(X), y, type(self).__name__)):
            best.fit(X, y)
        else:
            best = unknown("an estimator that is given parameters")(best)
        _use_again(best)
        self.best_estimator_, self.best_score_ = best, data(float)
        return self

    def predict(self, X):
        return self.best_estimator_.predict(X)

    def predict_proba(self, X):
        return self.best_estimator_.predict_proba(X)

    def transform(self, X):
        return self.best_estimator_.transform(X)

    def score(self, X, y=None):
        return self.best_estimator_.score(X, y)


class RandomizedSearchCV(GridSearchCV):
    pass
