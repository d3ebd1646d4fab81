"""`shapecheck server`."""

from __future__ import annotations

import importlib.util
import sys
from typing import Any

import click

from shapecheck.project.config.settings import SettingError
from shapecheck.project.index.workspace import Options

from .console import write_lines
from .options import import_options


@click.command("server")
@import_options
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some clients always pass it
def command(**choices: Any) -> None:
    """Run the language server on standard input and output."""
    if importlib.util.find_spec("pygls") is None:
        write_lines(["error: the server needs pygls; install shapecheck with its `lsp` extra"], sys.stderr)
        sys.exit(2)

    try:
        options = Options.of(**choices)
    except SettingError as error:
        raise click.UsageError(str(error)) from None
    importlib.import_module("shapecheck.plugins.server").serve(options)
