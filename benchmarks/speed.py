"""Measures shapecheck beside mypy, Pyrefly and `import torch`, and prints a Markdown table.

It installs them all into `.venv-benchmark`. A time is the median CPU time (user and system, child processes
included) over several runs, and memory is the peak of the largest process. Nothing here passes or fails.
"""

from __future__ import annotations

import argparse
import itertools
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

REPOSITORY = Path(__file__).resolve().parent.parent
ENVIRONMENT = REPOSITORY / ".venv-benchmark"
TOOLS = ["torch==2.13.0", "mypy", "pyrefly"]
# Each group is installed apart, as files to read. mypy must not see Pyrefly's stubs: it stops on them.
SOURCES = {
    "timm": ["timm==1.0.32"],
    "transformers": ["transformers==5.27.1"],
    "stubs": ["pyrefly-torch-stubs", "pyrefly-shape-extensions"],
}
SCRIPT = REPOSITORY / "examples/transformer.py"
BERT = """\
import torch
from transformers import BertConfig, BertModel

model = BertModel(BertConfig(vocab_size=300, hidden_size=64, num_hidden_layers=2, num_attention_heads=4))
hidden = model(torch.randint(300, (2, 16))).last_hidden_state
"""
MYPY_CONFIG = "[mypy]\nignore_missing_imports = True\n"
MODEL_FILES = (
    "beit convnext densenet efficientnet levit mlp_mixer regnet resnet swin_transformer xcit".split()
)

Command = tuple[str | Path, ...]
IMPORT_TORCH: Command = ("python", "-c", "import torch")


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


class Row(NamedTuple):
    work: str
    ours: Cost
    against: str
    theirs: Cost

    def __str__(self) -> str:
        ratio = f"{self.ours.seconds / self.theirs.seconds:.2f}x"
        return f"| {self.work} | {self.ours} | {self.against} | {self.theirs} | {ratio} |"


class Bench:
    """A scratch project, and commands measured in it."""

    def __init__(self, folder: Path, repeats: int) -> None:
        self.folder, self._repeats = folder, repeats
        (folder / "pyproject.toml").touch()

    def side_by_side(self, *commands: Command, before: Callable[[], object] = lambda: None) -> list[Cost]:
        """The commands take turns, so that a change in the machine's load falls on all alike."""
        rounds: list[list[Cost]] = []
        for _ in range(self._repeats):
            rounds.append([])
            for command in commands:
                before()
                rounds[-1].append(self.once(*command))
        return [Cost(*map(statistics.median, zip(*costs))) for costs in zip(*rounds)]

    def cold(self, *commands: Command) -> list[Cost]:
        return self.side_by_side(*commands, before=self._forget)

    def warm(self, *commands: Command) -> list[Cost]:
        for command in commands:
            self.once(*command)
        return self.side_by_side(*commands)

    def once(self, tool: str | Path, *arguments: str | Path) -> Cost:
        variables = {
            **os.environ,
            "VIRTUAL_ENV": str(ENVIRONMENT),
            "SHAPECHECK_CACHE_DIR": ".shapecheck_cache",
        }
        command = [ENVIRONMENT / "bin" / tool, *arguments]
        with tempfile.TemporaryFile() as output:
            process = subprocess.Popen(command, cwd=self.folder, env=variables, stdout=output, stderr=output)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode not in (0, 1):  # the time of a failed run would mean nothing
                output.seek(0)
                sys.exit(f"{tool} exited with {process.returncode}:\n{output.read().decode()[-2000:]}")
        return Cost(
            usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        )

    def pyrefly(self, path: str) -> Command:
        (self.folder / "pyrefly.toml").write_text(f"search-path = ['.', '{ENVIRONMENT / 'stubs'}']\n")
        return "pyrefly", "check", "--python-interpreter-path", ENVIRONMENT / "bin/python", path

    def _forget(self) -> None:
        for cache in (".shapecheck_cache", ".mypy_cache"):
            shutil.rmtree(self.folder / cache, ignore_errors=True)


def script(bench: Bench) -> Iterator[Row]:
    shutil.copy(SCRIPT, bench.folder)
    check = ("shapecheck", "check", SCRIPT.name)
    ours, theirs = bench.cold(check, IMPORT_TORCH)
    yield Row("A 150-line torch script, empty cache", ours, "`import torch`", theirs)
    ours, theirs = bench.warm(check, bench.pyrefly(SCRIPT.name))
    yield Row("The same, cached", ours, "Pyrefly", theirs)


def timm(bench: Bench) -> Iterator[Row]:
    shutil.copytree(ENVIRONMENT / "timm/timm", bench.folder / "timm")
    (bench.folder / "mypy.ini").write_text(MYPY_CONFIG)
    check, mypy, edits = ("shapecheck", "check", "timm"), ("mypy", "timm"), itertools.count()

    def edit() -> None:
        file = bench.folder / "timm/models/convnext.py"
        file.write_text(
            file.read_text().replace("shortcut = x\n", f"shortcut = x\n        _ = {next(edits)}\n", 1)
        )

    files = [
        bench.cold(("shapecheck", "check", f"timm/models/{name}.py"), IMPORT_TORCH) for name in MODEL_FILES
    ]
    ours, theirs = (Cost(*map(statistics.median, zip(*costs))) for costs in zip(*files))
    yield Row("One timm model file, empty cache, median of ten", ours, "`import torch`", theirs)
    theirs, ours = bench.cold(mypy, check)
    yield Row("timm, empty cache", ours, "mypy, cold", theirs)
    ours, theirs = bench.warm(check, mypy)
    yield Row("timm, nothing changed", ours, "mypy, warm", theirs)
    ours, theirs = bench.side_by_side(check, bench.pyrefly("timm"), before=edit)
    yield Row("timm, one model's function edited", ours, "Pyrefly", theirs)


def transformers(bench: Bench) -> Iterator[Row]:
    (bench.folder / "bert.py").write_text(BERT)
    check = ("shapecheck", "check", "bert.py", "--search-path", ENVIRONMENT / "transformers")
    ours, theirs = bench.cold(check, IMPORT_TORCH)
    yield Row("One transformers model, empty cache", ours, "`import torch`", theirs)


GROUPS = {group.__name__: group for group in (script, timm, transformers)}


def install() -> None:
    def pip(*arguments: str | Path) -> None:
        subprocess.run(
            [ENVIRONMENT / "bin/python", "-m", "pip", "install", "--quiet", *arguments], check=True
        )

    if not (ENVIRONMENT / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", ENVIRONMENT], check=True)
        pip(*TOOLS)
        for name, requirements in SOURCES.items():
            pip("--no-deps", "--no-compile", "--target", ENVIRONMENT / name, *requirements)
        (ENVIRONMENT / "ready").touch()
    pip(REPOSITORY)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=GROUPS, action="append", help="measure only this group; repeatable")
    parser.add_argument("--repeats", type=int, default=3, help="runs of each command (default: 3)")
    options = parser.parse_args(arguments)
    install()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | shapecheck | Against | Its cost | Ratio of time |\n|---|---|---|---|---|")
    for name in options.only or GROUPS:
        with tempfile.TemporaryDirectory() as folder:
            for row in GROUPS[name](Bench(Path(folder), options.repeats)):
                print(row, flush=True)


if __name__ == "__main__":
    main()
