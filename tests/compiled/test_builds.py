"""`make compiled` runs these, and the rest of the suite, against an installation with the core compiled."""

import shutil

import pytest
from cli_support import REPOSITORY

from shapecheck.interpreter.engine import dispatch


def test_the_core_is_compiled():
    assert not dispatch.__file__.endswith(".py")


@pytest.mark.parametrize("verb", ["check", "shapes"])
def test_plain_python_gives_the_same_output(project, tmp_path, verb):
    plain = tmp_path / "plain/shapecheck"
    shutil.copytree(REPOSITORY / "shapecheck", plain)
    shutil.copytree(REPOSITORY / "cli", plain / "cli")
    for name in ("examples", "fixtures"):
        shutil.copytree(REPOSITORY / name, project.root / name)
    arguments = verb, "--no-cache", "--statistics", "--output-format=json", "--jobs=1"
    compiled = project.spawn(*arguments)
    assert compiled.stdout and "internal error" not in compiled.stderr
    assert project.spawn(*arguments, env={"PYTHONPATH": str(plain.parent)}).stdout == compiled.stdout
