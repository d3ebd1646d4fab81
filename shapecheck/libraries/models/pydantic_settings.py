"""The environment is taken to leave defaults alone. What any other source may set is unknown."""

from __future__ import annotations

from typing import Any

from _configs import not_known
from pydantic import BaseModel

SettingsConfigDict = dict
_SOURCES = ("env_file", "secrets_dir", "cli_parse_args")


class BaseSettings(BaseModel):
    model_config = {"validate_default": True}

    def __init__(self, /, **given: Any) -> None:
        has_sources = any(self.model_config.get(name) or f"_{name}" in given for name in _SOURCES)
        if has_sources or hasattr(self, "settings_customise_sources"):
            given = {**dict.fromkeys(self.model_fields, not_known()), **given}
        self._fill(given)
