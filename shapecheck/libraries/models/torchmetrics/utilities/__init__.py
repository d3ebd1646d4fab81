from .data import dim_zero_cat  # noqa: F401
