"""From a path to a lowered file, parsing any one text only once."""

from __future__ import annotations

import importlib.util
from collections import OrderedDict
from typing import TYPE_CHECKING, Any

from ...syntax.errors import SourceError
from .files import LARGEST_MODULE, Files, is_notebook, is_within, refuse_above
from .store import Store

if TYPE_CHECKING:  # a run that is all cached needs none of these
    from ...syntax.notebook import Notebook
    from ...syntax.source import Source
    from ...syntax.stored import Lowered

_MOST_REMEMBERED = 1500
# The latest version of each file, kept across runs so that a long-lived process stays warm.
_remembered: OrderedDict[str, Source] = OrderedDict()


class Sources:
    def __init__(self, files: Files, store: Store) -> None:
        self._files, self._store = files, store
        self._outcomes: dict[str, Source | SourceError] = {}
        self._notebooks: dict[str, Notebook] = {}

    def load(self, path: str) -> Source:
        """Raises `SourceError`."""
        if path not in self._outcomes:
            try:
                self._outcomes[path] = self._load(path)
            except SourceError as error:
                self._outcomes[path] = error.with_traceback(None)
        outcome = self._outcomes[path]
        if isinstance(outcome, SourceError):
            raise SourceError(outcome.message, outcome.line, outcome.column)
        return outcome

    def load_or_none(self, path: str) -> Source | None:
        try:
            return self.load(path)
        except SourceError:
            return None

    def earlier(self, path: str, digest: object) -> Source | None:
        """The file as it was when its bytes had this digest, if the cache still holds that."""
        from ...syntax.source import Source

        stored = self._store.get(("lowered", digest), scope="syntax")
        return None if stored is None or is_notebook(path) else Source(path, stored[0], _thawed(stored[1]))

    def text(self, path: str) -> str:
        """The Python text of a file, with `\\n` line ends. Raises `SourceError`."""
        if is_notebook(path):
            return self.notebook(path).text
        if isinstance(overlay := self._files.overlays.get(path), str):
            return overlay.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        return _decode(self._files.read(path))

    def notebook(self, path: str) -> Notebook:
        from ...syntax.notebook import read_notebook

        if path not in self._notebooks:
            self._notebooks[path] = read_notebook(self._files.read(path))
        return self._notebooks[path]

    def _load(self, path: str) -> Source:
        from ...syntax.source import Source
        from . import prelowered

        text = self.text(path)
        refuse_above(LARGEST_MODULE, len(text))
        source = _remembered.pop(path, None)
        if source is None or source.text != text:
            lowered = prelowered.find(text) if is_within(path, prelowered.MODELS) else None
            source = Source(path, text, lowered or self._lowered(path, text))
        _remembered[path] = source
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.popitem(last=False)
        return source

    def _lowered(self, path: str, text: str) -> Lowered:
        key = ("lowered", self._files.digest(path))
        if (stored := self._store.get(key, scope="syntax")) is not None and stored[0] == text:
            return _thawed(stored[1])
        from ...syntax.lowering import lower  # brings in libcst

        lowered = lower(text)
        if path not in self._files.overlays:
            self._store.put(key, (text, tuple(lowered)), scope="syntax")
        return lowered


def _thawed(fields: tuple[Any, ...]) -> Lowered:
    from ...syntax.stored import Lowered

    return Lowered(*fields)


def _decode(data: bytes) -> str:
    try:
        return importlib.util.decode_source(data)
    except UnicodeDecodeError as error:
        line, byte = error.object.count(b"\n", 0, error.start) + 1, error.object[error.start]
        advice = "save the file as UTF-8, or declare its encoding"
        raise SourceError(
            f"cannot be decoded: byte {byte:#04x} is not {error.encoding}; {advice}", line
        ) from None
    except (SyntaxError, LookupError, UnicodeError) as error:
        raise SourceError(
            f"cannot be decoded: {error}; save the file as UTF-8, or declare its encoding", 1
        ) from None
