"""The values that a search tries first. A parameter's name orders the guesses, and decides no error."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

WIDTH_UNIT = 96  # the usual numbers of heads and groups divide it
_WIDTH_FACTORS = (2, 3, 5, 7, 11, 13, 17, 19)
_REPEATS = r"depths?|layers?|blocks?|repeats?|stages?|levels?|units|experts?|paths|branches"
_USUAL: dict[str, int | float] = {
    r"drop\w*|eps\w*|momentum|prob|p|alpha|beta|temperature|init_values?": 0.1,
    r"(dim|d|size|channels?|ch)_heads?|heads?_(dim|size|channels?|ch|width)|dim_key|key_dim": 32,
    r"(kv|key_value)_heads?": 2,
    r"n?heads?": 4,
    r"spatial_dims?|n_?dims?|dimensions?": 2,
    r"kernels?\w*|k|ks|ksize": 3,
    r"strides?|dilations?|rates?|pad\w*|groups?|cardinality": 1,
    r"idx|index|id|axis|shift|offset": 0,
    r"patch(es)?_(size|len|height|width)": 16,
    r"(window|grid|block|pool|chunk|partition)_size|ws": 7,
    r"(image|img|sample|input|spatial)_(size|shape|height|width)": 224,
    r"(fmap|feat)_size|resolution|h|w|height": 28,
    r"factors?|ratios?|mults?|multiplier|expansion|expand|scales?|reduction|radix|top_?k|r": 2,
    rf"(num_|n_|^)(\w+_)?({_REPEATS})(_num|_count)?$|depths?": 2,
    r"^(channels|in_chans)$": 3,
}
_SEQUENCES = r"(dims|depths|layers|strides|sizes|mults|ratios|rates|blocks|widths|list|shape|resolution)$"


def usual_number(name: str) -> int | float | None:
    """What such a parameter mostly is. None stands for a width."""
    words = name.lower()
    return next((value for form, value in _USUAL.items() if re.search(rf"(^|_)({form})(_|$)", words)), None)


def counts_repeats(name: str) -> bool:
    return re.search(r"(^|_)(layers?|depth|blocks)$", name) is not None


def suggests_a_sequence(name: str) -> bool:
    return re.search(_SEQUENCES, name) is not None and not name.startswith(("num_", "n_", "spatial_dims"))


def usual_length(name: str) -> int:
    return 2 if re.search(r"(size|shape|resolution)$", name) else 4


def widths() -> Iterator[int]:
    """Sizes that all differ, and of which none is a multiple of another."""
    return (WIDTH_UNIT * factor for factor in itertools.cycle(_WIDTH_FACTORS))


def is_the_side_of_an_image(name: str) -> bool:
    return name in ("image_size", "img_size")


def asks_for_weights(name: str) -> bool:
    return name.startswith(("weights", "pretrained"))
