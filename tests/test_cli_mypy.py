"""The plugin, through whichever mypy is installed. `make test` runs this on the oldest and the newest."""

import os
import re
import subprocess
import sys

import pytest
from cli_support import BUG, CLEAN, CONFIGURED, LAYER, caller
from mypy.version import __version__

# Reading NumPy's stubs would take most of the time, and is no part of what is tested.
PLAIN = "[tool.mypy]\nno_site_packages = true\nignore_missing_imports = true\nwarn_unused_ignores = true\n"
CONFIG = PLAIN + 'plugins = ["shapecheck.plugins.mypy"]\n'
FIXED_LAYER = LAYER.replace("(4, 2)", "(5, 2)")


def tool(name, *arguments):
    done = subprocess.run(
        [sys.executable, "-m", name, *arguments], capture_output=True, text=True, timeout=300
    )
    assert done.stderr == ""
    return done.stdout


def errors(output):
    return sorted(re.findall(r"^(\S+:\d+): error: ([\w-]+).*\[shape\]$", output, re.MULTILINE))


def test_findings_suppressions_settings_and_reveals(project):
    """This is also the canary for the undocumented hook: without it there is no finding at all."""
    unannotated = "import numpy as np\ndef f():\n    return np.zeros(6).reshape(4)\n"
    project.write(
        {
            "pyproject.toml": CONFIG + '[tool.shapecheck]\nexclude = ["vendored.py"]\nignore = ["axis"]\n',
            "layer.py": LAYER,
            "train.py": caller(5),
            "unannotated.py": unannotated,
            "user.py": "import unannotated\nunannotated.f()\n",
            "typed_away.py": BUG.rstrip() + "  # type: ignore[shape]\n",
            "suppressed.py": BUG.rstrip() + "  # shapecheck: ignore[matmul]\n",
            "ignored_file.py": "# type: ignore\n" + BUG,
            "ignored_errors.py": "# mypy: ignore-errors\n" + BUG,
            "vendored.py": BUG,
            "switched_off.py": "import numpy as np\nnp.zeros(3).sum(axis=4)\n",
            "unreachable.py": "from typing import TYPE_CHECKING\nimport numpy as np\n"
            "def f():\n    if not TYPE_CHECKING:\n        np.ones(2) @ np.ones(3)\n",
            "other_platform.py": "import sys\nassert sys.platform == 'none'\n" + BUG,
            "reveal.py": "from typing import reveal_type\nimport numpy as np\n"
            "from shapecheck import reveal_shape\n"
            "reveal_shape(np.zeros((3, 4)))\nreveal_type(np.zeros((5, 6)))\n",
        }
    )
    output = tool("mypy", ".")
    assert errors(output) == [("train.py:3", "matmul"), ("unannotated.py:3", "reshape")]
    assert "(in layer.py:5)  [shape]" in output
    assert "train.py:3: note: reached from train.py:3 > layer.py:5" in output
    assert re.search(r"reveal.py:4: note: .*\(3, 4\)", output)
    assert re.search(r"reveal.py:5: note: .*\(5, 6\)", output)
    assert "Found 2 errors in 2 files" in output
    assert tool("mypy", ".") == output


def test_other_output_is_unchanged(project):
    text = "import numpy as np\nname: str = 1\nreveal_type(__name__)\n"
    text += "from other import *\nreveal_locals()\nx: 'str[int]'\n"
    project.write(
        {"pyproject.toml": PLAIN, "a.py": text, "other.py": "def f(x: str) -> int:\n    return x\n"}
    )
    without = tool("mypy", ".")
    project.write({"pyproject.toml": CONFIG})
    assert tool("mypy", "--no-incremental", ".") == without
    assert "Found 3 errors" in without


def follows_edits_to_a_body(project, check):
    found = [("train.py:3", "matmul")]
    project.write(
        {"pyproject.toml": CONFIG, "train.py": caller(5, "middle"), "middle.py": "from layer import *\n"}
    )
    assert errors(check()) == []
    # Sizes differ from one edit to the next, since mypy may otherwise miss edits made within a second.
    for text, expected in [(LAYER, found), (FIXED_LAYER + "\n", []), (LAYER + "\n\n", found)]:
        project.write({"layer.py": text})
        assert errors(check()) == expected
    assert errors(check()) == found


def test_the_incremental_cache(project):
    follows_edits_to_a_body(project, lambda: tool("mypy", "."))


@pytest.mark.skipif(__version__.startswith("1."), reason="mypy 1 has no parallel workers")
def test_parallel_workers(project):
    follows_edits_to_a_body(project, lambda: tool("mypy", "--num-workers=2", "."))


def test_the_daemon(project):
    try:
        follows_edits_to_a_body(project, lambda: tool("mypy.dmypy", "run", "--timeout=120", "--", "."))
    finally:
        tool("mypy.dmypy", "stop")


@pytest.mark.parametrize(
    "command", [["mypy"], ["mypy.dmypy", "run", "--timeout=120", "--"]], ids=["mypy", "daemon"]
)
def test_an_edit_to_a_config_is_seen(project, command):
    project.write({"pyproject.toml": CONFIG, "a.py": CONFIGURED})
    try:
        for width, expected in ((4, []), (5, [("a.py:5", "matmul")]), (4, [])):
            project.write({"sizes.yaml": f"width: {width}\n"})
            assert errors(tool(*command, ".")) == expected
    finally:
        if "run" in command:
            tool("mypy.dmypy", "stop")


@pytest.mark.parametrize("flags", [[], ["--cache-dir", os.devnull]], ids=["cached", "uncached"])
def test_many_modules_are_checked_together_and_none_is_run(project, flags):
    names = [f"part{number}.py" for number in range(10)]
    impostor = "open('ran', 'w').close()\n"
    project.write({"pyproject.toml": CONFIG, "pickle.py": impostor})
    project.write({"sound.txt": CLEAN, **dict.fromkeys(names, BUG)})
    command = [sys.executable, "-P", "-m", "mypy", *flags, "--shadow-file", names[0], "sound.txt", *names]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert errors(done.stdout) == [(f"{name}:3", "matmul") for name in names[1:]]
    assert done.stderr == ""
    assert not (project.root / "ran").exists()


def test_bad_settings_are_reported_once(project):
    project.write(
        {"pyproject.toml": CONFIG + "[tool.shapecheck]\nselct = []\n", "a.py": BUG, "b.py": "x = 1\n"}
    )
    output = tool("mypy", ".")
    assert output.count("tool.shapecheck.selct: unknown setting") == 1
    assert ("a.py:3", "matmul") in errors(output)
