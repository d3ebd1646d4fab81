from __future__ import annotations

from typing import Any

from ...tokenization_utils_base import PreTrainedTokenizerBase


class AutoTokenizer:
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **options: Any) -> Any:
        return PreTrainedTokenizerBase.from_pretrained(pretrained_model_name_or_path, **options)

    @staticmethod
    def register(*args: Any, **options: Any) -> None:
        pass
