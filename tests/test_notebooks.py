"""What IPython takes, and Python does not."""

import pytest
from cli_support import notebook

FIRST = "import numpy as np\nn = 4\n"
USE = "np.zeros((2, 3)) @ np.zeros((n, 1))"


def test_a_cell_may_be_indented_as_a_whole(project):
    project.write(
        {"a.ipynb": notebook(FIRST, f"\n    %ls\n    if n:\n        {USE}\n\n    m = 1", "  # only this")}
    )
    [found] = project.json()["diagnostics"]
    assert (found["cell"], found["line"], found["column"], found["end_column"]) == (2, 4, 9, 9 + len(USE))


@pytest.mark.parametrize(
    ("magic", "script", "count"),
    [
        ("%run x.py", "n = 3", 0),
        ("%run x.py", "n = 5", 1),
        ("%run x.py", "m = 3", 1),
        ("%run ./x", "n = 4\nif __name__ == '__main__':\n    n = 3\n    raise SystemExit", 0),
        ("%run -i x.py", "n -= 1", 0),
        ("%run absent.py", "", 0),
        ("%run a.ipynb", "", 0),
        ("%store -r n", "", 0),
        ("from x import *", "n = 3", 0),
        ("from x import *", "n = 3\n__all__ = []", 1),
    ],
)
def test_names_that_another_file_sets(project, magic, script, count):
    project.write({"a.ipynb": notebook(FIRST, magic, USE), "x.py": script})
    assert project.findings() == ["a.ipynb:1:matmul"] * count
