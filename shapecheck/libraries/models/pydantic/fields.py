from pydantic import Field, FieldInfo, PrivateAttr  # noqa: F401
