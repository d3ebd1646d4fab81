"""`shapecheck check train.py -- --size 64`."""

from __future__ import annotations

import os

import click


class WithCommandLine(click.Command):
    """Gives `arguments`: the words after `--`, where one script comes before it. Else they are more paths."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ours, theirs = (
            (args[: args.index("--")], args[args.index("--") + 1 :]) if "--" in args else (args, None)
        )
        paths = self.make_parser(ctx).parse_args(list(ours))[0].get("paths") if theirs is not None else ()
        paths = paths if isinstance(paths, tuple) else ()
        is_for_a_script = len(paths) == 1 and not os.path.isdir(paths[0])
        if theirs and paths and not is_for_a_script and not os.path.exists(theirs[0]):
            raise click.UsageError("a command line after `--` needs exactly one script before it", ctx)
        left = super().parse_args(ctx, ours if is_for_a_script else args)
        ctx.params["arguments"] = theirs if is_for_a_script else None
        return left
