"""Tokenizers. They differ in which tokens they give, and that is data here, so one stands for them all."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from _shapecheck import data, known, repeated, size, surely, unknown, varying
from huggingface_hub import _local

from ._encoding import Batch, any_of, integers, padded_length, token_bounds
from ._padding import pad_columns

_OF_ITS_OWN = "a tokenizer that encodes in a way of its own"
_HARMLESS = "padding_side return_token_type_ids stride verbose add_prefix_space split_special_tokens".split()


class BatchEncoding(Batch):
    def word_ids(self, batch_index: int = 0) -> Any:
        return self._per_token(unknown("the word of a token"))

    sequence_ids = word_ids

    def tokens(self, batch_index: int = 0) -> Any:
        return self._per_token(data(str))

    def _per_token(self, value: Any) -> Any:
        first = self["input_ids"][0]
        return repeated(value, len(self["input_ids"] if isinstance(first, int) else first))


class _StandsIn(type):
    def __instancecheck__(cls, value: Any) -> Any:
        if not surely(type(value) is Tokenizer):
            return isinstance(value, Tokenizer)
        return cls is PreTrainedTokenizerBase or unknown("the class of a tokenizer")


class PreTrainedTokenizerBase(metaclass=_StandsIn):
    model_input_names = None

    def __new__(cls, *args: Any, **settings: Any) -> Any:
        is_usual = cls.__module__.startswith("transformers.") and not _encodes_itself(cls)
        return Tokenizer(settings, cls.model_input_names) if is_usual else unknown(_OF_ITS_OWN)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **options: Any) -> Any:
        name = pretrained_model_name_or_path
        saved = _local.saved(name, "tokenizer", options)
        if saved is not None:
            vars(saved).update(_local.settings_of(options))
            return saved
        stored = _local.read(name, "tokenizer_config.json", options) or {}
        limit = stored.get("model_max_length")
        return cls(**{"model_max_length": limit if surely(limit and limit < 10**9) else None, **options})


def _encodes_itself(cls: type) -> bool:
    return any("__call__" in vars(base) for base in cls.__mro__[:-1])


class Tokenizer:
    _survives_escape = True

    def __init__(self, settings: dict[str, Any], input_names: Any = None) -> None:
        self.model_max_length = settings.get("model_max_length") or size("model_max_length", 1)
        self._names = settings.get("model_input_names", input_names)
        self.vocab_size, self._added = size("vocab_size", 1), data(int)

    def __getattr__(self, name: str) -> Any:
        if name.endswith("_token_id"):
            return data(int)
        return data(str) if name.endswith(("_token", "_side")) else data(None)

    def __len__(self) -> int:
        return self.vocab_size + self._added

    def __call__(
        self,
        text: Any = None,
        text_pair: Any = None,
        text_target: Any = None,
        text_pair_target: Any = None,
        **options: Any,
    ) -> Any:
        if surely(text is None):
            return self._encoded(text_target, text_pair_target, **options)
        encoded = self._encoded(text, text_pair, **options)
        if not surely(text_target is None):
            encoded["labels"] = self._encoded(text_target, text_pair_target, **options)["input_ids"]
        return encoded

    def encode_plus(self, text: Any, text_pair: Any = None, **options: Any) -> Any:
        return self._encoded(text, text_pair, is_single=True, **options)

    def batch_encode_plus(self, batch_text_or_text_pairs: Any, **options: Any) -> Any:
        return self._encoded(repeated(data(str), len(batch_text_or_text_pairs)), None, **options)

    def encode(
        self, text: Any, text_pair: Any = None, add_special_tokens: bool = True, **options: Any
    ) -> Any:
        if not surely(isinstance(text, str)) and surely(isinstance(text, list | tuple)):
            return unknown("the encoding of a list, which differs between releases")
        return self.encode_plus(text, text_pair, add_special_tokens=add_special_tokens, **options)[
            "input_ids"
        ]

    def _encoded(
        self,
        text: Any,
        pair: Any,
        *,
        is_single: bool = False,
        add_special_tokens: bool = True,
        padding: Any = False,
        truncation: Any = None,
        max_length: Any = None,
        is_split_into_words: bool = False,
        pad_to_multiple_of: Any = None,
        return_tensors: Any = None,
        return_overflowing_tokens: bool = False,
        return_attention_mask: Any = None,
        return_special_tokens_mask: bool = False,
        return_offsets_mapping: bool = False,
        **others: Any,
    ) -> Any:
        rows = () if is_single else _rows(text, is_split_into_words)
        if not surely(not return_overflowing_tokens):
            rows = (varying("batch", 1),)
        elif not surely(return_tensors is None):
            rows = (varying("batch", 1),) if rows is None else rows or (1,)
        if rows is None:
            return BatchEncoding(dict.fromkeys(("input_ids", "attention_mask"), _of_unknown_text()))

        least, most = _bounds(text, pair, rows)
        if rows and not known(text) and surely(padding is True) and surely(add_special_tokens):
            least = 2  # no batch of real texts is a single token long
        limit = self.model_max_length if surely(max_length is None) else max_length
        cuts = max_length is not None and padding is False if truncation is None else truncation
        if surely(cuts in (True, "longest_first")) or (surely(cuts == "only_first") and pair is None):
            most = min(most, limit) if most is not None and known(limit) else limit
        elif not surely(cuts in (False, "do_not_truncate")):
            least = 1
        if not known(limit) or return_overflowing_tokens:
            least = min(least, 2)
        is_understood = all(name in _HARMLESS for name in others)
        length = padded_length(least, most, padding, limit, pad_to_multiple_of)
        shape = (*rows, length if surely(is_understood) else varying("seq"))

        names = ["input_ids"]
        names += ["attention_mask"] * self._gives("attention_mask", return_attention_mask)
        names += ["special_tokens_mask"] * surely(return_special_tokens_mask)
        encoded = BatchEncoding({name: integers(shape, return_tensors) for name in names})
        if self._gives("token_type_ids", others.get("return_token_type_ids")):
            encoded["token_type_ids"] = integers(shape, return_tensors)
        if return_offsets_mapping:
            encoded["offset_mapping"] = integers((*shape, 2), return_tensors)
        if return_overflowing_tokens:
            encoded["overflow_to_sample_mapping"] = integers(rows, return_tensors)
        if surely("return_length" in others):
            encoded["length"] = data(None)
        return encoded

    def _gives(self, name: str, wanted: Any) -> Any:
        if name == "attention_mask":
            return not surely(wanted is False)
        if wanted is not None:
            return wanted
        return data(bool) if self._names is None else name in self._names

    def pad(
        self,
        encoded_inputs: Any,
        padding: Any = True,
        max_length: Any = None,
        pad_to_multiple_of: Any = None,
        return_tensors: Any = None,
        **options: Any,
    ) -> Any:
        columns = encoded_inputs
        if not surely(isinstance(encoded_inputs, Mapping)):
            columns = {name: [row[name] for row in encoded_inputs] for name in any_of(encoded_inputs)}
        if not surely("input_ids" in columns) or surely(isinstance(columns["input_ids"][0], int)):
            return unknown("padded samples that are not known")
        limit = self.model_max_length if surely(max_length is None) else max_length
        return BatchEncoding(pad_columns(columns, padding, limit, pad_to_multiple_of, return_tensors))

    def apply_chat_template(
        self, conversation: Any, *args: Any, tokenize: bool = True, **options: Any
    ) -> Any:
        if not surely(isinstance(conversation[0], Mapping)) or args:
            return data(None)
        if surely(not tokenize):
            return data(str)
        if not surely("return_dict" in options):
            return unknown("a chat's encoding, whose kind differs between releases")
        names = [
            name for name in ("padding", "truncation", "max_length", "return_tensors") if name in options
        ]
        encoded = self(data(str), return_token_type_ids=False, **{name: options[name] for name in names})
        return encoded if options["return_dict"] else encoded["input_ids"]

    def tokenize(self, text: Any, *args: Any, **options: Any) -> list[str]:
        return repeated(data(str), varying("tokens"))

    def convert_tokens_to_ids(self, tokens: Any) -> Any:
        return _elementwise(tokens, int)

    def convert_ids_to_tokens(self, ids: Any, skip_special_tokens: bool = False) -> Any:
        return data(None) if skip_special_tokens else _elementwise(ids, str)

    def decode(self, token_ids: Any, *args: Any, **options: Any) -> Any:
        return data(None)

    def batch_decode(self, sequences: Any, *args: Any, **options: Any) -> Any:
        return repeated(data(str), varying("texts") if surely(sequences.ndim == 1) else len(sequences))

    def add_tokens(self, *args: Any, **options: Any) -> int:
        added = data(int)
        self._added += added
        return added

    add_special_tokens = add_tokens

    def save_pretrained(self, save_directory: Any, *args: Any, **options: Any) -> None:
        _local.save(save_directory, "tokenizer", self)


def _rows(text: Any, is_split_into_words: bool) -> tuple[int, ...] | None:
    """The batch axis: none for one text, and None where it is not known which is given."""
    if surely(isinstance(text, str)):
        return ()
    if not surely(isinstance(text, list | tuple)):
        return None
    if surely(not is_split_into_words) or surely(isinstance(any_of(text), list | tuple)):
        return (len(text),)
    return () if surely(isinstance(any_of(text), str)) else None


def _bounds(text: Any, pair: Any, rows: tuple[int, ...]) -> tuple[int, int | None]:
    """Of the tokens of every text. For several, only the upper bound holds for each of them."""
    if not (known(text) and known(pair)):
        return 1, None
    least, most = token_bounds(*(part for part in (text, pair) if isinstance(part, str)))
    if isinstance(text, str):
        return least, most
    each = [token_bounds(part) for part in text]
    return min(fewest for fewest, _ in each), max(most for _, most in each) if pair is None else None


def _of_unknown_text() -> Any:
    return unknown("the tokens of a value that may be one text or several")


def _elementwise(values: Any, kind: type) -> Any:
    if surely(isinstance(values, str | int)):
        return data(kind)
    return repeated(data(kind), len(values)) if surely(hasattr(values, "__len__")) else data(None)
