"""Losses as objects. The functions are native."""

from _shapecheck import unknown

import keras

from . import _shapecheck as native
from ._shapecheck import surely


class Reduction:
    AUTO = SUM_OVER_BATCH_SIZE = "sum_over_batch_size"
    NONE, SUM = "none", "sum"


class Loss:
    _survives_escape = True
    reduction = Reduction.SUM_OVER_BATCH_SIZE

    def __init__(self, name=None, reduction=Reduction.SUM_OVER_BATCH_SIZE, dtype=None):
        self.name, self.reduction = name, reduction

    def __call__(self, y_true, y_pred, sample_weight=None):
        values = self.call(native.converted(y_true), native.converted(y_pred))
        if native.has_failed(values):
            return values
        if self.reduction in (None, Reduction.NONE):
            return values if sample_weight is None else unknown("weighted losses")
        return native.placeholder(())

    def get_config(self):
        return unknown("the configuration of a loss")


class _OfFunction(Loss):
    """The function gets its operands with a last axis of size 1 dropped or added, to match."""

    def __init__(self, function):
        self._function = function

    def call(self, y_true, y_pred):
        return self._function(*native.with_same_rank(y_true, y_pred))


class _BuiltIn(_OfFunction):
    def __init__(self, *settings, reduction=Reduction.SUM_OVER_BATCH_SIZE, **options):
        self.reduction = unknown("a reduction") if any(map(native.is_text, settings)) else reduction
        self._options = {name: options[name] for name in ("axis", "ignore_class") if name in options}

    def _function(self, y_true, y_pred):
        return getattr(keras.losses, self._name)(y_true, y_pred, **self._options)


class MeanSquaredError(_BuiltIn):
    _name = "mean_squared_error"


class MeanAbsoluteError(_BuiltIn):
    _name = "mean_absolute_error"


class MeanAbsolutePercentageError(_BuiltIn):
    _name = "mean_absolute_percentage_error"


class MeanSquaredLogarithmicError(_BuiltIn):
    _name = "mean_squared_logarithmic_error"


class CosineSimilarity(_BuiltIn):
    _name = "cosine_similarity"


class Huber(_BuiltIn):
    _name = "huber"


class LogCosh(_BuiltIn):
    _name = "log_cosh"


class Hinge(_BuiltIn):
    _name = "hinge"


class SquaredHinge(_BuiltIn):
    _name = "squared_hinge"


class CategoricalHinge(_BuiltIn):
    _name = "categorical_hinge"


class KLDivergence(_BuiltIn):
    _name = "kl_divergence"


class Poisson(_BuiltIn):
    _name = "poisson"


class BinaryCrossentropy(_BuiltIn):
    _name = "binary_crossentropy"


class BinaryFocalCrossentropy(_BuiltIn):
    _name = "binary_focal_crossentropy"


class CategoricalCrossentropy(_BuiltIn):
    _name = "categorical_crossentropy"


class CategoricalFocalCrossentropy(_BuiltIn):
    _name = "categorical_focal_crossentropy"


class SparseCategoricalCrossentropy(_BuiltIn):
    _name = "sparse_categorical_crossentropy"


class Dice(_BuiltIn):
    _name = "dice"


class Tversky(_BuiltIn):
    _name = "tversky"


def get(identifier):
    if not surely(isinstance(identifier, str)):
        return identifier
    found = getattr(keras.losses, identifier)
    return found() if surely(isinstance(found, type)) else found


def chosen(identifier):
    """The loss that `compile` makes of a name, a function or an object."""
    loss = get(identifier)
    return loss if surely(isinstance(loss, Loss)) else _OfFunction(loss)
