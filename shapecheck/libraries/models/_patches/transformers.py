"""Stand-ins for the machinery of transformers: documentation, back ends, weights and the hub."""

from __future__ import annotations

import contextlib
import logging
from typing import Any

import torch
from _shapecheck import data, known, surely, unknown
from huggingface_hub import _local
from transformers import _configs, _loading, _outputs, _processors


def auto_docstring(target: Any = None, **options: Any) -> Any:
    return target if target is not None else lambda target: target


def add_start_docstrings(*text: Any, **options: Any) -> Any:
    return lambda target: target


def add_end_docstrings(*text: Any, **options: Any) -> Any:
    return lambda target: target


def use_kernel_forward_from_hub(*names: Any, **options: Any) -> Any:
    return lambda target: target


def use_kernel_func_from_hub(*names: Any, **options: Any) -> Any:
    return lambda target: target


def use_kernel_func_from_hub_with_fallback(*names: Any, **options: Any) -> Any:
    return lambda target: target


def use_kernelized_func(*names: Any, **options: Any) -> Any:
    return lambda target: target


def auto_class_update(cls: Any, *examples: Any, **options: Any) -> Any:
    return cls


def get_logger(name: Any = None) -> Any:
    return logging.getLogger(name)


def is_torch_available() -> bool:
    return True


def is_torch_greater_or_equal(*version: Any, **options: Any) -> bool:
    return True


def is_tensor(value: Any) -> bool:
    return isinstance(value, torch.Tensor)


def is_kernels_available(*versions: Any, **options: Any) -> bool:
    return False


def is_torchdynamo_compiling() -> bool:
    return False


def is_tracing(tensor: Any = None) -> bool:
    return False


def requires_backends(owner: Any, backends: Any) -> None:
    pass


def _register_model_output_pytree_node(cls: Any) -> None:
    pass


class PreTrainedConfig:
    _survives_escape = True

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **options: Any) -> Any:
        return _loading.config(cls, pretrained_model_name_or_path, options)

    @classmethod
    def from_json_file(cls, json_file: Any) -> Any:
        return _loading.config(cls, json_file, {})

    def save_pretrained(self, save_directory: Any, *args: Any, **options: Any) -> None:
        _local.save(save_directory, "config", self)

    @property
    def num_labels(self) -> Any:
        return None if self.id2label is None else len(self.id2label)

    @num_labels.setter
    def num_labels(self, count: Any) -> None:
        if not known(count):
            self.id2label, self.label2id = _configs.Numbered(count, str), _configs.Numbered(count, int)
        elif not surely(getattr(self, "id2label", None) is not None and self.num_labels == count):
            self.id2label = {number: f"LABEL_{number}" for number in range(count)}
            self.label2id = {label: number for number, label in self.id2label.items()}


class AutoConfig:
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, **options: Any) -> Any:
        return _loading.config(None, pretrained_model_name_or_path, options)


class _BaseAutoModelClass:
    @classmethod
    def from_pretrained(
        cls, pretrained_model_name_or_path: Any, *args: Any, config: Any = None, **options: Any
    ) -> Any:
        return _loading.auto_model(cls, pretrained_model_name_or_path, args, config, options)

    @classmethod
    def from_config(cls, config: Any, **options: Any) -> Any:
        return _loading.from_config(cls, config, options)


class PreTrainedModel:
    @classmethod
    def from_pretrained(
        cls, pretrained_model_name_or_path: Any, *args: Any, config: Any = None, **options: Any
    ) -> Any:
        return _loading.model(cls, pretrained_model_name_or_path, args, config, options)

    @classmethod
    def _from_config(cls, config: Any, **options: Any) -> Any:
        model = _loading.built(cls, config, (), options)
        dtype = options.get("dtype") or options.get("torch_dtype") or getattr(config, "dtype", None)
        return model if dtype is None else model.to(dtype=dtype)

    def save_pretrained(self, save_directory: Any, *args: Any, **options: Any) -> None:
        self.config.save_pretrained(save_directory)
        _local.save(save_directory, "weights", self.state_dict())

    @classmethod
    def can_generate(cls) -> bool:
        return False

    def _check_and_adjust_attn_implementation(self, wanted: Any, **options: Any) -> str:
        return "sdpa" if wanted in (None, "sdpa") and self._supports_sdpa else "eager"

    def _check_and_adjust_experts_implementation(self, wanted: Any, **options: Any) -> str:
        return "eager"

    def post_init(self) -> None:
        self.tie_weights()

    def tie_weights(self, *args: Any, **options: Any) -> None:
        if getattr(self.config, "tie_word_embeddings", False) and isinstance(self._tied_weights_keys, dict):
            for target, source in self._tied_weights_keys.items():
                if target.replace(".", "_").isidentifier():  # the others are patterns
                    owner, _, name = target.rpartition(".")
                    setattr(self.get_submodule(owner), name, self.get_parameter(source))

    def init_weights(self) -> None:
        pass

    def _get_resized_embeddings(
        self, old: Any, count: Any = None, multiple: Any = None, *args: Any, **options: Any
    ) -> Any:
        count, step = len(old.weight) if count is None else count, multiple or 1
        old.num_embeddings = (count + step - 1) // step * step
        old.weight = torch.nn.Parameter(old.weight.new_empty(old.num_embeddings, old.embedding_dim))
        return old

    def _get_resized_lm_head(self, old: Any, count: Any = None, *args: Any, **options: Any) -> Any:
        if count is None:
            return old
        like = {"device": old.weight.device, "dtype": old.weight.dtype}
        return torch.nn.Linear(old.in_features, count, bias=old.bias is not None, **like)

    def gradient_checkpointing_enable(self, *args: Any, **options: Any) -> None:
        pass

    enable_input_require_grads = push_to_hub = gradient_checkpointing_enable


class GenerationMixin:
    def generate(self, inputs: Any = None, *args: Any, **options: Any) -> Any:
        return unknown("generated text") if args else _outputs.generated(inputs, options)


class TrainingArguments:
    """The fields and their defaults are read from the source."""

    _survives_escape = True

    def __post_init__(self) -> None:
        self.do_eval = self.do_eval or self.eval_strategy != "no"
        self.distributed_state = unknown("the state of the processes")

    @property
    def device(self) -> Any:
        return torch.device(data(str))

    @property
    def n_gpu(self) -> int:
        return data(int)

    world_size = process_index = local_process_index = n_gpu

    def main_process_first(self, *args: Any, **options: Any) -> Any:
        return contextlib.nullcontext()


class ImageProcessingMixin:
    def __new__(cls, *args: Any, **settings: Any) -> Any:
        return unknown("a processor with positional settings") if args else _processors.made(cls, settings)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **options: Any) -> Any:
        return _processors.loaded(cls, pretrained_model_name_or_path, options)


class FeatureExtractionMixin:
    __new__, from_pretrained = (vars(ImageProcessingMixin)[name] for name in ("__new__", "from_pretrained"))


class ProcessorMixin:
    def __new__(cls, *args: Any, **parts: Any) -> Any:
        return unknown("a processor that is put together by hand")

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **options: Any) -> Any:
        return _processors.loaded_pair(cls, pretrained_model_name_or_path, options)


def set_seed(*args: Any, **options: Any) -> None:
    pass


def get_scheduler(name: Any, optimizer: Any, *args: Any, **options: Any) -> Any:
    return torch.optim.lr_scheduler.LRScheduler(optimizer)
