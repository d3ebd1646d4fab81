import jax.numpy as jnp
from _shapecheck import require, unknown
from jax._shapecheck import counter, of_kind

from .module import Pytree
from .variablelib import Variable


class MetricState(Variable):
    pass


class Metric(Pytree):
    def reset(self):
        pass


class Average(Metric):
    def __init__(self, argname="values"):
        self.argname = argname
        self.total = MetricState(counter().astype(jnp.float32))
        self.count = MetricState(counter())

    def update(self, mask=None, **kwargs):
        if mask is not None:
            jnp.multiply(kwargs[self.argname], mask)

    def compute(self):
        return self.total / self.count


class Welford(Average):
    def compute(self):
        return unknown("the statistics of a metric")


class Accuracy(Average):
    def __init__(self, threshold=None, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.threshold = threshold

    def update(self, *, logits, labels, mask=None, **others):
        guesses = jnp.argmax(logits, -1) if self.threshold is None else logits
        message = "Accuracy cannot compare logits of shape {} with labels of shape {}"
        require(guesses.ndim == labels.ndim, "loss", message, logits, labels)
        labels = of_kind(labels, "bfc", "Accuracy needs integer labels, but gets {}")
        super().update(mask, **{self.argname: jnp.equal(guesses, labels)})


class MultiMetric(Metric):
    def __init__(self, **metrics):
        self._metrics = metrics
        vars(self).update(metrics)

    def update(self, mask=None, **updates):
        for metric in self._metrics.values():
            metric.update(**updates)

    def compute(self):
        return {name: metric.compute() for name, metric in self._metrics.items()}
