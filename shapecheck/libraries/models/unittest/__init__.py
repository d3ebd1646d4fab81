"""What a test case does besides its assertions, which change nothing."""

from __future__ import annotations

from contextlib import nullcontext
from typing import Any

from _shapecheck import expectant, surely, unknown


class SkipTest(Exception): ...


class TestCase:
    def __init__(self, methodName: str = "runTest") -> None:
        pass

    @classmethod
    def setUpClass(cls) -> None:
        pass

    def setUp(self) -> None:
        pass

    def assertRaises(self, *args: Any, **options: Any) -> Any:
        return expectant()

    assertRaisesRegex = assertRaises

    def subTest(self, *args: Any, **options: Any) -> Any:
        return nullcontext()

    def enterContext(self, context: Any) -> Any:
        return context.__enter__()

    def skipTest(self, reason: Any = None) -> None:
        raise SkipTest

    fail = skipTest

    def __getattr__(self, name: str) -> Any:
        if name.startswith("assert") or name in ("addCleanup", "addClassCleanup"):
            return lambda *args, **options: unknown("what an assertion returns")
        return unknown("a part of a test case")


IsolatedAsyncioTestCase = TestCase


def expectedFailure(test: Any) -> Any:
    test._is_left_out = True
    return test


def skip(reason: Any) -> Any:
    return expectedFailure(reason) if callable(reason) else expectedFailure


def skipIf(condition: Any, reason: Any) -> Any:
    return expectedFailure if surely(condition) else lambda test: test


def skipUnless(condition: Any, reason: Any) -> Any:
    return skipIf(not condition, reason)
