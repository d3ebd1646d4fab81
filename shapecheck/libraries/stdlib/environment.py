"""Calls that ask about the world, whose answers depend on it, and calls that only act on it."""

from __future__ import annotations

from ...interpreter import api
from ...interpreter.api import Native, Value, from_data
from ..binding import Table

system = Table(None, "sys")
logging = Table(None, "logging")


def _add_queries(module: str, names: str, kind: type | None = None) -> None:
    for name in names.split():
        Table(None, module).constant(name, Native(f"{module}.{name}", lambda *_, **__: from_data(kind)))


def _add_actions(module: str, names: str) -> None:
    """Calls that return nothing, and leave their arguments as they are."""
    for name in names.split():
        Table(None, module).constant(name, Native(f"{module}.{name}", lambda *_, **__: None))


_add_queries("time", "time perf_counter monotonic process_time", float)
_add_queries("time", "time_ns perf_counter_ns monotonic_ns process_time_ns", int)
_add_queries("time", "strftime ctime asctime", str)
_add_queries("time", "localtime gmtime")
_add_queries("timeit", "default_timer", float)
_add_queries("os", "getpid cpu_count", int)
_add_queries("os", "access", bool)
_add_queries("os", "stat sched_getaffinity")
_add_queries("os.path", "islink samefile", bool)
_add_queries("os.path", "relpath", str)
_add_queries("os.path", "getsize", int)
_add_queries("os.path", "getmtime getctime", float)
_add_queries("shutil", "which")
_add_queries("platform", "system machine platform node processor python_version", str)
_add_queries("multiprocessing", "cpu_count", int)
_add_queries("importlib.util", "find_spec")
_add_queries("importlib.metadata", "version", str)
_add_queries("uuid", "uuid1 uuid4")
_add_queries("socket", "gethostname", str)
_add_queries("gc", "collect", int)

_add_actions("time", "sleep")
_add_actions("os", "makedirs mkdir rmdir chmod putenv")
_add_actions("pprint", "pprint pp")
_add_actions("traceback", "print_exc print_stack")
_add_actions("warnings", "warn warn_explicit filterwarnings simplefilter resetwarnings")
_add_actions("logging", "debug info warning warn error exception critical log")
_add_actions("logging", "basicConfig disable captureWarnings addLevelName setLoggerClass _ignore")
_add_actions("sys", "setrecursionlimit")
_add_actions("importlib", "invalidate_caches")

for _level, _names in enumerate(("NOTSET", "DEBUG", "INFO", "WARNING WARN", "ERROR", "CRITICAL FATAL")):
    logging.constant(_names, 10 * _level)

Table(None, "datetime").constant("datetime date", from_data())
Table(None, "os").constant("sep", "/")
Table(None, "os").constant("name linesep pathsep devnull", from_data(str))
system.constant("maxsize", 2**63 - 1)
system.constant("path", from_data())
system.constant("platform version executable prefix byteorder", from_data(str))


@system.function("exit")
@Table(None, "os").function("_exit abort")
def leave(status: Value = None) -> None:
    api.throw("SystemExit")
