from .functional import all_gather, all_reduce, broadcast  # noqa: F401
