"""Hydra's entry points. Of a sweep, the first job is run."""

from __future__ import annotations

import functools
import os
from importlib import _calling_file, import_module
from typing import Any

from _command_line import is_flag, split, words
from _configs import is_a
from _shapecheck import data, known
from omegaconf import DictConfig, OmegaConf

from . import _composing
from .core.hydra_config import HydraConfig

_OUTPUT = "/<hydra output>"
_FLAGS_WITH_A_VALUE = {
    "--config-name": "name", "-cn": "name", "--config-path": "path", "-cp": "path",
    "--config-dir": "dir", "-cd": "dir",
}  # fmt: skip
_initialized = []  # the folders that `compose` reads, the latest last


def _folder(beside: str, config_path: Any) -> Any:
    if known(config_path) and config_path.startswith("pkg://"):
        return os.path.dirname(import_module(config_path.removeprefix("pkg://")).__file__)
    return os.path.abspath(os.path.join(os.path.dirname(beside), config_path))


def _read_command_line() -> tuple[dict, list | None]:
    """The flags that choose the config, and the overrides."""
    flags, overrides, rest = {}, [], words()
    while rest:
        word = rest.pop(0)
        name, given = split(word)
        if name in _FLAGS_WITH_A_VALUE:
            flags[_FLAGS_WITH_A_VALUE[name]] = (given or [rest.pop(0)])[0]
        elif not is_flag(word):
            overrides.append(word)
        elif name not in ("-m", "--multirun", "--run"):
            raise SystemExit  # it shows something and runs nothing, or is refused
    return flags, None if rest is None else overrides


def _start_job(config: Any, choices: Any, changes_directory: bool) -> None:
    own = config._content.pop("hydra", None) if is_a(config, DictConfig) else config
    runtime = {"cwd": os.getcwd(), "output_dir": _OUTPUT, "choices": choices}
    HydraConfig._current = DictConfig({"runtime": runtime, "run": {"dir": _OUTPUT}})
    for section in (HydraConfig._current, HydraConfig._current.runtime):
        section._content = {**data(), **section._content}
    OmegaConf.register_new_resolver("hydra", lambda key: OmegaConf.select(HydraConfig._current, key))
    moves = OmegaConf.select(own, "job.chdir")
    if changes_directory if moves is None else moves:
        os.chdir(_OUTPUT)


def main(config_path: str | None = ".", config_name: str | None = None, version_base: Any = "1.1") -> Any:
    script = _calling_file()

    def decorate(task_function: Any) -> Any:
        @functools.wraps(task_function)
        def run(cfg_passthrough: Any = None) -> Any:
            if cfg_passthrough is not None:
                return task_function(cfg_passthrough)
            flags, overrides = _read_command_line()
            path = flags.get("path", config_path)
            folders = [] if path is None else [_folder(script, path)]
            folders += [os.path.abspath(flags["dir"])] if "dir" in flags else []
            config, choices = _composing.compose(folders, flags.get("name", config_name), overrides, True)
            _start_job(config, choices, version_base == "1.1")
            task_function(config)

        return run

    return decorate


class initialize_config_dir:
    def __init__(self, config_dir: str | None, *args: Any, **options: Any) -> None:
        _initialized.append([] if config_dir is None else [config_dir])

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: Any) -> None:
        _initialized.pop()


class initialize(initialize_config_dir):
    def __init__(self, config_path: str | None = ".", *args: Any, **options: Any) -> None:
        super().__init__(None if config_path is None else _folder(_calling_file(), config_path))


class initialize_config_module(initialize_config_dir):
    def __init__(self, config_module: str, *args: Any, **options: Any) -> None:
        super().__init__(_folder("", f"pkg://{config_module}"))


def compose(
    config_name: str | None = None, overrides: Any = None, return_hydra_config: bool = False, **options: Any
) -> Any:
    folders = _initialized[-1] if _initialized else data()
    config, _ = _composing.compose(folders, config_name, words(overrides or []))
    if is_a(config, DictConfig):
        config._content.pop("hydra", None)
        if return_hydra_config:
            config._content["hydra"] = data()
    return config
