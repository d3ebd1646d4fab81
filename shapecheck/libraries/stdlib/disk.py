"""The files that are present, for the models of `io` and `os`. What the program may have written is not."""

from __future__ import annotations

import io
import posixpath

from ...inputs import disk
from ...interpreter import api
from ...interpreter.api import LISTING, STATUS, Dict, List, Value, from_data, world
from ..binding import Table
from .concrete import vague
from .text import fspath

files = Table(None, "io")
paths = Table(None, "os.path", "posixpath")
paths.constant("_START", disk.START)
_CONFIG_SUFFIXES = (".yaml", ".yml", ".toml", ".ini", ".cfg")  # a large JSON file is a data set


@paths.function("abspath")
def absolute(path: Value) -> Value:
    path = api.plain(fspath(path))
    folder = "/" if isinstance(path, str) and path.startswith("/") else api.imported("os._directory")
    if not (isinstance(path, str) and isinstance(folder, str)):
        return vague("a path that is not known", str, (path, folder))
    whole = posixpath.join(folder, path)
    if not disk.is_within(whole, disk.START):
        return posixpath.normpath(whole)
    below = posixpath.normpath("." + whole.removeprefix(disk.START))  # it may lead upwards
    return disk.START if below == "." else f"{disk.START}/{below}"


@files.function("_located")
def located(path: Value) -> str | None:
    """Where a file or a folder is, if it is present and nothing may have written to it."""
    path = absolute(path)
    found = disk.locate(world.finder, path) if isinstance(path, str) else None
    return None if found is None or _may_be_written(found) else found


@files.function("_may_be_written")
def _may_be_written(path: str) -> bool:
    written = api.imported("io._written")
    if not isinstance(written, Dict) or written.open:
        return True
    places = (place for place in written.entries if isinstance(place, str))
    return any(
        disk.is_within(path, meant) for place in places for meant in disk.meanings(world.finder, place)
    )


def _is_directory(path: Value) -> bool | None:
    status = world.finder.ask(STATUS, found) if (found := located(path)) else None
    return status.is_directory if status else None


@paths.function("exists lexists")
def exists(path: Value) -> Value:
    """What is absent here may be there by the time that the program is run."""
    return from_data(bool) if located(path) is None else True


@paths.function("isdir")
def isdir(s: Value) -> Value:
    return from_data(bool) if (answer := _is_directory(s)) is None else answer


@paths.function("isfile")
def isfile(path: Value) -> Value:
    return from_data(bool) if (answer := _is_directory(path)) is None else not answer


@paths.function("realpath")
def realpath(path: Value, *, strict: Value = False) -> Value:
    whole = absolute(path)
    status = world.finder.ask(STATUS, whole) if isinstance(whole, str) else None
    return status.real if status else whole


@paths.function("expanduser expandvars")
def expanded(path: Value) -> Value:
    path = fspath(path)
    return path if isinstance(path, str) and not path.startswith("~") and "$" not in path else from_data(str)


@files.function("_names_in")
def names_in(folder: Value) -> Value:
    """What a folder holds, or None. A checkout often holds only a sample of a data set."""
    found = located(folder)
    names = world.finder.ask(LISTING, found) if found else None
    return None if names is None else List(name for name in names if name != "__pycache__")


@files.function("_contents")
def contents(path: str, encoding: str | None, newline: str | None = None) -> Value:
    """The text of a file that has been located, or with no encoding its bytes."""
    try:
        data = disk.contents(world.finder, path)
        content = None if data is None else _decoded(data, encoding, newline)
    except disk.Unreadable as refusal:
        world.inputs.notices += [refusal.notice(path)] if path.endswith(_CONFIG_SUFFIXES) else []
        return from_data()
    if content is None:
        return from_data()
    world.inputs.paths[content] = path
    return content


def _decoded(data: bytes, encoding: str | None, newline: str | None) -> str | bytes:
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding, newline=newline).read() if encoding else data
    except (ValueError, LookupError):
        raise disk.Unreadable(f"it is not {encoding} text") from None


@files.function("_is_mono")
def is_mono() -> bool | None:
    """Whether a recording that is absent has one channel, if that is being guessed."""
    if world.importing:  # a module's values outlive the guess
        return None
    reader = world.frame.user
    caller = reader.caller.user if reader and reader.caller else None
    world.inputs.recording_reads.add(tuple((frame.module, frame.at) for frame in (reader, caller) if frame))
    return world.inputs.is_mono


@files.function("_read_header")
def read_header(path: str, kind: str, make: Value = None) -> Value:
    """`make` gives the array for a shape and the name of a dtype."""
    from ...inputs import checkpoints, headers
    from .documents import as_value

    def array(part: object) -> Value:
        return api.call(make, tuple(part)) if isinstance(part, checkpoints.Stored) else None

    if world.solo:  # a caller may have written the file first
        return None
    try:
        return as_value(headers.read_header(disk.opened(world.finder, path), kind), array)
    except disk.Unreadable as refusal:
        world.inputs.notices.append(refusal.notice(path))
        return None
    except RecursionError:
        return None
