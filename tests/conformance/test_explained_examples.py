"""The examples of `shapecheck explain` do what they are said to, on the real libraries."""

import re

import pytest

from shapecheck.report.codes import CODES, ERRORS
from shapecheck.report.explain import explanations


# `device` needs a GPU.
@pytest.mark.parametrize("code", [code for code in CODES if code != "device"])
def test_only_the_wrong_example_of_an_error_raises(code):
    wrong, right = re.findall(r"```python\n(.*?)```", explanations()[code].text, re.DOTALL)
    exec(right, {})
    if code in ERRORS and code != "contract":  # nothing enforces an annotation at run time
        with pytest.raises((ValueError, IndexError, RuntimeError, AssertionError, TypeError)):
            exec(wrong, {})
    else:
        exec(wrong, {})
