"""From arrays to tensors."""

import torch
from _shapecheck import size, surely, unknown

from .._base import Transform, is_picture


class ToTensorV2(Transform):
    def __init__(self, transpose_mask=False, *args, **options):
        super().__init__(**options)
        self.transpose_mask = transpose_mask

    def _apply(self, targets, kinds):
        return {name: self._tensor(target, kinds[name] == "image") for name, target in targets.items()}

    def _tensor(self, target, is_image):
        if surely(target is None):
            return None
        tensor = torch.from_numpy(target)
        if not is_picture(target):
            if is_image:
                return tensor.new_empty((size("channels", 1), tensor.shape[0], tensor.shape[1]))
            return unknown("a mask whose axes are not known") if self.transpose_mask else tensor
        if tensor.ndim == 2:
            return tensor[None] if is_image else tensor
        moved = tensor.new_empty((tensor.shape[2], *tensor.shape[:2]))
        return moved if is_image or self.transpose_mask else tensor
