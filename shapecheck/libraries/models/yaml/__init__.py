"""PyYAML. A tagged value is unknown, unless the program gives the function that constructs it."""

from __future__ import annotations

from collections.abc import Iterator
from io import _append, _fetch, _File, _has_tags, _parse
from typing import Any

from _configs import is_a
from _shapecheck import data, unknown

_STANDARD = "tag:yaml.org,2002:"


class YAMLError(Exception):
    pass


class Node:
    def __init__(self, tag: str, content: Any) -> None:
        self.tag, self._content = tag, content

    def __getattr__(self, name: str) -> Any:
        return unknown("a part of a YAML node")


class ScalarNode(Node):
    value = property(lambda self: self._content)


class SequenceNode(Node):
    pass


class MappingNode(Node):
    pass


class SafeLoader:
    _dialect = "pyyaml"
    yaml_constructors = {}  # noqa: RUF012

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    @classmethod
    def add_constructor(cls, tag: str, constructor: Any) -> None:
        cls.yaml_constructors = {**cls.yaml_constructors, tag: constructor}

    @classmethod
    def add_implicit_resolver(cls, tag: str, regexp: Any, first: Any) -> None:
        cls._dialect = "any" if tag == f"{_STANDARD}float" else data(str)

    def _documents(self) -> Any:
        stream = self._stream
        text = _fetch(stream, "text") if is_a(stream, _File) else stream
        documents = _parse(text, self._dialect)
        return [self._construct(document) for document in documents] if is_a(documents, list) else data()

    def get_single_data(self) -> Any:
        documents = self._documents()
        if not is_a(documents, list) or len(documents) > 1:
            return data()
        return documents[0] if documents else None

    def _construct(self, content: Any) -> Any:
        if not (_has_tags(content) or any(tag.startswith(_STANDARD) for tag in self.yaml_constructors)):
            return content
        tag, content = content if isinstance(content, tuple) else (None, content)
        if isinstance(content, dict):
            node, plain = MappingNode(tag or f"{_STANDARD}map", content), self.construct_mapping
        elif isinstance(content, list):
            node, plain = SequenceNode(tag or f"{_STANDARD}seq", content), self.construct_sequence
        elif tag is None:
            kind = "null" if content is None else type(content).__name__
            return data() if _STANDARD + kind in self.yaml_constructors else content
        else:
            node = ScalarNode(tag, content)
        if node.tag in self.yaml_constructors:
            return self.yaml_constructors[node.tag](self, node)
        if tag == f"{_STANDARD}python/tuple":
            return tuple(self.construct_sequence(node))
        return unknown("a tagged YAML value") if tag else plain(node)

    def construct_scalar(self, node: Node) -> Any:
        return node._content

    def construct_sequence(self, node: Node, deep: bool = False) -> list:
        return [self._construct(item) for item in node._content]

    def construct_pairs(self, node: Node, deep: bool = False) -> list:
        return [(key, self._construct(value)) for key, value in node._content.items()]

    def construct_mapping(self, node: Node, deep: bool = False) -> dict:
        return dict(self.construct_pairs(node))

    def flatten_mapping(self, node: Node) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return unknown(f"a YAML loader's {name} is not modelled")


class FullLoader(SafeLoader):
    pass


class Loader(SafeLoader):
    pass


UnsafeLoader = CLoader = CUnsafeLoader = Loader
CSafeLoader = SafeLoader
CFullLoader = FullLoader


def load(stream: Any, Loader: type = FullLoader) -> Any:
    return Loader(stream).get_single_data()


def load_all(stream: Any, Loader: type = FullLoader) -> Iterator:
    return iter(Loader(stream)._documents())


def safe_load(stream: Any) -> Any:
    return load(stream, SafeLoader)


def safe_load_all(stream: Any) -> Iterator:
    return load_all(stream, SafeLoader)


def unsafe_load(stream: Any) -> Any:
    return load(stream, Loader)


def full_load(stream: Any) -> Any:
    return load(stream)


def add_constructor(tag: str, constructor: Any, Loader: type | None = None) -> None:
    for loader in [Loader] if Loader else [FullLoader, UnsafeLoader]:
        loader.add_constructor(tag, constructor)


def add_implicit_resolver(tag: str, regexp: Any, first: Any = None, Loader: type | None = None) -> None:
    for loader in [Loader] if Loader else [FullLoader, UnsafeLoader]:
        loader.add_implicit_resolver(tag, regexp, first)


def dump(data: Any, stream: Any = None, *args: Any, **options: Any) -> Any:
    if stream is None:
        return unknown("text made for display")
    _append(stream, "yaml", None)


safe_dump = dump_all = safe_dump_all = dump
