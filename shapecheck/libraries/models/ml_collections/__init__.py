from .config_dict import ConfigDict, FieldReference, FrozenConfigDict  # noqa: F401
