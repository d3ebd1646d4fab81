class Scope:
    """A setting that changes no shape, as a context or a decorator."""

    def __enter__(self):
        return None

    def __exit__(self, *exception):
        return None

    def __call__(self, function):
        return function
