"""Streams of random keys. All that matters to shapes is whether they are split, to be mapped over."""

import functools

import jax
from _shapecheck import unknown
from jax._shapecheck import is_array

from flax._shapecheck import any_key, objects_of

from .module import Pytree
from .variablelib import RngKey

_SAMPLERS = """
    ball bernoulli beta binomial bits categorical cauchy chisquare choice dirichlet exponential gamma
    geometric gumbel laplace loggamma logistic lognormal multivariate_normal normal orthogonal
    permutation poisson rademacher randint t truncated_normal uniform
""".split()


class RngStream(Pytree):
    def __init__(self, key=0, *, tag="default"):
        self.tag = tag
        self.key = RngKey(
            key if is_array(key) and key.dtype != "uint32" and key.ndim else unknown("a key"), tag=tag
        )

    def __call__(self, *args, **kwargs):
        if args or kwargs:
            return unknown("a method of Rngs that is not modelled")
        keys = self.key.value
        return keys if is_array(keys) else any_key()

    def fork(self, *, split=None, **options):
        return type(self)(0 if split is None else jax.random.split(jax.random.key(0), split))

    def split(self, k):
        return self.fork(split=k)

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        if name in _SAMPLERS:
            return functools.partial(getattr(jax.random, name), any_key())
        return self._other(name)

    def _other(self, name):
        return unknown("an attribute of a stream of keys")


class Rngs(RngStream):
    def __init__(self, default=None, **streams):
        only = [*streams.values(), default][0] if len(streams) + (default is not None) == 1 else 0
        super().__init__(only)

    def fork(self, *, split=None, **options):
        return Rngs() if isinstance(split, dict) else super().fork(split=split)

    def __getitem__(self, name):
        return self._other(name)

    def _other(self, name):
        return RngStream(self.key.value, tag=name)


def split_rngs(node=None, /, *, splits, only=..., squeeze=False, **options):
    if node is not None:
        return unknown("keys that are split in place")

    def decorate(function):
        @functools.wraps(function)
        def run(*args, **kwargs):
            streams = [each for _, each in objects_of((args, kwargs)) if isinstance(each, RngStream)]
            earlier = [stream.key for stream in streams]
            for stream in streams if only is ... and not squeeze else ():
                stream.key = RngKey(jax.random.split(jax.random.key(0), splits))
            result = function(*args, **kwargs)
            for stream, key in zip(streams, earlier):
                stream.key = key
            return result

        return run

    return decorate


def reseed(node, /, **keys):
    pass
