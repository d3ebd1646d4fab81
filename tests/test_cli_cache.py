"""The cache and the pool change how long a run takes, and nothing else."""

import json
import os
import random
import shutil
import subprocess

import pytest
from cli_support import BUG, CLEAN, COMMAND, LAYER, REPOSITORY, caller

from shapecheck.interpreter.state.finder import MENTIONS
from shapecheck.project.index.workspace import Workspace
from shapecheck.project.storage import store

LIST_IMPORTS = (
    "import atexit, sys\n"
    "heavy = {'libcst', 'numpy', 'multiprocessing', 'shapecheck.analysis.session'}\n"
    "atexit.register(lambda: print(sorted(heavy & set(sys.modules)), file=sys.stderr))"
)


@pytest.fixture
def entries(project, monkeypatch):
    """The project's own cache, in its default place."""
    monkeypatch.delenv("SHAPECHECK_CACHE_DIR")
    return project.root / ".shapecheck_cache/entries"


def test_a_cached_run_loads_neither_parser_nor_interpreter(project):
    project.write(
        {"layer.py": LAYER, "train.py": caller(5), "a.py": BUG.rstrip() + "  # shapecheck: ignore\n"}
    )
    cold, warm = project.run("check"), project.spawn("check", prelude=LIST_IMPORTS)
    assert (warm.stdout, warm.stderr) == (cold.stdout, "[]\n")


def test_only_files_that_read_an_edit_are_analysed_again(project, analysed):
    project.write({"layer.py": LAYER, "train.py": caller(5), "a.py": CLEAN})
    assert project.findings() == ["layer.py:5:matmul"]
    analysed.clear()
    times = (project.root / "layer.py").stat()
    project.write({"layer.py": LAYER.replace("(4, 2)", "(5, 2)")})
    os.utime(project.root / "layer.py", ns=(times.st_atime_ns, times.st_mtime_ns))  # same size, same time
    assert project.findings() == []
    assert analysed == ["layer.py", "train.py"]


def test_an_import_that_starts_to_resolve_or_is_shadowed_counts_as_an_edit(project):
    assert project.write({"app/train.py": caller(5)}).findings("app/train.py") == []
    assert project.write({"layer.py": LAYER}).findings("app/train.py") == ["layer.py:5:matmul"]
    assert project.write({"app/layer.py": LAYER}).findings("app/train.py") == ["app/layer.py:5:matmul"]


def test_a_text_search_sees_edits(project):
    def search():
        return Workspace().open("a.py")[1].finder.ask(MENTIONS, ("zoo", "net"))

    project.write({"a.py": "", "zoo/__init__.py": "", "zoo/one.py": "def nut(): ..."})
    assert list(search()) == []
    project.write({"zoo/one.py": "def net(): ..."})
    assert list(search()) == ["zoo.one"]
    project.write({"zoo/also.py": "MODELS = ['net']"})
    assert list(search()) == ["zoo.one", "zoo.also"]
    (project.root / "zoo/one.py").unlink()
    assert list(search()) == ["zoo.also"]


def test_a_text_search_gives_the_same_answers_once_it_has_an_index(project):
    project.write({"a.py": "", **{f"zoo/m{n}.py": f"class Net{n}: name = 'Net{n + 1}'" for n in range(61)}})
    finder = Workspace().open("a.py")[1].finder
    for n in range(1, 61):
        assert finder.ask(MENTIONS, ("zoo", f"Net{n}")) == (f"zoo.m{n}", f"zoo.m{n - 1}")


def test_files_that_cannot_reach_an_array_library_are_not_analysed(project, analysed):
    project.write(
        {"plain.py": "import os\n", "user.py": "import plain\n", "a.py": CLEAN, "far.py": "import a\n"}
    )
    project.write({"pkg/__init__.py": "", "pkg/net.py": CLEAN, "pkg/use.py": "from . import net\n"})
    assert project.json()["summary"]["files"] == 7
    assert analysed == ["a.py", "far.py", "net.py", "use.py"]
    project.write({"plain.py": CLEAN}).json("user.py")
    assert analysed[-1] == "user.py"


def test_a_change_to_our_own_source_invalidates_results(project, tmp_path):
    copy = tmp_path / "build/shapecheck"
    shutil.copytree(REPOSITORY / "shapecheck", copy)
    shutil.copytree(REPOSITORY / "cli", copy / "cli")
    project.write({"a.py": BUG})

    def analyses():
        return (
            "analysis"
            in project.spawn("check", prelude=LIST_IMPORTS, env={"PYTHONPATH": str(copy.parent)}).stderr
        )

    assert (analyses(), analyses()) == (True, False)
    with (copy / "rules/errors.py").open("a") as file:
        file.write("# edited\n")
    assert analyses()


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:-3], lambda data: data.replace(b"matmul", b"concat")]
)
def test_a_corrupt_entry_is_a_miss(project, entries, spoil):
    expected = project.write({"a.py": BUG}).run("check").stdout
    for entry in entries.iterdir():
        entry.write_bytes(spoil(entry.read_bytes()))
    assert project.run("check").stdout == expected


def test_an_unwritable_cache_is_a_miss(project, monkeypatch):
    project.write({"a.py": BUG, "blocker": ""})
    monkeypatch.setenv("SHAPECHECK_CACHE_DIR", "blocker/cache")
    assert project.findings() == ["a.py:3:matmul"]


def test_the_cache_stays_out_of_git_and_no_cache_writes_nothing(project, entries):
    subprocess.run(["git", "init", "-q"], check=True)
    project.write({"a.py": BUG}).run("check", "--no-cache")
    assert not entries.parent.exists()
    project.run("check")
    assert entries.is_dir()
    assert subprocess.check_output(["git", "status", "--porcelain"], text=True) == "?? a.py\n"


def test_pruning_drops_old_entries_then_the_least_recent(project, entries, monkeypatch):
    ages = {"a" * 32: 40, "b" * 32: 3, "c" * 32: 2, "not-ours": 40}
    entries.mkdir(parents=True)
    for name, days in ages.items():
        (entries / name).write_bytes(b"x" * 100)
        os.utime(entries / name, (then := entries.stat().st_mtime - days * 86400, then))
    monkeypatch.setattr(store, "LARGEST_CACHE", 150)
    project.write({"a.py": BUG}).run("check")
    assert [name for name in ages if (entries / name).exists()] == ["c" * 32, "not-ours"]


def chain_link(number, rng):
    """A module that may build on another, with sizes that may or may not fit."""
    other, rows = f"m{rng.randrange(10)}", rng.choice([3, 4])
    weights = f"np.ones(({rows}, {rng.choice([3, 4])}))"
    return rng.choice(
        [
            f"import numpy as np\ndef f(x):\n    y = x @ {weights}\n    return y\n",
            f"import {other}\ndef f(x):\n    y = {other}.f(x.T)\n    return y\n",
            f"import numpy as np, {other}\ny = {other}.f(np.ones(({number + 1}, {rows})))\n",
            f"import numpy as np, {other}\ny = {other}.f(np.ones((2, {rows})))  # shapecheck: ignore\n",
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_output_is_the_same_cold_or_cached_over_random_edits(project, seed):
    rng = random.Random(seed)
    project.write({f"m{number}.py": chain_link(number, rng) for number in range(10)})
    outputs = set()
    for _ in range(12):
        number = rng.randrange(10)
        if rng.random() < 0.2:
            (project.root / f"m{number}.py").unlink(missing_ok=True)
        else:
            project.write({f"m{number}.py": "def (" if rng.random() < 0.1 else chain_link(number, rng)})
        names = sorted(path.name for path in project.root.glob("*.py"))
        arguments = [rng.choice(["check", "shapes"]), "--statistics", "--jobs=1"]
        cold = project.run(*arguments, "--no-cache", *names).output
        assert project.run(*arguments, *rng.sample(names, len(names))).output == cold
        outputs.add(cold)
    assert len(outputs) > 3


def test_output_is_the_same_with_any_jobs_and_hash_seed_and_at_once(project, entries):
    rng = random.Random(7)
    project.write(
        {f"m{number}.py": chain_link(number, rng) for number in range(12)} | {"a.py": BUG, "bad.py": "("}
    )
    arguments = ["check", "--statistics", "--output-format=json"]
    expected = project.run(*arguments, "--jobs=1", "--no-cache").stdout
    flags = [["--jobs=2"], ["--jobs=3"], ["--jobs=2", "--no-cache"]]
    runs = [
        subprocess.Popen(
            [*COMMAND, *arguments, *more],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONHASHSEED": str(n)},
        )
        for n, more in enumerate(flags)
    ]
    assert [run.communicate()[0] for run in runs] == [expected] * 3
    assert project.run(*arguments).stdout == expected


def test_workers_can_be_spawned_where_they_cannot_be_forked(project):
    project.write({f"m{number}.py": BUG for number in range(8)})
    threaded = "import threading, time\nthreading.Thread(target=time.sleep, args=[100], daemon=True).start()"
    assert "Found 8 errors in 8 files" in project.spawn("check", "--jobs=2", prelude=threaded).stdout


def test_a_worker_that_dies_costs_only_its_file(project):
    project.write({f"m{number}.py": BUG for number in range(8)})
    fatal = """if True:
        import os
        from shapecheck.analysis import session
        real = session.analyse
        def analyse(source, *arguments, **options):
            if source.path.endswith("m3.py"):
                os.kill(os.getpid(), 9)
            return real(source, *arguments, **options)
        session.analyse = analyse
    """
    done = project.spawn("check", "--jobs=2", "--output-format=json", prelude=fatal)
    report = json.loads(done.stdout)
    assert done.returncode == 2
    assert len(report["diagnostics"]) == 7
    assert [(row["path"], row["message"]) for row in report["problems"]] == [
        ("m3.py", "the process that was checking this file was stopped (Killed)")
    ]
