"""The expectations that fixtures state in their comments."""

import re
from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures"
FINDING = re.compile(r"# (error|warning): ([a-z-]+)")
SHAPE = re.compile(r"# shape: (\(.*\))\s*(?:#|$)")


def expected(pattern, path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [
        (number, *match.groups()) for number, line in enumerate(lines, 1) for match in pattern.finditer(line)
    ]
