"""Arrays from files and buffers, whose sizes only the data decides."""

from __future__ import annotations

from ...dims import Dim, Undecided, at_most
from ...interpreter import api
from ...interpreter.api import MORE_KEYWORDS, Array, Dict, Instance, Unknown, Value
from ...rules import Shape
from ..shared.dtypes import UNKNOWN, DTypeName, bits
from .library import NewShape, data_size, new, np, np_plain


def _flat(dtype: str | None, count: Dim) -> Array:
    if dtype == UNKNOWN:
        raise Undecided("a dtype that may be structured")
    return new((count if at_most(0, count) else data_size(),), dtype or "float64")


@np.function("frombuffer fromstring")
def frombuffer(
    buffer: Value, dtype: DTypeName | None = None, count: Dim = -1, *rest: Value, **options: Value
) -> Array:
    return _flat(dtype, count)


@np.function("fromfile")
def fromfile(
    file: Value, dtype: DTypeName | None = None, count: Dim = -1, *rest: Value, **options: Value
) -> Array:
    result = _flat(dtype, count)
    # A handle may have been read from already, so only a path is followed.
    if isinstance(file, str) and count == -1 and not (rest or options):
        saved = api.call(api.imported("io._fetch"), (file, "raw"), {})
        if isinstance(saved, Array) and (given := bits(saved.dtype)) and (taken := bits(result.dtype)):
            return result.like((saved.shape.count * given // taken,))
    return result


def _written_table(file: Value, options: dict[str, Value]) -> tuple[int, ...] | None:
    """The shape of a table whose text is in the program, where no option drops a part of it."""
    text = api.call(api.imported("io._fetch"), (file, "text"), {})
    delimiter, skipped = options.get("delimiter"), options.get("skiprows", 0)
    unpack = api.truth(options.get("unpack", False))
    if not (isinstance(text, str) and isinstance(delimiter, str | None) and type(skipped) is int):
        return None
    if unpack is None or delimiter == "" or options.keys() - {"delimiter", "skiprows", "unpack"}:
        return None
    lines = (line.partition("#")[0].strip() for line in text.splitlines()[skipped:])
    widths = [len(line.split(delimiter)) for line in lines if line]
    if len(set(widths)) != 1:
        return None
    return tuple(size for size in (len(widths), widths[0]) if size != 1)[:: -1 if unpack else 1]


@np.function("loadtxt")
def loadtxt(fname: Value, dtype: DTypeName | None = None, *, ndmin: int = 0, **options: Value) -> Array:
    if dtype == UNKNOWN:
        raise Undecided("a dtype that may be structured")
    if (table := _written_table(fname, options)) is not None and ndmin == 0:
        return new(table, dtype or "float64")
    # A single row or column is squeezed away, unless `ndmin` keeps it.
    return new((data_size(), data_size()) if ndmin == 2 else Shape.unknown(), dtype or "float64")


@np.function("memmap")
def memmap(
    filename: Value,
    dtype: DTypeName = "uint8",
    mode: Value = "r+",
    offset: Value = 0,
    shape: NewShape | None = None,
    order: Value = "C",
) -> Array:
    whole = _flat(dtype, -1)
    return whole if shape is None else whole.like(shape)


@np.function("load")
def load(file: Value, mmap_mode: Value = None, allow_pickle: Value = False, **options: Value) -> Value:
    saved = api.call(api.imported("io._fetch"), (file, "numpy"), {})
    if isinstance(saved, Array | Instance):
        return api.call(api.imported("copy.deepcopy"), (saved,), {})
    present = api.call(api.imported("numpy.lib.npyio._read"), (file,), {})
    if isinstance(present, Array | Instance):
        return present
    if isinstance(file, str) and file.endswith(".npy") and allow_pickle is False:
        return new(Shape.unknown(), None)
    return Unknown("the contents of a file")  # it may be an archive or a pickle


@np.function("genfromtxt")
def genfromtxt(
    fname: Value, dtype: DTypeName | None = "float64", *, names: Value = None, **options: Value
) -> Array:
    if dtype is None or names is not None or "usemask" in options:
        raise Undecided("a table of records")
    if "skip_header" in options:
        options["skiprows"] = options.pop("skip_header")
    table = _written_table(fname, options)
    return new(Shape.unknown() if table is None else table, dtype)


def _keep(file: Value, suffix: str, content: Value) -> None:
    """Let `load` find what was saved. A name that lacks the suffix is given it."""
    name = api.call(api.imported("os.fspath"), (file,), {})
    if isinstance(name, str) and not name.endswith(suffix):
        file = name + suffix
    api.call(api.imported("io._append"), (file, "numpy", content), {})


def _stored(value: Value) -> Value:
    return new(value.shape, value.dtype) if isinstance(value, Array) else Unknown("the contents of a file")


@np_plain.function("save")
def save(file: Value, arr: Value, allow_pickle: Value = True) -> None:
    _keep(file, ".npy", _stored(arr))


@np_plain.function("savez savez_compressed")
def savez(file: Value, *args: Value, **kwds: Value) -> None:
    arrays = {f"arr_{at}": value for at, value in enumerate(args)} | kwds
    entries = Dict({name: _stored(value) for name, value in arrays.items()}, open=MORE_KEYWORDS in kwds)
    _keep(file, ".npz", api.call(api.imported("numpy.lib.npyio.NpzFile"), (entries,), {}))


@np.method("tofile")
def tofile(a: Array, file: Value, *text_format: Value, **options: Value) -> None:
    api.call(api.imported("io._append"), (file, "raw", None if text_format or options else _stored(a)), {})


@np_plain.function("savetxt")
def savetxt(fname: Value, *args: Value, **options: Value) -> None:
    api.call(api.imported("io._overwrite"), (fname,), {})


@np_plain.function("set_printoptions")
@np.method("dump setflags")
def without_effect(*args: Value, **options: Value) -> None:
    return None
