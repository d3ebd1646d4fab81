"""What pytest collects, by its default rules."""

import os


def is_a_test_file(path: str) -> bool:
    name = os.path.basename(path)
    return name.endswith("_test.py") or (name.startswith("test_") and name.endswith(".py"))
