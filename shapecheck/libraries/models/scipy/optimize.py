"""Optimisers call the user's function once, on a vector like the starting point."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np
from _shapecheck import data, release, unknown
from scipy._shapecheck import shaped


class OptimizeResult:
    def __init__(self, **parts: Any) -> None:
        self.success = data(bool)
        self.__dict__.update(parts)

    def __getattr__(self, name: str) -> Any:
        return data()

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)


def _point(x0: Any) -> np.ndarray:
    return shaped((np.size(x0),))


def _extra(args: Any) -> tuple:
    return args if isinstance(args, tuple) else (args,)


def minimize(fun: Callable, x0: Any, args: Any = (), *more: Any, **options: Any) -> OptimizeResult:
    release(fun)
    fun(_point(x0), *_extra(args))
    return OptimizeResult(x=_point(x0))


def least_squares(
    fun: Callable, x0: Any, *more: Any, args: Any = (), kwargs: dict | None = None, **options: Any
) -> OptimizeResult:
    release(fun)
    residuals = _point(fun(_point(x0), *args, **(kwargs or {})))
    return OptimizeResult(x=_point(x0), fun=residuals, jac=shaped((len(residuals), np.size(x0))))


def fsolve(func: Callable, x0: Any, args: Any = (), *, full_output: bool = False, **options: Any) -> Any:
    release(func)
    func(_point(x0), *_extra(args))
    return (_point(x0), data(), data(int), data(str)) if full_output else _point(x0)


def curve_fit(
    f: Callable, xdata: Any, ydata: Any, p0: Any = None, *more: Any, full_output: bool = False, **options: Any
) -> Any:
    if full_output or "nan_policy" in options:
        return unknown("an option of curve_fit")
    count = len(inspect.signature(f).parameters) - 1 if p0 is None else np.size(p0)
    if isinstance(xdata, list | tuple | np.ndarray):
        xdata = shaped(np.shape(xdata))
    np.subtract(f(xdata, *shaped((count,))), ydata)
    return shaped((count,)), shaped((count, count))


def linear_sum_assignment(cost_matrix: Any, maximize: bool = False) -> tuple:
    rows, columns = np.shape(cost_matrix)
    return np.empty(min(rows, columns), int), np.empty(min(rows, columns), int)
