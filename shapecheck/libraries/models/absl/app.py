from __future__ import annotations

import sys
from typing import Any

from . import flags


class UsageError(Exception): ...


def parse_flags_with_usage(args: list) -> list:
    return flags.FLAGS(args)


def run(main: Any, argv: list | None = None, flags_parser: Any = parse_flags_with_usage) -> None:
    main(flags_parser(sys.argv if argv is None else argv))
    raise SystemExit
