"""Transforms take named targets, and give them back in a dict."""

import numpy as np
from _shapecheck import join, known, size, surely, unknown
from numpy._shapecheck import dtype_of, shape_of, shaped

KINDS = {"image": "image", "mask": "mask"}


def any_sides():
    return size("height", 1), size("width", 1)


def is_picture(value):
    sizes = shape_of(value) if surely(isinstance(value, np.ndarray)) else None
    return sizes is not None and len(sizes) in (2, 3)


def perhaps(chance, before, after):
    """The targets after something that happens with this probability."""
    if surely(chance >= 1):
        return after
    return {name: join(before[name], target) for name, target in after.items()}


def apply(transform, targets, kinds):
    if surely(isinstance(transform, Transform)):
        return transform._perhaps(targets, kinds)
    result = transform(**targets)
    return {name: result[name] for name in targets}


class Transform:
    """A subclass defines `_sides(height, width)` or `_image(image)`."""

    _usual_chance = 1

    def __init__(self, *args, p=None, always_apply=False, **options):
        self.p = 1 if always_apply else self._usual_chance if p is None else p
        self._kinds = KINDS

    def __getattr__(self, name):
        return unknown(f"albumentations' {type(self).__name__}.{name} is not modelled")

    def __call__(self, *args, force_apply=False, **targets):
        if args or not known(list(targets)) or "image" not in targets:
            return unknown("targets that are not known")
        pictures = {name: target for name, target in targets.items() if name in self._kinds}
        others = {name: unknown("a target that is no image or mask") for name in targets}
        return {**others, **(self._apply if force_apply else self._perhaps)(pictures, self._kinds)}

    def _perhaps(self, targets, kinds):
        return perhaps(self.p, targets, self._apply(targets, kinds))

    def _apply(self, targets, kinds):
        return {name: self._image(it) if kinds[name] == "image" else it for name, it in targets.items()}

    def _image(self, image):
        return np.empty_like(image)


class Spatial(Transform):
    def _apply(self, targets, kinds):
        image = targets["image"]
        sides = self._sides(*(shape_of(image)[:2] if is_picture(image) else any_sides()))
        if sides is None:
            return {name: unknown("an earlier error") for name in targets}
        return {name: _with_sides(target, sides) for name, target in targets.items()}


def _with_sides(target, sides):
    if is_picture(target):
        return shaped((*sides, *shape_of(target)[2:]), dtype_of(target))
    return (
        None if surely(target is None) else np.empty(sides + np.asarray(target).shape[2:], dtype_of(target))
    )
