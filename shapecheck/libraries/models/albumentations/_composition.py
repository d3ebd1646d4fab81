"""Transforms that are made of others."""

from _shapecheck import join, known, surely, unknown
from numpy._shapecheck import refuses, shape_of

from ._base import KINDS, Transform, apply, is_picture


class Sequential(Transform):
    _usual_chance = 0.5

    def __init__(self, transforms, p=None, **options):
        super().__init__(p=p)
        self.transforms = transforms

    def __getitem__(self, index):
        return self.transforms[index]

    def __len__(self):
        return len(self.transforms)

    def _apply(self, targets, kinds):
        for transform in self.transforms:
            targets = apply(transform, targets, kinds)
        return targets


class Compose(Sequential):
    def __init__(
        self,
        transforms,
        bbox_params=None,
        keypoint_params=None,
        additional_targets=None,
        p=1.0,
        is_check_shapes=True,
        **options,
    ):
        super().__init__(transforms, p)
        self._checks_sides = is_check_shapes
        self.add_targets(additional_targets)

    def add_targets(self, additional_targets):
        if additional_targets and known(additional_targets):
            added = {name: kind for name, kind in additional_targets.items() if kind in KINDS}
            self._kinds = {**self._kinds, **added}

    def __call__(self, *args, **targets):
        if surely(self._checks_sides) and known(list(targets)):
            shapes = [shape_of(it) for name, it in targets.items() if name in self._kinds and is_picture(it)]
            message = "Compose needs images and masks of one height and width, but gets {} and {}"
            for other in shapes[1:]:
                if refuses(shapes[0][:2] == other[:2], message, shapes[0], other):
                    return unknown("an earlier error")
        return super().__call__(*args, **targets)


class OneOf(Sequential):
    def _apply(self, targets, kinds):
        if not known(len(self.transforms)):
            return {name: unknown("transforms that are not known") for name in targets}
        # The one that is picked is applied, whatever its own probability.
        results = [
            part._apply(targets, kinds) if surely(isinstance(part, Transform)) else part(**targets)
            for part in self.transforms
        ] or [targets]
        return {name: join(*(result[name] for result in results)) for name in targets}
