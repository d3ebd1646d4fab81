"""Sharding changes no shape, so a partitioned variable is left as its array."""


def with_partitioning(fn, *names, **options):
    return fn


def unbox(tree):
    return tree
