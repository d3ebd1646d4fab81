"""Dataclasses that are pytrees."""

import dataclasses
import functools

import jax


def field(pytree_node=True, *, metadata=None, **options):
    return dataclasses.field(metadata={**(metadata or {}), "static": not pytree_node}, **options)


def dataclass(clz=None, **options):
    if clz is None:
        return functools.partial(dataclass, **options)
    if "replace" not in clz.__dict__ or clz.replace is not _replace:
        dataclasses.dataclass(clz, **{"frozen": True, **options})
        clz.replace = _replace
    return jax.tree_util.register_dataclass(clz)


def _replace(self, **updates):
    return dataclasses.replace(self, **updates)


class PyTreeNode:
    def __init_subclass__(cls, **options):
        dataclass(cls, **options)
