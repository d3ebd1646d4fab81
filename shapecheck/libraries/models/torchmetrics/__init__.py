"""torchmetrics: what each metric asks of its inputs, and the shape of its result."""

# ruff: noqa: F401, F403
from .aggregation import CatMetric, MaxMetric, MeanMetric, MinMetric, SumMetric
from .classification import *
from .collections import MetricCollection
from .image import *
from .metric import Metric
from .regression import *
from .text import *
