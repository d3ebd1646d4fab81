"""Metrics as objects. The functions are native."""

from _shapecheck import known, require, unknown

import keras

from . import _shapecheck as native
from ._shapecheck import surely


class Metric:
    _survives_escape = True
    name = dtype = variables = unknown("a part of a metric")

    def __init__(self, *args, **options):
        pass

    def add_variable(self, shape=(), initializer=None, dtype=None, **options):
        return native.placeholder(shape, dtype)

    def add_weight(self, *args, shape=(), dtype=None, **options):
        return unknown("the state of a metric") if args else native.placeholder(shape, dtype)

    def update_state(self, *args, **options):
        pass

    def result(self):
        return unknown("the value of a metric")

    def reset_state(self):
        pass

    reset_states = reset_state

    def __call__(self, *args, **options):
        self.update_state(*args, **options)
        return self.result()


class Mean(Metric):
    def result(self):
        return native.placeholder(())


class Sum(Mean): ...


class _OfFunction(Mean):
    def __init__(self, *settings, **options):
        self._options = {name: options[name] for name in ("axis", "ignore_class") if name in options}

    def update_state(self, y_true, y_pred, sample_weight=None):
        return getattr(keras.metrics, self._name)(y_true, y_pred, **self._options)


class MeanSquaredError(_OfFunction):
    _name = "mean_squared_error"


class MeanAbsoluteError(_OfFunction):
    _name = "mean_absolute_error"


class MeanAbsolutePercentageError(_OfFunction):
    _name = "mean_absolute_percentage_error"


class MeanSquaredLogarithmicError(_OfFunction):
    _name = "mean_squared_logarithmic_error"


class CosineSimilarity(_OfFunction):
    _name = "cosine_similarity"


class Hinge(_OfFunction):
    _name = "hinge"


class SquaredHinge(_OfFunction):
    _name = "squared_hinge"


class CategoricalHinge(_OfFunction):
    _name = "categorical_hinge"


class KLDivergence(_OfFunction):
    _name = "kl_divergence"


class Poisson(_OfFunction):
    _name = "poisson"


class BinaryCrossentropy(_OfFunction):
    _name = "binary_crossentropy"


class CategoricalCrossentropy(_OfFunction):
    _name = "categorical_crossentropy"


class SparseCategoricalCrossentropy(_OfFunction):
    _name = "sparse_categorical_crossentropy"


class RootMeanSquaredError(_OfFunction):
    _name = "mean_squared_error"


class LogCoshError(_OfFunction):
    _name = "log_cosh"


class Accuracy(_OfFunction):
    _name = "binary_accuracy"


class BinaryAccuracy(_OfFunction):
    _name = "binary_accuracy"


class CategoricalAccuracy(_OfFunction):
    _name = "categorical_accuracy"


class SparseCategoricalAccuracy(_OfFunction):
    _name = "sparse_categorical_accuracy"


class TopKCategoricalAccuracy(_OfFunction):
    _name = "top_k_categorical_accuracy"


class SparseTopKCategoricalAccuracy(_OfFunction):
    _name = "sparse_top_k_categorical_accuracy"

    def __init__(self, *settings, from_sorted_ids=False, **options):
        self._options = {"from_sorted_ids": from_sorted_ids}


class IoU(Metric):
    _sparse = True, True

    def __init__(self, *settings, axis=-1, **options):
        given = zip(("sparse_y_true", "sparse_y_pred"), self._sparse)
        self._sparse = [options.get(name, default) for name, default in given]
        self._axis = axis if len(settings) < 3 else unknown("settings that are given by position")

    def update_state(self, y_true, y_pred, sample_weight=None):
        if known(self._axis):
            pair = zip((y_true, y_pred), self._sparse)
            labels = [each if is_sparse else keras.ops.argmax(each, self._axis) for each, is_sparse in pair]
            return native.count_outcomes(*labels, type(self).__name__)


class MeanIoU(IoU): ...


class BinaryIoU(IoU): ...


class OneHotIoU(IoU):
    _sparse = False, False


class OneHotMeanIoU(OneHotIoU): ...


class FBetaScore(Metric):
    def update_state(self, y_true, y_pred, sample_weight=None):
        message = "{} takes targets and an output of shape (batch, classes), but gets {}"
        for each in (y_true, y_pred):
            if native.is_one_tensor(each):
                require(each.ndim == 2, "loss", message, type(self).__name__, each)


class F1Score(FBetaScore): ...


class _OfOutcomes(Metric):
    _takes_all = True

    def __init__(self, *settings, class_id=None, **options):
        self._takes_all = class_id is None and len(settings) < 3

    def update_state(self, y_true, y_pred, sample_weight=None):
        return native.count_outcomes(y_true, y_pred, type(self).__name__) if self._takes_all else None


class AUC(_OfOutcomes, Mean): ...


class FalseNegatives(_OfOutcomes): ...


class FalsePositives(_OfOutcomes): ...


class Precision(_OfOutcomes): ...


class Recall(_OfOutcomes): ...


class TrueNegatives(_OfOutcomes): ...


class TruePositives(_OfOutcomes): ...


def measure(identifier, y_true, y_pred):
    """Apply one of the metrics that `compile` was given."""
    if surely(identifier in ("accuracy", "acc")):
        return None  # Keras picks the kind that fits the shapes
    metric = getattr(keras.metrics, identifier) if surely(isinstance(identifier, str)) else identifier
    if surely(isinstance(metric, type)):
        metric = metric()
    return (
        metric.update_state(y_true, y_pred) if surely(isinstance(metric, Metric)) else metric(y_true, y_pred)
    )
