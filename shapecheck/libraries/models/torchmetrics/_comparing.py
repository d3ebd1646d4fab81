"""Metrics that compare predictions with targets of the same shape: regression, images and text.

Each rule checks a batch and gives the shape of the result, or None.
"""

from _shapecheck import known, require, surely, unknown

from . import _checks
from .metric import Measured, are_tensors, result_of


def as_function(rule):
    def function(preds, target, *args, **options):
        options = {"num_outputs": None, **_named(args, options)}
        return result_of(rule(preds, target, options) if are_tensors(preds, target) else None)

    return function


def as_class(name, rule):
    return type(name, (_Comparison,), {"_rule": staticmethod(rule)})


def _named(args, options):
    return {**unknown("options that are given by position"), **options} if args else options


class _Comparison(Measured):
    def __init__(self, *args, **options):
        self._options = _named(args, options)

    def _measure(self, preds, target):
        return self._rule(preds, target, self._options) if are_tensors(preds, target) else None


def overall_error(preds, target, options):
    _checks.same_shape(preds, target)
    return ()


def error_by_output(preds, target, options):
    _checks.same_shape(preds, target)
    return () if surely(options.get("num_outputs") in (None, 1)) else None


def explained(preds, target, options):
    _checks.same_shape(preds, target)
    return () if surely(options.get("multioutput") != "raw_values") else None


def determination(preds, target, options):
    _checks.rank_between(preds, 0, 2)
    return explained(preds, target, options)


def correlation(preds, target, options):
    """The functions count the outputs themselves, and the classes are told."""
    _checks.same_shape(preds, target)
    _checks.rank_between(preds, 0, 2)
    outputs = options.get("num_outputs", 1)
    if not (known(outputs) and known(preds.ndim)):
        return None
    if outputs is not None and preds.ndim == 2:
        _checks.second_axis(preds, outputs, "num_outputs")
    return () if preds.ndim == 1 and outputs in (None, 1) else None


def by_row(preds, target, options):
    _checks.same_shape(preds, target)
    _checks.rank_between(preds, 2, 2)
    return _reduced(options)


def structure(preds, target, options):
    _checks.same_shape(preds, target)
    _checks.rank_between(preds, 4, 5)
    gives_more = options.get("return_full_image") or options.get("return_contrast_sensitivity")
    return _reduced(options) if surely(not gives_more) else None


def signal_to_noise(preds, target, options):
    preds - target
    return () if surely(options.get("dim") is None) else None


def surprise(preds, target, options):
    require(
        preds.ndim == 3 and preds.shape[:2] == target.shape,
        "loss",
        "perplexity takes scores (batch, length, vocabulary) and targets (batch, length), but gets {} and {}",
        preds,
        target,
    )
    return ()


def _reduced(options):
    return () if surely(options.get("reduction", "mean") not in (None, "none")) else None
