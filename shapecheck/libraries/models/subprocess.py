"""Another process may write to any file."""

from __future__ import annotations

import re
from io import _overwrite
from typing import Any

from _shapecheck import data, known

PIPE, STDOUT, DEVNULL = -1, -2, -3
# One command, with no redirection, that is known to leave every file as it is.
_HARMLESS = (
    r"(git (branch|describe|diff|log|rev-parse|show|status)|nvidia-smi|nvcc --version|pip (freeze|list)"
    r"|clear|cls|date|df|echo|free|hostname|ls|lscpu|mkdir|nproc|pwd|uname|which|whoami)( [^;&|>`$\n]*)?"
)


class CalledProcessError(Exception):
    pass


def _start(args: Any, *more: Any, **options: Any) -> Any:
    command = " ".join(args) if isinstance(args, list | tuple) else args
    if not (known(command) and isinstance(command, str) and re.fullmatch(_HARMLESS, command)):
        _overwrite("/")
    return data()


run = call = check_call = check_output = getoutput = getstatusoutput = Popen = _start
