from __future__ import annotations

from typing import Any

stored = {}  # each config and its package, by path


class ConfigStore:
    @staticmethod
    def instance() -> ConfigStore:
        return ConfigStore()

    def store(
        self, name: str, node: Any, group: str | None = None, package: str | None = None, **options: Any
    ) -> None:
        stem = name.removesuffix(".yaml")
        stored[f"{group}/{stem}" if group else stem] = node, package
