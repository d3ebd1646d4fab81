from yaml import FullLoader, Loader, SafeLoader, UnsafeLoader  # noqa: F401
