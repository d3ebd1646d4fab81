"""What the start of a data file says of its shape. Each reader gives plain data, or None."""

from __future__ import annotations

import io
import json
import struct
import warnings
import zipfile
from collections.abc import Callable
from typing import IO, Any

from .checkpoints import Stored, read_checkpoint
from .disk import Unreadable

_IMAGE_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "TIFF", "WEBP", "PPM")
_ORIENTATION = 0x0112  # the EXIF tag, whose values from 5 swap the sides
_LARGEST_INDEX = 8 << 20
_SAFETENSORS_DTYPES = {
    "BOOL": "bool", "U8": "uint8", "I8": "int8", "I16": "int16", "I32": "int32", "I64": "int64",
    "F16": "float16", "BF16": "bfloat16", "F32": "float32", "F64": "float64",
}  # fmt: skip
_POINTER = b"version https://git-lfs"


def read_header(file: IO[bytes], kind: str) -> Any:
    """None if the file is not of this kind, or is damaged. Raises `Unreadable` if it is past a limit."""
    if file.read(len(_POINTER)) in (_POINTER, b""):
        return None
    file.seek(0)
    reader = _READERS[kind]
    try:
        with warnings.catch_warnings(action="ignore"):
            return reader(file)
    except Unreadable:
        raise
    except Exception:  # the parsers of other people's formats raise all kinds on a damaged file
        return None


def _image(file: IO[bytes]) -> dict[str, Any]:
    from PIL import Image

    with Image.open(file, formats=_IMAGE_FORMATS) as image:
        exif = Image.Exif()
        exif.load(image.info.get("exif", b""))
        return {
            "width": image.width,
            "height": image.height,
            "mode": image.mode,
            "format": image.format,
            "is_turned": exif.get(_ORIENTATION, 1) >= 5,
            "has_transparency": image.has_transparency_data,
            "is_animated": getattr(image, "is_animated", False),
        }


def _audio(file: IO[bytes]) -> dict[str, Any] | None:
    """A WAV file of whole-number or floating-point samples."""
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    if struct.unpack("<4s4x4s", file.read(12)) != (b"RIFF", b"WAVE"):
        return None
    layout = b""
    for _ in range(64):
        name, length = struct.unpack("<4sI", file.read(8))
        if name == b"data":
            break
        following = file.tell() + length + length % 2
        layout = file.read(min(length, 40)) if name == b"fmt " else layout
        file.seek(following)
    coding, channels, rate, frame_bytes, bits = struct.unpack_from("<HHI4xHH", layout)
    if coding == 0xFFFE:  # the extensible format names the coding further on
        (coding,) = struct.unpack_from("<H", layout, 24)
    if name != b"data" or coding not in (1, 3) or not 0 < length <= size - file.tell():
        return None
    frames = length // frame_bytes
    return {"channels": channels, "rate": rate, "frames": frames, "bits": bits, "is_float": coding == 3}


def _npy(file: IO[bytes]) -> Stored | None:
    from numpy.lib import format

    is_first_version = format.read_magic(file) == (1, 0)
    shape, _, dtype = (format.read_array_header_1_0 if is_first_version else format.read_array_header_2_0)(
        file
    )
    return Stored(shape, dtype.name) if dtype.kind in "biufc" and min(shape, default=0) >= 0 else None


def _numpy(file: IO[bytes]) -> Stored | dict[str, Stored | None] | None:
    """One array, or those of an archive by name. An array of objects or records is None."""
    is_archive = file.read(2) == b"PK"
    file.seek(0)
    if not is_archive:
        return _npy(file)
    with zipfile.ZipFile(file) as archive:
        return {name.removesuffix(".npy"): _npy(archive.open(name)) for name in archive.namelist()}


def _safetensors(file: IO[bytes]) -> dict[str, Stored] | None:
    (length,) = struct.unpack("<Q", file.read(8))
    if length > _LARGEST_INDEX:
        return None
    return {
        name: Stored(tuple(map(abs, map(int, entry["shape"]))), _SAFETENSORS_DTYPES.get(entry["dtype"]))
        for name, entry in json.loads(file.read(length)).items()
        if name != "__metadata__"
    }


_READERS: dict[str, Callable[[IO[bytes]], Any]] = {
    "torch": read_checkpoint,
    "image": _image,
    "audio": _audio,
    "numpy": _numpy,
    "safetensors": _safetensors,
}
