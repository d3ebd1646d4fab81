"""`FILE:EXPR` and `--input`: one model or function, built and called on arrays that the user describes."""

from __future__ import annotations

import dataclasses
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .. import dims
from ..analysis.session import Analysis
from ..analysis.solo import free_arguments
from ..analysis.stage import Task
from ..dims import Dim, Undecided
from ..dims.runs import MAX_RANK
from ..interpreter import api
from ..interpreter.engine import dispatch
from ..interpreter.language import arguments
from ..interpreter.modules import loading, scopes
from ..interpreter.objects import calls
from ..interpreter.state.arrays import Array, Library
from ..interpreter.state.budgets import Budget
from ..interpreter.state.finder import ModuleFile
from ..interpreter.state.frames import Frame, Module, Scope
from ..interpreter.state.values import (
    PLAIN,
    Args,
    Bound,
    Class,
    Dict,
    Function,
    Instance,
    Kwargs,
    List,
    Unknown,
    Value,
)
from ..interpreter.state.world import OutOfBudget, Raised, world
from ..libraries.keras.observing import is_layer as is_keras_layer
from ..libraries.shared.dtypes import COMPLEX, FLOATS, SIGNED, UNSIGNED
from ..project.checking import merge
from ..project.checking.cells import in_cells
from ..project.checking.run import source_lines
from ..project.checking.suppressions import Suppressions
from ..project.index.workspace import Workspace
from ..project.storage.files import is_notebook
from ..report.diagnostic import Diagnostic, FileResult
from ..report.result import Report
from ..report.wording import shown_path
from ..syntax import ir
from ..syntax.errors import SourceError
from ..syntax.source import Source

STEPS = 5_000_000
EXPRESSION_PATH = "<expression>"  # where a finding lies that is in no file
DTYPES = ("bool", *SIGNED, *UNSIGNED, *FLOATS, *COMPLEX)
_LARGEST_SIZE = 2**63 - 1
_SHORT_DTYPES = {"long": "int64", "half": "float16", "double": "float64"}
# The file ends at its suffix if it has one, since both a drive letter and an expression may hold a colon.
_TARGET = re.compile(r"(.+?\.(?:py|ipynb)):(.*)|(.+?):(.*)", re.DOTALL)


class TargetError(ValueError):
    """The target or an input is malformed, or the target cannot be followed."""


@dataclass(frozen=True)
class Target:
    path: str
    expression: str

    @classmethod
    def parse(cls, text: str) -> Target:
        match = _TARGET.fullmatch(text)
        if not match or not (expression := (match[2] or match[4] or "").strip()):
            raise TargetError(f'expected FILE:EXPR, such as model.py:"Net(classes=10)", but got `{text}`')
        return cls(os.path.abspath(match[1] or match[3]), expression)


@dataclass(frozen=True)
class Input:
    """An array to pass, written `[KEYWORD=]SIZES[:DTYPE]`. A size is a number or a name."""

    sizes: tuple[int | str, ...]
    dtype: str | None = None  # by default, the library's usual float
    keyword: str | None = None

    @classmethod
    def parse(cls, text: str) -> Input:
        keyword, is_named, rest = text.rpartition("=")
        shape, is_typed, dtype = (part.strip() for part in rest.partition(":"))
        try:
            if is_named and not keyword.strip().isidentifier():
                raise TargetError(f"`{keyword}` is not the name of a parameter")
            return cls(_sizes(shape), _dtype(dtype) if is_typed else None, keyword.strip() or None)
        except TargetError as error:
            raise TargetError(f"bad input `{text}`: {error}") from None


def parse_inputs(texts: Sequence[str]) -> list[Input]:
    inputs = [Input.parse(text) for text in texts]
    keywords = [each.keyword for each in inputs if each.keyword]
    if repeated := next((keyword for keyword in keywords if keywords.count(keyword) > 1), None):
        raise TargetError(f"the input `{repeated}` is given twice")
    return inputs


def _sizes(shape: str) -> tuple[int | str, ...]:
    if not shape:
        raise TargetError("expected sizes such as 2,3,32,32, or () for a scalar")
    inner = shape[1:-1].strip() if shape[0] + shape[-1] in ("()", "[]") else shape
    words = [word.strip() for word in inner.removesuffix(",").split(",")] if inner else []
    if len(words) > MAX_RANK:
        raise TargetError(f"an array has at most {MAX_RANK} axes")
    return tuple(map(_size, words))


def _size(word: str) -> int | str:
    if word.isidentifier():
        return word
    if not re.fullmatch(r"[0-9]{1,19}", word) or int(word) > _LARGEST_SIZE:
        what = f"`{word}` is not a size" if word else "a size is missing"
        raise TargetError(f"{what}; write whole numbers or names with commas between, as in batch,3,32,32")
    return int(word)


def _dtype(word: str) -> str:
    name = _SHORT_DTYPES.get(word, word)
    if name not in DTYPES:
        raise TargetError(f"`{word}` is not a dtype; choose from {', '.join(DTYPES)}")
    return name


class Trial:
    """A target in a world of its own. `build`, `arrays` and `call` are for the work that `run` is given."""

    def __init__(self, workspace: Workspace, target: Target) -> None:
        self.workspace, self.target = workspace, target
        self.expression = _lowered(target.expression)
        try:
            source, entry = workspace.open(target.path)
        except SourceError as error:
            where = ":".join(str(part) for part in (shown_path(target.path), error.line) if part)
            raise TargetError(f"{where}: {error.message}") from None
        self.analysis = Analysis(source, entry.module, entry.finder, is_package=entry.is_package)

    @property
    def has_failed(self) -> bool:
        """Whether a shape error has been found so far."""
        return any(found.diagnostic.severity == "error" for found in self.analysis.stage.outcome.found)

    def run(self, work: Callable[[], None]) -> Report:
        """Do `work` as one scenario. Raises `TargetError`, unless a finding explains the failure."""
        failures: list[TargetError] = []

        def attempt() -> None:
            world.frame = self._frame()
            try:
                work()
            except (TargetError, Raised, Undecided, OutOfBudget, RecursionError) as error:
                failures.append(self._failure(error))

        task = Task(attempt, Budget.of(STEPS), hints=False)
        result = self.analysis.run(lambda stage: stage.run(task).found)
        if failures and not self.has_failed:
            raise failures[0]
        return self._report(result)

    def build(self) -> Value:
        """The expression's value. A class is constructed, with symbols for the arguments that it needs."""
        node, frame = self.expression.body[0], world.frame
        assert isinstance(node, ir.Expr)
        node = node.value
        self._finish_models()
        value = (
            self._evaluate_call(node, frame) if isinstance(node, ir.Call) else dispatch.evaluate(node, frame)
        )
        frame.at = node.span
        if isinstance(value, Class):
            init = value.find("__init__")
            args, kwargs = (
                free_arguments(init, self.analysis.stage.libraries, 1) if type(init) is Function else ([], {})
            )
            value = api.call(value, tuple(args), kwargs)
        if isinstance(value, Unknown):
            raise TargetError(f"cannot tell what `{self.target.expression}` is: {self._why(node, value)}")
        return value

    def arrays(self, inputs: Sequence[Input], callee: Value) -> list[Array]:
        """An array for each input. A name stands for the same size in all of them."""
        library = self.library(callee)
        named: dict[int | str, Dim] = {}
        for size in (size for each in inputs for size in each.sizes if size not in named):
            named[size] = dims.symbol(size, low=1) if isinstance(size, str) else size
        usual = "float64" if library.name == "numpy" else "float32"
        return [Array(library, [named[size] for size in each.sizes], each.dtype or usual) for each in inputs]

    def call(self, callee: Value, inputs: Sequence[Input], arrays: Sequence[Array]) -> Value:
        args, kwargs = as_arguments(inputs, arrays)
        return self.apply(callee, tuple(args), kwargs)

    def apply(self, callee: Value, args: Args, kwargs: Kwargs) -> Value:
        if (called := called_function(callee)) is not None:
            function, bound = called
            _require_fit(function, (callee,) * bound + args, kwargs, "the inputs")
        elif type(callee) in (*PLAIN, tuple, Array, Dict, List, Module):
            raise TargetError(f"`{self.target.expression}` is neither a model nor a function")
        return api.call(callee, args, kwargs)

    def library(self, callee: Value) -> Library:
        """A layer's own; else the first of torch, JAX and NumPy that the file imports."""
        if isinstance(callee, Instance) and callee.serial:
            return world.host.libraries(["torch"])[0]
        if is_keras_layer(callee):
            return world.host.libraries(["keras"])[0]
        return (self.analysis.stage.libraries or world.host.libraries(["numpy"]))[0]

    def _finish_models(self) -> None:
        """A file's statements run only as needed, but any that names a ready-made model may change it."""
        module = self.analysis.stage.module
        for name in self.expression.lowered.effects[0][2]:
            value = scopes.load_global(name, module)
            if isinstance(value, Instance) and (value.serial or is_keras_layer(value)):
                effects = enumerate(self.analysis.source.lowered.effects)
                loading.run_statements(module, [at for at, (_, _, read) in effects if name in read])

    def _evaluate_call(self, node: ir.Call, frame: Frame) -> Value:
        callee = dispatch.evaluate(node.callee, frame)
        args, kwargs = (
            arguments.positional(node.args, frame, callee),
            arguments.keywords(node.keywords, frame),
        )
        function, bound = (callee.find("__init__"), 1) if isinstance(callee, Class) else (callee, 0)
        if isinstance(function, Function):
            _require_fit(
                function, (callee,) * bound + args, kwargs, f"the arguments of `{self.target.expression}`"
            )
        frame.at = node.span
        return api.call(callee, args, kwargs)

    def _frame(self) -> Frame:
        """The expression sees the file's names, but has its own text, which findings can point into."""
        module = Module("__target__", ModuleFile(EXPRESSION_PATH, False, True), {})
        module.source, module.indexed = self.expression, True
        frame = Frame(Scope(self.analysis.stage.module, module, {}), None)
        frame.at = self.expression.body[0].span
        return frame

    def _why(self, node: ir.Node, value: Unknown) -> str:
        head = ir.root(node)
        if (
            isinstance(head, ir.Name)
            and scopes.load_global(head.id, self.analysis.stage.module) is scopes.UNDEFINED
        ):
            return f"{shown_path(self.target.path)} does not define {head.id} at its top level"
        return value.reason

    def _failure(self, error: Exception) -> TargetError:
        if isinstance(error, TargetError):
            return error
        if isinstance(error, Raised):
            name = error.value.cls.name if isinstance(error.value, Instance) else "an exception"
            return TargetError(f"`{self.target.expression}` raises {name} when it is built or called")
        reason = str(error) if isinstance(error, Undecided) else "it takes too many steps"
        return TargetError(f"`{self.target.expression}` cannot be followed: {reason}")

    def _report(self, result: FileResult) -> Report:
        """Errors are always shown, as they explain why the rest is missing. Warnings follow the settings."""
        workspace, path = self.workspace, self.target.path
        settings, suppressions = workspace.projects.settings(os.path.dirname(path)), Suppressions(workspace)
        found = [
            diagnostic
            for diagnostic in map(_without_expression_frame, result.diagnostics)
            if diagnostic.severity == "error"
            or (settings.enables(diagnostic.code) and not suppressions.silences(diagnostic))
        ]
        lines = dict(part for each in found for part in source_lines(workspace, each.location.path))
        lines[EXPRESSION_PATH, 0] = self.expression.text.split("\n")
        records = tuple(found), tuple(merge.problems([*result.problems, *workspace.projects.problems]))
        if is_notebook(path):
            records = in_cells(records, workspace.sources)
        return Report((path,), *records, lost=tuple(merge.lost([result])), _lines=lines)


def as_arguments(inputs: Sequence[Input], arrays: Sequence[Array]) -> tuple[list[Value], Kwargs]:
    args = [array for each, array in zip(inputs, arrays) if not each.keyword]
    return args, {each.keyword: array for each, array in zip(inputs, arrays) if each.keyword}


def called_function(callee: Value) -> tuple[Function, int] | None:
    """The function that takes a callee's inputs, and how many of its parameters are already bound."""
    if isinstance(callee, Bound) and isinstance(callee.function, Function):
        return callee.function, 1
    if isinstance(callee, Instance):
        method = callee.cls.find("forward" if callee.serial else "__call__")
        return (method, 1) if isinstance(method, Function) else None
    return (callee, 0) if isinstance(callee, Function) else None


def _require_fit(function: Function, args: Args, kwargs: Kwargs, what: str) -> None:
    """The interpreter forgives a call with the wrong arguments, but here they are the user's to correct."""
    try:
        calls.bind(function, args, kwargs)
    except Undecided as mismatch:
        raise TargetError(f"{what} do not fit: {str(mismatch).removeprefix('TypeError: ')}") from None


def _lowered(expression: str) -> Source:
    from ..syntax.lowering import lower  # brings in libcst

    text = expression.replace("\r\n", "\n").replace("\r", "\n")
    try:
        lowered = lower(text)
    except (SourceError, UnicodeError) as error:
        raise TargetError(f"bad expression `{expression}`: {error}") from None
    if [node[0] for node in lowered.body] != ["expr"]:
        raise TargetError(f"`{expression}` is not one expression that gives a model or a function")
    return Source(EXPRESSION_PATH, text, lowered)


def _without_expression_frame(diagnostic: Diagnostic) -> Diagnostic:
    trace = tuple(frame for frame in diagnostic.trace if frame.path != EXPRESSION_PATH)
    return dataclasses.replace(diagnostic, trace=trace)
