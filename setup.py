"""The one step of the build that `pyproject.toml` cannot state."""

import contextlib
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithLoweredModels(build_py):
    def run(self) -> None:
        super().run()
        sys.dont_write_bytecode = True  # or it would end up in the wheel
        sys.path.insert(0, str(Path.cwd() if self.editable_mode else Path(self.build_lib).resolve()))
        from shapecheck.project.storage import prelowered

        with contextlib.suppress(ModuleNotFoundError):  # a build that is not isolated may lack libcst
            prelowered.write()


setup(cmdclass={"build_py": BuildWithLoweredModels})
