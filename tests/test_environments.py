"""Finding the packages that a project has installed."""

import os

import pytest

SITE = "lib/python3.12/site-packages"
SCRIPT = "import numpy as np\nfrom dep import N\nnp.zeros((2, 3)) @ np.zeros((N, 1))\n"
WRONG, RIGHT = "N = 4\n", "N = 3\n"
FOUND = ["a.py:3:matmul"]


@pytest.mark.parametrize(
    ("files", "variables"),
    [
        ({f"../conda/{SITE}/dep.py": WRONG}, {"CONDA_PREFIX": "../conda"}),
        ({f"../conda/{SITE}/dep.py": WRONG}, {"CONDA_PREFIX": "../conda", "CONDA_DEFAULT_ENV": "base"}),
        (
            {f"../conda/{SITE}/dep.py": RIGHT, f".venv/{SITE}/dep.py": WRONG},
            {"CONDA_PREFIX": "../conda", "CONDA_DEFAULT_ENV": "base"},
        ),
        ({f".uv/{SITE}/dep.py": WRONG, f".venv/{SITE}/dep.py": RIGHT}, {"UV_PROJECT_ENVIRONMENT": ".uv"}),
        ({"../lib/dep.py": WRONG, f".venv/{SITE}/dep.py": RIGHT}, {"PYTHONPATH": f"../no{os.pathsep}../lib"}),
        ({f"venv/{SITE}/dep.py": WRONG}, {}),
        ({"venv/Lib/site-packages/dep.py": WRONG}, {}),
        ({f"../on/{SITE}/dep.py": WRONG, f".venv/{SITE}/other.py": ""}, {"VIRTUAL_ENV": "../on"}),
        ({f"../on/{SITE}/dep.py": WRONG, f".venv/{SITE}/dep.py": RIGHT}, {"VIRTUAL_ENV": "../on"}),
        ({f"../hook/{SITE}/other.py": "", f".venv/{SITE}/dep.py": WRONG}, {"VIRTUAL_ENV": "../hook"}),
    ],
)
def test_common_environments(project, monkeypatch, files, variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert project.write({"a.py": SCRIPT, **files}).findings("a.py") == FOUND


def test_a_member_of_a_workspace_uses_its_environment(project):
    project.write({"pyproject.toml": "[tool.uv.workspace]", f".venv/{SITE}/dep.py": WRONG})
    project.write({"packages/m/pyproject.toml": "", "packages/m/a.py": SCRIPT})
    assert project.findings() == ["packages/m/a.py:3:matmul"]


@pytest.mark.parametrize("config", ["version = 3.12.4", "version_info = 3.12.4.final.0", ""])
def test_the_folder_of_another_version_is_not_read(project, config):
    other = "3.13" if config else "3.9"
    project.write({f".venv/lib/python{version}/site-packages/dep.py": RIGHT for version in ("3.11", other)})
    project.write({"a.py": SCRIPT, f".venv/{SITE}/dep.py": WRONG, ".venv/pyvenv.cfg": config})
    assert project.findings() == FOUND


def test_a_link_to_an_interpreter(project):
    project.write({"a.py": SCRIPT, f"../conda/{SITE}/dep.py": WRONG, "../conda/bin/python3.12": ""})
    project.write({f"../local/{SITE}/dep.py": RIGHT, "../local/bin/other": ""})
    (project.root.parent / "local/bin/python").symlink_to("../../conda/bin/python3.12")
    assert project.findings("--python", "../local/bin/python") == FOUND
    project.write({"../local/pyvenv.cfg": ""})  # now it is a virtual environment's own link
    assert project.findings("--python", "../local/bin/python") == []


def test_an_editable_install_with_an_apostrophe_in_its_path(project):
    mapping = {"dep": str(project.root.parent / "Ann's code/dep")}
    finder = {f".venv/{SITE}/__editable___dep_finder.py": f"MAPPING: dict[str, str] = {mapping!r}\r\n"}
    assert project.write({"a.py": SCRIPT, "../Ann's code/dep.py": WRONG, **finder}).findings() == FOUND


def test_a_missing_package_that_hides_shapes_is_named_with_the_environment(project):
    project.write(
        {"a.py": SCRIPT, "b.py": "import numpy, talk\ntalk.say('hi')", f".venv/{SITE}/other.py": ""}
    )
    for _ in ("cold", "cached"):
        done = project.run("check")
        assert done.exit_code == 0 and "unknown without dep, not found in .venv." in done.stderr
    assert project.json()["unfound"] == [{"package": "dep", "environments": [str(project.root / ".venv")]}]
    assert project.write({f".venv/{SITE}/dep.py": RIGHT}).run("check").stderr == ""
