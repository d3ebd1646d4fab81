"""Which Python program a command starts, and with which words."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from .words import HOLE, Word, Words

_STARTS_PYTHON = re.compile(
    r"i?python[\d.]*(\.exe)?|py|torchrun|accelerate|deepspeed|uv|colossalai|pdm|poetry"
)
_STARTS_A_COMMAND = frozenset(
    """
    apptainer conda docker env exec hatch horovodrun mamba micromamba mpiexec mpirun nice nohup nsys numactl
    pipenv pixi singularity srun stdbuf sudo taskset time timeout xvfb-run
    """.split()
)
_TOOLS = frozenset("black flake8 mypy pylint pytest ruff".split())
_MODULES_THAT_LAUNCH = frozenset(
    """
    accelerate.commands.launch cProfile debugpy deepspeed.launcher.launch ipdb pdb torch.distributed.launch
    torch.distributed.run torch.utils.bottleneck
    """.split()
)


class Start(NamedTuple):
    files: tuple[str, ...]  # what the program's file may be, from the working directory
    arguments: Words


def started_by(words: Words) -> Start | None:
    texts = [word.text for word in words]
    texts = texts[next((at for at, text in enumerate(texts) if not re.match(r"\w+=", text)), 0) :]
    words = words[len(words) - len(texts) :]
    if texts[0].endswith(".py"):
        return Start((texts[0],), words[1:])
    launchers = [at for at, word in enumerate(words) if _starts_python(word, is_first=not at)]
    if not launchers or (launchers[0] and os.path.basename(texts[0]) not in _STARTS_A_COMMAND):
        return None
    for at in range(launchers[0] + 1, len(words)):
        if texts[at - 1] in ("-m", "--module") and texts[at] not in _MODULES_THAT_LAUNCH:
            stem = texts[at].replace(".", "/")
            files = (f"{top}{stem}{end}" for top in ("", "src/") for end in (".py", "/__main__.py"))
            return Start(tuple(files), words[at + 1 :])
        if texts[at].endswith(".py") and not texts[at].startswith("-"):
            return Start((texts[at],), words[at + 1 :]) if _only_launches(texts[launchers[0] : at]) else None
    return None


def _starts_python(word: Word, *, is_first: bool) -> bool:
    """An unknown first word is most often `$PYTHON`."""
    return bool(_STARTS_PYTHON.fullmatch(os.path.basename(word.text))) or (is_first and word.text == HOLE)


def _only_launches(texts: list[str]) -> bool:
    """Whether the words before a file run it, unlike `python -c` or `uv run pytest`."""
    return "-c" not in texts and _TOOLS.isdisjoint(texts)
