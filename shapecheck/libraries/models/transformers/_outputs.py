"""What a model of an unknown architecture returns: a few fields are known, and it may have others."""

from __future__ import annotations

from typing import Any

import torch
from _shapecheck import size, surely, unknown

BY_ARCHITECTURE = "something that depends on a checkpoint whose config.json is not at hand"


class Output(dict):
    """`leading` are the fields whose positions are the same in every architecture."""

    def __init__(self, leading: dict[str, Any], **others: Any) -> None:
        super().__init__({**unknown(BY_ARCHITECTURE), **leading, **others})
        self._leading = tuple(leading.values())

    def __getattr__(self, name: str) -> Any:
        return self[name]

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(key) if isinstance(key, str) else self.to_tuple()[key]

    def to_tuple(self) -> tuple[Any, ...]:
        return (*self._leading, *unknown(BY_ARCHITECTURE))


def activations(source: Any, *sizes: int) -> torch.Tensor:
    """Floats on the device of an input, in whichever precision the checkpoint has."""
    return torch.empty(sizes, dtype=unknown(BY_ARCHITECTURE), device=source.device)


def generated(inputs: Any, options: dict[str, Any]) -> Any:
    """`generate`: a row of tokens for each sequence that is asked for."""
    for name in ("input_ids", "inputs_embeds", "input_features", "pixel_values"):
        if inputs is None and surely(name in options):
            inputs = options[name]
    is_plain = not any(surely(name in options) for name in ("generation_config", "return_dict_in_generate"))
    if not (is_plain and surely(isinstance(inputs, torch.Tensor))):
        return unknown("generated text")
    rows = len(inputs) * options.get("num_return_sequences", 1)
    return torch.empty(rows, size("generated", 1), dtype=torch.long, device=inputs.device)
