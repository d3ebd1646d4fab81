from __future__ import annotations

from typing import Any

from ... import _processors


class AutoImageProcessor:
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **options: Any) -> Any:
        return _processors.loaded(None, pretrained_model_name_or_path, options)

    @staticmethod
    def register(*args: Any, **options: Any) -> None:
        pass
