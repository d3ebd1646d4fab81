"""The `shapecheck` command. Each subcommand is the `command` of the module with its name."""

from __future__ import annotations

import atexit
import gc
import importlib
import os
import sys
from typing import Any, NoReturn

import click

from shapecheck import __version__
from shapecheck.project.scheduling.collector import relax_collector
from shapecheck.report.faults import describe_fault
from shapecheck.report.wording import INTERNAL_ADVICE, printable

from .console import prepare_streams

COMMANDS = ("check", "shapes", "summary", "run", "annotate", "explain", "server")
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports death by SIGINT and SIGPIPE


class _LazyGroup(click.Group):
    """Imports only the subcommand that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f".{cmd_name}", __name__).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        """Left to click and Python, each of these would exit with 1, which means findings."""
        relax_collector()  # before a subcommand's imports
        try:
            try:
                return super().invoke(ctx)
            finally:
                if not sys.stdout.closed:  # as the server leaves it
                    sys.stdout.flush()
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again at exit
            ctx.exit(PIPE_CLOSED)
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except OSError as error:  # such as a full disk under the output
            _fail(str(error))
        except Exception as error:
            _fail(f"internal error: {describe_fault(error)} ({INTERNAL_ADVICE})")


def _fail(message: str) -> NoReturn:
    click.echo(f"error: {printable(message)}", err=True)
    sys.exit(2)


@click.group("shapecheck", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, "-V", "--version", prog_name="shapecheck", message="%(prog)s %(version)s")
def main() -> None:
    """Find shape errors in NumPy, PyTorch, JAX and einops code without running it."""
    prepare_streams()
    # Our arrays are tiny, and starting a BLAS thread for each core costs more than all their arithmetic.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # or Python would search the whole heap for cycles on its way out
