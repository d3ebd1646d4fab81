"""What `torch.save` wrote, from its pickle's opcodes. Nothing that the pickle names is imported or called."""

from __future__ import annotations

import io
import itertools
import pickletools
import zipfile
from dataclasses import dataclass
from typing import IO, Any, NamedTuple

from .disk import Unreadable

LARGEST_PICKLE = 8 << 20
MOST_VALUES = 200_000  # with each shared part counted as often as it is used
_MAGIC = 0x1950A86A20F9469CFC6C  # the first pickle of the format before torch 1.6
_DTYPES = {
    "Bool": "bool", "Byte": "uint8", "Char": "int8", "Short": "int16", "Int": "int32", "Long": "int64",
    "Half": "float16", "BFloat16": "bfloat16", "Float": "float32", "Double": "float64",
}  # fmt: skip
_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False, "EMPTY_TUPLE": ()}
_LITERALS = {
    "INT", "BININT", "BININT1", "BININT2", "LONG", "LONG1", "FLOAT", "BINFLOAT",
    "UNICODE", "BINUNICODE", "SHORT_BINUNICODE", "STRING", "BINSTRING", "SHORT_BINSTRING",
}  # fmt: skip


class Stored(NamedTuple):
    """An array in a file."""

    shape: tuple[int, ...]
    dtype: str | None


@dataclass(frozen=True)
class Opaque:
    """A class or a function by its name, or an object that only running some code would give."""

    name: str = ""


def read_checkpoint(file: IO[bytes]) -> Any:
    """Plain data, with `Stored` for each tensor."""
    is_archive = file.read(2) == b"PK"
    file.seek(0)
    if is_archive:
        with zipfile.ZipFile(file) as archive:
            [entry] = [
                entry for entry in archive.infolist() if entry.filename.partition("/")[2] == "data.pkl"
            ]
            if entry.file_size > LARGEST_PICKLE:
                raise Unreadable(f"its index is larger than {LARGEST_PICKLE >> 20} MB")
            saved = _Machine().run(io.BytesIO(archive.read(entry)))
    elif _Machine().run(file) == _MAGIC:
        _version, _system, saved = (_Machine().run(file) for _ in range(3))
    else:
        return None
    _check_size(saved)
    return saved


def _check_size(saved: Any) -> None:
    waiting = [saved]
    for _ in range(MOST_VALUES):
        if not waiting:
            return
        if type(value := waiting.pop()) in (dict, list, tuple):
            waiting += value.values() if type(value) is dict else value
        if len(waiting) > MOST_VALUES:
            break
    raise Unreadable(f"it expands to more than {MOST_VALUES:,} values")


class _Machine:
    def __init__(self) -> None:
        self.stack: list[Any] = []
        self.marks: list[int] = []
        self.memo: dict[int | None, Any] = {}

    def run(self, file: IO[bytes]) -> Any:
        for opcode, argument, _ in itertools.takewhile(
            lambda op: op[0].name != "STOP", pickletools.genops(file)
        ):
            name = opcode.name
            if name == "MARK":
                self.marks.append(len(self.stack))
            elif name.endswith("PUT") or name == "MEMOIZE":
                self.memo[len(self.memo) if argument is None else argument] = self.stack[-1]
            elif name.endswith("GET"):
                self.stack.append(self.memo[argument])
            else:
                result = _result(name, argument, self._operands(opcode.stack_before))
                self.stack += [result] * len(opcode.stack_after)
        return self.stack[-1]

    def _operands(self, kinds: list[pickletools.StackObject]) -> list[Any]:
        is_marked = pickletools.markobject in kinds
        start = (
            self.marks.pop() - kinds.index(pickletools.markobject)
            if is_marked
            else len(self.stack) - len(kinds)
        )
        operands, self.stack[start:] = self.stack[start:], []
        return operands


def _result(opcode: str, argument: Any, operands: list[Any]) -> Any:
    if opcode in _LITERALS or opcode in _CONSTANTS:
        return _CONSTANTS.get(opcode, argument)
    match opcode, operands:
        case "EMPTY_DICT", _:
            return {}
        case (("EMPTY_LIST" | "LIST"), _):
            return operands
        case (("TUPLE" | "TUPLE1" | "TUPLE2" | "TUPLE3"), _):
            return tuple(operands)
        case (("APPEND" | "APPENDS"), [list() as target, *items]):
            target.extend(items)
            return target
        case (("SETITEM" | "SETITEMS"), [dict() as target, *items]):
            keys = (key if isinstance(key, str | int | float | None) else Opaque() for key in items[::2])
            target.update(zip(keys, items[1::2]))
            return Opaque() if Opaque() in target else target
        case "BUILD", [dict() as target, _]:
            return target  # a state dict's `_metadata`
        case "GLOBAL", _:
            return Opaque(argument)
        case "STACK_GLOBAL", [str() as module, str() as name]:
            return Opaque(f"{module} {name}")
        case "BINPERSID", [("storage", Opaque() as storage, *_)]:
            return storage
        case "REDUCE", [Opaque(function), tuple() as arguments]:
            return _rebuilt(function, arguments)
        case "DUP", [same]:
            return same
    return Opaque()


def _rebuilt(function: str, arguments: tuple[Any, ...]) -> Any:
    match function.removeprefix("torch._utils _rebuild_"), arguments:
        case "collections OrderedDict", ():
            return {}
        case (("tensor" | "tensor_v2" | "tensor_v3"), (Opaque(storage), _, tuple() as shape, *_)):
            if all(type(size) is int and size >= 0 for size in shape):
                return Stored(shape, _DTYPES.get(storage.removeprefix("torch ").removesuffix("Storage")))
        case (("parameter" | "parameter_with_state"), (Stored() as tensor, *_)):
            return tensor
    return Opaque()
