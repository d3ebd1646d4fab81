"""What is at hand of a checkpoint: what the program saved, a folder, or the hub's cache."""

from __future__ import annotations

import copy
import os
from io import _contents, _document, _located, _overwrite_checkpoints, _parse
from typing import Any

from _shapecheck import data, known, surely, variable

# The arguments of `from_pretrained` that say where and how to load, and not what to build.
LOADING_OPTIONS = frozenset(
    """
    adapter_kwargs cache_dir code_revision device_map dtype force_download from_flax from_tf
    ignore_mismatched_sizes load_in_4bit load_in_8bit local_files_only low_cpu_mem_usage max_memory
    offload_folder output_loading_info proxies quantization_config resume_download revision subfolder token
    torch_dtype tp_plan trust_remote_code use_auth_token use_fast use_safetensors variant weights_only
    """.split()
)

_saved = {}


def settings_of(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in LOADING_OPTIONS}


def key_of(name: Any, options: dict[str, Any]) -> str | None:
    """One spelling for a checkpoint, or None if it is not known which is meant."""
    parts = str(name), options.get("subfolder") or ""
    return os.path.normpath(os.path.join(*parts)) if known(parts) else None


def save(folder: Any, part: str, value: Any) -> None:
    _overwrite_checkpoints()
    if key := key_of(folder, {}):
        _saved[key, part] = copy.deepcopy(value)


def saved(name: Any, part: str, options: dict[str, Any]) -> Any:
    """A copy of what the program itself surely saved there, or None."""
    key = key_of(name, options), part
    return copy.deepcopy(_saved[key]) if surely(key in _saved) else None


def read(name: Any, filename: str, options: dict[str, Any]) -> dict[str, Any] | None:
    """One of a checkpoint's JSON files, or None if it is not at hand."""
    key = key_of(name, options)
    if key is None or any(folder == key for folder, _ in _saved):
        return None
    if key.endswith(".json"):
        document = _document(key, "json")
    elif surely(os.path.isdir(str(name))):
        document = _document(os.path.join(key, filename), "json")
    else:
        document = _parse(_cached(str(name), filename, options), "json")
    return document if surely(isinstance(document, dict)) else None


def _cached(name: str, filename: str, options: dict[str, Any]) -> Any:
    """The text of a file in the hub's cache. Programs do not write there, whatever else they may."""
    cache, revision = str(options.get("cache_dir") or _cache()), options.get("revision") or "main"
    if not known((cache, revision)) or not (cache := cache if os.path.isabs(cache) else _located(cache)):
        return data()
    repository = os.path.join(cache, "--".join(["models", *name.split("/")]))
    commit = _contents(os.path.join(repository, "refs", revision), "utf-8")
    snapshot = os.path.join(repository, "snapshots", commit.strip() if known(commit) else revision)
    return _contents(os.path.join(snapshot, options.get("subfolder") or "", filename), "utf-8")


def _cache() -> str:
    def setting(name: str) -> Any:
        return os.environ.get(name) or variable(name)

    caches = setting("XDG_CACHE_HOME") or os.path.join(variable("~"), ".cache")
    home = setting("HF_HOME") or os.path.join(caches, "huggingface")
    return setting("HF_HUB_CACHE") or os.path.join(home, "hub")
