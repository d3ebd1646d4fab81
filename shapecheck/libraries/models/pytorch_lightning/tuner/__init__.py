from .tuning import Tuner  # noqa: F401
