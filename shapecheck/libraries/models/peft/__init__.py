"""peft: an adapter changes what a model computes, but not the shapes, unless it adds tokens of its own."""

from __future__ import annotations

from typing import Any

from _shapecheck import surely, unknown
from huggingface_hub import _local
from torch import nn

_NOT_MODELLED = "a part of peft that is not modelled"
_WITHOUT_PROMPTS = ("LORA", "ADALORA", "IA3", "LOHA", "LOKR", "OFT", "BOFT", "VERA")


class PeftConfig:
    _survives_escape = True

    def __init__(self, *args: Any, **settings: Any) -> None:
        vars(self).update(settings)

    def __getattr__(self, name: str) -> Any:
        return unknown(_NOT_MODELLED)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, **options: Any) -> Any:
        saved = _local.saved(pretrained_model_name_or_path, "adapter", options)
        return saved or cls(
            **(_local.read(pretrained_model_name_or_path, "adapter_config.json", options) or {})
        )


class LoraConfig(PeftConfig):
    peft_type = "LORA"


AdaLoraConfig = IA3Config = LoHaConfig = LoKrConfig = OFTConfig = BOFTConfig = VeraConfig = LoraConfig


class _Tuner(nn.Module):
    def __init__(self, model: Any) -> None:
        self.model = model

    def __getattr__(self, name: str) -> Any:
        return getattr(self.model, name, unknown(_NOT_MODELLED))

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        return self.model(*args, **kwargs)


class PeftModel(nn.Module):
    _has_unnamed_members = _has_unnamed_parameters = _adapts_state = True

    def __init__(self, model: Any, peft_config: Any, *args: Any, **options: Any) -> None:
        self.base_model, self._config = _Tuner(model), peft_config

    @classmethod
    def from_pretrained(
        cls, model: Any, model_id: Any, *args: Any, config: Any = None, **options: Any
    ) -> Any:
        return cls(model, config or PeftConfig.from_pretrained(model_id, **options))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.base_model, name)

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        if surely(self._config.peft_type in _WITHOUT_PROMPTS):
            return self.base_model(*args, **kwargs)
        return unknown("the output of an adapter that may add tokens")

    def get_base_model(self, *args: Any, **options: Any) -> Any:
        return self.base_model.model

    merge_and_unload = unload = get_base_model

    def print_trainable_parameters(self) -> None:
        pass

    def save_pretrained(self, save_directory: Any, *args: Any, **options: Any) -> None:
        _local.save(save_directory, "adapter", self._config)


PeftModelForCausalLM = PeftModelForSeq2SeqLM = PeftModelForSequenceClassification = PeftModel
PeftModelForTokenClassification = PeftModelForQuestionAnswering = PeftModelForFeatureExtraction = PeftModel


def get_peft_model(model: Any, peft_config: Any, *args: Any, **options: Any) -> PeftModel:
    return PeftModel(model, peft_config)


def prepare_model_for_kbit_training(model: Any, *args: Any, **options: Any) -> Any:
    model._unsettle(True)
    return model


def inject_adapter_in_model(peft_config: Any, model: Any, *args: Any, **options: Any) -> Any:
    return model
