"""What is known of each package. A package with more to say than its name has a file of that name here."""

from __future__ import annotations

import functools
import importlib
import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Driver:
    """How a package's models are run, for a search that has only their class."""

    base: str  # the dotted name of the class that they extend
    method: str  # the one that takes their inputs
    arrays: str  # the package whose arrays those are
    imports: str  # what a witness begins with
    zeros: str  # an input in a witness, with `{shape}` and `{dtype}`
    has_modes: bool = False  # `train()` and `eval()`
    channels_last: bool = False
    needs_own_method: bool = False  # a model that inherits it is checked in full as it is built
    takes_a_batch: bool = True  # or else a model may be for one example, and be mapped over a batch
    start: tuple[str, str] | None = None  # a method that is run instead of a call, and what seeds it
    # Parameters that take no size and no array, by their usual names: a flag, or what makes a seed from 0.
    usual: Mapping[str, bool | str] = field(default_factory=dict)


@dataclass(frozen=True)
class Adapter:
    """One top-level package. Its classes and functions in plain Python lie under `models/`, by its name."""

    tables: str | None = None  # the folder of `libraries` that binds its names natively
    is_core: bool = False  # it is always our model, even in a project that holds its source
    is_read: bool = True  # its installed source is read, wherever we have no model of a module
    unread: tuple[str, ...] = ()  # its subpackages that are never read
    read: tuple[str, ...] = ()  # its subpackages that are read, whatever is said of the rest
    only_reads: bool = False  # whatever of it we do not model leaves its arguments as they are
    arrays: tuple[str, ...] = ()  # the folders whose `library.py` defines the arrays that its users handle
    drivers: tuple[Driver, ...] = ()
    # Packages that are copies of others: where one has no model file of its own, its twin's is run again.
    twins: Mapping[str, str] = field(default_factory=dict)
    # By package, the submodules that need no file, as the package's own model has all their names.
    facets: Mapping[str, str] = field(default_factory=dict)
    # Second names for the very same modules, which carry over to their submodules.
    aliases: Mapping[str, str] = field(default_factory=dict)


# These never tell us a shape, and are slow to read.
_UNREAD = frozenset(
    """
    _pytest h5py huggingface_hub hypothesis jaxlib jaxtyping numba
    pytest requests safetensors skimage sympy tensorboard tf_keras tokenizers tqdm triton
    """.split()
)
_ONLOOKERS = frozenset(
    """
    IPython aim clearml comet_ml loguru matplotlib mlflow neptune plotly rich seaborn swanlab tensorboardX
    wandb
    """.split()
)
_OUR_OWN = frozenset({"builtins", "_shapecheck", "_patches", "shapecheck"})


@functools.cache
def adapter_for(module: str) -> Adapter:
    top = module.partition(".")[0]
    if f"{top}.py" in _files():
        adapter: Adapter = importlib.import_module(f".{top}", __name__).ADAPTER
        return adapter
    if top in _OUR_OWN:
        return Adapter(is_core=True, is_read=False)
    if top in sys.stdlib_module_names:
        return Adapter(tables="stdlib", is_read=False)
    return Adapter(is_read=top not in _UNREAD | _ONLOOKERS, only_reads=top in _ONLOOKERS)


def drivers_for(module: str) -> tuple[Driver, ...]:
    return adapter_for(module).drivers


@functools.cache
def _files() -> frozenset[str]:
    return frozenset(os.listdir(os.path.dirname(__file__))) - {"__init__.py"}
