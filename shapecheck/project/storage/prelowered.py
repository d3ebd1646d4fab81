"""Our own model files, lowered when the package is built, much as an installer compiles bytecode.

With an empty cache, parsing them would be an eighth of a small check.
"""

from __future__ import annotations

import functools
import marshal
import os

from ...syntax.stored import Lowered
from .files import Files, digest_of
from .store import PACKAGE, our_sources

MODELS = os.path.join(PACKAGE, "libraries", "models")
BUNDLE = os.path.join(MODELS, "lowered.bin")


def find(text: str) -> Lowered | None:
    """None for a model that was edited since the build, and for all once the lowering itself was."""
    stored = _bundle().get(_key(text))
    return Lowered(*marshal.loads(stored)) if stored else None


def write() -> None:
    from pathlib import Path

    from ...syntax.lowering import lower

    texts = (path.read_text(encoding="utf-8") for path in sorted(Path(MODELS).rglob("*.py")))
    Path(BUNDLE).write_bytes(marshal.dumps({_key(text): marshal.dumps(tuple(lower(text))) for text in texts}))


def _key(text: str) -> bytes:
    return digest_of(_lowering_digest() + bytes([marshal.version]) + text.encode())


@functools.cache
def _lowering_digest() -> bytes:
    """By contents, since an installer gives files new times."""
    files = Files({})
    return digest_of(b"".join(map(files.read_or_empty, our_sources("syntax"))))


@functools.cache
def _bundle() -> dict[bytes, bytes]:
    try:
        with open(BUNDLE, "rb") as file:
            return dict(marshal.loads(file.read()))
    except (OSError, EOFError, ValueError):  # a source tree that was never built, or is being built
        return {}
