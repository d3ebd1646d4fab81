"""`Trainer`: the calls that a batch goes through, each of which a subclass may replace."""

from __future__ import annotations

import inspect
from io import _overwrite_checkpoints
from typing import Any

import numpy as np
import torch
from _shapecheck import data, known, size, surely, unknown, varying
from torch.utils.data import DataLoader

from .data.data_collator import DataCollatorWithPadding, default_data_collator
from .tokenization_utils_base import Tokenizer

MOST_FETCHED = 16  # a batch of up to this many is made of its very samples, so that their labels are known
_NOT_MODELLED = "a part of Trainer that is not modelled"


class Trainer:
    _survives_escape = True

    def __init__(
        self,
        model: Any = None,
        args: Any = None,
        data_collator: Any = None,
        train_dataset: Any = None,
        eval_dataset: Any = None,
        processing_class: Any = None,
        model_init: Any = None,
        compute_loss_func: Any = None,
        compute_metrics: Any = None,
        callbacks: Any = None,
        optimizers: Any = (None, None),
        optimizer_cls_and_kwargs: Any = None,
        preprocess_logits_for_metrics: Any = None,
        tokenizer: Any = None,
    ) -> None:
        from accelerate import Accelerator
        from transformers import TrainingArguments

        self.args = TrainingArguments() if args is None else args
        self.accelerator = Accelerator()
        self.model = self.model_wrapped = self.accelerator.prepare(model_init() if model is None else model)
        self.train_dataset, self.eval_dataset = train_dataset, eval_dataset
        self.processing_class = self.tokenizer = tokenizer if processing_class is None else processing_class
        self.data_collator = _usual_collator(self.tokenizer) if data_collator is None else data_collator
        self.compute_loss_func, self.compute_metrics = compute_loss_func, compute_metrics
        self.preprocess_logits_for_metrics = preprocess_logits_for_metrics
        self.add_callback(callbacks)

    def __getattr__(self, name: str) -> Any:
        return unknown(_NOT_MODELLED)

    def train(self, *args: Any, **kwargs: Any) -> Any:
        _overwrite_checkpoints()
        for inputs in self.get_train_dataloader():
            counted = (data(int),) if _takes(self.training_step, "num_items_in_batch") else ()
            self.training_step(self.model, inputs, *counted)
        if surely(self.args.eval_strategy != "no") and self.eval_dataset is not None:
            self.evaluate()
        return data(None)

    def training_step(self, model: Any, inputs: Any, num_items_in_batch: Any = None) -> Any:
        model.train()
        loss = self._loss(model, self._prepare_inputs(inputs))
        self.accelerator.backward(loss)
        return loss.detach()

    def _loss(self, model: Any, inputs: Any, **options: Any) -> Any:
        if _takes(self.compute_loss, "num_items_in_batch"):
            options["num_items_in_batch"] = unknown("the number of labels in a batch")
        return self.compute_loss(model, inputs, **options)

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        if self.compute_loss_func is not None:
            labels = inputs.pop("labels", None)
            outputs = model(**inputs)
            loss = self.compute_loss_func(outputs, labels, num_items_in_batch=num_items_in_batch)
        elif surely(self.args.label_smoothing_factor != 0):
            inputs.pop("labels", None)
            outputs, loss = model(**inputs), unknown("a smoothed loss")
        else:
            outputs = model(**inputs)
            loss = outputs["loss"] if isinstance(outputs, dict) else outputs[0]
        return (loss, outputs) if return_outputs else loss

    def prediction_step(
        self, model: Any, inputs: Any, prediction_loss_only: bool, ignore_keys: Any = None
    ) -> Any:
        inputs = self._prepare_inputs(inputs)
        labels = tuple(inputs.get(name) for name in self.label_names)
        has_labels = bool(labels) and all(label is not None for label in labels)
        loss, outputs = (
            self._loss(model, inputs, return_outputs=True) if has_labels else (None, model(**inputs))
        )
        if isinstance(outputs, dict):
            ignored = ("loss", "cache", "past_key_values", *(ignore_keys or ()))
            logits = tuple(value for name, value in outputs.items() if name not in ignored)
        else:
            logits = outputs[1:] if has_labels else outputs
        return loss, _alone(logits), _alone(labels) if has_labels else None

    def evaluate(self, eval_dataset: Any = None, ignore_keys: Any = None, *args: Any, **kwargs: Any) -> Any:
        datasets = self.eval_dataset if eval_dataset is None else eval_dataset
        for dataset in datasets.values() if surely(isinstance(datasets, dict)) else [datasets]:
            self._predicted(self.get_eval_dataloader(dataset), ignore_keys)
        return data(None)

    def predict(self, test_dataset: Any, ignore_keys: Any = None, *args: Any, **kwargs: Any) -> Any:
        from transformers.trainer_utils import PredictionOutput

        return PredictionOutput(
            *self._predicted(self.get_test_dataloader(test_dataset), ignore_keys), data(None)
        )

    def _predicted(self, loader: Any, ignore_keys: Any) -> Any:
        from transformers.trainer_utils import EvalPrediction

        self.model.eval()
        _, logits, labels = self.prediction_step(
            self.model, next(iter(loader)), False, ignore_keys=ignore_keys
        )
        if self.preprocess_logits_for_metrics is not None:
            logits = self.preprocess_logits_for_metrics(logits, labels)
        # A loader of the user's own, or one that drops a batch, may not give each sample once.
        is_whole = surely(isinstance(loader, _Loader)) and surely(not loader.drop_last)
        total = (
            len(loader.dataset)
            if is_whole and surely(hasattr(loader.dataset, "__len__"))
            else size("samples")
        )
        results = _gathered(logits, total), _gathered(labels, total)
        is_plain = surely(self.args.eval_do_concat_batches) and surely(not self.args.batch_eval_metrics)
        if not (is_plain and surely(not self.args.include_for_metrics)):
            return unknown(_NOT_MODELLED), unknown(_NOT_MODELLED)
        if self.compute_metrics is not None and labels is not None:
            self.compute_metrics(EvalPrediction(*results))
        return results

    def get_train_dataloader(self) -> Any:
        return self._loader(self.train_dataset, self.args.per_device_train_batch_size)

    def get_eval_dataloader(self, eval_dataset: Any = None) -> Any:
        dataset = self.eval_dataset if eval_dataset is None else eval_dataset
        return self._loader(dataset, self.args.per_device_eval_batch_size)

    def get_test_dataloader(self, test_dataset: Any) -> Any:
        return self._loader(test_dataset, self.args.per_device_eval_batch_size)

    def _loader(self, dataset: Any, batch_size: int) -> Any:
        def collate(features: Any) -> Any:
            return self.data_collator([self._used(row) for row in features])

        return _Loader(dataset, batch_size, collate_fn=collate, drop_last=self.args.dataloader_drop_last)

    def _used(self, row: Any) -> Any:
        """A sample without the columns that the model has no parameter for."""
        if surely(not self.args.remove_unused_columns) or not surely(isinstance(row, dict)):
            return row
        model = self._bare_model()
        if not surely(isinstance(model, torch.nn.Module)) or not surely(self.args.remove_unused_columns):
            return unknown("a sample whose columns depend on a model or an option that is not known")
        names = ("label", "label_ids", *self.label_names, *_parameters(model))
        used = {name: row[name] for name in names if surely(name in row)}
        unsure = [name for name in names if name not in used and not surely(name not in row)]
        if type(model).forward.__module__.startswith("transformers."):
            # An unseen data set is taken to hold none of a library model's many optional inputs.
            unsure = [name for name in unsure if name in self.label_names or name == "input_ids"]
        is_labelled = "label" in used or "label_ids" in used
        skipped = ("label", "label_ids", "labels") if is_labelled else ("label", "label_ids")
        return {**used, **{name: row[name] for name in unsure if name not in skipped}}

    @property
    def label_names(self) -> Any:
        if self.args.label_names is not None:
            return self.args.label_names
        model = self._bare_model()
        if surely(hasattr(type(model), "_label_names")):
            return model._label_names
        positions = (
            ("start_positions", "end_positions") if "QuestionAnswering" in type(model).__name__ else ()
        )
        return [name for name in _parameters(model) if "label" in name or name in positions]

    def _bare_model(self) -> Any:
        return (
            self.model.get_base_model() if surely(hasattr(type(self.model), "get_base_model")) else self.model
        )

    def _prepare_inputs(self, inputs: Any) -> Any:
        from accelerate.utils import send_to_device

        return send_to_device(inputs, self.accelerator.device)

    _prepare_input = _prepare_inputs

    def compute_loss_context_manager(self) -> Any:
        return self.accelerator.autocast()

    def save_model(self, output_dir: Any = None, *args: Any, **kwargs: Any) -> None:
        for part in (self.model, self.processing_class):
            if surely(hasattr(type(part), "save_pretrained")):
                part.save_pretrained(output_dir or self.args.output_dir)

    def is_world_process_zero(self) -> bool:
        return True

    is_local_process_zero = is_world_process_zero


class _Loader(DataLoader):
    def _batch(self, total: int, at: int) -> Any:
        start = at * self.batch_size
        if not (known(start) and known(total) and self.batch_size <= MOST_FETCHED):
            return super()._batch(total, at)
        return self.collate_fn([self.dataset[i] for i in range(start, min(start + self.batch_size, total))])


def _usual_collator(processor: Any) -> Any:
    if surely(type(processor) is Tokenizer):
        return DataCollatorWithPadding(processor)
    return default_data_collator if surely(processor is None) else unknown("the collator for a processor")


def _parameters(model: Any) -> Any:
    return getattr(type(model), "_inputs", None) or list(inspect.signature(model.forward).parameters)


def _takes(method: Any, name: str) -> bool:
    return surely(name in inspect.signature(method).parameters)


def _alone(values: Any) -> Any:
    return values[0] if surely(isinstance(values, tuple)) and len(values) == 1 else values


def _gathered(batch: Any, total: int) -> Any:
    """The results for all samples, from those for one batch. Shorter sequences are padded to the longest."""
    if surely(isinstance(batch, tuple)):
        return tuple(_gathered(part, total) for part in batch)
    if not surely(isinstance(batch, torch.Tensor)) or not surely(batch.ndim > 0):
        return None if surely(batch is None) else unknown("predictions that are not known")
    sizes = list(batch.shape[1:])
    if len(sizes) > 1 or (sizes and surely(not batch.is_floating_point())):
        sizes[0] = varying("seq", sizes[0])
    return np.empty((total, *sizes), unknown("the dtype of predictions"))
