"""Metrics that sum up plain values."""

import torch

from .metric import Measured, Metric, are_tensors
from .utilities import dim_zero_cat


class _Aggregate(Measured):
    _shape = ()

    def _measure(self, value):
        return ()


class MaxMetric(_Aggregate): ...


class MinMetric(_Aggregate): ...


class SumMetric(_Aggregate): ...


class MeanMetric(_Aggregate):
    def _measure(self, value, weight=None):
        if are_tensors(value, weight):
            torch.broadcast_to(weight, value.shape)
        return ()


class CatMetric(Metric):
    def __init__(self, *args, **kwargs):
        self.add_state("value", [])

    def update(self, value):
        self.value.append(torch.as_tensor(value).float())

    def compute(self):
        return dim_zero_cat(self.value) if self.value else self.value
