"""scikit-learn: what each estimator takes and gives, and that it is given as many features as at `fit`."""

from ._validation import settings
from .base import clone  # noqa: F401


def set_config(transform_output=None, **options):
    if transform_output is not None:
        settings["output"] = transform_output


def config_context(**options):
    from contextlib import nullcontext

    set_config(**options)
    return nullcontext()
