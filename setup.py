"""The steps of the build that `pyproject.toml` cannot state: lowering our models, and compiling the core."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

# Bindings are not among them, since their annotations are read as they run.
COMPILED = """
    analysis/search/outlines analysis/search/probes analysis/search/reuse analysis/search/sketches
    analysis/search/solving analysis/search/walks
    contracts/declarations contracts/hints contracts/signatures
    dims/* interpreter/*/* libraries/arguments libraries/binding libraries/torch/nn/trees
    rules/shape syntax/footprints syntax/ir syntax/stored syntax/uses
""".split()
LEFT_ALONE = (
    "__init__",
    "dims/unchecked",
    "state/finder",  # a cached run imports nothing else of the core
    "engine/protocols",  # it is filled in from outside
    "language/matching",  # mypyc would run its generator expressions at once
    *("builtins/mappings", "builtins/objects", "builtins/strings"),  # and ignore the `/` before `**kwargs`
)
CORE = "_shapecheck"  # the one library that holds them all
WANTS_COMPILING = os.environ.get("SHAPECHECK_COMPILE") != "0"


class Package(Distribution):
    def has_ext_modules(self) -> bool:
        """This ties the wheel to its platform."""
        return WANTS_COMPILING


class Build(build_py):
    def run(self) -> None:
        # Or what an earlier build left would ship.
        shutil.rmtree(Path(self.build_lib, "shapecheck"), ignore_errors=True)
        for stale in Path(self.build_lib).glob(f"{CORE}*"):
            stale.unlink()
        super().run()
        sys.dont_write_bytecode = True  # or it would end up in the wheel
        sys.path.insert(0, str(Path.cwd() if self.editable_mode else Path(self.build_lib).resolve()))
        with contextlib.suppress(ModuleNotFoundError):  # a build that is not isolated may lack libcst
            from shapecheck.project.storage import prelowered

            prelowered.write()
        if WANTS_COMPILING and not self.editable_mode:
            try:
                compile_core(Path(self.build_lib).resolve())
            except (Exception, SystemExit) as failure:
                print(f"Compiling failed, so shapecheck stays plain Python: {failure}")


class BuildInParallel(build_ext):
    """Nearly all the work is in one extension, whose files setuptools would compile one by one."""

    def build_extensions(self) -> None:
        compile_files = self.compiler.compile

        def compile_apart(sources: list[str], **options: object) -> list[str]:
            made = workers.map(lambda source: compile_files([source], **options), sources)
            return [file for files in made for file in files]

        with ThreadPoolExecutor(os.cpu_count()) as workers:
            self.compiler.compile = compile_apart
            super().build_extensions()


def compile_core(root: Path) -> None:
    """Put extension modules beside their sources: all of them if they load, or else none."""
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        Path("probe.c").write_text(
            "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
        )
        build([Extension("probe", ["probe.c"])], "probed")  # with no compiler, fail before the slow part

        from mypyc.build import mypycify

        shutil.copytree(root / "shapecheck", "shapecheck")
        paths = sorted(path for pattern in COMPILED for path in Path("shapecheck").glob(f"{pattern}.py"))
        flags = [
            "--config-file=",
            "--follow-imports=silent",
            "--ignore-missing-imports",
            "--always-true=MYPYC",
        ]
        sources = [str(path) for path in paths if not any(path.match(f"{name}.py") for name in LEFT_ALONE)]
        extensions = mypycify(
            [*flags, *sources], opt_level="2", debug_level="0", multi_file=True, group_name=CORE
        )
        build(extensions, "compiled")
        shutil.copytree("compiled", ".", dirs_exist_ok=True)
        subprocess.run([sys.executable, "-B", "-c", "import shapecheck.analysis.session"], check=True)
        shutil.copytree("compiled", root, dirs_exist_ok=True)


def build(extensions: list[Extension], into: str) -> None:
    command = BuildInParallel(Distribution({"ext_modules": extensions}))
    command.build_lib, command.parallel = into, os.cpu_count()
    command.ensure_finalized()
    command.run()


setup(distclass=Package, cmdclass={"build_py": Build})
