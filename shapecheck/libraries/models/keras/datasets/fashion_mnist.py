from .mnist import load_data  # noqa: F401
