from __future__ import annotations

from io import _append, _fetch, _parse
from json import dumps
from typing import Any

from _shapecheck import known, unknown

JSONDecodeError = ValueError


def dump(obj: Any, fp: Any, **options: Any) -> None:
    _append(fp, "text", dumps(obj, **options))


def load(fp: Any, **options: Any) -> Any:
    return loads(_fetch(fp, "text"), **options)


def loads(s: Any, *, object_hook: Any = None, object_pairs_hook: Any = None, **options: Any) -> Any:
    if options:
        return unknown("json.loads with a decoder of its own")
    parsed = _parse(s, "json")
    if not (object_hook or object_pairs_hook) or not known(parsed):
        return parsed

    def hooked(value: Any) -> Any:
        if isinstance(value, dict):
            pairs = [(key, hooked(part)) for key, part in value.items()]
            return object_pairs_hook(pairs) if object_pairs_hook else object_hook(dict(pairs))
        return [hooked(item) for item in value] if isinstance(value, list) else value

    return hooked(parsed)
