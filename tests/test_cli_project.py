"""Settings, discovery, imports, suppressions, notebooks and the Python API."""

import pytest
from cli_support import BUG, CLEAN, LAYER, caller, notebook

import shapecheck
from shapecheck.interpreter.state.finder import MENTIONS, MODULE
from shapecheck.project.index.workspace import Workspace

TWO_BUGS = BUG + "c = a.reshape(5)\n"
SITE = "lib/python3.11/site-packages"


def settings(text):
    return f"[tool.shapecheck]\n{text}\n"


@pytest.mark.parametrize(
    ("text", "flags", "codes"),
    [
        ('select = ["reshape"]', [], ["reshape"]),
        ('ignore = ["reshape"]', [], ["matmul"]),
        ('select = ["reshape"]', ["--select", "matmul,axis"], ["matmul"]),
        ('ignore = ["reshape"]', ["--ignore", "matmul"], ["reshape"]),
        ('per-file-ignores = { "tests/*" = ["matmul"] }', [], ["reshape"]),
        ('per-file-ignores = { "other/*" = ["all"] }', [], ["matmul", "reshape"]),
        ('exclude = ["./tests"]', [], []),
        ('exclude = ["tests"]', ["tests/a.py"], []),
        ('exclude = ["tests"]', ["--exclude", "other"], ["matmul", "reshape"]),
    ],
)
def test_settings_and_the_flags_that_override_them(project, text, flags, codes):
    project.write({"pyproject.toml": settings(text), "tests/a.py": TWO_BUGS})
    assert [finding.rpartition(":")[2] for finding in project.findings(*flags)] == codes


def test_the_nearest_settings_apply(project):
    project.write({"pyproject.toml": settings('ignore = ["matmul"]'), "a.py": TWO_BUGS})
    project.write({"own/pyproject.toml": settings('ignore = ["reshape"]'), "own/a.py": TWO_BUGS})
    project.write({"plain/pyproject.toml": "[project]\n", "plain/a.py": TWO_BUGS})
    assert project.findings() == ["a.py:4:reshape", "own/a.py:3:matmul", "plain/a.py:4:reshape"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (settings("exlude = []"), "tool.shapecheck.exlude: unknown setting; did you mean 'exclude'?"),
        (settings('select = "matmul"'), "tool.shapecheck.select: expected a list of strings"),
        (settings('ignore = ["nonsense"]'), "unknown code 'nonsense'"),
        (settings('search-path = ["gone"]'), "is not a directory"),
        ("[tool.shapecheck\n", "line 1"),
    ],
)
def test_bad_settings_get_one_message_and_the_rest_is_checked(project, text, complaint):
    result = project.write({"pyproject.toml": text, "a.py": BUG, "sub/b.py": CLEAN}).run("check")
    (message,) = result.stderr.splitlines()
    assert message.startswith("pyproject.toml: error: ")
    assert complaint in message
    assert result.exit_code == 2
    assert "Found 1 error in 2 files" in result.stdout


def test_discovery_honours_gitignore_and_skips_environments(project):
    names = [
        "a.py",
        "out/a.py",
        "x_gen.py",
        "sub/keep_gen.py",
        "sub/local.py",
        "local.py",
        "env/a.py",
        ".hid/a.py",
    ]
    project.write(dict.fromkeys(names, BUG) | {"env/pyvenv.cfg": "", "notes.txt": BUG})
    project.write({".gitignore": "out/\r\n*_gen.py\r\n!\n", "sub/.gitignore": "!keep_gen.py\n/local.py\n"})
    assert project.findings() == ["a.py:3:matmul", "local.py:3:matmul", "sub/keep_gen.py:3:matmul"]
    assert project.findings("sub") == ["sub/keep_gen.py:3:matmul"]
    assert project.findings("out", "x_gen.py") == ["out/a.py:3:matmul", "x_gen.py:3:matmul"]


def test_a_file_with_two_names_is_checked_once(project):
    project.write({"real.py": BUG})
    (project.root / "link.py").symlink_to("real.py")
    assert project.findings(".", "./real.py") == ["real.py:3:matmul"]


def test_standard_input_stands_in_for_its_file(project):
    project.write({"app/layer.py": LAYER, "app/train.py": caller(4)})
    assert project.findings("-", "--stdin-filename=app/train.py", input=caller(5)) == [
        "app/layer.py:5:matmul"
    ]
    assert project.findings("-", input=BUG) == ["<stdin>:3:matmul"]
    assert project.findings() == []


@pytest.mark.parametrize(
    ("script", "module", "layer", "others"),
    [
        ("scripts/train.py", "layer", "scripts/layer.py", []),
        ("scripts/train.py", "layer", "layer.py", []),
        ("scripts/train.py", "net.layer", "src/net/layer.py", ["src/net/__init__.py"]),
        ("scripts/train.py", "net.layer", "net/layer.py", []),
        ("deep/net/train.py", "net.layer", "deep/net/layer.py", ["deep/net/__init__.py"]),
        ("net/sub/train.py", "..layer", "net/layer.py", ["net/__init__.py", "net/sub/__init__.py"]),
        ("net/train.py", ".layer", "net/layer.py", []),
    ],
)
def test_imports_within_a_project(project, script, module, layer, others):
    project.write({script: caller(5, module), layer: LAYER, **dict.fromkeys(others, "")})
    assert project.findings(script) == [f"{layer}:5:matmul"]


@pytest.mark.parametrize(
    ("files", "flags"),
    [
        ({"../lib/layer.py": LAYER}, ["--search-path", "../lib"]),
        ({"../lib/layer.py": LAYER, "pyproject.toml": settings('search-path = ["../lib"]')}, []),
        ({f".venv/{SITE}/layer.py": LAYER}, []),
        ({f".venv/{SITE}/x.pth": "import os\n../../../../../lib\n", "../lib/layer.py": LAYER}, []),
        ({f"../env/{SITE}/layer.py": LAYER, f".venv/{SITE}/layer.py": ""}, ["--python", "../env"]),
        ({f"../env/{SITE}/layer.py": LAYER, "../env/bin/python": ""}, ["--python", "../env/bin/python"]),
    ],
)
def test_a_fault_inside_an_installed_package_is_blamed_on_the_caller(project, files, flags):
    project.write({"train.py": caller(5), **files})
    assert project.findings("train.py", *flags) == ["train.py:3:matmul"]


def test_the_finder(project):
    project.write({"site/x-1.dist-info/RECORD": "", "site/own/__init__.py": "", "site/own/m.py": ""})
    project.write({"site/other/__init__.py": "", "site/other/fast.abi3.so": "", "site/other/fast.pyi": ""})
    project.write(
        {"site/other/a.py": "NAMES = ['net']", "site/other/b.py": "def net(): ...", "site/json.py": ""}
    )
    project.write({"site/other/c.py": "def network(): net", "site/other/unbuilt.pyi": ""})
    _, entry = Workspace().open("site/own/m.py")
    finder = entry.finder
    assert (entry.module, entry.is_package) == ("own.m", False)
    assert (finder.ask(MODULE, "own").in_project, finder.ask(MODULE, "other").in_project) == (True, False)
    assert finder.ask(MODULE, "other.fast") == (None, False, False, str(project.root / "site/other/fast.pyi"))
    assert finder.ask(MODULE, "other.unbuilt").stub == str(project.root / "site/other/unbuilt.pyi")
    assert finder.ask(MODULE, "json") is finder.ask(MODULE, "other.missing") is None
    assert finder.ask(MENTIONS, ("other", "net")) == ("other.b", "other.a")


@pytest.mark.parametrize("comment", ["ignore[matmul]", "ignore", "ignore[matmul] on purpose", "ignore-file"])
@pytest.mark.parametrize("file", ["layer.py", "train.py"])
def test_a_suppression_works_on_any_line_of_the_trace(project, file, comment):
    files = {"layer.py": LAYER, "train.py": caller(5)}
    files[file] = f"{files[file].rstrip()}  # noqa  # shapecheck: {comment}\n"
    assert project.write(files).findings() == []


def test_a_suppression_at_one_caller_leaves_the_other(project):
    project.write(
        {"layer.py": LAYER, "a.py": caller(5).rstrip() + "  # shapecheck: ignore\n", "b.py": caller(5)}
    )
    (row,) = project.json()["diagnostics"]
    assert row["trace"][0]["path"] == "b.py"


def test_text_in_a_string_is_no_suppression(project):
    project.write({"a.py": BUG.rstrip() + "; s = '# shapecheck: ignore-file'\n"})
    assert project.findings() == ["a.py:3:matmul"]


def test_unused_suppressions_show_only_in_a_run_over_the_whole_project(project):
    project.write({"a.py": BUG.rstrip() + "  # shapecheck: ignore[matmul, axis, convv]\n"})
    rows = project.json()["diagnostics"]
    assert [(row["code"], row["column"], row["message"]) for row in rows] == [
        ("unused-ignore", 41, "this comment suppresses no axis finding"),
        ("unused-ignore", 47, "unknown code 'convv'; did you mean 'conv'?"),
    ]
    assert project.findings("a.py") == project.findings("--ignore=unused-ignore") == []


def test_a_suppression_of_a_code_that_is_off_is_not_unused(project):
    assert project.write({"a.py": "x = 1  # shapecheck: ignore[shape-comment]\n"}).findings() == []


def test_notebook_findings_are_placed_by_cell_and_line(project):
    first = "%matplotlib inline\n!pip install \\\n  numpy (\npip install numpy\nimport numpy as np\nnp.zeros?"
    second = "files = !ls\nn = (7\n% 4)\nfor _ in range(2):\n    !echo it's\na = np.zeros((n, 4))"
    project.write({"nb.ipynb": notebook(first, None, second, "%%bash\nls | (", "%%time\n\n%time b = a @ a")})
    (row,) = project.json()["diagnostics"]
    assert [row[key] for key in ("path", "cell", "line", "column", "code")] == [
        "nb.ipynb",
        5,
        3,
        11,
        "matmul",
    ]
    assert " --> nb.ipynb:cell 5:3:11\n  |\n3 | %time b = a @ a\n" in project.run("check").stdout
    assert project.json(verb="shapes")["shapes"] == [
        {"path": "nb.ipynb", "cell": 3, "line": 6, "name": "a", "shape": [3, 4]}
    ]


def test_a_notebook_imports_its_neighbours_and_takes_suppressions(project):
    project.write({"layer.py": LAYER, "nb.ipynb": notebook(None, caller(5))})
    (row,) = project.json()["diagnostics"]
    assert row["trace"] == [{"path": "nb.ipynb", "cell": 2, "line": 3}, {"path": "layer.py", "line": 5}]
    project.write({"nb.ipynb": notebook(None, caller(5).rstrip() + "  # shapecheck: ignore[matmul]")})
    assert project.findings() == []


def test_the_api_sees_overlays_and_later_edits(project):
    project.write({"train.py": caller(5)})
    assert shapecheck.check("train.py").diagnostics == ()
    report = shapecheck.check([project.root / "train.py"], overlays={"layer.py": LAYER.replace("\n", "\r\n")})
    (diagnostic,) = report.diagnostics
    assert diagnostic.location == shapecheck.Location(str(project.root / "layer.py"), 5, 12, 5, 32)
    assert (report.exit_status, report.source_line(diagnostic.location)) == (
        1,
        "    return x @ np.zeros((4, 2))",
    )
    assert shapecheck.check("train.py").exit_status == 0
    project.write({"layer.py": LAYER})
    assert shapecheck.check("train.py").diagnostics == report.diagnostics


def test_the_api_raises_only_for_bad_arguments(project):
    with pytest.raises(ValueError, match="unknown code 'nonsense'"):
        shapecheck.check(select=["nonsense"])
    assert shapecheck.check("missing.py").exit_status == 2


def test_the_case_of_an_extension_does_not_matter(project):
    assert project.write({"NB.IPYNB": notebook(BUG)}).findings() == ["NB.IPYNB:3:matmul"]


def test_a_placeholder_of_partial_is_filled_by_the_call(project):
    source = """\
        from functools import Placeholder, partial
        import numpy as np
        times = partial(np.matmul, Placeholder, np.ones((3, 4)))
        times(np.ones((2, 3)))
        times(np.ones((4, 2)))
    """
    assert project.write({"a.py": source}).findings() == ["a.py:5:matmul"]
