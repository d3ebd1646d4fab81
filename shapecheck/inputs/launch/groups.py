"""Which options of a config group are worth a run."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...interpreter.state.command_line import Group
from ...interpreter.state.finder import CONTENTS, Finder
from ...report.diagnostic import Location
from .words import Word

_TARGET = re.compile(rb"""(?m)^[ \t-]*_target_:\s*["']?(\w+)""")
_SIZE_OR_CHOICE = re.compile(rb"(?m)^[^#\n]*(\d|override )")
_MACHINERY = frozenset({b"lightning", b"pytorch_lightning", b"hydra", b"aim", b"wandb"})


def words_for(finder: Finder, groups: Iterable[Group]) -> dict[str, list[Word]]:
    """By group, the word that selects each option that may bear on a shape."""
    return {
        name: [
            Word(f"{name}={option}", Location(path, 1, 1, 1, 1) if path else None)
            for option, path in options.items()
            if option != str(chosen).removesuffix(".yaml")
            and (chosen == "???" or not path or _may_set_shapes(finder.ask(CONTENTS, path) or b""))
        ]
        for name, chosen, options in groups
        if not isinstance(chosen, list)
    }


def _may_set_shapes(text: bytes) -> bool:
    targets = set(_TARGET.findall(text))
    return not targets <= _MACHINERY if targets else bool(_SIZE_OR_CHOICE.search(text))
