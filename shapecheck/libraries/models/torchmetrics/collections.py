import copy
from inspect import Parameter, signature

from _shapecheck import data, surely, unknown
from torch._contexts import ignored
from torch.nn import Module

from .metric import Measured


class MetricCollection(Module):
    persistent = ignored

    def __init__(self, metrics, *additional_metrics, prefix=None, postfix=None, compute_groups=True):
        self.prefix, self.postfix, self._metrics = prefix, postfix, {}
        self.add_metrics(metrics, *additional_metrics)

    def add_metrics(self, metrics, *additional_metrics):
        if surely(isinstance(metrics, dict)):
            named = [(name, f"{name}_", metrics[name]) for name in sorted(metrics)]
        else:
            listed = [metrics] if surely(isinstance(metrics, Module)) else list(metrics)
            named = [(type(metric).__name__, "", metric) for metric in [*listed, *additional_metrics]]
        for name, stem, metric in named:
            if surely(isinstance(metric, MetricCollection)):
                self._metrics.update({stem + key: member for key, member in metric.items()})
            else:
                self._metrics[name] = metric

    def _named(self, name):
        return f"{self.prefix or ''}{name}{self.postfix or ''}"

    def items(self, keep_base=False, copy_state=True):
        return [(name if keep_base else self._named(name), metric) for name, metric in self._metrics.items()]

    def keys(self, keep_base=False):
        return [name for name, _ in self.items(keep_base)]

    def values(self, copy_state=True):
        return self._metrics.values()

    def __iter__(self):
        return iter(self.keys())

    def __len__(self):
        return len(self._metrics)

    def __contains__(self, key):
        return key in self._metrics

    def __getitem__(self, key):
        return self._metrics[key.removeprefix(self.prefix or "").removesuffix(self.postfix or "")]

    def __setitem__(self, key, metric):
        self._metrics[key] = metric

    def __getattr__(self, name):
        return self._metrics[name] if name in self._metrics else data()

    def _results(self, measure):
        """A metric's own dict is merged in, under names that depend on clashes among them."""
        results = {}
        for name, metric in self.items():
            result = measure(metric)
            if surely(not isinstance(result, dict)) or surely(isinstance(metric, Measured)):
                results[name] = result
            else:
                results.update(unknown("the results of a metric"))
        return results

    def forward(self, *args, **kwargs):
        return self._results(lambda metric: metric(*args, **_accepted(metric, kwargs)))

    def update(self, *args, **kwargs):
        for metric in self.values():
            metric.update(*args, **_accepted(metric, kwargs))

    def compute(self):
        return self._results(lambda metric: metric.compute())

    def reset(self):
        for metric in self.values():
            metric.reset()

    def clone(self, prefix=None, postfix=None):
        twin = copy.deepcopy(self)
        twin.prefix, twin.postfix = prefix or self.prefix, postfix or self.postfix
        return twin


def _accepted(metric, kwargs):
    if not kwargs:
        return kwargs
    parameters = signature(metric._measure if isinstance(metric, Measured) else metric.update).parameters
    takes_any = any(parameter.kind == Parameter.VAR_KEYWORD for parameter in parameters.values())
    return {name: value for name, value in kwargs.items() if takes_any or name in parameters}
