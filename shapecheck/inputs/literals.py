"""Python constants in a config's text, such as `(3, 224, 224)` or `4 * 64`."""

from __future__ import annotations

import ast
import operator
import warnings
from collections.abc import Callable
from typing import Any

_LONGEST = 4_000
_LARGEST = 1 << 64
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
}


def literal(text: str, *, with_arithmetic: bool = False) -> Any:
    """Raises `ValueError` where the text is no constant, and `OverflowError` where it is past a limit."""
    if len(text) > _LONGEST:
        raise OverflowError
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text.lstrip(" \t"), mode="eval")
        return ast.literal_eval(_Folder().visit(tree) if with_arithmetic else tree)
    except (SyntaxError, TypeError, ZeroDivisionError):
        raise ValueError(text) from None
    except (RecursionError, MemoryError):
        raise OverflowError from None


class _Folder(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        left, right = (ast.literal_eval(self.visit(side)) for side in (node.left, node.right))
        if type(node.op) not in _OPERATORS or not {type(left), type(right)} <= {int, float}:
            raise ValueError("not arithmetic")
        if abs(left) > _LARGEST or abs(right) > (64 if isinstance(node.op, ast.Pow) else _LARGEST):
            raise OverflowError
        return ast.Constant(_OPERATORS[type(node.op)](left, right))
