"""Filters that choose among the variables of a graph."""

from flax._shapecheck import matches


class Any:
    def __init__(self, *filters):
        self.filters = filters

    def __call__(self, path, x):
        return matches(self.filters, path, x)


class All(Any):
    def __call__(self, path, x):
        return all(matches(each, path, x) for each in self.filters)


class Not(Any):
    def __call__(self, path, x):
        return not matches(self.filters, path, x)


class PathContains:
    def __init__(self, key, exact=True):
        self.key = key
        self.exact = exact

    def __call__(self, path, x):
        return self.key in path if self.exact else any(str(self.key) in str(part) for part in path)


OfType = Nothing = Any
Everything = All
