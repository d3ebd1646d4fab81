from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

from _shapecheck import generator_context, heed

contextmanager = generator_context


class AbstractContextManager:
    def __class_getitem__(cls, item: Any) -> type:
        return cls

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *raised: Any) -> None:
        return None


class nullcontext(AbstractContextManager):
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result


closing = redirect_stdout = redirect_stderr = chdir = nullcontext


@contextmanager
def suppress(*exceptions: type) -> Iterator:
    try:  # noqa: SIM105 (this is `suppress`)
        yield
    except exceptions:
        pass


class ContextDecorator:
    def __call__(self, function: Callable) -> Callable:
        @wraps(function)
        def within(*args: Any, **kwargs: Any) -> Any:
            with self:
                return function(*args, **kwargs)

        return within


class ExitStack(AbstractContextManager):
    def __init__(self) -> None:
        self._exits = []

    def enter_context(self, manager: Any) -> Any:
        entered = manager.__enter__()
        heed(manager)
        self.callback(manager.__exit__, None, None, None)
        return entered

    def callback(self, function: Callable, /, *args: Any, **kwargs: Any) -> Callable:
        self._exits.append(lambda: function(*args, **kwargs))
        return function

    def pop_all(self) -> ExitStack:
        moved = ExitStack()
        moved._exits, self._exits = self._exits, []
        return moved

    def close(self) -> None:
        exits, self._exits = self._exits, []
        for leave in reversed(exits):
            leave()

    def __exit__(self, *raised: Any) -> None:
        self.close()
