"""The libraries, as the interpreter asks about them. Each one's tables are loaded on first use."""

from __future__ import annotations

import functools
import importlib
import os
import sys
from collections.abc import Iterable, Mapping
from typing import Any

from ..interpreter import scopes
from ..interpreter.arrays import Array, Library
from ..interpreter.finder import ModuleFile
from ..interpreter.values import Value
from . import intrinsics  # noqa: F401 (it fills its tables)
from .binding import NAMESPACES
from .shared import undetermined

MODELS = os.path.join(os.path.dirname(os.path.abspath(__file__)), "models")
CORE = frozenset({"numpy", "torch", "jax", "einops", "builtins", "_shapecheck", "_patches", "shapecheck"})
# Packages that never tell us a shape, and are slow to read.
UNREAD = frozenset(
    """
    _pytest accelerate cv2 datasets h5py huggingface_hub hydra hypothesis IPython jaxlib jaxtyping keras
    loguru matplotlib mlflow numba omegaconf pandas PIL plotly pydantic pytest requests rich safetensors
    scipy seaborn skimage sklearn sympy tensorboard tensorflow tokenizers tqdm triton typing_extensions
    wandb yaml
    """.split()
)
_ONLOOKERS = frozenset({"IPython", "loguru", "matplotlib", "pandas", "plotly", "rich", "seaborn", "sklearn"})
_SEALED_PARTS = ("torchvision.datasets.", "torchvision.transforms.")
_TABLES = {"PIL": "pil", "typing_extensions": "stdlib"}
_ARRAY_LIBRARIES = {"torch": "TORCH", "jax": "JAX", "numpy": "NUMPY"}
_IMPLIES = {"torchvision": "torch", "timm": "torch", "flax": "jax", "equinox": "jax", "scipy": "numpy"}
_ARRAY_CLASSES = {
    "Tensor": "torch",
    "ndarray": "numpy",
    "NDArray": "numpy",
    "jax.Array": "jax",
    "jnp.ndarray": "jax",
}


class Libraries:
    def names(self, module: str) -> Mapping[str, Value]:
        if module == "builtins":
            return scopes.BUILTINS
        _load_tables(module.partition(".")[0])
        return NAMESPACES.get(module, {})

    def model(self, module: str) -> ModuleFile | None:
        file = _model_file(module)
        if file is None and (
            self.names(module) or _has_submodules(module) or ("." not in module and self.is_sealed(module))
        ):
            return ModuleFile(None, True, False)
        return file

    def patch(self, module: str) -> str | None:
        name = f"_patches.{module.partition('.')[0]}"
        return name if _model_file(name) else None

    def is_core(self, module: str) -> bool:
        return module.partition(".")[0] in CORE

    def is_sealed(self, module: str) -> bool:
        top = module.partition(".")[0]
        return (
            top in CORE
            or top in UNREAD
            or top in sys.stdlib_module_names
            or f"{module}.".startswith(_SEALED_PARTS)
        )

    def only_reads(self, module: str) -> bool:
        return module.partition(".")[0] in _ONLOOKERS

    def libraries(self, imports: Iterable[str]) -> tuple[Library, ...]:
        tops = {module.partition(".")[0] for module in imports}
        tops |= {_IMPLIES[top] for top in tops & _IMPLIES.keys()}
        return tuple(_library(name) for name in _ARRAY_LIBRARIES if name in tops)

    def annotated_library(self, annotation: str, candidates: tuple[Library, ...]) -> Library | None:
        name = (
            annotation.partition("[")[0]
            if annotation.count("[") == 1 and annotation.endswith("]")
            else annotation
        )
        library = _ARRAY_CLASSES.get(name) or _ARRAY_CLASSES.get(name.rpartition(".")[2])
        if "|" in annotation or name.startswith("tf."):
            return None
        return next((candidate for candidate in candidates if candidate.name == library), None)

    def library_for(self, candidates: tuple[Library, ...], attribute: str | None = None) -> Library | None:
        return undetermined.settle(candidates, attribute)

    def contents(self, array: Array) -> Any:
        from .replay import contents

        return contents(array)


def preload(text: bytes) -> None:
    """Load now what checking this text would load piece by piece."""
    for name in _ARRAY_LIBRARIES:
        if f"import {name}".encode() in text:
            _load_tables(name)
            importlib.import_module(f".replay.{name}", __package__)


def _library(name: str) -> Library:
    _load_tables(name)
    library: Library = getattr(
        importlib.import_module(f".{name}.library", __package__), _ARRAY_LIBRARIES[name]
    )
    return library


@functools.cache
def _load_tables(top: str) -> None:
    package = "stdlib" if top in sys.stdlib_module_names else _TABLES.get(top, top)
    if (top in _TABLES or top in CORE | UNREAD or package in ("stdlib", "torchvision")) and os.path.isdir(
        os.path.join(os.path.dirname(MODELS), package)
    ):
        importlib.import_module(f".{package}", __package__)


@functools.cache
def _model_file(module: str) -> ModuleFile | None:
    stem = os.path.join(MODELS, *module.split("."))
    for path, is_package in ((os.path.join(stem, "__init__.py"), True), (f"{stem}.py", False)):
        if os.path.isfile(path):
            return ModuleFile(path, is_package or _has_submodules(module), False)
    return ModuleFile(None, True, False) if module and os.path.isdir(stem) else None


@functools.cache
def _has_submodules(module: str) -> bool:
    _load_tables(module.partition(".")[0])
    return any(name.startswith(f"{module}.") for name in NAMESPACES)
