from .config_dict import (  # noqa: F401
    ConfigDict,
    FieldReference,
    FrozenConfigDict,
    create,
    placeholder,
    required_placeholder,
)
