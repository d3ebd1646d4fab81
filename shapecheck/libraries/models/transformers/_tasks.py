"""Models whose architecture only the hub knows. What an `Auto` class promises for its task is all they do."""

from __future__ import annotations

from typing import Any

import torch
import torch.nn.functional as F
from _shapecheck import expect, require, size, surely, unknown
from torch import nn

from ._outputs import BY_ARCHITECTURE, Output, activations, generated

# Where the architectures keep their last layer. Once a program has reached for it, it may be another.
_HEADS = frozenset(
    "classification_head classifier cls decode_head embed_out lm_head score vocab_projector".split()
)
# With any of these, the outputs are no longer one for each token of `input_ids`.
_CHANGES_THE_LENGTH = (
    "decoder_input_ids decoder_inputs_embeds logits_to_keep num_logits_to_keep pixel_values".split()
)


class Checkpoint(nn.Module):
    _has_unnamed_members = _has_unnamed_parameters = _adapts_state = True
    _width_setting = "num_labels"
    _label_names = ("labels",)
    _inputs = """
        attention_mask decoder_input_ids input_features input_ids input_values pixel_values token_type_ids
    """.split()

    def __init__(self, config: Any) -> None:
        self.config = config
        self._width, self._hidden = getattr(config, self._width_setting), config.hidden_size
        self._is_altered = False

    def __getattr__(self, name: str) -> Any:
        if name in _HEADS:
            self._is_altered = True
        return unknown(BY_ARCHITECTURE)

    def __setattr__(self, name: str, value: Any) -> None:
        object.__setattr__(self, name, value)
        if name != "config" and name[0] != "_" and not surely(isinstance(value, int | float | str | None)):
            self._is_altered = True

    def forward(self, input_ids: Any = None, *args: Any, **kwargs: Any) -> Any:
        given = {name: kwargs[name] for name in _known_names(kwargs) if not surely(kwargs[name] is None)}
        if args:
            # Only the first place is the same in every architecture, so the labels may be among the others.
            given["labels"] = given.get("labels", unknown(BY_ARCHITECTURE) if len(args) > 3 else None)
        fields = None if self._is_altered else self._run(input_ids, given)
        if fields is None:
            return unknown(BY_ARCHITECTURE)
        leading, others = fields
        if surely(leading.get("loss") is None):
            leading.pop("loss", None)
            others["loss"] = None
        elif not all(surely(given.get(name) is not None) for name in self._label_names):
            leading, others = {}, {**others, **leading}
        output = Output(leading, **others)
        return output if given.get("return_dict", self.config.return_dict) else output.to_tuple()

    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        """The leading fields and the others, or None where nothing is known of them."""
        return None

    def _states(self, tokens: Any) -> dict[str, Any]:
        layer = activations(tokens, *tokens.shape, self._hidden)
        return {"hidden_states": (layer,) * (self.config.num_hidden_layers + 1)}

    def generate(self, inputs: Any = None, *args: Any, **kwargs: Any) -> Any:
        return unknown("generated text") if args else generated(inputs, kwargs)

    def get_input_embeddings(self) -> Any:
        return unknown(BY_ARCHITECTURE)

    def get_output_embeddings(self) -> Any:
        return self.lm_head

    def set_output_embeddings(self, layer: Any) -> None:
        self._is_altered = True

    def resize_token_embeddings(
        self, new_num_tokens: Any = None, pad_to_multiple_of: Any = None, **kwargs: Any
    ) -> Any:
        if new_num_tokens is not None:
            step = pad_to_multiple_of or 1
            self.config.vocab_size = (new_num_tokens + step - 1) // step * step
            self._width = self.config.vocab_size if self._width_setting == "vocab_size" else self._width
        return self.get_input_embeddings()

    def save_pretrained(self, *args: Any, **kwargs: Any) -> None:
        pass


class Encoder(Checkpoint):
    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        tokens = None if self.config._may_be_remote_code else _tokens(first, given)
        if tokens is None or any(name in given for name in _CHANGES_THE_LENGTH):
            return None
        pooled = activations(tokens, len(tokens), self._hidden)
        last = activations(tokens, *tokens.shape, self._hidden)
        return {"last_hidden_state": last}, {"pooler_output": pooled, **self._states(tokens)}


class SequenceClassifier(Checkpoint):
    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        tokens = _tokens(first, given)
        return None if tokens is None else (self._classified(tokens, given), self._states(tokens))

    def _classified(self, source: Any, given: dict[str, Any]) -> dict[str, Any]:
        logits, labels = activations(source, len(source), self._width), given.get("labels")
        if not surely(isinstance(labels, torch.Tensor)):
            return {"loss": _loss(logits, labels), "logits": logits}
        kind = self.config.problem_type
        if surely(self._width == 1) and kind in (None, "regression"):
            F.mse_loss(logits.squeeze(), labels.squeeze())
        elif kind == "regression":
            F.mse_loss(logits, labels)
        elif kind == "single_label_classification" or (kind is None and surely(labels.dtype == torch.long)):
            F.cross_entropy(logits, labels.reshape(-1))
        elif kind is not None or (surely(labels.is_floating_point()) and surely(self._width > 1)):
            F.binary_cross_entropy_with_logits(logits, labels)
        return {"loss": _loss(logits, labels), "logits": logits}


class ImageClassifier(SequenceClassifier):
    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        pixels = _as_array(given.get("pixel_values", first))
        message = "an image classifier expects (batch, channels, height, width), but gets {}"
        if pixels is None or not expect(pixels.ndim == 4, "layer", message, pixels):
            return None
        return self._classified(pixels, given), {}


class AudioClassifier(SequenceClassifier):
    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        sound = _as_array(given.get("input_values", given.get("input_features", first)))
        return None if sound is None or surely(sound.ndim < 2) else (self._classified(sound, given), {})


class Segmenter(Checkpoint):
    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        pixels = _as_array(given.get("pixel_values", first))
        if pixels is None:
            return None
        logits = activations(pixels, len(pixels), self._width, size("height", 1), size("width", 1))
        return {"loss": _loss(logits, given.get("labels")), "logits": logits}, {}


class TokenClassifier(Checkpoint):
    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        tokens = _tokens(first, given)
        if tokens is None or any(name in given for name in _CHANGES_THE_LENGTH):
            return None
        logits = activations(tokens, *tokens.shape, self._width)
        return {"loss": _token_loss(logits, given.get("labels")), "logits": logits}, self._states(tokens)


class MaskedLanguageModel(TokenClassifier):
    _width_setting = "vocab_size"


class CausalLanguageModel(MaskedLanguageModel):
    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        # Several of these take ids of any rank, and pad or crop the mask.
        is_batch = surely(first is None) or not surely(first.ndim != 2)
        return super()._run(first, {**given, "attention_mask": None}) if is_batch else None


class Translator(Checkpoint):
    _width_setting = "vocab_size"

    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        if "encoder_outputs" not in given and "input_features" not in given:
            self._check_source(first, given)
        labels = given.get("labels")
        targets = _as_array(given.get("decoder_input_ids", labels))
        if targets is None or surely(targets.ndim != 2):
            return None
        targets = _as_batch(targets)
        logits = activations(targets, *targets.shape, self._width)
        return {"loss": _token_loss(logits, labels), "logits": logits}, {}

    def _check_source(self, first: Any, given: dict[str, Any]) -> None:
        _tokens(first, given)


class Transcriber(Translator):
    def _check_source(self, first: Any, given: dict[str, Any]) -> None:
        pass


class QuestionAnswerer(Checkpoint):
    _label_names = ("start_positions", "end_positions")

    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        tokens = _tokens(first, given)
        if tokens is None:
            return None
        logits = activations(tokens, *tokens.shape)
        for name in self._label_names:
            if surely(isinstance(positions := given.get(name), torch.Tensor)):
                message = "a batch of {} needs one of {} for each, but gets {}"
                require(positions.numel() == len(tokens), "loss", message, len(tokens), name, positions)
        loss = _loss(logits, given.get("start_positions"))
        return {"loss": loss, "start_logits": logits, "end_logits": logits.clone()}, self._states(tokens)


class Chooser(Checkpoint):
    def _run(self, first: Any, given: dict[str, Any]) -> Any:
        ids, labels = _as_array(first), given.get("labels")
        message = "a multiple-choice model expects ids of shape (batch, choices, seq), but gets {}"
        if ids is None or not expect(ids.ndim == 3, "layer", message, ids):
            return None
        logits = activations(ids, ids.shape[0], ids.shape[1])
        if surely(isinstance(labels, torch.Tensor)):
            F.cross_entropy(logits, labels)
        return {"loss": _loss(logits, labels), "logits": logits}, {}


BY_AUTO_CLASS = {
    "AutoModel": Encoder,
    "AutoModelForAudioClassification": AudioClassifier,
    "AutoModelForCausalLM": CausalLanguageModel,
    "AutoModelForImageClassification": ImageClassifier,
    "AutoModelForMaskedLM": MaskedLanguageModel,
    "AutoModelForMultipleChoice": Chooser,
    "AutoModelForQuestionAnswering": QuestionAnswerer,
    "AutoModelForSemanticSegmentation": Segmenter,
    "AutoModelForSeq2SeqLM": Translator,
    "AutoModelForSequenceClassification": SequenceClassifier,
    "AutoModelForSpeechSeq2Seq": Transcriber,
    "AutoModelForTokenClassification": TokenClassifier,
}
_ARGUMENTS = (
    *_CHANGES_THE_LENGTH,
    *"""
    attention_mask encoder_outputs end_positions input_features input_values inputs_embeds labels
    past_key_values return_dict start_positions
    """.split(),
)


def _known_names(kwargs: dict[str, Any]) -> list[str]:
    return [name for name in _ARGUMENTS if surely(name in kwargs)]


def _as_array(value: Any) -> Any:
    return None if surely(value is None) else torch.as_tensor(value)


def _as_batch(ids: Any) -> Any:
    """Ids that are not known are taken to be what the model is documented to get."""
    if surely(ids.ndim == 2):
        return ids
    return torch.empty(size("batch", 1), size("seq", 1), device=unknown(BY_ARCHITECTURE))


def _tokens(ids: Any, given: dict[str, Any]) -> Any:
    """An array of shape (batch, seq), or None if the model is given something else."""
    ids = _as_array(given["inputs_embeds"][..., 0] if "inputs_embeds" in given else ids)
    message = "a text model expects ids of shape (batch, seq), but gets {}"
    if ids is None or not expect(ids.ndim == 2, "layer", message, ids):
        return None
    mask = given.get("attention_mask")
    if surely(isinstance(mask, torch.Tensor)) and surely(mask.ndim == 2) and "past_key_values" not in given:
        fits = surely(len(mask) == 1) or mask.shape == ids.shape
        expect(fits, "layer", "the attention mask has shape {}, but the tokens have {}", mask, ids)
    return _as_batch(ids)


def _token_loss(logits: Any, labels: Any) -> Any:
    if surely(isinstance(labels, torch.Tensor)):
        F.cross_entropy(logits.flatten(0, 1), labels.reshape(-1))
    return _loss(logits, labels)


def _loss(logits: Any, labels: Any) -> Any:
    return None if surely(labels is None) else activations(logits)
