"""The page of supported operations, made from the tables and the model files."""

from __future__ import annotations

import importlib.util
import os
import textwrap
from collections import defaultdict
from pathlib import Path

from ..syntax import ir
from ..syntax.lowering import lower
from ..syntax.stored import decode
from .binding import NAMESPACES
from .host import MODELS, Libraries

ARRAYS = {"numpy": "numpy.ndarray", "torch": "torch.Tensor", "jax": "jax.Array"}
PACKAGES = ("numpy", "scipy", "torch", "torchvision", "PIL", "jax", "flax", "equinox", "optax", "einops")
INTRODUCTION = """\
# Supported operations

`make docs` generates this page from the binding tables and the model files. A name that is not listed gives
unknown, and so does an argument that a binding does not understand. `shapecheck check --statistics` shows
which of those matter in your code. The pages under `libraries/` cover the other frameworks.
"""


def page() -> str:
    host = Libraries()
    names: dict[str, set[str]] = defaultdict(set)
    for package in PACKAGES:
        host.names(package)
        for path in Path(MODELS).glob(f"{package}/**/*.py"):
            names[_module_of(path)] |= _defined_in(path)
        if (path := Path(MODELS, f"{package}.py")).exists():
            names[package] |= _defined_in(path)
    for module, table in NAMESPACES.items():
        names[module] |= table.keys()
    for library in host.libraries(ARRAYS):
        names[ARRAYS[library.name]] = {*library.methods, *library.properties}
    sections = [INTRODUCTION]
    for package in PACKAGES:
        sections.append(f"## {package}\n")
        for module in sorted(
            name for name in names if name.partition(".")[0] == package and "._" not in name
        ):
            public = sorted(name for name in names[module] if not name.startswith("_"))
            if public:
                listing = textwrap.fill(", ".join(f"`{name}`" for name in public), 110)
                sections.append(f"### {module}\n\n{listing}\n")
    return "\n".join(sections)


def _module_of(path: Path) -> str:
    dotted = os.path.relpath(path.with_suffix(""), MODELS).replace(os.sep, ".").removesuffix(".__init__")
    return "torch.nn" if dotted.startswith("torch.nn.modules") else dotted


def _defined_in(path: Path) -> set[str]:
    lowered = lower(importlib.util.decode_source(path.read_bytes()))
    statements = zip(decode(lowered.body), lowered.effects)
    return {
        name for node, (bound, _, _) in statements if isinstance(node, ir.Def | ir.ClassDef) for name in bound
    }


if __name__ == "__main__":
    print(page(), end="")
