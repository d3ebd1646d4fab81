from __future__ import annotations

from typing import Any

from .trainer import Trainer


class Seq2SeqTrainer(Trainer):
    def prediction_step(
        self, model: Any, inputs: Any, prediction_loss_only: bool, ignore_keys: Any = None, **options: Any
    ) -> Any:
        loss, logits, labels = super().prediction_step(model, inputs, prediction_loss_only, ignore_keys)
        if self.args.predict_with_generate:
            logits = model.generate(**self._prepare_inputs(inputs))
        return loss, logits, labels
