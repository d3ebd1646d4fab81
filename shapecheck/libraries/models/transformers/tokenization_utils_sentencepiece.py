from .tokenization_utils_base import BatchEncoding as BatchEncoding
from .tokenization_utils_base import PreTrainedTokenizerBase


class SentencePieceBackend(PreTrainedTokenizerBase): ...
