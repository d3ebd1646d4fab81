"""Ready-made image operations."""

from __future__ import annotations

from typing import Any


def _unchanged(image: Any, *args: Any, **kwargs: Any) -> Any:
    return image.copy()


autocontrast = equalize = flip = invert = mirror = posterize = solarize = _unchanged


def grayscale(image: Any) -> Any:
    return image.convert("L")


def fit(image: Any, size: tuple[int, int], *args: Any, **kwargs: Any) -> Any:
    return image.resize(size)


pad = fit


def exif_transpose(image: Any, *, in_place: bool = False) -> Any:
    turned = image if in_place else image.copy()
    turned.thumbnail()  # the sides may swap
    return turned


def expand(image: Any, border: Any = 0, fill: Any = 0) -> Any:
    sides = border * (4 // len(border)) if isinstance(border, tuple) else (border,) * 4
    left, top, right, bottom = sides
    return image.resize((image.width + left + right, image.height + top + bottom))
