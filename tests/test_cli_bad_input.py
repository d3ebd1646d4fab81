"""Files as people really save them, files that are broken, and files that mean harm."""

import json
import keyword
import os
import random
import re

import pytest
from cli_support import BUG, LAYER, REPOSITORY, caller, notebook

import shapecheck
from shapecheck.analysis import session as analysis

PROGRAM = "import numpy as np\n# café\nif True:\n    größe = np.zeros((3, 4)); b = größe @ größe\n"
NEW_SYNTAX = """\
type Pair[T = int] = tuple[T, T]
def first[T, *Ts, **P](pair: Pair[T]) -> T: ...
text = f"{"nested"!r:>{10}}", t"{1}"
try: pass
except KeyError, IndexError: pass
try: pass
except* ValueError: pass
"""


@pytest.mark.parametrize(
    "data",
    [
        PROGRAM.encode(),
        PROGRAM.encode("utf-8-sig"),
        PROGRAM.replace("\n", "\r\n").encode(),
        PROGRAM.replace("\n", "\r").encode(),
        PROGRAM.rstrip().encode(),
        PROGRAM.replace("    ", "\t\t\t\t").encode(),
        PROGRAM.replace("import numpy as np\n# café", "# coding: latin-1\nimport numpy as np").encode(
            "latin-1"
        ),
        PROGRAM.replace("café", "\x0c \u2028 \x85").encode(),
        (PROGRAM + NEW_SYNTAX).encode(),
    ],
    ids=["plain", "bom", "crlf", "cr", "unended", "tabs", "cookie", "odd-breaks", "new-syntax"],
)
def test_the_way_a_file_is_saved_changes_nothing(project, data):
    report = project.write({"données/modèle 1.py": data}).json()
    (row,) = report["diagnostics"]
    assert report["problems"] == []
    assert [row[key] for key in ("path", "line", "column", "end_column")] == [
        "données/modèle 1.py",
        4,
        35,
        48,
    ]
    assert "größe @ größe" in project.run("check").stdout


def test_names_that_the_locale_or_utf8_cannot_spell(project):
    project.write({"é.py": BUG, os.fsdecode(b"\xff.py"): BUG})
    done = project.spawn("check", "--output-format=concise", env={"PYTHONIOENCODING": "ascii"})
    assert [line.partition(":")[0] for line in done.stdout.splitlines()[:2]] == [r"\xe9.py", r"\udcff.py"]
    done = project.spawn("check", "--output-format=json", env={"PYTHONIOENCODING": "ascii"})
    assert '"é.py"' in done.stdout
    assert json.loads(done.stdout)["diagnostics"][1]["path"] == os.fsdecode(b"\xff.py")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("bad.py", "x = 1\ny = (2 +* 3)\n", r"bad.py:2:\d+: error: syntax error"),
        ("bad.py", b"x = 1\n\n# caf\xe9\n", r"bad.py:3: error: cannot be decoded: byte 0xe9 is not utf-8"),
        ("bad.py", "x = 1\n".encode("utf-16"), r"bad.py:1: error: cannot be decoded"),
        ("bad.py", "# coding: klingon\n", r"bad.py:1: error: cannot be decoded: unknown encoding: klingon"),
        ("bad.py", "# coding: rot13\n", r"bad.py:1: error: cannot be decoded"),
        ("bad.py", b"x = 1\0\n", r"bad.py.*: error: syntax error"),
        ("bad.py", b"#" * (5 << 20), r"bad.py: error: too large to check: 5.0 MB, and the limit is 4 MB"),
        ("bad.py", "x = " + "f(" * 5000 + ")" * 5000, r"bad.py:1: error: nested too deeply"),
        ("bad.py", "x = 1" + " + 1" * 100_000, r"bad.py:1: error: nested too deeply"),
        ("bad.ipynb", '{"cells": [', r"bad.ipynb: error: the notebook is not valid JSON"),
        ("bad.ipynb", "[" * 200_000, r"bad.ipynb: error: the notebook is not valid JSON"),
        ("bad.ipynb", '{"worksheets": []}', r"bad.ipynb: error: not a notebook in format 4"),
        (
            "bad.ipynb",
            notebook("x = 1", None, "y = 2\nz = = 3"),
            r"bad.ipynb:cell 3:2:\d+: error: syntax error",
        ),
        ("bad.ipynb", notebook("x = '\ud800'"), r"bad.ipynb: error: .*surrogate"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_file_gets_one_message_and_the_rest_is_checked(project, name, content, message):
    project.write({name: content, "good.py": BUG + "import bad\n"})
    for _ in ("cold", "cached"):
        result = project.run("check")
        (line,) = result.stderr.splitlines()
        assert re.match(message, line)
        assert result.exit_code == 2
        assert "Found 1 error in 1 file" in result.stdout


def test_paths_that_lead_nowhere(project):
    project.write({"good.py": BUG})
    (project.root / "loop.py").symlink_to("loop.py")
    (project.root / "again").symlink_to(".")
    os.mkfifo(project.root / "pipe.py")
    result = project.run("check", ".", "missing.py")
    assert result.stderr.splitlines() == [
        "loop.py: error: cannot be read: Too many levels of symbolic links",
        "missing.py: error: cannot be read: No such file or directory",
        "pipe.py: error: cannot be read: not a regular file",
    ]
    assert result.exit_code == 2
    assert "Found 1 error in 1 file" in result.stdout


EXPENSIVE = [
    "x = 10**10**10",
    "x = 1 << 10**12",
    "x = 'a' * 10**12",
    "x = [0] * 10**12",
    "x = np.zeros(10**12)\ny = np.arange(10**12)",
    "x = list(range(10**18))\ny = sum(range(10**18))",
    "for i in range(10**18):\n    x = i",
    "x = 2\nwhile True:\n    x = x * x",
    "x = 'ab'\nwhile True:\n    x += x",
    "x = [1]\nfor item in x:\n    x.append(item)",
    "x = f'{1:>1000000000000}' + 'a'.ljust(10**12) + '%1000000000000d' % 1",
    "def f(n):\n    return f(n + 1) + f(n + 2)\nf(0)",
    "import itertools\nx = list(itertools.count())",
    "import re\nx = re.match(r'(a+)+$', 'a' * 64 + 'b')",
    "import cycle\nfrom cycle import value",
    "def f(flags):\n    x = np.zeros(3)\n"
    + "".join(f"    if flags[{n}]:\n        x = np.concatenate([x, np.zeros({n})])\n" for n in range(40)),
    "a = b = ()\nfor _ in range(200):\n    a, b = (a, a), (b, b)\nsame = a == b",
    "a = ()\nfor _ in range(200):\n    a = (a, a)\ntable = {a: 1}",
    "a = 0\nfor _ in range(30):\n    a = [a, a]\nx = np.array(a)",
]


def test_expensive_programs_finish_in_bounded_memory(project):
    project.write({f"p{n}.py": f"import numpy as np\n{text}\n" for n, text in enumerate(EXPENSIVE)})
    project.write({"cycle.py": "import numpy\nfrom p14 import value\n"})
    measure = (
        "import atexit, resource, sys\n"
        "atexit.register(lambda: print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr))"
    )
    done = project.spawn("check", "--jobs=1", "--no-cache", prelude=measure)
    assert done.stdout.startswith(f"No problems in {len(EXPENSIVE) + 1} files"), done.stderr
    assert int(done.stderr) < 1 << 20  # kilobytes


def test_checked_code_is_never_run(project):
    project.write(
        {
            "numpy_helper.py": "open('imported', 'w').close()\n",
            "a.py": """\
                import os, pathlib, pickle, shutil, socket, subprocess, tempfile
                import numpy as np
                import numpy_helper
                bug = np.ones(2) @ np.ones(3)
                open("written", "w").write("x")
                pathlib.Path("touched").write_text("x")
                os.mkdir("made"), os.system("touch shelled"), subprocess.run(["touch", "run"])
                shutil.copy("a.py", "copied"), tempfile.mkstemp(dir=".")
                np.save("saved", np.zeros(3)), np.zeros(3).tofile("raw"), np.arange(3).dump("dumped")
                exec("open('executed', 'w')"), eval("open('evaluated', 'w')"), __import__("numpy_helper")
                socket.socket()
            """,
        }
    )
    watch = """if True:
        import os, sys
        def watch(event, arguments):
            writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
            if writes or event.startswith(("socket.", "subprocess.", "os.system", "os.mkdir", "os.exec")):
                print(event, arguments, file=sys.stderr)
        sys.dont_write_bytecode = True
        sys.addaudithook(watch)
    """
    before = sorted(project.root.iterdir())
    done = project.spawn("check", "--no-cache", "--verify", prelude=watch)
    assert (done.returncode, done.stderr) == (1, "")
    assert sorted(project.root.iterdir()) == before


@pytest.mark.parametrize("output_format", ["full", "concise", "json", "github", "sarif"])
def test_checked_files_cannot_steer_a_terminal_or_a_runner(project, output_format):
    steer = "\x1b[2J\x9b\u202e##[error]x"
    text = f"import numpy as np\nb = np.ones(2) @ np.ones(len('{steer}'))  # {steer}\n"
    project.write(
        {"::warning::a.py": text, f"x\n::warning::{steer}.py": text, f"{steer}\n::warning::.py": "("}
    )
    outputs = project.run("check", f"--output-format={output_format}").output + project.run("shapes").output
    assert "matmul" in outputs
    assert not re.search(r"[\x1b\x9b\u202e]|##\[|^\s*::warning", outputs, re.MULTILINE)


def test_an_internal_error_is_contained_and_not_cached(project, monkeypatch):
    project.write({"a.py": BUG, "layer.py": LAYER, "train.py": caller(4)})
    real = analysis.analyse

    def faulty(source, *arguments, **options):
        return 1 / 0 if source.path.endswith("train.py") else real(source, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(analysis, "analyse", faulty)
        result, report = project.run("check"), project.json()
    assert result.exit_code == 2
    assert result.stderr.startswith("train.py: error: internal error: ZeroDivisionError")
    assert "please report it" in result.stderr
    assert (report["summary"]["internal_errors"], len(report["diagnostics"])) == (1, 1)
    assert project.findings() == ["a.py:3:matmul"]


def mutated(text, rng):
    """The text with a few of its numbers replaced by odd values, and of its names by others from it."""
    pieces = re.split(r"(\b[A-Za-z_]\w*\b(?![\"'])|(?<![\w.])\d+(?![\w.]))", text)
    open_to_change = [index for index in range(1, len(pieces), 2) if not keyword.iskeyword(pieces[index])]
    names = [pieces[index] for index in open_to_change if pieces[index].isidentifier()]
    for index in rng.choices(open_to_change, k=1 + len(open_to_change) // 40):
        odd_values = ["0", "-1", "1", "None", "2.5", "()", "[]", "10**9"]
        pieces[index] = rng.choice(odd_values if pieces[index].isdigit() else names)
    return "".join(pieces)


def test_mutated_fixtures_cause_no_internal_error(project):
    rng = random.Random(int(os.environ.get("SHAPECHECK_FUZZ_SEED", "0")))
    fixtures = sorted((REPOSITORY / "fixtures").rglob("*.py"))
    texts = [text for path in fixtures if len(text := path.read_text(encoding="utf-8")) > 100]
    count = int(os.environ.get("SHAPECHECK_FUZZ_COUNT", "40"))
    project.write({f"mutant_{n}.py": mutated(rng.choice(texts), rng).encode() for n in range(count)})
    report = shapecheck.check(select=["all"], shapes=True)
    assert len(report.files) > count // 2
    assert [problem for problem in report.problems if problem.internal] == []


@pytest.mark.parametrize(
    "endless",
    [
        "class A: ...\nA.__call__ = A()\nA()()",
        "class A(torch.nn.Module): ...\nA.__call__ = A()\nA()()",
        "class A: ...\nA.__get__ = A()\nclass B:\n    a = A()\nB().a",
        "class A: ...\nA.__init__ = A\nA()",
        "class A:\n    def __index__(self):\n        return self\ntorch.zeros(A())",
        "class A:\n    def __bool__(self):\n        return self\nnot A()",
        "a = []\na.append(a)\na == [a], str(a), torch.tensor(a), torch.cat(a), torch.broadcast_tensors(a)",
        "a = torch.nn.Module()\na.b = a\na.eval()",
        "a = ()\nfor _ in range(64):\n    for _ in range(64):\n        a = (a,)\n{a: isinstance(1, a)}",
    ],
)
def test_a_value_that_leads_back_to_itself_overflows_no_stack(project, endless):
    """Compiled code has no limit on recursion to catch it."""
    project.write({"a.py": f"import torch\n{endless}\n", "b.py": BUG})
    done = project.spawn("check", "--jobs=1", "--output-format=concise")
    assert (done.returncode, done.stderr) == (1, "")
    assert "b.py:3:5" in done.stdout


def test_a_function_that_is_only_a_docstring_costs_no_finding(project):
    assert project.write({"a.py": BUG + 'def hook():\n    """Later."""\n'}).findings() == ["a.py:3:matmul"]
