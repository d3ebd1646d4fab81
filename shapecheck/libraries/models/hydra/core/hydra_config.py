from __future__ import annotations

from typing import Any

from _shapecheck import data


class HydraConfig:
    _current = None

    @staticmethod
    def get() -> Any:
        return data() if HydraConfig._current is None else HydraConfig._current

    @staticmethod
    def initialized() -> bool:
        return HydraConfig._current is not None or data(bool)

    @staticmethod
    def instance() -> HydraConfig:
        return HydraConfig()

    def set_config(self, cfg: Any) -> None:
        pass

    cfg = property(lambda self: data())
