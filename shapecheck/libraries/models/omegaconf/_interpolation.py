"""Resolving `${...}`. One that fails, or that names a resolver which we have not seen, is unknown."""

from __future__ import annotations

import inspect
import os
from io import _has_tags, _parse
from types import FunctionType
from typing import Any

from _configs import is_a, not_known, parse_template
from _shapecheck import data, known, surely

from . import _nodes

_ABSENT = object()
_resolving = []


def resolve(text: str, parent: Any) -> Any:
    tree = parse_template(text)
    is_cycle = any(text == earlier and parent is holder for holder, earlier in _resolving)
    if is_cycle or not known(tree):
        return not_known()
    _resolving.append((parent, text))
    try:
        return _evaluate(tree, parent)
    finally:
        _resolving.pop()


def _evaluate(tree: tuple, parent: Any) -> Any:
    kind, content = tree[:2]
    if kind == "value":
        return content
    if kind == "select":
        return select(parent, _evaluate(content, parent), not_known(), from_root=True)
    if kind == "dict":
        return {_evaluate(key, parent): _evaluate(value, parent) for key, value in content}
    if kind == "call":
        return _call(_evaluate(content, parent), [_evaluate(part, parent) for part in tree[2]], parent)
    parts = [_evaluate(part, parent) for part in content]
    return parts if kind == "list" else "".join([str(_nodes.plain(part, False)) for part in parts])


def _call(name: str, arguments: list, parent: Any) -> Any:
    if not known(name) or name not in resolvers:
        return not_known()
    resolver, context = resolvers[name], {}
    if is_a(resolver, FunctionType) and is_a(parameters := inspect.signature(resolver).parameters, dict):
        offered = {"_parent_": parent, "_root_": root_of(parent), "_node_": not_known()}
        context = {key: value for key, value in offered.items() if surely(key in parameters)}
    return resolver(*arguments, **context)


def root_of(config: Any) -> Any:
    return config if config._parent is None else root_of(config._parent)


def split_key(key: str) -> list[str]:
    return [step for step in key.replace("[", ".").replace("]", "").split(".") if step]


def select(config: Any, key: str, default: Any, *, from_root: bool = False) -> Any:
    if not known(key):
        return not_known()
    dots = len(key) - len(key.lstrip("."))
    found = root_of(config) if from_root and not dots else config
    for _ in range(dots - 1):
        found = found._parent
    for step in split_key(key):
        if is_a(found, _nodes.ListConfig):
            found = found[int(step)]
        elif is_a(found, _nodes.DictConfig):
            found = found.get(step, default)
        else:
            return default if known(found) or found is default else not_known()
    return found


def from_yaml(text: Any) -> Any:
    """The one document of a text, as plain data."""
    documents = _parse(text, "omegaconf")
    if not is_a(documents, list) or len(documents) > 1:
        return not_known()
    return _untagged(documents[0]) if documents else None


def _untagged(value: Any) -> Any:
    if not _has_tags(value):
        return value
    if is_a(value, dict):
        return {key: _untagged(part) for key, part in value.items()}
    return [_untagged(item) for item in value] if is_a(value, list) else not_known()


def _environment(name: str, default: Any = _ABSENT) -> Any:
    if default is _ABSENT:
        return os.environ[name]
    return os.getenv(name, None if default is None else str(default))


resolvers = {
    "oc.env": _environment,
    "oc.select": lambda key, default=None, *, _parent_: select(_parent_, key, default, from_root=True),
    "oc.decode": lambda text, *, _parent_: (
        None if text is None else resolve(f"${{_itself:{text}}}", _parent_)
    ),
    "oc.create": lambda value, *, _parent_: _nodes.node(value, _parent_),
    "now": lambda *pattern: data(str),
    "_itself": lambda value: value,
}
