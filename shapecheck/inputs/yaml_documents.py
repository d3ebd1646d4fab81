"""YAML, composed by PyYAML and read as each library that loads it would. No tag is constructed."""

from __future__ import annotations

import re
from typing import Any

import yaml
from yaml.constructor import SafeConstructor

from .disk import Unreadable
from .documents import Document, Keys, Tagged, check_limits

LARGEST = 256 << 10
_STANDARD = "tag:yaml.org,2002:"
_SCALARS = {
    "null": SafeConstructor.construct_yaml_null,
    "bool": SafeConstructor.construct_yaml_bool,
    "int": SafeConstructor.construct_yaml_int,
    "float": SafeConstructor.construct_yaml_float,
    "str": SafeConstructor.construct_yaml_str,
}
# To PyYAML, a float with an exponent needs both a point and a sign.
_EXPONENT = re.compile(r"[-+]?[0-9][0-9_]*(\.[0-9_]*)?[eE][-+]?[0-9]+")
# YAML 1.1 and 1.2 differ on these.
_DISPUTED = re.compile(r"(?i:yes|no|on|off)|[-+]?0o?[0-9_]+|[-+]?[0-9][0-9_]*(:[0-9_.]+)+")


def parse_yaml(text: str, dialect: str) -> Document:
    """The dialects are pyyaml, omegaconf, and `any`, which keeps only what all loaders agree on."""
    if len(text) > LARGEST:
        raise Unreadable(f"it is larger than {LARGEST >> 10} KB")
    reader = _Reader(dialect)
    try:
        roots = yaml.compose_all(text, yaml.SafeLoader)
        return Document(text, [reader.read(root, (at,)) for at, root in enumerate(roots)], reader.spans)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise Unreadable(f"it is not valid YAML: {error.problem}", line) from None
    except yaml.reader.ReaderError as error:
        raise Unreadable(f"it is not valid YAML: {error.reason}") from None


class _Reader:
    def __init__(self, dialect: str) -> None:
        self.dialect, self.count = dialect, 0
        self.spans: dict[Keys, tuple[int, int]] = {}
        self.constructor = SafeConstructor()
        self.made: dict[yaml.Node, tuple[Any, int]] = {}  # an alias is the same object, and counts again

    def read(self, node: yaml.Node, keys: Keys) -> Any:
        before = self.count
        self.count += self.made[node][1] if node in self.made else 1
        check_limits(self.count, len(keys))
        if isinstance(node, yaml.ScalarNode):
            self.spans[keys] = node.start_mark.index, node.end_mark.index
            return self._scalar(node)
        if node not in self.made:
            if isinstance(node, yaml.MappingNode):
                value: Any = self._mapping(node, keys)
            else:
                value = [self.read(item, (*keys, at)) for at, item in enumerate(node.value)]
            is_plain = node.tag in (f"{_STANDARD}map", f"{_STANDARD}seq")
            self.made[node] = value if is_plain else Tagged(node.tag, value), self.count - before
        return self.made[node][0]

    def _mapping(self, node: yaml.MappingNode, keys: Keys) -> dict[Any, Any]:
        merged: dict[Any, Any] = {}
        own = {}
        for key_node, value_node in node.value:
            if key_node.tag == f"{_STANDARD}merge":
                sources = self.read(value_node, keys)
                for source in reversed(sources) if isinstance(sources, list) else [sources]:
                    if not isinstance(source, dict):
                        raise Unreadable("only a mapping can be merged", key_node.start_mark.line + 1)
                    merged |= source
                continue
            key = self._scalar(key_node) if isinstance(key_node, yaml.ScalarNode) else Tagged("", None)
            if isinstance(key, Tagged):
                raise Unreadable(
                    "it has a key that is not plain text or a number", key_node.start_mark.line + 1
                )
            if key in own and self.dialect == "omegaconf":
                raise Unreadable(f"it has the key {key} twice", key_node.start_mark.line + 1)
            own[key] = self.read(value_node, (*keys, key))
        return merged | own

    def _scalar(self, node: yaml.ScalarNode) -> Any:
        kind, text = node.tag.removeprefix(_STANDARD), node.value
        is_bare = node.style is None and node.end_mark.index - node.start_mark.index == len(text)
        if self.dialect == "omegaconf" and kind == "timestamp":
            return text
        if self.dialect == "omegaconf" and node.style is None and kind == "str" and _EXPONENT.fullmatch(text):
            return float(text.replace("_", ""))
        if self.dialect == "any" and is_bare and (_DISPUTED.fullmatch(text) or _EXPONENT.fullmatch(text)):
            return Tagged("?", text)
        try:
            return _SCALARS[kind](self.constructor, node)
        except (LookupError, ValueError):
            return Tagged(node.tag, text)
