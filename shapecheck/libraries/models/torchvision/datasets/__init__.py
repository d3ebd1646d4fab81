"""The standard data sets, which know their sizes without being read."""

# ruff: noqa: RUF012

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from _shapecheck import data, size, surely, unknown
from PIL import Image
from torch._shapecheck import class_count, repeated
from torch.utils.data import Dataset
from torchvision.transforms.functional import to_pil_image


class VisionDataset(Dataset):
    _mode = "RGB"
    _side = None

    def __init__(
        self,
        root: str | None = None,
        transforms: Any = None,
        transform: Any = None,
        target_transform: Any = None,
    ) -> None:
        self.root, self.transforms = root, transforms
        self.transform, self.target_transform = transform, target_transform


class _Labelled(VisionDataset):
    """Pairs of an image and a class. A program may replace `data` or `samples`, so lengths come from them."""

    def _describe(self, root: str, transform: Any, target_transform: Any, classes: int) -> None:
        VisionDataset.__init__(self, root, None, transform, target_transform)
        self.classes, self.class_to_idx = repeated(data(str), classes), data(None)

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, index: int) -> tuple[Any, Any]:
        image, target = self._image(index), data(int)
        if self.transform is not None:
            image = self.transform(image)
        if self.target_transform is not None:
            target = self.target_transform(target)
        return image, target


class MNIST(_Labelled):
    _counts = 60_000, 10_000
    _class_count = 10

    def __init__(
        self,
        root: str,
        train: bool = True,
        transform: Any = None,
        target_transform: Any = None,
        download: bool = False,
    ) -> None:
        self._describe(root, transform, target_transform, self._class_count)
        self.train = train
        count = self._counts[0] if train else self._counts[1]
        self.data = torch.empty(count, 28, 28, dtype=torch.uint8, device="cpu")
        self.targets = torch.empty(count, dtype=torch.int64, device="cpu")

    def _image(self, index: int) -> Image.Image:
        return Image.Image("L", self.data.shape[2], self.data.shape[1])

    train_data = test_data = property(lambda self: self.data)
    train_labels = test_labels = property(lambda self: self.targets)


class FashionMNIST(MNIST):
    pass


class KMNIST(MNIST):
    pass


class QMNIST(MNIST):
    def __init__(
        self, root: str, what: str | None = None, compat: bool = True, train: bool = True, **kwargs: Any
    ) -> None:
        self._counts = (size("samples"),) * 2
        super().__init__(root, train, **kwargs)
        self.targets = self.targets.new_empty(len(self.data), 8)


class EMNIST(MNIST):
    _SPLITS = {
        "byclass": (62, (697_932, 116_323)),
        "bymerge": (47, (697_932, 116_323)),
        "balanced": (47, (112_800, 18_800)),
        "letters": (27, (124_800, 20_800)),
        "digits": (10, (240_000, 40_000)),
        "mnist": (10, (60_000, 10_000)),
    }

    def __init__(self, root: str, split: str, **kwargs: Any) -> None:
        self.split = split
        self._class_count, self._counts = self._SPLITS[split]
        super().__init__(root, **kwargs)


class USPS(MNIST):
    def __init__(
        self,
        root: str,
        train: bool = True,
        transform: Any = None,
        target_transform: Any = None,
        download: bool = False,
    ) -> None:
        self._describe(root, transform, target_transform, 10)
        self.data = np.empty((7_291 if train else 2_007, 16, 16), "uint8")
        self.targets = repeated(data(int), len(self.data))


class CIFAR10(_Labelled):
    _class_count = 10

    def __init__(
        self,
        root: str,
        train: bool = True,
        transform: Any = None,
        target_transform: Any = None,
        download: bool = False,
    ) -> None:
        self._describe(root, transform, target_transform, self._class_count)
        self.train = train
        self.data = np.empty((50_000 if train else 10_000, 32, 32, 3), "uint8")
        self.targets = repeated(data(int), len(self.data))

    def _image(self, index: int) -> Image.Image:
        return Image.Image("RGB", self.data.shape[2], self.data.shape[1])


class CIFAR100(CIFAR10):
    _class_count = 100


class _ChannelsFirst(_Labelled):
    def _load(self, split: str, side: int) -> None:
        self.split = split
        self.data = np.empty((self._COUNTS[split], 3, side, side), "uint8")
        self.labels = np.empty(len(self.data), unknown("the dtype of the labels"))

    def _image(self, index: int) -> Image.Image:
        return Image.Image("RGB", self.data.shape[3], self.data.shape[2])


class SVHN(_ChannelsFirst):
    _COUNTS = {"train": 73_257, "test": 26_032, "extra": 531_131}

    def __init__(
        self,
        root: str,
        split: str = "train",
        transform: Any = None,
        target_transform: Any = None,
        download: bool = False,
    ) -> None:
        self._describe(root, transform, target_transform, 10)
        self._load(split, 32)


class STL10(_ChannelsFirst):
    _COUNTS = {"train": 5_000, "test": 8_000, "unlabeled": 100_000, "train+unlabeled": 105_000}

    def __init__(
        self,
        root: str,
        split: str = "train",
        folds: int | None = None,
        transform: Any = None,
        target_transform: Any = None,
        download: bool = False,
    ) -> None:
        self._describe(root, transform, target_transform, 10)
        if folds is not None:
            self._COUNTS = {split: size("samples")}
        self._load(split, 96)


class FakeData(_Labelled):
    def __init__(
        self,
        size: int = 1000,
        image_size: tuple[int, int, int] = (3, 224, 224),
        num_classes: int = 10,
        transform: Any = None,
        target_transform: Any = None,
        random_offset: int = 0,
    ) -> None:
        self._describe(None, transform, target_transform, num_classes)
        self.size, self.image_size, self.num_classes = size, image_size, num_classes

    def __len__(self) -> int:
        return self.size

    def _image(self, index: int) -> Image.Image:
        return to_pil_image(torch.empty(self.image_size))


def default_loader(path: str) -> Image.Image:
    return Image.open(path).convert("RGB")


class DatasetFolder(_Labelled):
    def __init__(
        self,
        root: str,
        loader: Any,
        extensions: Any = None,
        transform: Any = None,
        target_transform: Any = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        self._describe(root, transform, target_transform, class_count())
        self.loader, count = loader, size("samples")
        self.samples = self.imgs = repeated((data(str), data(int)), count)
        self.targets = repeated(data(int), count)

    def __len__(self) -> int:
        return len(self.samples)

    def _image(self, index: int) -> Any:
        return self.loader(data(str))


class ImageFolder(DatasetFolder):
    def __init__(
        self,
        root: str,
        transform: Any = None,
        target_transform: Any = None,
        loader: Any = default_loader,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        super().__init__(root, loader, None, transform, target_transform)


class _Photographs(DatasetFolder):
    """Colour images of many sizes, with one class each."""

    def __init__(
        self,
        root: str,
        *args: Any,
        transform: Any = None,
        target_transform: Any = None,
        loader: Any = default_loader,
        **kwargs: Any,
    ) -> None:
        if len(args) > 1:
            transform = unknown("a transform that is passed by position")
        super().__init__(root, loader, None, transform, target_transform)


class Country211(_Photographs):
    pass


class DTD(_Photographs):
    pass


class FGVCAircraft(_Photographs):
    pass


class Flowers102(_Photographs):
    pass


class Food101(_Photographs):
    pass


class GTSRB(_Photographs):
    pass


class ImageNet(_Photographs):
    pass


class Imagenette(_Photographs):
    pass


class Places365(_Photographs):
    pass


class StanfordCars(_Photographs):
    pass


class CelebA(_Photographs):
    def __init__(self, root: str, *args: Any, target_type: Any = "attr", **kwargs: Any) -> None:
        super().__init__(root, *args, **kwargs)
        self._has_attributes = len(args) <= 1 and surely(target_type == "attr")

    def __getitem__(self, index: int) -> tuple[Any, Any]:
        image = Image.Image("RGB", 178, 218)
        return image if self.transform is None else self.transform(image), self._target()

    def _target(self) -> Any:
        if not (self._has_attributes and surely(self.target_transform is None)):
            return unknown("the targets of CelebA")
        return torch.empty(40, dtype=torch.int64, device="cpu")
